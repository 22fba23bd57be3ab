"""What a user has to know before a write is stored. It is read from the changed rows, so no page can forget it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import sha256

from django.utils import timezone
from django.utils.formats import date_format, number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.models import Competition, PersonalLink, Player, Season
from club.services.current_write import Write
from club.services.journal import Journal
from ranking.models import StartValue
from ranking.queries.season_rules import inherited_rules
from ranking.rules.start_values import usual_range
from ranking.services.write_frame.lost_slams import lost_slams
from ranking.services.write_frame.ranking_moves import SeasonMoves, ranking_moves

MOST_NAMES = 8


@dataclass(frozen=True)
class Consequences:
    warnings: list[str] = field(default_factory=list)
    rankings: list[SeasonMoves] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.warnings or self.rankings)

    @property
    def fingerprint(self) -> str:
        """A form sends this back, to say that these are the consequences that its user saw."""
        return sha256(repr(self).encode()).hexdigest()[:16]


def consequences_of(write: Write) -> Consequences:
    return Consequences(warnings_of(write), ranking_moves(write))


def warnings_of(write: Write) -> list[str]:
    checks = (_unusual_start_values, _revoked_links, _seasons_closed_early, lost_slams)
    return list(dict.fromkeys([*write.warnings, *(sentence for check in checks for sentence in check(write.journal))]))


def _names(journal: Journal, players: list[int]) -> str:
    names = [Player(**journal.last_known(Player, each)).name for each in players[:MOST_NAMES]]
    return ", ".join(names) + (", …" if len(players) > MOST_NAMES else "")


def _unusual_start_values(journal: Journal) -> Iterator[str]:
    given = [
        change.after
        for change in journal.changes(StartValue)
        if change.after and change.after["value"] != (change.before or {}).get("value")
    ]
    for competition in Competition.objects.filter(id__in={row["competition_id"] for row in given}):
        theirs = [row for row in given if row["competition_id"] == competition.id]
        low, high = usual_range(inherited_rules(competition, max(row["date"] for row in theirs).year + 1))
        if unusual := [row for row in theirs if not low <= row["value"] <= high]:
            yield ngettext(
                "The start value of %(names)s is %(value)s, while rankings here lie between %(low)s and %(high)s.",
                "The start values of %(names)s, such as %(value)s, do not lie between %(low)s and %(high)s, as "
                "rankings here do.",
                len(unusual),
            ) % {
                "names": _names(journal, [row["player_id"] for row in unusual]),
                "value": number_format(unusual[0]["value"]),
                "low": low,
                "high": high,
            }


def _revoked_links(journal: Journal) -> Iterator[str]:
    changes = journal.changes(PersonalLink)
    # A merge hands a link to another player, and then it goes on working.
    working = {change.after["token"] for change in changes if change.after}
    if revoked := [each.before["player_id"] for each in changes if each.before and each.before["token"] not in working]:
        yield ngettext(
            "The personal link of %(names)s stops working, also in a letter or bookmark. This cannot be undone.",
            "%(count)s personal links stop working, also in letters and bookmarks: %(names)s. This cannot be undone.",
            len(revoked),
        ) % {"count": len(revoked), "names": _names(journal, revoked)}


def _seasons_closed_early(journal: Journal) -> Iterator[str]:
    for change in journal.changes(Season):
        if change.before and change.after and change.after["closed"] and not change.before["closed"]:
            season = Season(**change.after)
            if timezone.localdate() <= season.ends_on:
                yield _(
                    "Season %(season)s is still running, until %(day)s. While it is closed, no evening up to that day "
                    "can get a line-up or a result, and members cannot sign off."
                ) % {"season": season, "day": date_format(season.ends_on)}
