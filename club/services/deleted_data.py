"""Getting deleted data out of the database's files."""

import logging

from django.db import OperationalError, connection


def wipe_deleted_data() -> None:
    """Rewrite SQLite's file, and empty the write-ahead log beside it. Call it outside any transaction.

    PostgreSQL's files are its server's business.
    """
    if connection.vendor != "sqlite":
        return
    for statement in ("VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"):
        try:
            with connection.cursor() as cursor:
                cursor.execute(statement)
                # A checkpoint that has waited in vain says so in its answer, and raises nothing.
                if (answer := cursor.fetchone()) and answer[0]:
                    raise OperationalError("another program is reading the database")
        except OperationalError as error:
            # The deletion itself has been stored, so the user is not to think that it failed.
            logging.getLogger(__name__).error("Deleted data may linger in the database's files: %s", error)
