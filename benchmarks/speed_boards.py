"""The speed targets of a club that keeps every board: `python -m benchmarks.speed_boards`.

It needs what `benchmarks.speed` needs, and takes `DATABASE_URL` in the same way.
"""

import argparse

from tqdm import tqdm

from benchmarks.speed import temporary_database

# They fill about 21 tables, which in 20 seasons makes 350,000 table results.
MEMBERS = 108


def measure(old: str, seasons: int) -> None:
    from django.db import connection

    from benchmarks import speed_board_requests, speed_scoring, speed_upkeep
    from benchmarks.speed_board_club import ClubWithBoards
    from benchmarks.speed_databases import copy_of_database, switch_to
    from club.models import TableResult

    print("Ten times the tables")
    speed_scoring.measure()

    club = ClubWithBoards(MEMBERS, seasons)
    club.play_first_season()
    with copy_of_database("young") as young:
        for days in tqdm(club.seasons[1:], "Playing the seasons", disable=None, leave=False):
            club.repeat_first_season(days)
        print(
            f"\n{seasons} seasons, {TableResult.objects.count()} table results, {connection.vendor}; against one season"
        )
        speed_board_requests.measure(club.another_evening(), young, old)
        switch_to(old)
    speed_upkeep.measure()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=20)
    options = parser.parse_args()
    with temporary_database() as database:
        measure(database, options.seasons)


if __name__ == "__main__":
    main()
