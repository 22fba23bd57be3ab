"""Who comes to an evening, and with whom. Callers that write hold the write lock."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.db.models import Q
from django.utils.translation import gettext as _

from club.models import Attendance, Evening, Holiday, Player
from club.models.player import Pair
from club.services.refusal import Refusal
from club.services.trio_turnout import Trio, TrioTurnout, trio_turnout


@dataclass(frozen=True)
class Turnout:
    regular_pairs: Sequence[Pair]
    """All of them, whether they come or not."""
    coming: frozenset[Player]
    """Not the one of a trio who rests."""
    one_off_pairs: list[Pair]
    holidays: dict[int, Holiday]
    """By player."""
    signed_off: frozenset[int]
    """Those who said that they stay away, as against those who are simply not expected."""
    seeking: frozenset[int]
    trios: Sequence[TrioTurnout] = ()

    @property
    def pairs(self) -> list[Pair]:
        free = self.coming - {player for pair in self.one_off_pairs for player in pair}
        regular = [pair for pair in self.regular_pairs if free.issuperset(pair)]
        return regular + [trio.pair for trio in self.trios if trio.pair] + self.one_off_pairs

    @property
    def resting(self) -> list[Player]:
        return [trio.resting for trio in self.trios if trio.resting]

    @property
    def pairs_and_trios(self) -> list[Pair | Trio]:
        """The regular ones, whether they come or not."""
        return [*self.regular_pairs, *(trio.players for trio in self.trios)]

    @property
    def regulars(self) -> list[Player]:
        return [player for pair in self.pairs_and_trios for player in pair]

    @property
    def singles(self) -> frozenset[Player]:
        return self.coming - {player for pair in self.pairs for player in pair}

    @property
    def seekers(self) -> list[Player]:
        return [player for player in self.singles if player.id in self.seeking]

    def partner_of(self, player: Player) -> Player | None:
        return partner_in(self.pairs, player)

    def trio_of(self, *players: Player) -> TrioTurnout | None:
        """The trio that all of these players are in."""
        return next((trio for trio in self.trios if set(players) <= set(trio.players)), None)


def partner_in(pairs: Sequence[Pair], player: Player) -> Player | None:
    """The player's partner in the first of these pairs that the player is in."""
    for first, second in pairs:
        if player in (first, second):
            return second if player == first else first
    return None


def turnout(
    evening: Evening, regular_pairs: Sequence[Pair], trios: Sequence[Trio] = (), seated: Collection[int] = ()
) -> Turnout:
    """Who is expected: the regular pairs and trios, corrected by holidays and by this evening's attendance.

    `seated` has the ids of the trios' players in the published line-up.
    An erased person is not expected: their absences are gone, and they have no link with which to sign off.
    """
    away = Holiday.objects.filter(starts_on__lte=evening.date, ends_on__gte=evening.date).order_by("ends_on")
    holidays = {holiday.player_id: holiday for holiday in away}
    said = list(evening.attendances.select_related("player", "partner").order_by("player__sort_key", "player_id"))
    regulars = [player for pair in (*regular_pairs, *trios) for player in pair]
    is_coming = {each: not (each.id in holidays or each.is_erased) for each in regulars}
    is_coming |= {each.player: each.is_coming for each in said}
    coming = frozenset(player for player, comes in is_coming.items() if comes)
    one_off: list[Pair] = []
    for each in said:
        if each.partner in coming and each.partner and (each.partner, each.player) not in one_off:
            one_off.append((each.player, each.partner))
    signed_off = frozenset({*holidays, *(each.player_id for each in said)} - {player.id for player in coming})
    seeking = frozenset(each.player_id for each in said if each.seeks_partner)
    turns = [trio_turnout(trio, evening.date, coming, one_off, seeking, seated) for trio in trios]
    one_off = [pair for pair in one_off if not any(set(pair) <= set(trio) for trio in trios)]
    coming -= {trio.resting for trio in turns if trio.resting}
    return Turnout(regular_pairs, coming, one_off, holidays, signed_off, seeking, turns)


def mark(evening: Evening, players: Collection[Player], is_coming: bool) -> None:
    """Mark players as coming or absent. An absent player's one-off pair is split up."""
    if not is_coming:
        split_up(evening, players)
    for player in players:
        evening.attendances.update_or_create(player=player, defaults={"is_coming": is_coming, "seeks_partner": False})


def pair_up(evening: Evening, first: Player, second: Player) -> None:
    if first == second:
        raise Refusal(_("Choose two different players."))
    for player, partner in ((first, second), (second, first)):
        said = {"is_coming": True, "partner": partner, "seeks_partner": False}
        evening.attendances.update_or_create(player=player, defaults=said)


def let_rest(evening: Evening, trio: TrioTurnout, player: Player) -> None:
    """Pair up the other two, which `trio_turnout` reads as this player's turn to rest."""
    if busy := [each for each in trio.players if each not in trio.free]:
        sentence = _("%(name)s is absent or plays with someone else, so nobody of this trio rests.")
        raise Refusal(sentence % {"name": busy[0]})
    split_up(evening, trio.players)
    evening.attendances.filter(player=player).update(seeks_partner=False)
    pair_up(evening, *trio.others(player))


def seek_partner(evening: Evening, player: Player) -> None:
    split_up(evening, [player])
    evening.attendances.update_or_create(player=player, defaults={"is_coming": True, "seeks_partner": True})


def split_up(evening: Evening, players: Collection[Player]) -> None:
    evening.attendances.filter(Q(player__in=players) | Q(partner__in=players)).update(partner=None)


def save_holiday(holiday: Holiday, except_for: Collection[Evening] = ()) -> None:
    """Store a holiday. It replaces the player's attendance for the evenings in it that are still to be played."""
    holiday.save()
    evenings = Evening.objects.to_play().filter(date__range=(holiday.starts_on, holiday.ends_on))
    said = Attendance.objects.filter(evening__in=evenings).exclude(evening__in=except_for)
    said.filter(partner=holiday.player).update(partner=None)
    said.filter(player=holiday.player).delete()
