"""Who the pair numbers of a draft are: from the published line-up, and failing that from the file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from club.formats.board_records import BoardsRecord, PairRecord
from club.formats.records import Person
from club.models import Player
from club.scoring.results import PairId
from club.scoring.seats import Side
from club.services.name_matching import Roster, Written
from club.services.refusal import Refusal
from ranking.queries.lineups.lineup import Line, Lineup, Seated
from ranking.rules.settings import LINES
from ranking.services.results.draft_files import Section
from ranking.services.results.file_boards import relettered


@dataclass
class NamedDraft:
    record: BoardsRecord
    """All sections under their lines. A pair that could not be named has no players."""
    seats: dict[PairId, Seated] = field(default_factory=dict)
    """The pairs that were named by the line-up."""
    remarks: list[str] = field(default_factory=list)
    guesses: list[str] = field(default_factory=list)
    """The remarks about what someone has to look at before the names can be trusted."""


def lines_for(sections: Sequence[Section], lineup: Lineup | None) -> list[str]:
    """For each section its own letter, unless that is taken, or only another line has exactly its pair numbers."""
    numbers_in = {line.letter: set(line.entrants) for line in lineup.lines} if lineup else {}
    letters: list[str] = []
    for position, section in enumerate(sections):
        free = [letter for letter in LINES if letter not in letters]
        unclaimed = [letter for letter in free if all(letter != later.letter for later in sections[position + 1 :])]
        numbers = {pair.number for pair in _playing(section.record, section.letter)}
        fitting = [letter for letter in unclaimed if numbers_in.get(letter) == numbers]
        if section.letter in free and (numbers_in.get(section.letter) == numbers or not fitting):
            letters.append(section.letter)
        elif candidates := fitting or unclaimed or free:
            letters.append(candidates[0])
        else:
            raise Refusal(_("These files have more lines than there are letters."))
    return letters


def name_draft(
    sections: Sequence[Section], letters: Sequence[str], lineup: Lineup | None, roster: Roster
) -> NamedDraft:
    """`letters` has another line for each section."""
    named = NamedDraft(_joined(sections, letters))
    lines = {line.letter: line for line in lineup.lines} if lineup else {}
    for section, letter in zip(sections, letters, strict=True):
        if section.letter != letter:
            sentence = _("Section %(section)s of %(file)s is taken as line %(line)s.")
            named.guesses.append(sentence % {"section": section.letter, "file": section.file_name, "line": letter})
        if letter in lines:
            _seat(named, lines[letter])
        elif lineup:
            named.remarks.append(_("The line-up has no line %(line)s.") % {"line": letter})
    pairs = [_with_names(pair, named, roster) for pair in named.record.pairs]
    named.record = _without_sit_outs(replace(named.record, pairs=pairs))
    return named


def _joined(sections: Sequence[Section], letters: Sequence[str]) -> BoardsRecord:
    parts = [relettered(each.record, {each.letter: letter}) for each, letter in zip(sections, letters, strict=True)]
    deals = [replace(deal, line=part.lines[0]) for part in parts for deal in part.deals]
    hands = {deal.board: deal.hands for deal in deals}
    if all(not deal.line for part in parts for deal in part.deals) and all(hands[d.board] == d.hands for d in deals):
        deals = list({deal.board: replace(deal, line="") for deal in deals}.values())
    pairs, results = [pair for part in parts for pair in part.pairs], [each for part in parts for each in part.results]
    return replace(parts[0], pairs=pairs, results=results, deals=deals)


def _playing(record: BoardsRecord, line: str) -> set[PairId]:
    return {each.pair(side) for each in record.results if each.counts and each.line == line for side in Side}


def _seat(named: NamedDraft, line: Line) -> None:
    record, about = named.record, {"line": line.letter}
    pairs, playing = [pair for pair in record.pairs if pair.id.line == line.letter], _playing(record, line.letter)
    has_two_winners = any(pair.id.direction for pair in pairs)
    numbers = {pair.number for pair in playing}
    if has_two_winners or numbers != set(line.entrants):
        if all(pair.players for pair in pairs if pair.id in playing):
            sentence = _("The pair numbers of line %(line)s do not fit the line-up, so the names are the file's.")
            named.remarks.append(sentence % about)
            return
        if has_two_winners:
            sentence = _(
                "Line %(line)s has two winners in the file, so its numbers are not those of the line-up. "
                "Each pair is taken for the one that the line-up has in its seat in the first round."
            )
            named.guesses.append(sentence % about)
        else:
            named.remarks += _about_numbers(line, numbers)
    by_number = {seated.number: seated for seated in line.seated}
    for pair in pairs:
        number = _number_by_first_seat(pair.id, record, line) if pair.id.direction else pair.id.number
        if number in by_number:
            named.seats[pair.id] = by_number[number]


def _about_numbers(line: Line, numbers: set[int]) -> Iterator[str]:
    for odd, sentence in (
        (numbers - set(line.entrants), _("The file has pairs that are not in the line-up: %(pairs)s.")),
        (set(line.entrants) - numbers, _("The line-up has pairs that have no results in the file: %(pairs)s.")),
    ):
        if odd:
            yield sentence % {"pairs": ", ".join(f"{line.letter}{number}" for number in sorted(odd))}


def _number_by_first_seat(pair: PairId, record: BoardsRecord, line: Line) -> int | None:
    """With two winners a pair bears the number of the table at which it starts, unless the file shows another."""
    starts = (each.table for each in record.results if each.round == 1 and pair in (each.north_south, each.east_west))
    seat = (next(starts, None) or pair.number, pair.direction == "NS")
    first_seats = {
        seated.number: line.movement.movement.guide_card(seated.number)[0] for seated in line.seated if line.movement
    }
    return next((number for number, at in first_seats.items() if at and (at.table, at.north_south) == seat), None)


def _with_names(pair: PairRecord, named: NamedDraft, roster: Roster) -> PairRecord:
    if not (seated := named.seats.get(pair.id)):
        return pair
    players: Sequence[Player] = seated.players
    in_file = [roster.candidates(Written.of(person)) for person in pair.players]
    if any(known and set(known).isdisjoint(players) for known in in_file):
        named.remarks.append(
            _("Pair %(pair)s is %(seated)s in the line-up, but %(written)s in the file. The line-up is followed.")
            % {
                "pair": pair.id,
                "seated": " & ".join(player.name for player in players),
                "written": " & ".join(person.name for person in pair.players),
            }
        )
    elif in_file[:1] == [[players[1]]] or in_file[1:] == [[players[0]]]:
        # Only the file knows who of the two sat north or east.
        players = players[::-1]
    return replace(pair, players=tuple(Person(roster.label(player)) for player in players))


def _without_sit_outs(record: BoardsRecord) -> BoardsRecord:
    """A number that nobody holds and that played nothing is the absent pair of an odd line."""
    playing = {pair for line in record.lines for pair in _playing(record, line)}
    absent = {pair.id for pair in record.pairs if not pair.players and pair.id not in playing}
    return replace(
        record,
        pairs=[pair for pair in record.pairs if pair.id not in absent],
        results=[each for each in record.results if absent.isdisjoint((each.north_south, each.east_west))],
    )
