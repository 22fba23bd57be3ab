"""Attendance as the committee changes it. Each change is safe to repeat, and leaves other pairs alone."""

from collections.abc import Collection, Sequence
from decimal import Decimal

from django.utils.translation import gettext as _

from club.formats.people import require_name
from club.formats.records import PairRow
from club.models import Evening, Holiday, Player
from club.services import attendance
from club.services.name_matching import LooksLikeKnownPlayer, Roster, Written, number_is_taken, very_alike
from club.services.name_questions import NameResolver
from club.services.refusal import Reason, Refusal, reading
from club.services.transactions import write_transaction
from ranking.models import NoShow
from ranking.queries.lineups.lineup import partners
from ranking.queries.lineups.proposal import Proposal
from ranking.services.calendar.evenings import require_to_play
from ranking.services.players.start_values import delete_start_value, save_start_value, start_value_on


@write_transaction()
def mark(evening: Evening, players: Collection[Player], is_coming: bool) -> None:
    """Mark players as coming or absent. A returning player who is absent loses the start value given at the desk."""
    require_to_play(evening)
    attendance.mark(evening, players, is_coming)
    if is_coming:
        # Late, and so no no-show. Before the result, a penalty has moved no figure.
        NoShow.objects.filter(evening=evening, player__in=players).delete()
    for given in [] if is_coming else evening.start_values.filter(player__in=players):
        # A newcomer's value replaces nothing, and is wanted again if the tap was a slip.
        if given.player.standings.filter(season__competition=evening.competition, date__lt=given.date).exists():
            delete_start_value(given)


@write_transaction()
def pair_up(evening: Evening, first: Player, second: Player) -> None:
    """Make a pair of two players for this evening only."""
    require_to_play(evening)
    proposal = Proposal(evening)
    proposal.require_free(first, unless_with=second)
    proposal.require_free(second, unless_with=first)
    attendance.pair_up(evening, first, second)


@write_transaction()
def let_rest(evening: Evening, player: Player) -> None:
    """Let the other two of this player's trio play."""
    require_to_play(evening)
    if not (trio := Proposal(evening).turnout.trio_of(player)):
        raise Refusal(_("%(name)s is not in a trio.") % {"name": player})
    attendance.let_rest(evening, trio, player)


@write_transaction()
def split_up(evening: Evening, players: Collection[Player]) -> None:
    """End the one-off pairs that these players are in."""
    require_to_play(evening)
    attendance.split_up(evening, players)


@write_transaction()
def add_player(evening: Evening, player: Player, partner: Player | None, start_value: Decimal | None) -> None:
    """Mark a known player as coming, with a partner and a start value if given."""
    if partner:
        pair_up(evening, partner, player)
    else:
        mark(evening, [player], is_coming=True)
        if player in Proposal(evening).turnout.resting:
            # The other two make the trio's pair, so this one needs a partner.
            attendance.seek_partner(evening, player)
    if start_value is not None:
        if player.participations.filter(evening__competition=evening.competition, evening__date=evening.date).exists():
            raise Refusal(
                _("%(name)s has already played today, so a start value would change that result.") % {"name": player}
            )
        dated = start_value_on(evening.competition, player, evening.date)
        dated.value, dated.brought, dated.given_for = start_value, [], evening
        save_start_value(dated)


@write_transaction()
def add_guest(
    evening: Evening,
    written: Written,
    partner: Player | None,
    start_value: Decimal | None,
    ask_about_lookalikes: bool = False,
) -> Player:
    """Make a new guest, and mark them as coming. A known name is refused, and on request one very like it."""
    with reading(""):
        name = require_name(written.name)
    roster = Roster.load()
    if written.federation_number in roster.by_number:
        raise Refusal(number_is_taken(roster.by_number[written.federation_number]))
    if known := roster.candidates(written):
        sentence = _(
            "%(name)s is already known: add that player as a substitute. A namesake needs a federation number."
        )
        raise Refusal(sentence % {"name": known[0]})
    if ask_about_lookalikes and (alike := very_alike(written.name, roster.by_id.values())):
        raise LooksLikeKnownPlayer(written.name, alike)
    guest = roster.add(name, written.federation_number, is_guest=True)
    add_player(evening, guest, partner, start_value)
    return guest


@write_transaction()
def save_holidays(holidays: Sequence[Holiday]) -> None:
    for holiday in holidays:
        attendance.save_holiday(holiday)


@write_transaction()
def take_attendance_from(evening: Evening, rows: Sequence[PairRow], file_name: str) -> None:
    """Replace the evening's attendance: these pairs come, and nobody else does."""
    resolver = NameResolver({}, add_players=False)
    row_of: dict[Player, int] = {}
    pairs, reasons = [], []
    for row in rows:
        pairs.append(resolver.pair(row.players, row.row, file_name))
        for player in pairs[-1]:
            if player in row_of:
                sentence = _("%(name)s plays twice on this evening; see also row %(row)s.")
                reasons.append(Reason(sentence % {"name": player, "row": row_of[player]}, row.row, file_name))
            row_of[player] = row.row
    resolver.refuse_if_needed(reasons)
    expected = Proposal(evening).turnout
    evening.attendances.all().delete()
    attendance.mark(evening, [player for player in expected.regulars if player not in row_of], is_coming=False)
    attendance.mark(evening, row_of, is_coming=True)
    usual = set(map(partners, expected.regular_pairs))
    for pair in pairs:
        if partners(pair) not in usual:
            attendance.pair_up(evening, *pair)
