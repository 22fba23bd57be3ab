"""How many tables each line can come to have in a season."""

from math import ceil

from club.models import Evening, Player
from ranking.queries.lineups.lineup import published_lineup
from ranking.rules.line_sizes import line_count, tables_for
from ranking.rules.settings import LINES

# For guests, and for a split that is not even.
SPARE_TABLES = 1


def most_tables(evening: Evening) -> dict[str, int]:
    """By line, if any number of the members come. A quiet evening has fewer lines, which can be longer."""
    rules, lineup = evening.season.ruleset.rules, published_lineup(evening)
    most = {line.letter: tables_for(len(line.entrants)) for line in lineup.lines} if lineup else {}
    members = sum(player.is_member(evening.date) for player in Player.objects.all())
    for pairs in range(2, max(members // 2, 2) + 1):
        lines = line_count(rules, pairs)
        for letter in LINES[:lines]:
            most[letter] = max(most.get(letter, 0), ceil(tables_for(pairs) / lines))
    return {letter: tables + SPARE_TABLES for letter, tables in sorted(most.items())}
