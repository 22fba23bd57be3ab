"""The speed targets of an evening in play: `python -m benchmarks.speed_hall`.

It needs what `benchmarks.speed` needs, and takes `DATABASE_URL` in the same way.
"""

import argparse

from benchmarks.speed import temporary_database


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with temporary_database():
        from django.db import connection

        from benchmarks import speed_hall_load, speed_hall_looks
        from benchmarks.speed_hall_club import ClubAtPlay

        club = ClubAtPlay()
        print(f"{len(club.tables)} tables and {speed_hall_load.MEMBERS} members who read, {connection.vendor}")
        speed_hall_load.measure(club)
        speed_hall_looks.measure(club)


if __name__ == "__main__":
    main()
