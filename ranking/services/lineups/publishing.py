"""Choosing a split, pinning pairs, and publishing, repairing or withdrawing a line-up."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from club.models import Evening
from club.models.player import Pair
from club.services.refusal import Refusal
from club.services.transactions import write_transaction
from ranking.models import ChosenSplit, Placement, PublishedLine
from ranking.queries.hall.running import running
from ranking.queries.lineups.history import plain_lines
from ranking.queries.lineups.lineup import Lineup, published_lineup
from ranking.queries.lineups.proposal import Proposal
from ranking.queries.lineups.repairs import LateChanges
from ranking.rules.settings import LINES
from ranking.rules.splits import SMALLEST_LINE, odd_lines
from ranking.services.calendar.evenings import ChangedMeanwhile, mark_changed, require_to_play
from ranking.services.hall.following import follow_lineup


def _require_draft(evening: Evening) -> None:
    require_to_play(evening)
    if evening.is_published:
        raise Refusal(_("The line-up has been published. Withdraw it first."))


@write_transaction()
def choose_split(evening: Evening, sizes: Sequence[int]) -> None:
    """Use these numbers of pairs for the lines, from A down, in place of what the rules propose."""
    _require_draft(evening)
    proposal = Proposal(evening)
    about = {"split": "/".join(map(str, sizes)), "sum": sum(sizes), "pairs": len(proposal.entrants)}
    if sum(sizes) != len(proposal.entrants):
        raise Refusal(_("%(split)s adds up to %(sum)s, but there are %(pairs)s pairs.") % about)
    if min(sizes) < SMALLEST_LINE or len(sizes) > len(LINES):
        raise Refusal(_("A line needs at least two pairs, and there are 26 lines at most."))
    if len(odd_lines(sizes)) > 1:
        raise Refusal(
            _("%(split)s has more than one odd line, so pairs would sit out who could play each other.") % about
        )
    ChosenSplit.objects.filter(evening=evening).delete()
    if list(sizes) != proposal.sizes_by_rules:
        ChosenSplit.objects.create(evening=evening, sizes=list(sizes))
    mark_changed(evening)


@write_transaction()
def pin(evening: Evening, pair: Pair, line: str | None) -> None:
    """Keep a pair in a line, or with None leave it to its ranking again. The lines keep their sizes."""
    _require_draft(evening)
    before = Proposal(evening)
    if not before.is_present(pair):
        raise Refusal(_("That pair is no longer among those present."))
    players = trio.players if (trio := before.turnout.trio_of(*pair)) else pair
    evening.pins.filter(player1__in=players, player2__in=players).delete()
    unmet = len(Proposal(evening).unmet_pins)
    if line:
        evening.pins.create(player1=pair[0], player2=pair[1], line=line)
        if len(Proposal(evening).unmet_pins) > unmet:
            raise Refusal(_("Line %(line)s has no room for another placed pair.") % {"line": line})
    mark_changed(evening)


@write_transaction()
def publish(evening: Evening, fingerprint_seen: str | None = None) -> Lineup:
    """Publish the proposal. With a fingerprint, only if it is still the one that the user was looking at."""
    require_to_play(evening)
    lineup = Proposal(evening).lineup
    if fingerprint_seen is not None:
        _require_draft(evening)
        if fingerprint_seen != lineup.fingerprint:
            raise Refusal(_("The proposal has just changed. This is the new one; check it and publish again."))
    make_public(lineup)
    return lineup


@write_transaction()
def repair(evening: Evening, fingerprint_seen: str, published_seen: str) -> None:
    """Apply the repair with this fingerprint, if it is still on offer for the line-up that the user saw."""
    require_to_play(evening)
    published = published_lineup(evening)
    if published and published.fingerprint == published_seen:
        for offer in LateChanges(Proposal(evening), published).repairs():
            if offer.lineup.fingerprint == fingerprint_seen:
                return make_public(offer.lineup)
    raise ChangedMeanwhile


def make_public(lineup: Lineup) -> None:
    """Publish this line-up, and remember the one that it replaces. The caller holds the write lock."""
    replaced = published_lineup(lineup.evening)
    if replaced and replaced.fingerprint != lineup.fingerprint:
        lineup.evening.earlier_lineups.create(lines=plain_lines(replaced))
        follow_lineup(replaced, lineup)
    store_lineup(lineup)
    _set_status(lineup.evening, Evening.Status.PUBLISHED)


@write_transaction()
def withdraw(evening: Evening) -> None:
    """Remove the published line-up, so that the evening has a proposal again."""
    require_to_play(evening)
    if running(evening):
        raise Refusal(_("This evening has been started. To withdraw its line-up, discard its draft first."))
    evening.published_lines.all().delete()
    evening.earlier_lineups.all().delete()
    _set_status(evening, Evening.Status.PLANNED)


def _set_status(evening: Evening, status: Evening.Status) -> None:
    evening.status = status
    evening.save(update_fields=["status"])
    mark_changed(evening)


def store_lineup(lineup: Lineup) -> None:
    """Replace the evening's stored lines and seats. `publish` also checks, and sets the status."""
    lineup.evening.published_lines.all().delete()
    for line in lineup.lines:
        asc, name = (line.movement.asc, line.movement.own_name) if line.movement else ("", "")
        stored = PublishedLine.objects.create(
            evening=lineup.evening, line=line.letter, movement=asc, movement_name=name
        )
        Placement.objects.bulk_create(
            Placement(
                line=stored,
                number=number,
                player1=entrant.players[0],
                player2=entrant.players[1],
                ranking=entrant.ranking,
                place=entrant.place,
                reason=entrant.reason,
            )
            for number, entrant in line.entrants.items()
        )
