"""A backup is a zip with a SQLite database in it, whichever database the club runs on."""
