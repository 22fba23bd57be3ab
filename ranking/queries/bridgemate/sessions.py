"""Which evening is on the Bridgemates."""

from django.utils import timezone
from django.utils.translation import gettext as _

from club.formats.bridgemate.reports import Report
from club.models import BridgemateReport, BridgemateSession, LiveEvening
from ranking.queries.boards.notation import result_text
from ranking.queries.hall.running import live_sheets, running_evenings


def session_in_use() -> BridgemateSession | None:
    """That of the running evening that has a line on Bridgemates."""
    session = BridgemateSession.objects.filter(live__in=running_evenings()).select_related("live__evening").first()
    return session if session and lines_on_bridgemates(session.live) else None


def session_of(live: LiveEvening) -> BridgemateSession | None:
    session = session_in_use()
    return session if session and session.live_id == live.id else None


def lines_on_bridgemates(live: LiveEvening) -> list[str]:
    return list(live_sheets(live).filter(line__in=list(live.bridgemate_lines)).values_list("line", flat=True))


def is_watched(session: BridgemateSession) -> bool:
    """Whether a server keeps in touch with the Bridgemates by itself."""
    return timezone.now() < session.watched_until or session.live.evening.date == timezone.localdate()


def strays(live: LiveEvening) -> dict[int, Report]:
    """The results that fit no board, by the id of their row."""
    rows = BridgemateReport.objects.filter(session__live=live, state=BridgemateReport.State.STRAY)
    return {row.id: Report(**row.content) for row in rows}


def stray_text(report: Report) -> str:
    about = {
        "table": f"{report.section_letters}{report.table_number}",
        "round": report.round_number,
        "board": report.board_number,
        "pairs": f"{report.pair_north_south}–{report.pair_east_west}",
    }
    if result := report.result:
        sentence = _(
            "Bridgemate %(table)s sent a result that is not expected: round %(round)s, board %(board)s, pairs "
            "%(pairs)s, %(result)s."
        )
        return sentence % (about | {"result": result_text(result)})
    sentence = _("Bridgemate %(table)s sent an impossible result: round %(round)s, board %(board)s, pairs %(pairs)s.")
    return sentence % about
