"""Asking for one's results by mail, and stopping that. A GET only ever looks, because mail scanners open every link."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import translation

from club.models.result_mail import ResultMailWish
from club.services.change_log import acting_as
from ranking.members.visit import Visit, member_page
from ranking.queries.own_result import wants_result_mail
from ranking.services.mail.result_wishes import ask_for_result_mail, stop_result_mail
from ranking.web.outside_addresses import site_address


def choose(visit: Visit) -> HttpResponse:
    request = visit.request
    if request.POST.get("result_mail") == "yes":
        # The language of the committee's page says nothing of the member's.
        language = settings.LANGUAGE_CODE if visit.by else translation.get_language()
        ask_for_result_mail(visit.player, language, site_address(request))
    elif request.POST.get("result_mail") == "no":
        stop_result_mail(visit.player)
    return redirect(f"{visit.url}#result-mail")


def stop(request: HttpRequest, stop_key: str) -> HttpResponse:
    """Any POST stops the mail, and gets no redirect: a mail program's own stop button sends one, and follows none."""
    if not (wish := ResultMailWish.objects.select_related("player").filter(stop_key=stop_key).first()):
        return member_page(request, "stop_result_mail", status=404)
    if request.method == "POST":
        with acting_as(f"#{wish.player_id}"):
            stop_result_mail(wish.player)
    return member_page(request, "stop_result_mail", player=wish.player, is_wanted=wants_result_mail(wish.player))
