"""The `clubranking` command, which `./run` and `manage.py` call too."""

import os
import sys
from tempfile import TemporaryDirectory

from django.core.management import execute_from_command_line

from club.site.console import stop_like_ctrl_c


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "club.site.settings"
    stop_like_ctrl_c()
    try:
        if sys.argv[1:2] == ["demo"]:
            run_apart_from_real_data()
        else:
            execute_from_command_line()
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        # Such as a data folder that cannot be written, or a pipe whose reader has seen enough.
        sys.exit(1 if isinstance(error, BrokenPipeError) else str(error))


def run_apart_from_real_data() -> None:
    """Settings choose the database as they load, so this cannot be left to the command itself."""
    with TemporaryDirectory(prefix="clubranking-demo-", ignore_cleanup_errors=True) as folder:
        os.environ["CLUBRANKING_DATA"] = folder
        for setting in (
            "DATABASE_URL",
            "CLUBRANKING_HOSTS",
            "CLUBRANKING_URL",
            "CLUBRANKING_SMTP",
            "CLUBRANKING_BRIDGEMATE",
        ):
            os.environ.pop(setting, None)
        execute_from_command_line()
