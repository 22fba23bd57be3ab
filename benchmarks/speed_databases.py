"""A second database, so that a young club and an old one can be timed in turns."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection


@contextmanager
def copy_of_database(suffix: str) -> Iterator[str]:
    """Yields the name of the copy."""
    connection.close()
    connection.creation.clone_test_db(suffix, verbosity=0, autoclobber=True)
    try:
        yield connection.creation.get_test_db_clone_settings(suffix)["NAME"]
    finally:
        connection.creation.destroy_test_db(verbosity=0, suffix=suffix)


def switch_to(database: str) -> None:
    connection.close()
    connection.settings_dict["NAME"] = database
