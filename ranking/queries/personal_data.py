"""Everything that is stored about one person, for when they ask for a copy."""

from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from club.models import ChangeRecord, NumberedPair, PersonalLink, Player, RegularPair, TableResult
from club.models.result_mail import MailedResult
from club.models.typed_slam import TypedSlam
from club.services.corrected_pairs import corrections_about
from club.services.kept_files import files_naming, replaced_results_of
from ranking.models import NoShow, Pin, Placement, SeriesEntry, Title
from ranking.queries.merged_players import ids_of
from ranking.queries.series_winners import series_won_by
from ranking.queries.sign_off.wording import describe


def personal_data(player: Player) -> dict[str, Any]:
    """The data as JSON values. Other people appear by id, and the personal link is left out: this file gets mailed."""
    either = Q(player1=player) | Q(player2=player)
    when = ["evening__competition__name", "evening__date", "evening__sitting"]
    score = ["score__line", "score__value", "score__points__value", "score__forecast__expected"]
    own = "first_name infix surname federation_number email is_guest joined_on left_on needs_fixed_table hides_name"
    ids = ids_of(player.id)

    def name_of(someone: Player) -> str:
        return someone.name if someone == player else _("player %(id)s") % {"id": someone.id}

    return {
        "player": {name: getattr(player, name) for name in ["id", *own.split()]},
        "other_spellings": _rows(player.spellings.all(), "name", "federation_number"),
        "personal_link": _rows(PersonalLink.objects.filter(player=player), "made_at", "mailed_at"),
        "result_mail": _rows(player.result_mail_wishes.all(), "is_wanted", "language"),
        "mailed_results": _rows(
            MailedResult.objects.filter(wish__player=player), "date", "line", "place", "percentage"
        ),
        "regular_pairs": _rows(
            RegularPair.objects.of(player), "competition__name", "player1", "player2", "player3", "starts_on", "ends_on"
        ),
        "scores": _rows(player.participations.order_by("evening__date"), *when, *score, "excuse"),
        "replaced_scores": [
            {"date": imported.evening.date, "line": old["line"], "value": old["value"], "excuse": excuse}
            for imported in replaced_results_of(player)
            for old in imported.scores_before
            for who, excuse in zip(old["players"], old["excuses"], strict=True)
            if who == player.id
        ],
        "boards": _boards(NumberedPair.objects.filter(either), player),
        "typed_slams": _rows(TypedSlam.objects.filter(either), *when, "board", "contract", "made"),
        "start_values": _rows(player.start_values.all(), "competition__name", "date", "value", "brought"),
        "rankings": _rows(player.standings.order_by("date", "id"), "season__competition__name", "date", "ranking"),
        "purse_ratings": _rows(
            player.purse_moves.order_by("date", "id"), "season__competition__name", "date", "rating"
        ),
        "tournaments": _rows(
            player.tournament_entries.all(), "tournament__name", "tournament__date", "points", "rounds_played"
        ),
        "titles": _rows(
            Title.objects.filter(Q(player=player) | Q(partner=player) | Q(third=player)),
            *("season__year", "player", "partner", "third"),
        ),
        "series": _rows(SeriesEntry.objects.filter(either), "series__name", "series__starts_on", "group"),
        "series_won": [{"series": each.name, "starts_on": each.starts_on} for each in series_won_by(player)],
        "line_ups": _rows(Placement.objects.filter(either), "line__evening__date", "line__line", "number"),
        "placed_by_committee": _rows(Pin.objects.filter(either), *when, "line"),
        "attendance": _rows(player.attendances.all(), *when, "is_coming", "partner", "seeks_partner"),
        "guest_requests": _rows(player.guest_requests.all(), *when, "is_declined"),
        "no_shows": _rows(NoShow.objects.filter(player=player).order_by("evening__date"), *when),
        "holidays": _rows(player.holidays.all(), "starts_on", "ends_on"),
        "notices": [
            {
                "date": each.evening and each.evening.date,
                "text": describe(each, player, name_of),
                "made_at": each.made_at,
            }
            for each in player.notices_seen.all()
        ],
        "logged_changes": [
            {"made_at": record.made_at, "kind": record.kind, "date": record.day, side: row}
            for record in ChangeRecord.objects.iterator()
            for side in ("before", "after")
            for row in getattr(record, side)
            if ids.intersection(row.get("players", []))
        ],
        "kept_files": [{"name": file.name, "uploaded": file.source.made_at} for file in files_naming(player)],
    }


def _boards(pairs: QuerySet[NumberedPair], player: Player) -> list[dict[str, Any]]:
    """Drafts and replaced boards too, and what the director noted about them."""
    play = "board round table contract declarer tricks lead score ruling"
    found = []
    for pair in pairs.select_related("sheet__evening").order_by("sheet__evening__date", "id"):
        results = TableResult.objects.filter(Q(north_south=pair) | Q(east_west=pair)).order_by("board")
        found.append(
            {
                "date": pair.sheet.evening.date,
                "state": pair.sheet.state,
                "pair": str(pair),
                "sits_north_or_east": pair.player1_id == player.id,
                "penalty": pair.penalty,
                "north_south": _rows(results.filter(north_south=pair), *play.split()),
                "east_west": _rows(results.filter(east_west=pair), *play.split()),
                "corrections": [
                    {"kind": each.kind, "reason": each.reason, "made_at": each.made_at}
                    for each in corrections_about(pair)
                ],
            }
        )
    return found


def _rows(rows: QuerySet[Any], *fields: str) -> list[dict[str, Any]]:
    """`score__points__value` is called `points`, and `evening__date` is called `date`."""

    def key(field: str) -> str:
        return field.removesuffix("__name").removesuffix("__value").rpartition("__")[2]

    return [dict(zip(map(key, fields), row, strict=True)) for row in rows.values_list(*fields)]
