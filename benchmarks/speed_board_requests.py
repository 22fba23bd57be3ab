"""Confirming an evening with boards, and opening its pages, in a young club and an old one."""

import re
from collections.abc import Callable
from dataclasses import replace
from statistics import median

from django.contrib.auth.models import User
from django.core.cache import caches
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.http import HttpResponse
from django.test import Client
from django.urls import reverse

from benchmarks.speed import report
from benchmarks.speed_databases import switch_to
from benchmarks.speed_timing import seconds
from club.formats.board_records import BoardsRecord
from club.formats.usebio.writer import write_usebio
from club.models import Competition, Evening, TableResult
from ranking.queries.schedule import WEEK
from ranking.services.results.draft_uploads import upload_draft
from ranking.services.results.submission import Submission
from ranking.web.addresses import board_url, scorecard_url
from tests.forms import FormReader, submit

Request = Callable[[], None]
ROUNDS = 11


def measure(record: BoardsRecord, young: str, old: str) -> None:
    """Both clubs play these boards a week after their latest evening."""
    committees = {}
    for database in (young, old):
        switch_to(database)
        committees[database] = Client(HTTP_HOST="localhost")
        committees[database].force_login(User.objects.create_superuser("tc"))

    def compare(what: str, prepare: Callable[[Client, BoardsRecord], Request]) -> None:
        requests = {}
        for database in (young, old):
            switch_to(database)
            day = Evening.objects.played().last().date + WEEK
            requests[database] = prepare(committees[database], replace(record, date=day))
        turns = [[time_on(database, request) for database, request in requests.items()] for _round in range(ROUNDS)]
        least, taken = map(median, zip(*turns, strict=True))
        report(what, taken / least, f"{taken:.3f} s and {least:.3f} s", at_most=1.5)

    compare("opening a scorecard", lambda *_unused: opening(scorecard))
    compare("opening a board", lambda *_unused: opening(board))
    compare("confirming an uploaded file", confirming_a_file)
    compare("confirming a draft", confirming_a_draft)


def time_on(database: str, request: Request) -> float:
    switch_to(database)
    # A server's connections are open already.
    Evening.objects.exists()
    return seconds(request)


def scorecard(result: TableResult) -> str:
    return scorecard_url(result.sheet.evening, result.north_south.pair_id)


def board(result: TableResult) -> str:
    return board_url(result.sheet.evening, result.board, result.north_south.pair_id)


def opening(address: Callable[[TableResult], str]) -> Request:
    """Of the latest evening, with nothing in the page cache."""
    url = address(TableResult.objects.latest("id"))
    visitor = Client(HTTP_HOST="localhost", HTTP_ACCEPT_ENCODING="gzip")

    def visit() -> None:
        for cache in caches.all():
            cache.clear()
        assert visitor.get(url).status_code == 200

    return visit


def confirming_a_file(committee: Client, record: BoardsRecord) -> Request:
    file = SimpleUploadedFile("evening.xml", write_usebio(record))
    return pressing_confirm(committee, submit(committee, committee.get("/admin/uitslag/inlezen/"), uploads=file))


def confirming_a_draft(committee: Client, record: BoardsRecord) -> Request:
    evening = upload_draft(Competition.objects.get(), record, Submission([], date=record.date)).evening
    return pressing_confirm(committee, committee.get(reverse("confirm_draft", args=[evening.id])))


def pressing_confirm(committee: Client, preview: HttpResponse) -> Request:
    """The request behind that button, rolled back each time."""
    form, token = FormReader(preview), re.findall(r'name="confirm" value="(\w+)"', preview.content.decode())

    def confirm() -> None:
        with transaction.atomic():
            played = Evening.objects.played().count()
            assert committee.post(form.action, form.data | {"confirm": token}).status_code == 302
            assert Evening.objects.played().count() == played + 1
            transaction.set_rollback(True)

    return confirm
