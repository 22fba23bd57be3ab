"""Results that give pair numbers in place of names."""

from dataclasses import replace

from django.utils.translation import gettext as _

from club.formats.records import Person, ResultRow
from club.models import Evening
from club.services.name_matching import Roster
from club.services.refusal import Refusal
from ranking.queries.lineups.lineup import Lineup


def named_by_lineup(row: ResultRow, lineup: Lineup, roster: Roster) -> ResultRow:
    """The row with the names of the pair that has its number in the line-up."""
    if row.direction:
        sentence = _("The file has two winners, so its pair %(pair)s is not a number of the line-up.")
        raise Refusal(sentence % {"pair": f"{row.line or ''}{row.pair_number}{row.direction}"})
    found = [pair for pair in lineup.seated if pair.number == row.pair_number and row.line in (None, pair.line.letter)]
    if not found:
        raise Refusal(_("The line-up has no pair %(pair)s.") % {"pair": f"{row.line or ''}{row.pair_number}"})
    if len(found) > 1:
        raise Refusal(_("Several lines have a pair %(pair)s; give the line too.") % {"pair": row.pair_number})
    return replace(row, line=found[0].line.letter, players=tuple(Person(roster.label(p)) for p in found[0].players))


def no_lineup_for_numbers(evening: Evening) -> str:
    sentence = _("The result has pair numbers without names, and %(evening)s has no published line-up to explain them.")
    return sentence % {"evening": evening}
