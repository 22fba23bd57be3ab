"""The lines of a played evening whose result is not in yet."""

from club.models import Evening
from ranking.queries.lineups.lineup import published_lineup
from ranking.rules.settings import LINES


def missing_lines(evening: Evening) -> list[str]:
    """Their letters. Empty for an evening that has no result at all.

    A result need not match the line-up: lines get merged or renamed on the night. So a published line is missing only
    if the result has fewer lines, and lacks most of that line's players. Without a line-up, only a gap in the letters
    tells.
    """
    scored = list(evening.participations.values_list("player_id", "score__line")) if evening.is_played else []
    if not scored:
        return []
    players, letters = {player for player, _line in scored}, {line for _player, line in scored}
    if not (lineup := published_lineup(evening)):
        return [letter for letter in LINES if min(letters) < letter < max(letters) and letter not in letters]
    if len(letters) >= len(lineup.lines):
        return []
    missing = []
    for line in lineup.lines:
        expected = {player for entrant in line.entrants.values() for player in entrant.ids}
        if len(expected & players) < len(expected) / 2:
            missing.append(line.letter)
    return missing
