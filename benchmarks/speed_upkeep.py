"""What goes through all of a club's data: a backup, restoring it, and rebuilding. These have no target."""

from functools import partial
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from django.core.management import call_command

from benchmarks.speed_timing import seconds
from club.services.backups.saving import DATABASE


def measure() -> None:
    with TemporaryDirectory() as folder:
        backup = Path(folder) / "club.zip"
        taken = time_command("backup", backup)
        with ZipFile(backup) as archive:
            unpacked = archive.getinfo(DATABASE).file_size
        tell("backup", taken, f"{backup.stat().st_size / 1e6:.1f} MB, and {unpacked / 1e6:.0f} MB unpacked")
        tell("restore", time_command("restore", backup), "with its backup of what was there")
    tell("rebuild --check", time_command("rebuild", "--check"))


def time_command(*arguments: object) -> float:
    return seconds(partial(call_command, *map(str, arguments), stdout=StringIO()))


def tell(what: str, taken: float, detail: str = "") -> None:
    print(f"  {what:48}{taken:7.1f} s  {detail}", flush=True)
