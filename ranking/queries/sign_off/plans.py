"""Whether a member is expected at an evening, with whom, and which choices they have."""

from decimal import Decimal
from functools import cached_property

from django.db.models import Q
from django.utils import timezone

from club.models import Competition, Evening, Notice, Player, RegularPair
from club.models.evening import Evenings
from club.models.player import Pair
from club.services.attendance import partner_in
from club.services.trio_turnout import TrioTurnout
from ranking.queries.lineups.lineup import Seated, seat_of
from ranking.queries.lineups.proposal import Proposal
from ranking.queries.player_list import filed

Kind = Notice.Kind


class Plan:
    def __init__(self, player: Player, evening: Evening) -> None:
        self.player, self.evening = player, evening
        self.proposal = Proposal(evening)
        self.turnout = self.proposal.turnout
        self.is_coming = player in self.turnout.coming
        self.is_seeking = player in self.turnout.seekers
        self.has_signed_off = player.id in self.turnout.signed_off
        self.partner = self.turnout.partner_of(player)
        regular = partner_in(self.turnout.regular_pairs, player)
        self.regular_partner = None if regular and regular.is_erased else regular
        self.is_as_usual = self.partner is not None and self.partner == self.regular_partner
        self.trio = self.turnout.trio_of(player)
        """One of a trio has no `regular_partner`: that depends on who rests."""
        self.is_resting = player in self.turnout.resting

    @property
    def free_mates(self) -> list[Player]:
        """The others of the trio who can come, and do not play with someone else."""
        return [each for each in self.trio.free if each != self.player] if self.trio else []

    @property
    def absent_mates(self) -> list[Player]:
        others = self.trio.others(self.player) if self.trio else []
        return [each for each in others if each.id in self.turnout.signed_off and not each.is_erased]

    @property
    def may_be_told_to_rest(self) -> list[Player]:
        """Whoever rests by turn is among them, so that the trio can confirm it."""
        if not (trio := self.trio) or len(trio.free) < 3:
            return []
        players = [self.player, *trio.others(self.player)]
        return [each for each in players if not (trio.is_agreed and each == trio.resting)]

    @property
    def is_on_holiday(self) -> bool:
        return self.player.id in self.turnout.holidays and not self.is_coming

    @property
    def is_open(self) -> bool:
        return timezone.now() < self.evening.deadline

    @cached_property
    def choices(self) -> list[Kind]:
        """A member speaks for their regular partner too, but not once that partner has other company."""
        if self.trio:
            return self._choices_in(self.trio)
        if self.is_as_usual:
            return [Kind.BOTH_OFF, Kind.OFF, Kind.WITH_OTHER, Kind.SEEKING_INSTEAD]
        regular = self.regular_partner
        regular_is_waiting = regular in self.turnout.singles
        regular_stays_away = regular is not None and regular not in self.turnout.coming
        offered = {
            Kind.ON: regular_is_waiting,
            Kind.BOTH_ON: regular_stays_away,
            Kind.BOTH_OFF: regular_is_waiting and not self.is_coming,
            Kind.OFF: self.is_coming,
            Kind.WITH_OTHER: True,
            Kind.SEEKING: not (self.is_seeking or regular_is_waiting),
        }
        return [kind for kind in offered if offered[kind]]

    def _choices_in(self, trio: TrioTurnout) -> list[Kind]:
        is_free, plays_in_trio = self.player in trio.free, self.player in (trio.pair or ())
        offered = {
            Kind.RESTS: bool(self.may_be_told_to_rest),
            Kind.ON: not is_free and bool(self.free_mates),
            Kind.BOTH_ON: not self.free_mates and bool(self.absent_mates),
            Kind.OFF: self.is_coming or self.is_resting,
            Kind.BOTH_OFF: bool(self.free_mates) and (is_free or not self.is_coming),
            Kind.WITH_OTHER: True,
            # With just one other free, those two are a pair whatever either of them seeks.
            Kind.SEEKING: not (self.is_seeking or plays_in_trio or len(self.free_mates) == 1),
        }
        return [kind for kind in offered if offered[kind]]

    def is_available(self, other: Player) -> bool:
        """Whether `other` can be asked along without undoing what they or their partner have arranged."""
        is_taken = self.turnout.partner_of(other) or other.id in self.turnout.signed_off
        return not (other == self.player or is_taken or other.has_left(self.evening.date) or other.is_erased)

    @cached_property
    def seekers(self) -> list[tuple[Player, Decimal | None]]:
        """With their rankings, the closest first. Only for someone who seeks a partner too.

        Whoever hides their name comes last and without a ranking, by which they could be found in the public list.
        """
        others = sorted((each for each in self.turnout.seekers if self.is_seeking and each != self.player), key=filed)
        rated = [(each, self.proposal.ranking(each)) for each in others if not each.hides_name]
        closest_first = sorted(rated, key=lambda each: abs(each[1] - self.ranking))
        return [*closest_first, *((each, None) for each in others if each.hides_name)]

    @cached_property
    def ranking(self) -> Decimal:
        return self.proposal.ranking(self.player)

    @cached_property
    def seat(self) -> Seated | None:
        return seat_of(self.evening, [self.player, self.partner]) if self.partner else None


def competitions_of(player: Player) -> list[Competition]:
    """Where the player has a partner or a ranking; for someone quite new, all of them."""
    paired = RegularPair.objects.of(player).values("competition")
    theirs = Competition.objects.filter(Q(id__in=paired) | Q(id__in=player.standings.values("season__competition")))
    return list(theirs or Competition.objects.all())


def evenings_to_come(player: Player) -> Evenings:
    evenings = Evening.objects.filter(date__gte=timezone.localdate(), season__closed=False)
    evenings = evenings.exclude(status=Evening.Status.PLAYED).select_related("competition", "season__ruleset")
    return evenings.filter(date__lt=player.left_on) if player.left_on else evenings


def regular_partners(player: Player) -> list[Player]:
    """The player's regular partners from today on, in any competition."""
    today = timezone.localdate()
    pairs = RegularPair.objects.of(player).during(today, None).select_related("player1", "player2", "player3")
    partners = [each for pair in pairs for each in pair.players if each != player]
    if upcoming := Evening.objects.to_play().filter(date__gte=today).first():
        # A club that has declared no pairs has inferred ones.
        partners += filter(None, [Plan(player, upcoming).regular_partner])
    return [partner for partner in dict.fromkeys(partners) if not (partner.has_left(today) or partner.is_erased)]


def trio_partners(player: Player) -> list[Pair]:
    """The other two of each trio that the player is in from today on."""
    today = timezone.localdate()
    trios = RegularPair.objects.of(player).during(today, None).exclude(player3=None)
    others = [
        tuple(each for each in trio.players if not (each == player or each.has_left(today) or each.is_erased))
        for trio in trios.select_related("player1", "player2", "player3")
    ]
    return [two for two in dict.fromkeys(others) if len(two) == 2]
