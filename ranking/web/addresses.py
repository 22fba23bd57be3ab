"""The public addresses of an evening."""

from django.urls import reverse

from club.models import Evening


def evening_slug(evening: Evening) -> str:
    return f"{evening.date}" if evening.sitting == 1 else f"{evening.date}-{evening.sitting}"


def evening_url(tab: str, evening: Evening) -> str:
    return reverse(tab, args=[evening.competition.slug, evening.season.name, evening_slug(evening)])
