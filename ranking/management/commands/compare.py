from argparse import ArgumentParser
from typing import Any

from tqdm import tqdm

from ranking.management.base import ClubCommand, add_competition_option
from ranking.management.output import add_format_option, formatted
from ranking.queries.exports import export_comparison
from ranking.queries.method_comparison import compare
from ranking.services.calendar.competitions import find_competition


class Command(ClubCommand):
    help = "Replay the history under each method, with the lines played taken as given. It stores nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--recentring", action="store_true", help="also replay with recentre turned on, or off")
        add_format_option(parser)
        add_competition_option(parser)

    def handle(self, **options: Any) -> None:
        competition = find_competition(options["competition"])
        verdicts = tqdm(compare(competition, options["recentring"]), disable=None, delay=1, leave=False)
        self.stdout.write(formatted(export_comparison(verdicts), options["format"]))
