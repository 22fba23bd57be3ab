"""Checking and storing Swiss tournaments."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from django.core.exceptions import ValidationError
from django.utils.formats import date_format
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from club.formats.names import fold
from club.formats.records import EntrantRow, TournamentRows
from club.models import Competition, Player, Spelling, Tournament, TournamentEntry
from club.models.stored import stored_version
from club.services.current_write import warn
from club.services.name_questions import NameResolver
from club.services.refusal import Reason, Refusal, in_sheet
from club.services.transactions import write_transaction
from ranking.rules import purse
from ranking.services.results.doubtful_dates import about_tournament_date
from ranking.services.results.purse_moves import latest_ratings, purse_moves
from ranking.services.results.side_effects import names_of
from ranking.services.write_frame.competition_change import CompetitionChange, recalculating
from ranking.services.write_frame.ranking_moves import Move


@dataclass(frozen=True)
class StoredTournament:
    tournament: Tournament
    entries: list[TournamentEntry]
    replaced: list[tuple[Tournament, int]]
    """The tournaments whose place it takes, each with its number of players."""


@dataclass
class RecordedTournaments:
    new_players: list[Player]
    new_spellings: list[Spelling]
    stored: list[StoredTournament] = field(default_factory=list)
    purse_moves: list[Move] = field(default_factory=list)

    @property
    def summary(self) -> str:
        counts = {"count": len(self.stored), "players": len(self.new_players)}
        return _("Tournaments: %(count)s, new players: %(players)s.") % counts


def save_tournament(
    tournament: Tournament, entrants: Sequence[EntrantRow], add_players: bool, answers: Mapping[str, str] | None = None
) -> RecordedTournaments:
    """Store a tournament with these entrants in place of its earlier ones, and recalculate the purse rating."""
    with _recording(tournament.competition, add_players, answers) as recorder:
        before = stored_version(tournament)
        is_renamed = not before or (before.date, fold(before.name)) != (tournament.date, fold(tournament.name))
        if is_renamed and _called_the_same(tournament):
            raise Refusal(_("There is a tournament with that name and date already."))
        recorder.store(tournament, entrants, "", [before] if before else [])
    return recorder.recorded


def record_tournaments(
    competition: Competition,
    rows: Sequence[TournamentRows],
    file_name: str,
    add_players: bool,
    answers: Mapping[str, str] | None = None,
) -> RecordedTournaments:
    """All or nothing. A tournament with the same date and name is replaced, whatever its letter case."""
    with _recording(competition, add_players, answers) as recorder:
        for source, each in in_date_order(rows, file_name):
            tournament = Tournament(competition=competition, date=each.date, name=each.name)
            tournament.rounds, tournament.weight = each.rounds, each.weight
            if faults := list(_faults_of(tournament)):
                recorder.reasons += [Reason(fault, each.entrants[0].row, source) for fault in faults]
                continue
            if replaced := _called_the_same(tournament):
                tournament.id, tournament.name = replaced[0].id, replaced[0].name
            recorder.store(tournament, each.entrants, source, replaced)
    return recorder.recorded


def import_tournaments(
    competition: Competition, rows: Sequence[TournamentRows], file_name: str, add_players: bool
) -> str:
    """`record_tournaments` where nobody can be asked. Returns a summary."""
    return record_tournaments(competition, rows, file_name, add_players).summary


def delete_tournament(tournament: Tournament) -> list[Move]:
    """Returns who moves in the purse rating."""
    with _recording(tournament.competition, False, None) as recorder:
        recorder.delete(tournament)
    return recorder.recorded.purse_moves


def in_date_order(rows: Sequence[TournamentRows], file_name: str) -> Iterator[tuple[str, TournamentRows]]:
    """Each tournament, after the words that tell the user where to find its rows."""
    for each in sorted(rows, key=lambda each: each.date):
        which = f"{each.name[:40]}, {date_format(each.date, 'j-n-Y')}" if len(rows) > 1 else None
        yield in_sheet(file_name, which), each


def _called_the_same(tournament: Tournament) -> list[Tournament]:
    that_day = tournament.competition.tournaments.filter(date=tournament.date)
    return [other for other in that_day if fold(other.name) == fold(tournament.name)]


def _faults_of(tournament: Tournament) -> Iterator[str]:
    try:
        tournament.clean_fields()
    except ValidationError as error:
        for each in Tournament._meta.fields:
            for message in error.message_dict.get(each.name, []):
                yield f"{capfirst(each.verbose_name)}: {message}"


@contextmanager
def _recording(competition: Competition, add_players: bool, answers: Mapping[str, str] | None) -> Iterator["_Recorder"]:
    """`answers` is None where nobody can be asked about a name."""
    with write_transaction():
        before = latest_ratings(competition)
        entries = TournamentEntry.objects.values("player")
        known_from_tournaments = Player.objects.filter(id__in=entries, participations=None, start_values=None)
        ids_before = set(known_from_tournaments.values_list("id", flat=True))
        with recalculating(competition) as change:
            resolver = NameResolver(answers or {}, add_players, ask_about_lookalikes=answers is not None)
            yield (recorder := _Recorder(change, resolver))
            resolver.refuse_if_needed(recorder.reasons)
            Player.objects.bulk_update(resolver.numbered, ["federation_number"])
        if left_behind := Player.objects.filter(id__in=ids_before).exclude(id__in=entries):
            sentence = _("These have no other result, but stay until you delete them under Players: %(names)s.")
            warn(sentence % {"names": names_of(left_behind)})
        recorder.recorded.purse_moves = purse_moves(before, latest_ratings(competition))


class _Recorder:
    def __init__(self, change: CompetitionChange, resolver: NameResolver) -> None:
        self.change, self.resolver = change, resolver
        self.recorded = RecordedTournaments(resolver.added, resolver.learnt)
        self.reasons: list[Reason] = []
        """What is wrong. The write is then refused, which rolls it back."""

    def store(
        self, tournament: Tournament, entrants: Sequence[EntrantRow], source: str, replaced: Sequence[Tournament]
    ) -> None:
        outgoing = [(each, each.entries.count()) for each in replaced]
        for version in (*replaced, tournament):
            self.change.season_of(version.date)
            self.change.affects(version.date)
        for double in replaced[1:]:
            self.delete(double)
        for sentence in about_tournament_date(tournament.name, tournament.date):
            warn(sentence)
        tournament.save()
        tournament.entries.all().delete()
        entries = TournamentEntry.objects.bulk_create(self._entries(tournament, entrants, source))
        self._check_payout(tournament, entrants, source)
        self.recorded.stored.append(StoredTournament(tournament, entries, outgoing))

    def delete(self, tournament: Tournament) -> None:
        self.change.affects(tournament.date)
        tournament.delete()

    def _entries(self, tournament: Tournament, entrants: Sequence[EntrantRow], source: str) -> list[TournamentEntry]:
        entries: dict[Player, TournamentEntry] = {}
        for each in entrants:
            played = _rounds_played(each, tournament)
            if not purse.is_possible(each.points, played, tournament.rounds):
                sentence = _(
                    "%(points)s points from %(played)s of %(rounds)s rounds is not possible: a win is 3, a draw 1."
                )
                record = {"points": each.points, "played": played, "rounds": tournament.rounds}
                self.reasons.append(Reason(sentence % record, each.row, source))
                continue
            for player in self.resolver.players(each.players, each.row, source):
                if player in entries:
                    sentence = _("%(name)s is in this tournament twice; see also row %(row)s.")
                    twice = {"name": player, "row": entries[player].entrant}
                    self.reasons.append(Reason(sentence % twice, each.row, source))
                entries[player] = TournamentEntry(
                    tournament=tournament, entrant=each.row, player=player, points=each.points, rounds_played=played
                )
        return list(entries.values())

    def _check_payout(self, tournament: Tournament, entrants: Sequence[EntrantRow], source: str) -> None:
        records = [(each.points, _rounds_played(each, tournament)) for each in entrants]
        first_row = entrants[0].row if source else None
        if not any(purse.standing_points(points, played, tournament.rounds) for points, played in records):
            sentence = _("Nobody has any standing points, so the purse cannot be paid out.")
            self.reasons.append(Reason(sentence, first_row, source))
        if sum(points > purse.WIN * played for points, played in records) > purse.PLAY_OFF_ENTRANTS:
            self.reasons.append(Reason(_("More than eight entrants have points from the play-off."), first_row, source))


def _rounds_played(entrant: EntrantRow, tournament: Tournament) -> int:
    return tournament.rounds if entrant.rounds_played is None else entrant.rounds_played
