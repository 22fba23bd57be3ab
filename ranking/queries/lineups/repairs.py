"""The ways to adjust a published line-up when pairs drop out or turn up."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property

from ranking.models import Placement
from ranking.queries.lineups.differences import Repair
from ranking.queries.lineups.history import earlier_lineups
from ranking.queries.lineups.lineup import Line, Lineup, LineupEntrant
from ranking.queries.lineups.proposal import Proposal
from ranking.queries.movements import NamedMovement, movement_for
from ranking.rules.late_changes import Partners, Spot, numbers_needed, spots_held, without_renumbering
from ranking.rules.repair_seats import with_fewest_moves, with_lines_by_ranking
from ranking.rules.repair_sizes import Room
from ranking.rules.settings import LINES
from ranking.rules.splits import SMALLEST_LINE, evened_out


class LateChanges:
    def __init__(self, proposal: Proposal, published: Lineup) -> None:
        self.proposal, self.published = proposal, published
        self.before = published.by_partners
        self.present = {entrant.key: entrant for entrant in proposal.entrants}
        self.arrived = [entrant for key, entrant in self.present.items() if key not in self.before]
        self.dropped_out = [pair for key, pair in self.before.items() if key not in self.present]
        self._movement_for = cache(movement_for)

    def __bool__(self) -> bool:
        return bool(self.arrived or self.dropped_out)

    @cached_property
    def line_that_suits(self) -> dict[Partners, int]:
        """A pair's published line. For a new pair, that of the pair just below it among those placed by ranking."""
        suits, line = {}, len(self.published.lines) - 1
        for key in reversed(self.present):
            if pair := self.before.get(key):
                suits[key] = LINES.index(pair.line.letter)
                line = suits[key] if pair.entrant.reason == Placement.Reason.RANKING else line
            else:
                suits[key] = line
        return {key: suits[key] for key in self.present}

    def repairs(self) -> Iterator[Repair]:
        """All that are possible, the quickest to work out first."""
        yield from filter(None, (self.going_back, self.keeping_numbers, self.fewest_moves, self.by_ranking))
        if self.redoing_lines:
            yield self.redoing_lines

    @cached_property
    def going_back(self) -> Repair | None:
        """The latest earlier line-up with just the pairs that are present, as when a no-show turns up after all."""
        for _until, earlier in earlier_lineups(self.published.evening):
            if earlier.by_partners.keys() == self.present.keys():
                for line in earlier.lines:
                    for number, entrant in line.entrants.items():
                        line.entrants[number] = replace(self.present[entrant.key], reason=entrant.reason)
                return Repair(self.published, earlier)
        return None

    @cached_property
    def keeping_numbers(self) -> Repair | None:
        spots = without_renumbering(self._spots, self.line_that_suits)
        return self._repair(spots) if spots else None

    @cached_property
    def fewest_moves(self) -> Repair | None:
        if not self.proposal.has_enough_pairs:
            return None
        return self._repair(with_fewest_moves(self._room, self._sit_outs))

    @cached_property
    def by_ranking(self) -> Repair | None:
        if not self.proposal.has_enough_pairs:
            return None
        staying = self.before.keys() & self.present.keys()
        pinned = [key for key in staying if self.before[key].entrant.reason == Placement.Reason.PINNED]
        return self._repair(with_lines_by_ranking(self._room, self._sit_outs, pinned))

    @cached_property
    def redoing_lines(self) -> Repair | None:
        """As few pairs as possible change line. A line that keeps its pairs keeps their numbers too."""
        proposal, suits = self.proposal, self.line_that_suits
        if not proposal.has_enough_pairs:
            return None
        sizes = evened_out([list(suits.values()).count(line) for line in range(len(self.published.lines))])
        if min(sizes) < SMALLEST_LINE:
            sizes = proposal.sizes_by_rules
        unchanged = {
            (line.letter, frozenset(e.key for e in line.entrants.values())): line for line in self.published.lines
        }
        lines = []
        ordered = sorted(proposal.entrants, key=lambda entrant: suits[entrant.key])
        for letter, entrants in zip(LINES, proposal.divide(ordered, sizes), strict=False):
            if line := unchanged.get((letter, frozenset(entrant.key for entrant in entrants))):
                kept = {number: self._placed(each.key, LINES.index(letter)) for number, each in line.entrants.items()}
                lines.append(replace(line, entrants=kept))
            else:
                lines.append(proposal.seat(letter, entrants))
        return Repair(self.published, Lineup(self.published.evening, lines))

    @cached_property
    def _spots(self) -> dict[Partners, Spot]:
        return {key: Spot(LINES.index(pair.line.letter), pair.number) for key, pair in self.before.items()}

    @property
    def _sit_outs(self) -> list[Spot]:
        return [Spot(index, line.absent_number) for index, line in enumerate(self.published.lines) if line.has_sit_out]

    @cached_property
    def _room(self) -> Room:
        @cache
        def stationary(line: int, pairs: int) -> frozenset[int] | None:
            found = self._movement(line, pairs)
            return found.movement.stationary_numbers if found else None

        return Room(
            sizes=self.published.sizes,
            homes=self.line_that_suits,
            held=spots_held(self._spots, self.present),
            need_fixed_table=frozenset(key for key, entrant in self.present.items() if entrant.needs_fixed_table),
            stationary=stationary,
        )

    def _movement(self, line: int, pairs: int) -> NamedMovement | None:
        """A line keeps its published movement for as long as that fits."""
        numbers = numbers_needed(pairs)
        if numbers == numbers_needed(self.published.sizes[line]):
            return self.published.lines[line].movement
        return self._movement_for(numbers, self.proposal.rounds)

    def _repair(self, spots: Mapping[Partners, Spot]) -> Repair:
        lines = []
        for line in sorted({spot.line for spot in spots.values()}):
            entrants = {spot.number: self._placed(key, line) for key, spot in spots.items() if spot.line == line}
            lines.append(Line(LINES[line], self._movement(line, len(entrants)), entrants))
        return Repair(self.published, Lineup(self.published.evening, lines))

    def _placed(self, key: Partners, line: int) -> LineupEntrant:
        """With its reason for this line, and its ranking and place as they are now."""
        if key not in self.before:
            return replace(self.present[key], reason=Placement.Reason.LATE)
        stays = self._spots[key].line == line
        return replace(self.present[key], reason=self.before[key].entrant.reason if stays else Placement.Reason.ROOM)
