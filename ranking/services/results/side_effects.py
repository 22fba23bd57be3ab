"""Taking back what came in with a result besides its scores. The caller holds the write lock.

What another result has come to rely on is handed to that result's import, and goes when that one goes.
"""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import ProtectedError, Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.models import Competition, ImportedEvening, Player, ResultImport
from club.services.current_write import warn
from club.services.refusal import Refusal
from ranking.models import Pin
from ranking.queries.season_rules import inherited_rules
from ranking.queries.series import groups_by_ranking
from ranking.queries.series_period import SeriesPeriod
from ranking.services.calendar.moved_in import moved_in_on, postdate_members
from ranking.services.calendar.seasons import delete_season
from ranking.services.write_frame.competition_change import CompetitionChange

MOST_NAMES = 12


def names_of(players: Iterable[Player]) -> str:
    names = [player.name for player in players]
    return ", ".join(names[:MOST_NAMES]) + (", …" if len(names) > MOST_NAMES else "")


def _heir(source: ResultImport, **about_evening: object) -> ResultImport | None:
    """The first other import of this competition that has such an evening."""
    conditions = {f"evenings__evening__{name}": value for name, value in about_evening.items()}
    return source.competition.imports.exclude(id=source.id).filter(**conditions).order_by("id").first()


def take_back_names(source: ResultImport) -> None:
    """Forget the spellings, federation numbers and players that it brought."""
    source.spellings.all().delete()
    Player.objects.filter(id__in=source.numbered_players or []).update(federation_number=None)
    remove_unused(source.added_players.all())
    if staying := list(source.added_players.all()):
        sentence = ngettext(
            "%(names)s came with this result but stays, because of another result, a pair, a link or the like.",
            "%(names)s came with this result but stay, because of other results, pairs, links or the like.",
            len(staying),
        )
        warn(sentence % {"names": names_of(staying)})
    for player in staying:
        player.added_by = _heir(source, participations__player=player)
        player.save(update_fields=["added_by"])


def warn_of_unnoted_numbers(source: ResultImport) -> None:
    """Call this while the import's scores are still there."""
    if source.numbered_players is None and source.files.exists():
        played = Player.objects.filter(participations__evening__imports__source=source)
        if played.exclude(added_by=source).exclude(federation_number=None).exists():
            warn(
                _(
                    "An earlier version stored this result, and did not note which federation numbers came from its "
                    "file. Those stay: if it was the wrong file, check them under Players."
                )
            )


def remove_unused(players: Iterable[Player]) -> list[Player]:
    """Delete those of whom the club has recorded nothing else, and return them."""
    replaced = ImportedEvening.objects.exclude(scores_before=[]).values_list("scores_before", flat=True)
    restorable = {player for scores in replaced for score in scores for player in score["players"]}
    gone = []
    for player in players:
        if player.id not in restorable and not _has_plans(player):
            try:
                player.delete()
            except ProtectedError:
                continue
            gone.append(player)
    return gone


def _has_plans(player: Player) -> bool:
    """No foreign key protects these."""
    pins = Pin.objects.filter(Q(player1=player) | Q(player2=player))
    return hasattr(player, "link") or any(each.exists() for each in (player.attendances, player.holidays, pins))


def take_back_date(change: CompetitionChange, source: ResultImport) -> None:
    """Let the members whose date it settled wait for a first result again. Call this once its scores are gone."""
    if not (settled := source.members_dated):
        return
    # An earlier version did not note their own date. It was no later than the day of the import.
    moved_in = source.moved_in or moved_in_on(source.competition, settled, timezone.localdate(source.made_at))
    day = postdate_members(change, moved_in, settled)
    if not source.competition.evenings.played().filter(date__gte=settled).exists():
        Competition.objects.filter(id=source.competition_id, members_dated=None).update(members_dated=day)
    elif (heir := _heir(source, date__gte=settled)) and not heir.members_dated:
        heir.members_dated, heir.moved_in = day, moved_in
        heir.save()


def take_back_groups(source: ResultImport) -> None:
    """Let the series that it began wait for a first result again. Call this while its scores are still there."""
    for series in source.competition.series.filter(id__in=source.fixed_series):
        if not SeriesPeriod(series).frozen_by:
            if heir := _heir(source, date__gte=series.starts_on, imports__source__gt=source.id):
                heir.fixed_series.append(series.id)
                heir.save()
                continue
            made = {(each.player1_id, each.player2_id, each.group) for each in groups_by_ranking(series)}
            if made != set(series.entries.values_list("player1", "player2", "group")):
                warn(_("The groups of %(series)s are made anew, so changes to them are lost.") % {"series": series})
            series.entries.all().delete()


def take_back_seasons(source: ResultImport) -> None:
    """Delete the seasons that were made for it."""
    for season in source.competition.seasons.filter(id__in=source.added_seasons).select_related("ruleset"):
        has_own_settings = season.ruleset.rules != inherited_rules(source.competition, season.year)
        try:
            with transaction.atomic():
                delete_season(season)
        except Refusal as refusal:
            if heir := _heir(source, season=season):
                heir.added_seasons.append(season.id)
                heir.save()
            else:
                warn(_("Season %(season)s came with this result, but stays.") % {"season": season} + f" {refusal}")
        else:
            if has_own_settings:
                warn(_("Season %(season)s goes too, with the settings that it was given.") % {"season": season})
