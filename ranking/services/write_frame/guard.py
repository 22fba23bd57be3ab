"""The end of every write: check it against what its user has seen, log it, renew winners, and queue its mail."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from club.models import ChangeRecord, Player
from club.services.current_write import Write, current_write
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.queries.change_wording import ChangeWording
from ranking.services.mail.result_queue import queue_result_mail
from ranking.services.write_frame.collisions import Collision, collisions, latest_change
from ranking.services.write_frame.consequences import Consequences, consequences_of, warnings_of
from ranking.services.write_frame.log_entries import log_entries
from ranking.services.write_frame.series_winners import update_winners

MOST_COLLISIONS, MOST_ROWS = 3, 4


class OutOfDate(Refusal):
    """The write would overwrite a change that was made after its page was opened."""


class Unconfirmed(Exception):
    """The user has not seen these consequences. No view catches this: the frame around the page asks."""

    def __init__(self, consequences: Consequences) -> None:
        self.consequences = consequences


@dataclass
class Guard:
    """What the user behind a request or command has seen."""

    last_seen: int | None = None
    """The latest entry in the change log when their page was made. None where there is no page."""
    agreed_to: str | None = None
    """The fingerprint of the consequences that they were shown. None if they are not to be asked."""
    reads_log: bool = False
    """Whether they may be told who changed what."""
    warnings: list[str] = field(default_factory=list)
    """Of the writes that they were not asked about."""


_guard: ContextVar[Guard | None] = ContextVar("guard", default=None)


@contextmanager
def guarding(guard: Guard) -> Iterator[None]:
    before = _guard.set(guard)
    try:
        yield
    finally:
        _guard.reset(before)


def finish_write(write: Write) -> None:
    """`write_transaction` calls this while it can still roll back."""
    entries = log_entries(write.journal)
    if guard := _guard.get():
        _require_up_to_date(guard, write, entries)
        if guard.agreed_to is None:
            guard.warnings += warnings_of(write)
        elif not write.is_dry_run:
            _require_agreement(guard, consequences_of(write))
    if not write.is_dry_run:
        ChangeRecord.objects.bulk_create(entries)
        update_winners(write)
        queue_result_mail(write.journal)


def _require_agreement(guard: Guard, consequences: Consequences) -> None:
    if consequences and consequences.fingerprint != guard.agreed_to:
        raise Unconfirmed(consequences)


def _require_up_to_date(guard: Guard, write: Write, entries: Sequence[ChangeRecord]) -> None:
    if guard.last_seen is None or not (found := list(collisions(entries, guard.last_seen))):
        return
    # The page that tells of it is a new one, so sending that is deliberate.
    guard.last_seen = latest_change()
    if not guard.reads_log:
        raise OutOfDate(_("Something has changed since you opened this page. Please look again, and choose anew."))
    wording = ChangeWording(with_private_values=True)
    # This write has not been rolled back yet, and the user is to see what it would overwrite.
    wording.players |= {each.row["id"]: Player(**each.before) for each in write.journal.changes(Player) if each.before}
    raise OutOfDate(
        _("Something has changed since you opened this page, and you would have overwritten it. Check, and try again."),
        *(_told(collision, wording) for collision in found[:MOST_COLLISIONS]),
    )


def _told(collision: Collision, wording: ChangeWording) -> str:
    record, rows = collision.record, collision.rows
    moment = timezone.localtime(record.made_at)
    about = {
        "when": date_format(moment, "H:i" if moment.date() == timezone.localdate() else "j F, H:i"),
        "who": wording.who(record.who) or _("someone"),
        "kind": record.get_kind_display(),
        "what": "; ".join(map(wording.row, rows[:MOST_ROWS])) + ("; …" if len(rows) > MOST_ROWS else ""),
    }
    if collision.is_removal:
        return _("Removed by %(who)s at %(when)s (%(kind)s): %(what)s") % about
    return _("Changed by %(who)s at %(when)s (%(kind)s): %(what)s") % about


@dataclass
class Preview:
    consequences: Consequences = field(default_factory=Consequences)
    """Known once the block has ended."""


@contextmanager
def previewing() -> Iterator[Preview]:
    """A dry run that finds the consequences, for a page that shows them in `committee/consequences.html`."""
    with write_transaction(dry_run=True):
        yield (preview := Preview())
        preview.consequences = consequences_of(current_write())
