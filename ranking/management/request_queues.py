"""Which of the server's threads answers a request.

A write keeps its thread while it waits for the lock. With one set of threads for all, a few writes would leave none for
the readers. So each kind of request queues for threads of its own.
"""

from typing import Any

from waitress.channel import HTTPChannel
from waitress.task import ThreadedTaskDispatcher
from waitress.utilities import Error

from club.services.faults import Fault
from club.site.views import fault_page

# The committee's reads are apart from the visitors', because a preview is a write that is rolled back.
THREADS = {"visitors": 8, "committee": 4, "writers": 4}
COMMITTEE_ADDRESSES = ("/admin/", "/en/admin/")
# A request that waits keeps its connection, so those that may wait for the lock must not get them all.
MAX_CONNECTIONS = 450
MAX_WAITING = {"committee": 50, "writers": 200}


class RequestQueues(ThreadedTaskDispatcher):
    """Takes the place of waitress's single queue."""

    def __init__(self) -> None:
        super().__init__()
        self.pools = {kind: ThreadedTaskDispatcher() for kind in THREADS}
        for kind, pool in self.pools.items():
            pool.set_thread_count(THREADS[kind])

    def add_task(self, task: Any) -> None:
        channel: HTTPChannel = task
        request: Any = channel.requests[0]
        kind = _kind_of(request)
        if kind in MAX_WAITING and len(self.pools[kind].queue) >= MAX_WAITING[kind]:
            request.error, kind = TooBusy(request.path, was_sending=kind == "writers"), "visitors"
        self.pools[kind].add_task(task)

    def shutdown(self, cancel_pending: bool = True, timeout: int = 5) -> bool:
        for pool in self.pools.values():
            pool.set_thread_count(0)
        for pool in self.pools.values():
            pool.shutdown(cancel_pending, timeout)
        return cancel_pending


def _kind_of(request: Any) -> str:
    # Waitress answers a malformed request by itself.
    if request.error:
        return "visitors"
    if request.command not in ("GET", "HEAD"):
        return "writers"
    return "committee" if request.path.startswith(COMMITTEE_ADDRESSES) else "visitors"


class TooBusy(Error):
    """Waitress sends this answer without troubling Django."""

    def __init__(self, path: str, was_sending: bool) -> None:
        self.path, self.was_sending = path, was_sending

    def to_response(self, ident: str | None = None) -> Any:
        page = fault_page(self.path, Fault.BUSY, self.was_sending)
        return f"{page.status_code} {page.reason_phrase}", list(page.items()), page.content
