"""A program written against a released version keeps working."""

import re
import subprocess
import sys
from decimal import Decimal
from importlib import import_module
from inspect import Parameter, signature

import pytest

from club.site.old_imports import RENAMED_ARGUMENTS
from ranking.models import Ruleset
from ranking.queries.ranking_lists import RankingLists
from tests.helpers import DATA, ROOT, play, player

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")

# Each line reads `module:Class.name(argument, optional=, *keyword_only)`.
RELEASED = re.findall(r"(.+):([\w.]+)(?:\((.*)\))?", (DATA / "released" / "python-interface.txt").read_text())


def written(parameter):
    star = "*" * (parameter.kind == Parameter.KEYWORD_ONLY)
    return f"{star}{parameter.name}{'=' * (parameter.default is not Parameter.empty)}"


@pytest.mark.parametrize("module", sorted({module for module, _name, _arguments in RELEASED}))
def test_every_released_name_is_there_and_takes_its_arguments(module, db, monkeypatch):
    # Importing `wsgi` starts threads, which would go on to work in other tests' databases.
    monkeypatch.setattr("club.site.background.start_background_work", lambda: None)
    for name, arguments in [line[1:] for line in RELEASED if line[0] == module]:
        *owners, last = name.split(".")
        owner = import_module(module)
        for each in owners:
            owner = getattr(owner, each)
        assert hasattr(owner, last) or last in owner.__annotations__, name
        if arguments and callable(found := getattr(owner, last)):
            then = [RENAMED_ARGUMENTS.get(each, each) for each in arguments.split(", ")]
            parameters = signature(found).parameters.values()
            now = [written(each) for each in parameters if each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL)]
            # An argument may have become optional.
            assert len(now) >= len(then), name
            assert all(new in (old, f"{old}=") for old, new in zip(then, now, strict=False)), name
            assert all(added.endswith("=") for added in now[len(then) :]), name


def test_the_warning_names_the_new_place_and_points_at_the_caller():
    with pytest.warns(DeprecationWarning, match="use ranking.queries.ranking_lists.RankingLists") as caught:
        from ranking.services.lists import Lists
    assert (Lists, caught[0].filename) == (RankingLists, __file__)


def test_a_name_that_never_existed_is_still_an_error():
    with pytest.raises(ImportError):
        from ranking.services.lists import Unheard  # noqa: F401


def test_old_argument_and_attribute_names_work(competition):
    from ranking.rules.evening import PairScore, play_line
    from ranking.services.exports import export_players
    from ranking.services.lists import Lists
    from ranking.services.moment import latest_season, moment_in

    play(competition, "2024-09-03", "A Ans Bep 60", "A Cor Dirk 40")
    lists = Lists(moment=(moment := moment_in(latest_season(competition))))
    ans = player("Ans")
    assert (lists.moment, lists.form(ans)) == (moment, ans.standings.get().form)
    assert export_players(moment=moment) == export_players(moment)
    outcome = play_line(lists.rules, "A", [PairScore((1, 2), Decimal(50))], forms={})
    assert list(outcome.forms) == [1, 2]


def test_the_old_choices_and_reasons_work():
    from club.services.refusal import Refusal, located

    assert (Ruleset.Method.PLACE, Ruleset.Method.PLACE.label) == ("place", "in proportion to the place")
    assert Ruleset.CarryOver.values == ["roll", "average"]
    (reason,) = Refusal(located("Wrong.", 3, "a.csv")).reasons
    assert (reason, reason.row) == ("a.csv: Row 3: Wrong.", 3)


def test_an_old_rule_imports_in_a_program_without_django():
    program = "from ranking.rules.exact import *; import sys; print(rounded(2.5, 0), 'django' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert (done.stdout, "ranking.rules.rounding.rounded" in done.stderr) == ("3 False\n", True)
