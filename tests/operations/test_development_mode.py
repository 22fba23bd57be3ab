import re
import shutil
import sys
import time
from contextlib import suppress

import pytest

from tests.helpers import ROOT
from tests.operations.installation import Installation
from tests.operations.visitor import Visitor


@pytest.fixture
def checkout(tmp_path):
    """A copy of the source that a test may edit."""
    for folder in ("club", "ranking", "templates", "static"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "manage.py", tmp_path)
    return tmp_path


def edit(file, old, new):
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def comes_to_show(visitor, path, text, touch=None):
    for _attempt in range(300):
        with suppress(OSError):
            if text in visitor.get(path).content.decode():
                return True
        if touch:
            # The reloader misses an edit that was made before it first looked at the file.
            touch.touch()
        time.sleep(0.2)
    return False


def test_edits_show_without_a_restart_and_errors_are_explained(checkout):
    command = [sys.executable, str(checkout / "manage.py")]
    with Installation(checkout / "data").running(
        "serve", "--dev", "--port", "0", until="http", command=command
    ) as said:
        visitor = Visitor(re.search(r"http://[^/]+", said)[0])
        assert comes_to_show(visitor, "/nergens/", "URLconf")
        assert comes_to_show(visitor, "/uitleg/", "Spelerrankings")

        edit(template := checkout / "templates/base.html", "</body>", "An edited template</body>")
        assert comes_to_show(visitor, "/uitleg/", "An edited template", touch=template)

        edit(checkout / "club/site/views.py", '"ok\\n"', '"edited code"')
        assert comes_to_show(visitor, "/health/", "edited code")
    with pytest.raises(OSError, match="refused"):
        visitor.get("/health/")


def test_debug_pages_are_not_offered_to_the_network(tmp_path):
    assert "--host" in Installation(tmp_path).refusal("serve", "--dev", "--host", "0.0.0.0")


def test_the_real_server_shows_no_debug_pages_whatever_its_environment(tmp_path):
    with Installation(tmp_path, CLUBRANKING_DEV="1").serving() as address:
        page = Visitor(address).get("/nergens/")
    assert (page.status_code, "URLconf" in page.content.decode()) == (404, False)
