"""The proposed line-up for an evening, from its attendance and the committee's choices."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from itertools import combinations

from django.utils.translation import gettext as _

from club.models import Evening, Player
from club.models.evening import up_to
from club.models.player import Pair
from club.services.attendance import Turnout, turnout
from club.services.refusal import Refusal
from ranking.models import ChosenSplit, Placement, PublishedLine
from ranking.queries.as_of import as_of_before_play
from ranking.queries.lineups.awaited import awaited_with_sit_out, short_line_still_to_come
from ranking.queries.lineups.lineup import Line, Lineup, LineupEntrant, partners, published_lineup
from ranking.queries.movements import movement_for
from ranking.queries.player_list import filed
from ranking.queries.ranking_lists import RankingLists
from ranking.rules import seating
from ranking.rules.late_changes import Partners
from ranking.rules.line_sizes import line_count, line_sizes
from ranking.rules.rounding import rounded
from ranking.rules.settings import LINES
from ranking.rules.splits import SMALLEST_LINE, fill_lines


class Proposal:
    def __init__(self, evening: Evening) -> None:
        self.evening = evening
        self.lists = RankingLists(as_of_before_play(evening))
        self.rounds = evening.rounds or self.lists.rules.rounds

    @cached_property
    def turnout(self) -> Turnout:
        trios, seated = self.lists.trios, []
        if trios:
            seats = Placement.objects.filter(line__evening=self.evening).values_list("player1", "player2")
            seated = [player for pair in seats for player in pair]
        return turnout(self.evening, self.lists.regular_pairs, trios, seated)

    def ranking(self, player: Player) -> Decimal:
        return rounded(self.lists.recent_points(player).ranking(self.lists.rules.window), 2)

    @cached_property
    def singles(self) -> list[Player]:
        """Strongest first."""
        return sorted(self.turnout.singles, key=lambda player: (-self.ranking(player), filed(player)))

    @property
    def suggested_pairs(self) -> list[Pair]:
        """Neighbours in ranking. Of an odd number, the one whose absence leaves the closest pairs is left over."""

        def neighbours(players: list[Player]) -> list[Pair]:
            return list(zip(players[::2], players[1::2], strict=True))

        singles = self.singles
        if len(singles) % 2 == 0:
            return neighbours(singles)
        options = [neighbours(singles[:out] + singles[out + 1 :]) for out in range(0, len(singles), 2)]
        return min(options, key=lambda pairs: sum(self.ranking(one) - self.ranking(other) for one, other in pairs))

    @property
    def resting_to_ask(self) -> list[Pair]:
        """Each player who rests, with the single who is left over from the suggested pairs."""
        left_over = set(self.singles).difference(*self.suggested_pairs) if self.turnout.resting else ()
        return [(resting, single) for resting in self.turnout.resting for single in left_over]

    @cached_property
    def entrants(self) -> list[LineupEntrant]:
        """Strongest first."""
        ordered = self.lists.strongest_first(self.turnout.pairs)
        return [
            LineupEntrant(pair, rounded(rating.ranking, 2), place) for place, (pair, rating) in enumerate(ordered, 1)
        ]

    @cached_property
    def chosen_sizes(self) -> list[int]:
        return ChosenSplit.objects.filter(evening=self.evening).values_list("sizes", flat=True).first() or []

    @cached_property
    def _awaited(self) -> list[Lineup]:
        return awaited_with_sit_out(self.evening)

    @cached_property
    def last_short_line(self) -> str | None:
        """A sit-out in a published line-up counts as had, even while that evening's result is not in."""
        if self._awaited:
            return self._awaited[0].odd_lines[0]
        return short_line_still_to_come(self.evening) or self.lists.last_short_line

    def sizes_for(self, lines: int) -> list[int] | None:
        """The rules' split over this number of lines, if there are pairs enough."""
        sizes = line_sizes(len(self.entrants), lines, self.last_short_line)
        return sizes if min(sizes) >= SMALLEST_LINE else None

    @cached_property
    def sizes_by_rules(self) -> list[int]:
        return self.sizes_for(line_count(self.lists.rules, len(self.entrants))) or [len(self.entrants)]

    @cached_property
    def sizes(self) -> list[int]:
        if not self.chosen_sizes:
            return self.sizes_by_rules
        if sum(self.chosen_sizes) == len(self.entrants):
            return self.chosen_sizes
        return self.sizes_for(len(self.chosen_sizes)) or self.sizes_by_rules

    @cached_property
    def pins(self) -> dict[Partners, int]:
        """A trio keeps its pin when two others of it come to play."""
        pins = {frozenset((pin.player1_id, pin.player2_id)): LINES.index(pin.line) for pin in self.evening.pins.all()}
        for trio in self.turnout.trios:
            for two in map(partners, combinations(trio.players, 2)):
                if trio.pair and two in pins:
                    pins[partners(trio.pair)] = pins.pop(two)
        return pins

    def divide(self, ordered: Sequence[LineupEntrant], sizes: Sequence[int]) -> list[list[LineupEntrant]]:
        """Fill the lines in this order, around the pins. Each pair gets the reason for its line."""
        by_ranking = fill_lines([entrant.key for entrant in self.entrants], sizes, {})
        line_of = fill_lines([entrant.key for entrant in ordered], sizes, self.pins)
        lines: list[list[LineupEntrant]] = [[] for _size in sizes]
        for entrant in self.entrants:
            line = line_of[entrant.key]
            if self.pins.get(entrant.key) == line:
                entrant = replace(entrant, reason=Placement.Reason.PINNED)
            elif by_ranking[entrant.key] != line:
                entrant = replace(entrant, reason=Placement.Reason.ROOM)
            lines[line].append(entrant)
        return lines

    def seat(self, letter: str, entrants: Sequence[LineupEntrant]) -> Line:
        """Without a movement, the numbers follow the order given."""
        movement = movement_for(len(entrants), self.rounds)
        numbers: Sequence[int] = range(1, len(entrants) + 1)
        if movement:
            fixed = [player.id for each in entrants for player in each.players if player.needs_fixed_table]
            pairs = [entrant.ids for entrant in entrants]
            numbers = seating.seat_line(pairs, movement.movement, self._meeting_costs, fixed).numbers
        return Line(letter, movement, dict(zip(numbers, entrants, strict=True)))

    @cached_property
    def _meeting_costs(self) -> dict[seating.Meeting, int]:
        earlier = self.evening.competition.evenings.counting().filter(
            up_to(self.evening.date, self.evening.sitting - 1), id__in=PublishedLine.objects.values("evening")
        )
        lineups = filter(None, map(published_lineup, earlier.reverse()[: seating.MEMORY]))
        played = [[met for line in each.lines for met in line.meetings()] for each in lineups]
        sit_outs = [
            [met for line in each.lines for met in line.meetings() if met[0] in seating.ABSENT_PAIR]
            for each in self._awaited
        ]
        return seating.meeting_costs([*sit_outs, *played])

    @property
    def has_enough_pairs(self) -> bool:
        return len(self.entrants) >= SMALLEST_LINE

    @cached_property
    def lineup(self) -> Lineup:
        if not self.has_enough_pairs:
            raise Refusal(_("A line-up needs at least two pairs."))
        lines = self.divide(self.entrants, self.sizes)
        return Lineup(self.evening, [self.seat(LINES[index], entrants) for index, entrants in enumerate(lines)])

    @property
    def unmet_pins(self) -> list[LineupEntrant]:
        """Pairs whose line is gone, or full of other pinned pairs."""
        placed = [entrant for line in self.divide(self.entrants, self.sizes) for entrant in line]
        return [each for each in placed if each.key in self.pins and each.reason != Placement.Reason.PINNED]

    def require_free(self, player: Player, unless_with: Player | None = None) -> None:
        """Refuse to take a player out of a pair, which someone else may just have made."""
        partner = self.turnout.partner_of(player)
        if partner and unless_with not in (player, partner):
            raise Refusal(_("%(name)s already plays with %(partner)s.") % {"name": player, "partner": partner})

    def is_present(self, pair: Pair) -> bool:
        return partners(pair) in {entrant.key for entrant in self.entrants}
