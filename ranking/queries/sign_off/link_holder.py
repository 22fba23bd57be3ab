"""Whose personal link an address is."""

from django.utils import timezone

from club.models import PersonalLink, Player


def holder_of(token: str) -> Player | None:
    link = PersonalLink.objects.select_related("player").filter(token=token.lower().replace("-", "")).first()
    if not link or link.player.has_left(timezone.localdate()) or link.player.is_erased:
        return None
    return link.player
