"""Keeping secret links out of the error log, which is passed on to whoever comes to help."""

import logging
import re

# A personal link, a table's, the wall's and the setup link open their pages without a password.
AFTER_A_SECRET_START = re.compile(r"\A((?:/\w\w)?/(?:mijn|tafel|scherm|start)/).+", re.DOTALL)


class WithoutSecretLinks(logging.Filter):
    """Django logs the path of every request that fails."""

    def filter(self, record: logging.LogRecord) -> bool:
        if isinstance(record.args, tuple):
            record.args = tuple(
                AFTER_A_SECRET_START.sub(r"\1...", each) if isinstance(each, str) else each for each in record.args
            )
        return True
