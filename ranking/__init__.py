"""What follows from the facts, and the pages that show it."""

from club.site import old_imports  # noqa: F401
