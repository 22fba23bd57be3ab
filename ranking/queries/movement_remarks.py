"""What the committee should know when it changes its movements."""

from collections.abc import Iterator

from django.utils import timezone
from django.utils.translation import gettext as _

from club.formats.movement import Movement
from club.models import Competition, Evening
from ranking.queries.lineups.lineup import Line, published_lineup
from ranking.queries.movements import NamedMovement, movement_for


def remark_on_fixed_tables(movement: Movement) -> str:
    """Empty if a player who needs a fixed table can always be given one."""
    if not movement.stationary_numbers:
        return _("It has no stationary pair, so nobody can be given a fixed table.")
    if movement.stationary_numbers == {movement.pairs}:
        return _(
            "Its only stationary pair is number %(number)s, so in a line with a sit-out nobody can be given a fixed "
            "table."
        ) % {"number": movement.pairs}
    return ""


def remarks_on_published_lines() -> Iterator[str]:
    """A sentence for each line, still to be played, that was published with another movement than it would get now."""
    coming = Evening.objects.filter(status=Evening.Status.PUBLISHED, date__gte=timezone.localdate())
    has_several = Competition.objects.count() > 1
    for lineup in filter(None, map(published_lineup, coming.select_related("competition", "season__ruleset"))):
        evening = lineup.evening
        for line in lineup.lines:
            if (new := _movement_now(line, evening)) and not (line.movement and line.movement.asc == new.asc):
                yield _remark_on_line(line, f"{evening} ({evening.competition})" if has_several else str(evening), new)


def _movement_now(line: Line, evening: Evening) -> NamedMovement | None:
    if line.movement:
        return movement_for(line.movement.movement.pairs, len(line.movement.movement.rounds))
    return movement_for(len(line.entrants), evening.rounds or evening.season.ruleset.rounds)


def _remark_on_line(line: Line, evening: str, new: NamedMovement) -> str:
    about = {"line": line.letter, "evening": evening, "new": new.name}
    if line.movement:
        keeps = _("Line %(line)s of %(evening)s is already published, and keeps the old movement, %(old)s.")
        about["old"] = line.movement.name
    else:
        keeps = _("Line %(line)s of %(evening)s is already published, and stays without a movement.")
    advice = _("To play %(new)s, withdraw the line-up and publish it again.")
    return f"{keeps % about} {advice % about}"
