"""What the buttons of a running evening do. Each sends its name, with what it is about as its value."""

import re
from collections.abc import Callable
from functools import partial

from django.http import QueryDict

from club.formats.values import parse_whole_number
from club.models import Evening
from ranking.rules.round_clock import Clock
from ranking.services.bridgemate.sessions import dismiss_stray, load_anew, put_on_bridgemates, watch_again
from ranking.services.hall.calls import end_call
from ranking.services.hall.clock import set_clock
from ranking.services.hall.entering import settle_held
from ranking.services.hall.lines import add_line, stop_line
from ranking.services.hall.starting import close_tables, open_tables, require_running
from ranking.services.hall.tables import unlock_table

CLOCK_BUTTONS: dict[str, Callable[[Clock], Clock]] = {
    "run": Clock.running,
    "pause": Clock.paused,
    "more": partial(Clock.with_more, seconds=60),
    "less": partial(Clock.with_more, seconds=-60),
}


def press(evening: Evening, post: QueryDict) -> None:
    live = require_running(evening)
    if change := CLOCK_BUTTONS.get(post.get("clock", "")):
        set_clock(evening, change)
    elif number := parse_whole_number(post.get("round", "")):
        set_clock(evening, partial(Clock.starting, number=number))
    elif table := _table(post.get("answered", "")):
        end_call(live, *table)
    elif table := _table(post.get("unlock", "")):
        unlock_table(live, *table)
    elif entry_id := parse_whole_number(post.get("take_over", "") or post.get("dismiss", "")):
        settle_held(evening, entry_id, takes_over="take_over" in post)
    elif "add_line" in post:
        add_line(evening, post.get("add_line", ""))
    elif "stop_line" in post:
        stop_line(evening, post.get("stop_line", ""))
    elif "new_code" in post:
        open_tables(evening)
    elif "close_tables" in post:
        close_tables(evening)
    elif report_id := parse_whole_number(post.get("dismiss_stray", "")):
        dismiss_stray(live, report_id)
    elif "watch_bridgemates" in post:
        watch_again(live)
    elif "without_bridgemates" in post:
        put_on_bridgemates(live, ())
    elif guid := post.get("load_bridgemates"):
        load_anew(live, guid)


def _table(label: str) -> tuple[str, int] | None:
    found = re.fullmatch(r"([A-Z])([0-9]{1,3})", label)
    return (found[1], int(found[2])) if found else None
