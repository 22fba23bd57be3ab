"""The speed targets, as ratios within one run: `python -m benchmarks.speed`. It takes the `dev` extra, and Linux.

The clubs are made up, in a temporary SQLite file or, with `DATABASE_URL`, in a temporary database beside that one.
"""

import argparse
import os
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context

import django

GROWTH = 10


@contextmanager
def temporary_database() -> Iterator[str]:
    """Starts Django on it, and yields its name. Whatever uses a model can only be imported after this."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.db import connection

    usual_name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
    # The tests close every connection at once; a club keeps them.
    connection.settings_dict["CONN_MAX_AGE"] = 600
    name = connection.settings_dict["NAME"]
    try:
        yield name
    finally:
        connection.settings_dict["NAME"] = name
        connection.creation.destroy_test_db(usual_name, verbosity=0)


def measure(members: int, seasons: int) -> dict[str, float]:
    with temporary_database() as old:
        from django.db import connection

        from benchmarks import speed_pages, speed_writes
        from benchmarks.speed_club import SimulatedClub
        from benchmarks.speed_databases import copy_of_database, switch_to

        print(f"\n{members} members, {seasons} seasons, {connection.vendor}")
        with copy_of_database("two_seasons") as young:
            switch_to(young)
            club = SimulatedClub(members, 2)
            for days in club.seasons:
                club.play(days)
            club.publish_next_evening()

            switch_to(old)
            club = SimulatedClub(members, seasons)
            costs = speed_writes.measure(club)
            club.publish_next_evening()
            return costs | speed_pages.measure(young, old)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--members", type=int, default=150)
    parser.add_argument("--seasons", type=int, default=20)
    parser.add_argument("--only-small", action="store_true", help="leave out the club ten times as large")
    options = parser.parse_args()
    costs = []
    for members in [options.members] if options.only_small else [options.members, GROWTH * options.members]:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            costs.append(process.submit(measure, members, options.seasons).result())
    if not options.only_small:
        print("\nTen times the members")
        for name, small in costs[0].items():
            most = 1 if name.startswith("queries") else 12
            report(name, costs[1][name] / small, f"{small:.4g} and {costs[1][name]:.4g}", at_most=most)


def report(what: str, figure: float, detail: str, at_least: float = 0, at_most: float = float("inf")) -> None:
    target = f"at least {at_least}" if at_least else f"at most {at_most}"
    verdict = "met" if at_least <= figure <= at_most else "MISSED"
    if (at_least, at_most) == (0, float("inf")):
        target = verdict = ""
    print(f"  {what:48}{figure:7.2f}  {target:14}{verdict:8}{detail}", flush=True)


if __name__ == "__main__":
    main()
