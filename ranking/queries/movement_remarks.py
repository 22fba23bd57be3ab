"""What the committee should know when it changes its movements."""

from collections.abc import Iterator

from django.utils import timezone
from django.utils.translation import gettext as _

from club.formats.movement import Movement
from club.models import Competition, Evening
from ranking.queries.lineups.lineup import Line, published_lineup
from ranking.queries.movements import movement_for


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


def remarks_on_published_lineups() -> Iterator[str]:
    """One for each coming evening that was published with other movements than it would get now."""
    coming = Evening.objects.filter(status=Evening.Status.PUBLISHED, date__gte=timezone.localdate())
    has_several = Competition.objects.count() > 1
    for lineup in filter(None, map(published_lineup, coming.select_related("competition", "season__ruleset"))):
        evening = lineup.evening
        if kept := [_what_it_keeps(line) for line in lineup.lines if _is_outdated(line, evening)]:
            yield _(
                "The line-up of %(evening)s is already published, and keeps the old movement (%(kept)s). To play the "
                "new one, withdraw the line-up and publish it again."
            ) % {"evening": f"{evening} ({evening.competition})" if has_several else evening, "kept": "; ".join(kept)}


def _is_outdated(line: Line, evening: Evening) -> bool:
    if not line.movement:
        return movement_for(len(line.entrants), evening.rounds or evening.season.ruleset.rounds) is not None
    published = line.movement.movement
    now = movement_for(published.pairs, len(published.rounds))
    return now is not None and now.movement != published


def _what_it_keeps(line: Line) -> str:
    name = line.movement.name if line.movement else _("no movement")
    return _("line %(line)s: %(movement)s") % {"line": line.letter, "movement": name}
