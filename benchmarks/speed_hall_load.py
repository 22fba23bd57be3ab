"""Tables that enter and members who read, through the real server."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager
from itertools import cycle
from statistics import median, quantiles
from time import perf_counter

from benchmarks.speed import report
from benchmarks.speed_hall_club import ClubAtPlay, Table
from benchmarks.speed_hall_server import BARE_INSERT, BARE_TAB, Browser, served
from benchmarks.speed_pages import BUSIEST, TABLES
from club.models import TableEntry, TableResult

MEMBERS = 100
SECONDS_BETWEEN_TABS = 1
BOARDS = 24
# Of a table's boards, one warms up, and what the bursts leave comes in while the tab is timed.
BURSTS, BURSTS_WITH_PAGE = 10, 5
ENTRIES_A_SECOND = 10
TAB_ROUNDS = 11


class Phone:
    def __init__(self, port: int, table: Table) -> None:
        self.browser, self.entries, self.acknowledged = Browser(port, table.cookie), table.entries, 0

    async def insert(self) -> None:
        await self.browser.post(BARE_INSERT)

    async def enter(self) -> str:
        receipt = await self.browser.post(next(self.entries))
        self.acknowledged += 1
        return receipt

    async def enter_and_see(self) -> None:
        await self.browser.get(await self.enter())


def measure(club: ClubAtPlay) -> None:
    with served() as port:
        phones = [Phone(port, table) for table in club.tables]
        asyncio.run(measure_through(port, phones))
    stored = TableResult.objects.filter(is_missing=False).count()
    # The last entry may have been stored after its phone stopped waiting.
    assert sum(phone.acknowledged for phone in phones) <= stored == TableEntry.objects.count()


async def measure_through(port: int, phones: list[Phone]) -> None:
    visitor, members = Browser(port), [Browser(port) for _member in range(MEMBERS)]
    for tab in TABLES:
        await visitor.get(tab)
    for action in (Phone.insert, Phone.enter_and_see):
        await burst(phones, action)
    await measure_tab("a cached tab at rest, against a bare view", visitor)
    async with meanwhile(keep_reading(member, index) for index, member in enumerate(members)):
        await measure_entries(phones)
        async with meanwhile([keep_entering(phones)]):
            await measure_tab("the same while results come in", visitor)
    for browser in (visitor, *members, *(phone.browser for phone in phones)):
        browser.close()


async def measure_entries(phones: list[Phone]) -> None:
    inserts, entries, with_page = [], [], []
    for turn in range(BURSTS):
        inserts += await burst(phones, Phone.insert)
        entries += await burst(phones, Phone.enter)
        if turn < BURSTS_WITH_PAGE:
            with_page += await burst(phones, Phone.enter_and_see)
    least, taken, seen = (quantiles(times, n=20)[-1] for times in (inserts, entries, with_page))
    report(
        "an entry, against a bare insert, at 95%",
        taken / least,
        f"{taken:.3f} s and {least:.3f} s",
        at_most=3,
    )
    report("the same with the page that follows", seen / least, f"{seen:.3f} s")


async def measure_tab(what: str, visitor: Browser) -> None:
    async def ask(address: str) -> None:
        for _request in range(100):
            await visitor.get(address)

    turns = [[await timed(ask(address)) for address in (BUSIEST, BARE_TAB)] for _round in range(TAB_ROUNDS)]
    taken, least = map(median, zip(*turns, strict=True))
    report(what, least / taken, f"{100 / taken:.0f} and {100 / least:.0f} a second", at_least=0.5)


async def burst(phones: list[Phone], action: Callable[[Phone], Awaitable[object]]) -> list[float]:
    """Every table at the same moment. Returns how long each has waited."""
    # The members who were held up by the burst before this one are served first.
    await asyncio.sleep(0.2)
    return await asyncio.gather(*(timed(action(phone)) for phone in phones))


async def timed(work: Awaitable[object]) -> float:
    start = perf_counter()
    await work
    return perf_counter() - start


async def keep_reading(member: Browser, index: int) -> None:
    await asyncio.sleep(SECONDS_BETWEEN_TABS * index / MEMBERS)
    for tab in cycle(TABLES):
        await asyncio.gather(member.get(tab), asyncio.sleep(SECONDS_BETWEEN_TABS))


async def keep_entering(phones: list[Phone]) -> None:
    for phone in phones * (BOARDS - 1 - BURSTS - BURSTS_WITH_PAGE):
        await asyncio.gather(phone.enter_and_see(), asyncio.sleep(1 / ENTRIES_A_SECOND))
    raise RuntimeError("All boards were played before the tab was timed. Try again when the machine is less busy.")


@asynccontextmanager
async def meanwhile(loops: Iterable[Coroutine[None, None, None]]) -> AsyncIterator[None]:
    """A loop that fails ends the run."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(loop) for loop in loops]
        yield
        for task in tasks:
            task.cancel()
