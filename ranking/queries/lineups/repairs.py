"""Two ways to adjust a published line-up when pairs drop out or turn up."""

from dataclasses import dataclass, replace
from functools import cached_property

from ranking.models import Placement
from ranking.queries.lineups.lineup import Line, Lineup, LineupEntrant, Seated
from ranking.queries.lineups.proposal import Proposal
from ranking.queries.movements import movement_for
from ranking.rules.late_changes import Partners, Spot, numbers_needed, without_renumbering
from ranking.rules.settings import LINES
from ranking.rules.splits import SMALLEST_LINE, evened_out


@dataclass(frozen=True)
class Repair:
    published: Lineup
    lineup: Lineup

    @property
    def moves(self) -> list[tuple[Seated | None, Seated]]:
        """Each pair that is new or gets another number: where it was, and where it goes."""
        before = self.published.by_partners
        both = [(before.get(pair.entrant.key), pair) for pair in self.lineup.seated]
        return sorted(
            ((old, new) for old, new in both if not old or old.label != new.label), key=lambda move: bool(move[0])
        )

    @property
    def renumbered(self) -> int:
        return sum(old is not None for old, _new in self.moves)

    @property
    def lines_with_another_movement(self) -> list[Line]:
        before = {line.letter: line.movement for line in self.published.lines}
        return [line for line in self.lineup.lines if line.movement != before.get(line.letter)]


class LateChanges:
    def __init__(self, proposal: Proposal, published: Lineup) -> None:
        self.proposal, self.published = proposal, published
        self.before = published.by_partners
        self.present = {entrant.key: entrant for entrant in proposal.entrants}
        self.arrived = [entrant for key, entrant in self.present.items() if key not in self.before]
        self.dropped_out = [pair for key, pair in self.before.items() if key not in self.present]

    def __bool__(self) -> bool:
        return bool(self.arrived or self.dropped_out)

    @cached_property
    def _line_that_suits(self) -> dict[Partners, int]:
        """A pair's published line. For a new pair, that of the pair just below it among those placed by ranking."""
        suits, line = {}, len(self.published.lines) - 1
        for key in reversed(self.present):
            if pair := self.before.get(key):
                suits[key] = LINES.index(pair.line.letter)
                line = suits[key] if pair.entrant.reason == Placement.Reason.RANKING else line
            else:
                suits[key] = line
        return {key: suits[key] for key in self.present}

    @cached_property
    def keeping_numbers(self) -> Repair | None:
        published = {key: Spot(LINES.index(pair.line.letter), pair.number) for key, pair in self.before.items()}
        spots = without_renumbering(published, self._line_that_suits)
        if spots is None:
            return None
        lines = []
        for index, line in enumerate(self.published.lines):
            entrants = {spot.number: self._as_published(key) for key, spot in spots.items() if spot.line == index}
            fits = numbers_needed(len(entrants)) == numbers_needed(len(line.entrants))
            movement = line.movement if fits else movement_for(len(entrants), self.proposal.rounds)
            lines.append(Line(line.letter, movement, entrants))
        return Repair(self.published, Lineup(self.published.evening, lines))

    def _as_published(self, key: Partners) -> LineupEntrant:
        """With its reason as published, and its ranking and place as they are now."""
        reason = self.before[key].entrant.reason if key in self.before else Placement.Reason.LATE
        return replace(self.present[key], reason=reason)

    @cached_property
    def redoing_lines(self) -> Repair | None:
        """As few pairs as possible change line. A line that keeps its pairs keeps their numbers too."""
        proposal, suits = self.proposal, self._line_that_suits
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
                lines.append(replace(line, entrants={n: self._as_published(e.key) for n, e in line.entrants.items()}))
            else:
                lines.append(proposal.seat(letter, entrants))
        return Repair(self.published, Lineup(self.published.evening, lines))
