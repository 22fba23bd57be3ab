"""The director sets the round clock."""

from collections.abc import Callable

from club.models import Evening, LiveEvening
from club.services.transactions import write_transaction
from ranking.queries.hall.clock import clock_fields, clock_now
from ranking.queries.hall.meetings import meetings_in
from ranking.queries.hall.running import live_boards
from ranking.rules.round_clock import Clock
from ranking.services.hall.starting import require_running


@write_transaction(is_public=False, is_logged=False)
def set_clock(evening: Evening, change: Callable[[Clock], Clock]) -> None:
    """`change` is given the clock as the wall shows it now: `set_clock(evening, Clock.paused)`."""
    live = require_running(evening)
    clock = change(clock_now(live, meetings_in(live_boards(live))))
    LiveEvening.objects.filter(id=live.id).update(**clock_fields(clock))
