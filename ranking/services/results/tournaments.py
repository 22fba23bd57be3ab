"""Checking and storing Swiss tournaments."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from club.formats.records import EntrantRow, TournamentRows
from club.models import Competition, Player, Tournament, TournamentEntry
from club.models.stored import stored_version
from club.services.name_questions import NameResolver
from club.services.refusal import Reason
from ranking.rules import purse
from ranking.services.write_frame.change_log_entries import logging_tournament
from ranking.services.write_frame.competition_change import CompetitionChange, recalculating


def save_tournament(tournament: Tournament, entrants: Sequence[EntrantRow], add_players: bool) -> None:
    """Store a tournament with these entrants in place of its earlier ones, and recalculate the purse rating."""
    with recalculating(tournament.competition) as change, logging_tournament(tournament):
        resolver = NameResolver({}, add_players)
        resolver.refuse_if_needed(_store(change, tournament, entrants, resolver, ""))


def import_tournaments(
    competition: Competition, rows: Sequence[TournamentRows], file_name: str, add_players: bool
) -> str:
    """All or nothing. A tournament with the same date and name is replaced. Returns a summary."""
    with recalculating(competition) as change:
        resolver, reasons = NameResolver({}, add_players), []
        for each in sorted(rows, key=lambda each: each.date):
            which = {"competition": competition, "date": each.date, "name": each.name}
            tournament = Tournament.objects.filter(**which).first() or Tournament(**which)
            tournament.rounds, tournament.weight = each.rounds, each.weight
            try:
                tournament.clean_fields()
                with logging_tournament(tournament):
                    reasons += _store(change, tournament, each.entrants, resolver, file_name)
            except ValidationError as error:
                for field in Tournament._meta.fields:
                    for message in error.message_dict.get(field.name, []):
                        reasons.append(
                            Reason(f"{capfirst(field.verbose_name)}: {message}", each.entrants[0].row, file_name)
                        )
        resolver.refuse_if_needed(reasons)
    return _("Tournaments: %(count)s, new players: %(players)s.") % {"count": len(rows), "players": len(resolver.added)}


def delete_tournament(tournament: Tournament) -> None:
    with recalculating(tournament.competition) as change, logging_tournament(tournament):
        change.affects(tournament.date)
        tournament.delete()


def _store(
    change: CompetitionChange, tournament: Tournament, entrants: Sequence[EntrantRow], resolver: NameResolver, file: str
) -> list[Reason]:
    """Returns what is wrong. The caller then refuses, which rolls this back."""
    for version in filter(None, (stored_version(tournament), tournament)):
        change.season_of(version.date)
        change.affects(version.date)
    tournament.save()
    tournament.entries.all().delete()
    reasons: list[Reason] = []
    entries: dict[Player, TournamentEntry] = {}
    records = [
        (each.points, tournament.rounds if each.rounds_played is None else each.rounds_played) for each in entrants
    ]
    for each, (points, played) in zip(entrants, records, strict=True):
        if not purse.is_possible(points, played, tournament.rounds):
            sentence = _(
                "%(points)s points from %(played)s of %(rounds)s rounds is not possible: a win is 3, a draw 1."
            )
            reasons.append(
                Reason(sentence % {"points": points, "played": played, "rounds": tournament.rounds}, each.row, file)
            )
            continue
        for player in resolver.players(each.players, each.row, file):
            if player in entries:
                sentence = _("%(name)s is in this tournament twice; see also row %(row)s.")
                reasons.append(Reason(sentence % {"name": player, "row": entries[player].entrant}, each.row, file))
            entries[player] = TournamentEntry(
                tournament=tournament, entrant=each.row, player=player, points=points, rounds_played=played
            )
    first_row = entrants[0].row if file else None
    if not any(purse.standing_points(points, played, tournament.rounds) for points, played in records):
        reasons.append(Reason(_("Nobody has any standing points, so the purse cannot be paid out."), first_row, file))
    if sum(points > purse.WIN * played for points, played in records) > purse.PLAY_OFF_ENTRANTS:
        reasons.append(Reason(_("More than eight entrants have points from the play-off."), first_row, file))
    TournamentEntry.objects.bulk_create(entries.values())
    return reasons
