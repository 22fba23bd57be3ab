"""The places on this computer where a copy outlives its disk: other drives, and folders that are synced."""

import json
import os
from contextlib import suppress
from pathlib import Path

from django.conf import settings

# Where Linux and macOS put a stick. On Windows every drive has a letter.
MOUNTED_UNDER = ("/media/", "/run/media/", "/mnt/", "/Volumes/")
ONEDRIVE_VARIABLES = ("OneDrive", "OneDriveConsumer", "OneDriveCommercial")
SYNCED_IN_HOME = (
    "Dropbox*",
    "Google Drive",
    "iCloudDrive",
    "Nextcloud",
    "Library/CloudStorage/*",
    "Library/Mobile Documents/com~apple~CloudDocs",
)


def other_drives() -> list[Path]:
    """The top folders of the sticks and disks that do not hold the data folder."""
    import psutil

    tops = [
        Path(each.mountpoint)
        for each in psutil.disk_partitions()
        if each.fstype and (os.name == "nt" or each.mountpoint.startswith(MOUNTED_UNDER))
        if not {"cdrom", "ro", "readonly"} & set(each.opts.split(","))
    ]
    return [top for top in tops if is_reachable(top) and not is_on_this_disk(top)]


def synced_folders() -> list[Path]:
    """Windows has a folder called OneDrive even if nobody has signed in, so that name alone does not count."""
    found = [Path(named) for variable in ONEDRIVE_VARIABLES if (named := os.environ.get(variable))]
    # An account in a container may have no home.
    with suppress(OSError, RuntimeError):
        found += [folder for pattern in SYNCED_IN_HOME for folder in sorted(Path.home().glob(pattern))]
    found += _moved_dropboxes()
    return list(dict.fromkeys(folder.resolve() for folder in found if is_reachable(folder)))


def _moved_dropboxes() -> list[Path]:
    try:
        accounts = json.loads(Path(os.environ["LOCALAPPDATA"], "Dropbox", "info.json").read_bytes())
        return [Path(account["path"]) for account in accounts.values()]
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return []


def is_reachable(folder: Path) -> bool:
    """A locked or failing drive raises an error when asked."""
    try:
        return folder.is_dir()
    except OSError:
        return False


def is_on_this_disk(folder: Path) -> bool:
    return folder.stat().st_dev == settings.DATA_DIR.stat().st_dev


def outlives_this_disk(folder: Path) -> bool:
    return not is_on_this_disk(folder) or any(folder.is_relative_to(each) for each in synced_folders())


def on_other_drives(folder: Path) -> list[Path]:
    """Where this folder would be if its stick had been given another letter."""
    if folder.drive:
        inside = folder.parts[1:]
        return [top.joinpath(*inside) for top in other_drives()]
    # Elsewhere it is the last part of the stick's own path that changes, as from /Volumes/USB to /Volumes/USB 1.
    alike = [top for top in other_drives() if folder.is_relative_to(top.parent)]
    return [top.joinpath(*folder.parts[len(top.parts) :]) for top in alike]
