"""Template tags that put in a form what its page has seen. They are built in, so no template loads them."""

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html

LAST_SEEN = "last_seen"

register = template.Library()


@register.simple_tag(takes_context=True)
def last_seen(context: template.Context) -> str:
    guard = getattr(context.get("request"), "guard", None)
    return format_html('<input type="hidden" name="{}" value="{}">', LAST_SEEN, str(guard.last_seen)) if guard else ""


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> str:
    """Takes the place of Django's tag. No form works without that, so none can be without `last_seen` either."""
    return format_html("{}{}", CsrfTokenNode().render(context), last_seen(context))
