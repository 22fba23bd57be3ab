"""The committee's home page."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from club.models import Competition, Evening, Player, Scoresheet, WaitingMail
from club.models.evening import up_to
from club.services.mail_account import sends_mail
from ranking.admin.backups.notices import state_of_copies
from ranking.admin.evening_steps.steps import steps_of
from ranking.admin.hall_wifi import wifi_state
from ranking.admin.mail import unsent_results
from ranking.admin.site import site
from ranking.admin.tasks import SUBJECTS
from ranking.queries import schedule
from ranking.queries.across import seemingly_across
from ranking.queries.hall.running import running
from ranking.queries.sign_off.guests import waiting_for
from ranking.website.publishing.status import website_status


def home(request: HttpRequest) -> HttpResponse:
    competitions = list(Competition.objects.all())
    cards = []
    for competition in competitions:
        upcoming = schedule.next_evening(competition)
        evenings = dict.fromkeys(filter(None, (schedule.awaiting_result(competition), upcoming, _after(upcoming))))
        due = schedule.next_playing_day(competition)
        last_played = competition.evenings.played().last()
        to_come = competition.evenings.to_play().filter(date__gte=timezone.localdate())
        with_guests = to_come.filter(guest_requests__is_declined=False).distinct()
        cards.append(
            {
                "competition": competition,
                "evenings": [(evening, steps_of(evening)) for evening in evenings],
                "unplanned_day": None if upcoming and upcoming.date >= timezone.localdate() else due,
                "last_played": last_played,
                "has_unmarked_evenings": last_played and _has_unmarked_evenings(last_played),
                "guest_requests": [asked for evening in with_guests for asked in waiting_for(evening)],
                "with_drafts": competition.evenings.filter(scoresheets__state=Scoresheet.State.DRAFT).distinct(),
            }
        )
    context = {
        "cards": cards,
        "copies": state_of_copies(),
        "subjects": list(_subjects_for(request, competitions, rare=False)),
        "rare_subjects": list(_subjects_for(request, competitions, rare=True)),
        "wifi": wifi_state(),
        "website": website_status(),
        "has_players": Player.objects.exists(),
        "stuck_mail": sends_mail() and WaitingMail.objects.stuck().count(),
        "unsent_results": unsent_results(),
    }
    return site.index(request, context)


def _after(upcoming: Evening | None) -> Evening | None:
    """Once play has started, members come to the desk about the next evening."""
    if upcoming is None or not running(upcoming):
        return None
    return upcoming.competition.evenings.to_play().exclude(up_to(upcoming.date, upcoming.sitting)).first()


def _has_unmarked_evenings(last_played: Evening) -> bool:
    """Whether the running season seems to have evenings across the lines. The list of evenings finds older ones."""
    return bool(seemingly_across(Evening.objects.counting().filter(season=last_played.season_id, season__closed=False)))


def _subjects_for(request: HttpRequest, competitions: list[Competition], rare: bool) -> Iterator[dict[str, object]]:
    """Those in which this account may do anything, with the links to that."""
    for subject in SUBJECTS:
        allowed = [task for task in subject.tasks if task.is_open_to(request.user)]
        links = [link for task in allowed for link in task.links(competitions)]
        if links and subject.is_rare == rare:
            yield {"heading": subject.heading, "links": links}
