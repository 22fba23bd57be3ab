"""The product's own settings, kept away from any real club's folder."""

import atexit
import os
import shutil
import tempfile

os.environ["CLUBRANKING_DATA"] = tempfile.mkdtemp(prefix="clubranking-test-")
atexit.register(shutil.rmtree, os.environ["CLUBRANKING_DATA"], ignore_errors=True)
os.environ.pop("CLUBRANKING_BRIDGEMATE", None)

from club.site.settings import *  # noqa: E402, F403
from club.site.settings import DATA_DIR, DATABASES  # noqa: E402

if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    # A file, as in production: a database in memory has no WAL, and is shared between threads.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
DATABASES["default"]["CONN_MAX_AGE"] = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
