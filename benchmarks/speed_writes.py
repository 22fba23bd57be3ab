"""Confirming an evening, and rebuilding every figure."""

import datetime
import re
import tracemalloc
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

from django.contrib.auth.models import User
from django.db import connection, connections, transaction
from django.test import Client

from benchmarks.speed import report
from benchmarks.speed_club import SimulatedClub
from benchmarks.speed_databases import copy_of_database, switch_to
from benchmarks.speed_timing import medians, seconds
from club.models import Competition, Score, Season
from ranking.models import Forecast, LineSummary, Points, PurseMove, Standing
from ranking.services.write_frame.competition_change import recalculating
from tests.forms import FormReader, submit

WRITTEN = {
    Standing: "season",
    Points: "score__evening__season",
    LineSummary: "evening__season",
    PurseMove: "season",
    Forecast: "score__evening__season",
}


def measure(club: SimulatedClub) -> dict[str, float]:
    committee = Client(HTTP_HOST="localhost")
    committee.force_login(User.objects.create_superuser("tc"))
    *earlier, latest = club.seasons
    club.play(earlier[0][:-1])
    with copy_of_database("young") as young:
        confirm_first = confirming(committee, club, earlier[0][-1], young)
        for days in (earlier[0][-1:], *earlier[1:], latest[:-1]):
            club.play(days)
        confirm_last = confirming(committee, club, latest[-1], connection.settings_dict["NAME"])
        first, last = medians(confirm_first, confirm_last, rounds=15)
    club.play(latest[-1:])
    report("confirming, against one season", last / first, f"{last:.3f} s and {first:.3f} s", at_most=1.5)

    connections.close_all()
    with ProcessPoolExecutor(1, get_context("fork")) as process:
        rebuilding, megabytes = process.submit(rebuild).result()
    storing = sum(time_storing(season) for season in Season.objects.all())
    detail = f"{rebuilding:.1f} s and {storing:.1f} s, {Score.objects.count()} scores"
    report("rebuilding, against bulk_create", rebuilding / storing, detail, at_most=5)
    return {"seconds to confirm": last, "seconds to rebuild": rebuilding, "MB to rebuild": megabytes}


def confirming(committee: Client, club: SimulatedClub, day: datetime.date, database: str) -> Callable[[], None]:
    """The request behind the Confirm button, on that database, rolled back each time."""
    rows = [f"{row.line};{row.players[0].name};{row.players[1].name};{row.score}" for row in club.results([day])]
    pasted = "\n".join(["line;player1;player2;score", *rows])
    preview = submit(committee, committee.get("/admin/uitslag/inlezen/"), date=day, pasted=pasted)
    form, token = FormReader(preview), re.findall(r'name="confirm" value="(\w+)"', preview.content.decode())

    def confirm() -> None:
        switch_to(database)
        with transaction.atomic():
            assert committee.post(form.action, form.data | {"confirm": token}).status_code == 302
            transaction.set_rollback(True)

    return confirm


def rebuild() -> tuple[float, float]:
    """Seconds, and the most memory that Python holds for it at any moment."""

    def work() -> None:
        with recalculating(Competition.objects.get()) as change:
            change.affects(Season.objects.earliest("year").starts_on)

    taken = seconds(work)
    # Apart from the timing, which tracing would slow down.
    tracemalloc.start()
    work()
    return taken, tracemalloc.get_traced_memory()[1] / 1e6


@transaction.atomic
def time_storing(season: Season) -> float:
    taken = 0.0
    for model, path in WRITTEN.items():
        stored = model.objects.filter(**{path: season})
        rows = list(stored.all())
        stored.delete()
        taken += seconds(partial(model.objects.bulk_create, rows))
    return taken
