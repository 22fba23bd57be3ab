"""The committee's home page."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from club.models import Competition, Player, WaitingMail
from ranking.admin.evening_steps.steps import steps_of
from ranking.admin.site import site
from ranking.queries import schedule


def home(request: HttpRequest) -> HttpResponse:
    cards = []
    for competition in Competition.objects.all():
        upcoming = schedule.next_evening(competition)
        evenings = dict.fromkeys(filter(None, (schedule.awaiting_result(competition), upcoming)))
        due = schedule.next_playing_day(competition)
        cards.append(
            {
                "competition": competition,
                "evenings": [(evening, steps_of(evening)) for evening in evenings],
                "unplanned_day": None if upcoming and upcoming.date >= timezone.localdate() else due,
                "last_played": competition.evenings.played().last(),
            }
        )
    context = {
        "cards": cards,
        "has_players": Player.objects.exists(),
        "sends_mail": settings.SENDS_MAIL,
        "stuck_mail": settings.SENDS_MAIL and WaitingMail.objects.stuck().count(),
    }
    return site.index(request, context)
