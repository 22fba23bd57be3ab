"""What belongs to this installation and not to the club, such as the logins of other services.

Each is a small JSON file in the data folder and not in the database, so that it is in no backup and no change log.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from django.conf import settings

from club.services.whole_files import once_free, write_whole


def read_private(name: str) -> dict[str, Any]:
    """Empty if the file is missing or damaged."""
    try:
        stored = json.loads(once_free(_path(name).read_bytes))
    except (OSError, ValueError):
        return {}
    return stored if isinstance(stored, dict) else {}


def store_private(name: str, values: Mapping[str, Any]) -> None:
    write_whole(_path(name), json.dumps(values).encode())


def forget_private(name: str) -> None:
    once_free(lambda: _path(name).unlink(missing_ok=True))


def _path(name: str) -> Path:
    return settings.DATA_DIR / f"{name}.json"
