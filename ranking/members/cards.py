"""Template tags for the parts of a member's page that have modules of their own."""

from typing import Any

from django import template
from django.urls import reverse

from club.services.mail_account import sends_mail
from ranking.members.visit import Visit
from ranking.queries.own_result import wants_result_mail
from ranking.queries.sign_off.plans import competitions_of

register = template.Library()


@register.inclusion_tag("members/result_mail.html", takes_context=True)
def result_mail_card(context: template.Context, visit: Visit) -> dict[str, Any]:
    if not sends_mail():
        return {}
    return {
        "request": context["request"],
        "visit": visit,
        "is_wanted": wants_result_mail(visit.player),
        "action": reverse(f"{visit.url_name}_result_mail", args=[visit.url_key]),
    }


@register.inclusion_tag("members/dates_links.html")
def dates_links(visit: Visit) -> dict[str, Any]:
    return {"competitions": competitions_of(visit.player)}
