"""On a laptop, errors go to a file: nobody reads the window, and it is gone when someone comes to help."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager
from logging.handlers import RotatingFileHandler
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.utils.translation import gettext as _

from club.services.faults import fault_of
from club.services.refusal import Refusal

LARGEST_LOG = 1_000_000


def log_file() -> Path:
    return Path(settings.DATA_DIR) / "errors.log"


@contextmanager
def errors_logged() -> Iterator[None]:
    """An error that ends the program is logged too, and an unforeseen one becomes a sentence that names the file."""
    handler = RotatingFileHandler(log_file(), maxBytes=LARGEST_LOG, backupCount=1, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))
    logging.root.handlers = [handler]
    with closing(handler):
        try:
            yield
        except (Refusal, CommandError) as refusal:
            logging.getLogger(__name__).error("%s", refusal)
            raise
        except Exception as error:
            logging.getLogger(__name__).exception("The program stopped.")
            if fault_of(error):
                raise
            sentence = _("Clubranking has stopped because of an error (%(cause)s). Whoever helps you can read %(file)s")
            raise Refusal(sentence % {"cause": error, "file": log_file()}) from error
