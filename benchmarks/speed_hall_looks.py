"""What the pages cost that look again every few seconds: the wall, and the director's Play step."""

from functools import partial

from django.contrib.auth.models import User
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from benchmarks.speed import report
from benchmarks.speed_hall_club import ClubAtPlay
from benchmarks.speed_timing import medians
from club.models import TableResult
from ranking.web.screen import wall_key

SECONDS_BETWEEN_LOOKS = 3


def measure(club: ClubAtPlay) -> None:
    director, evening_id = Client(HTTP_HOST="localhost", HTTP_ACCEPT_ENCODING="gzip"), club.live.evening_id
    director.force_login(User.objects.create_superuser("tc"))
    pages = {
        "the wall": reverse("wall", args=[evening_id, wall_key(evening_id)]),
        "the Play step": reverse("evening_play", args=[evening_id]),
    }

    def look(address: str) -> None:
        assert director.get(address).status_code == 200

    print(f"With {TableResult.objects.filter(is_missing=False).count()} of {TableResult.objects.count()} results in")
    times = medians(*(partial(look, address) for address in pages.values()), rounds=9)
    for (name, address), taken in zip(pages.items(), times, strict=True):
        with CaptureQueriesContext(connection) as captured:
            look(address)
        detail = f"{taken:.3f} s and {len(captured)} queries a look"
        report(f"% of the server's time for {name}", 100 * taken / SECONDS_BETWEEN_LOOKS, detail)
