"""Warnings about a line-up."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from ranking.queries.lineups.lineup import Lineup


def remarks_on(lineup: Lineup) -> Iterator[str]:
    """What the committee should know before play starts."""
    if len(lineup.odd_lines) > 1:
        yield _("More than one line has a sit-out: %(lines)s.") % {"lines": ", ".join(lineup.odd_lines)}
    for line in lineup.lines:
        about = {"line": line.letter, "pairs": len(line.entrants)}
        if not line.movement:
            yield (
                _(
                    "There is no movement for line %(line)s (%(pairs)s pairs), so it is numbered by ranking and has no "
                    "guide cards."
                )
                % about
            )
        if lacking := line.lacking_fixed_table:
            names = [player.name for entrant in lacking for player in entrant.players if player.needs_fixed_table]
            yield _("Line %(line)s has no fixed table left for %(names)s.") % {**about, "names": ", ".join(names)}
