from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _
from tqdm import tqdm

from club.services.faults import cause_of
from club.services.refusal import Refusal
from ranking.management.base import ClubCommand
from ranking.website.files.writing import write_site


class Command(ClubCommand):
    help = "Write the public viewer as plain files, for a web space or a USB stick. Run it again to update them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, metavar="FOLDER", help="other files in it are left alone")

    def handle(self, *, folder: Path, **options: Any) -> None:
        with tqdm(desc=_("Pages"), unit="", leave=False, disable=None) as bar:

            def show(done: int, total: int) -> None:
                bar.total = total
                bar.update(done - bar.n)

            try:
                parts = write_site(folder, show)
            except (FileExistsError, NotADirectoryError):
                raise Refusal(
                    _("%(folder)s is a file, or lies in one. Choose a folder.") % {"folder": folder}
                ) from None
            except OSError as error:
                sentence = _("The site cannot be written to %(folder)s: %(cause)s.")
                raise Refusal(sentence % {"folder": folder, "cause": cause_of(error)}) from None
        about = {"count": sum(map(len, parts.values())), "page": folder / "index.html"}
        self.stdout.write(_("The site has %(count)s files. It starts at %(page)s") % about)
