"""Publishing one evening, with 20 seasons against two: `python -m benchmarks.speed_publishing`.

It needs what `benchmarks.speed` needs, and takes `DATABASE_URL` in the same way.
"""

import argparse
import datetime
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tqdm import tqdm

from benchmarks.speed import report, temporary_database
from benchmarks.speed_boards import MEMBERS
from benchmarks.speed_timing import seconds
from tests.web_spaces import SPACES, Space

# Halfway through the running season, when the site has as many boards as it keeps.
EVENINGS_BEFORE = 17
EVENINGS_TIMED = 5


@dataclass
class Laptop:
    """One club's database, data folder and web space."""

    database: str
    folder: Path
    space: Space
    days: list[datetime.date]
    times: list[float] = field(default_factory=list)
    sent: list = field(default_factory=list)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        from django.test import override_settings

        from benchmarks.speed_databases import switch_to

        switch_to(self.database)
        with override_settings(DATA_DIR=self.folder):
            yield

    def publish(self) -> None:
        from ranking.website.publishing.rounds import publish_once

        self.times.append(seconds(lambda: self.sent.append(publish_once())))


def measure(old: str, seasons: int, protocol: str, stack: ExitStack) -> None:
    from benchmarks.speed_board_club import ClubWithBoards
    from benchmarks.speed_databases import copy_of_database
    from club.services.web_space.login import Login, store_login

    club = ClubWithBoards(MEMBERS, seasons)
    club.play_first_season()
    young = stack.enter_context(copy_of_database("young"))
    for days in tqdm(club.seasons[1:-1], "Playing the seasons", disable=None, leave=False):
        club.repeat_first_season(days)

    laptops = []
    for database, days in [(young, club.seasons[1]), (old, club.seasons[-1])]:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        laptops.append(Laptop(database, folder, stack.enter_context(SPACES[protocol](folder / "space")), days))
    for evening in tqdm(range(EVENINGS_BEFORE + EVENINGS_TIMED), "Playing and publishing", disable=None, leave=False):
        for laptop in laptops:
            with laptop.in_use():
                club.repeat_evening(evening, laptop.days[evening])
                if evening >= EVENINGS_BEFORE - 1:
                    store_login(Login(**laptop.space.login))
                    laptop.publish()

    print(f"{seasons} seasons against two, with every board, over {protocol.upper()}")
    compare("Time for one evening", [median(each.times[1:]) for each in laptops], "s")
    compare("Bytes for one evening", [median(sent.bytes for sent in each.sent[1:]) / 1e6 for each in laptops], "MB")
    for name, laptop in zip(["Two seasons", f"{seasons} seasons"], laptops, strict=True):
        first, files = laptop.sent[0], median(sent.files for sent in laptop.sent[1:])
        print(f"  {name}: {files} files an evening;", end=" ")
        print(f"the whole site is {first.files} files and {first.bytes / 1e6:.0f} MB, in {laptop.times[0]:.0f} s")


def compare(what: str, figures: list[float], unit: str) -> None:
    young, old = figures
    report(what, old / young, f"{young:.3g} and {old:.3g} {unit}", at_most=1.5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=20)
    parser.add_argument("--protocol", choices=SPACES, default="sftp")
    options = parser.parse_args()
    with temporary_database() as database, ExitStack() as stack:
        measure(database, options.seasons, options.protocol, stack)


if __name__ == "__main__":
    main()
