"""Handing in made-up boards as files, and seeing what has been stored of them."""

from dataclasses import replace

from django.core.files.uploadedfile import SimpleUploadedFile

from club.formats.board_totals import rows_from_boards
from club.formats.usebio.writer import write_usebio
from club.models import Evening, ResultImport, Scoresheet, TableResult
from club.services.scores import stored_results
from club.services.scoresheets import confirmed_boards
from ranking.services.boards.rescoring import rescoring
from ranking.services.results.file_boards import relettered
from ranking.services.results.recording import record_results
from ranking.services.results.submission import ResultFile, Submission
from ranking.services.results.undoing import undo_import
from tests.board_club import made_up_boards
from tests.forms import submit
from tests.helpers import day

TUESDAY = day("2024-09-03")
UPLOAD = "/en/admin/uitslag/inlezen/"


def boards(lines="A", pairs=4, **fields):
    return made_up_boards(lines, pairs, **{"date": TUESDAY, **fields})


def line_of(record, line):
    return relettered(record, {line: line})


def nameless(record):
    return replace(record, pairs=[replace(pair, players=()) for pair in record.pairs])


def with_totals(record):
    totals = record.scored().totals
    return replace(record, pairs=[replace(pair, total=totals[pair.id].score) for pair in record.pairs])


def hand_in(competition, record, **options):
    """As a result file with these boards."""
    file = ResultFile("avond.xml", rows_from_boards(record), boards=[record])
    return record_results(competition, Submission([file], **{"add_players": True, **options}))


def saved(folder, content, name="avond.xml"):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else write_usebio(content))
    return path


def upload(client, *contents, url=UPLOAD, **fields):
    files = [
        SimpleUploadedFile(f"file{number}", each if isinstance(each, bytes) else write_usebio(each))
        for number, each in enumerate(contents, 1)
    ]
    return submit(client, client.get(url), uploads=files, **fields)


def the_evening():
    return Evening.objects.get(date=TUESDAY)


def sheets():
    return sorted(Scoresheet.objects.values_list("line", "state"))


def scores_by_pair():
    """The stored score of each confirmed pair that has one, under its label."""
    evening = the_evening()
    scores = {frozenset(each.players): each.value for each in stored_results([evening])[evening.id]}
    pairs = {
        str(pair): frozenset((pair.player1_id, pair.player2_id)) for pair in confirmed_boards(evening).pairs.values()
    }
    return {label: scores[players] for label, players in pairs.items() if players in scores}


def totals_of(scored):
    return {str(pair): total.score for pair, total in scored.totals.items()}


def scores_fit_boards():
    return scores_by_pair() == totals_of(confirmed_boards(the_evening()).scored) != {}


def correct_a_result(line="A"):
    """As the director does: the lowest score of the line's first board becomes its highest."""
    with rescoring(the_evening()):
        results = TableResult.objects.filter(sheet__line=line, sheet__state="confirmed", board=1)
        TableResult.objects.filter(id=results.order_by("score")[0].id).update(score=2220)


def undo_last():
    undo_import(ResultImport.objects.exclude(evenings=None).last())
