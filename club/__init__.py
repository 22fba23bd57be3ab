"""What happened: the facts that a club records."""

from club.site import old_imports  # noqa: F401
