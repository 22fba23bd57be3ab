from typing import Any

from django.core.management.commands import makemessages


class Command(makemessages.Command):
    """Writes the same catalogue for the same messages: sorted, and without line numbers or guesses."""

    msgmerge_options = ["-q", "--backup=none", "--update", "--no-fuzzy-matching", "--sort-output"]

    def handle(self, *args: Any, **options: Any) -> None:
        fixed = {"locale": ["nl"], "no_location": True, "no_obsolete": True, "no_wrap": True}
        super().handle(*args, **options | fixed | {"ignore_patterns": ["tests", "benchmarks", "docs", "dist"]})
