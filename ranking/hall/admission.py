"""Who gets to a table's pages: whoever has its card and tonight's code. The phone then keeps that in a cookie."""

import secrets
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import wraps
from typing import Any, Self

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from club.models import Club, LiveTable, TableCard
from ranking.queries.hall.running import tables_of_card
from ranking.services.hall.starting import OPEN_FOR
from ranking.services.hall.tables import WrongCode, give_code
from ranking.web.language import other_language

COOKIE = "tonight"


@dataclass(frozen=True)
class Pass:
    """It holds at every table, since North takes the phone along."""

    phone: str
    """A random mark, by which a phone knows its own entries."""
    live_id: int
    code: str
    given_at: float

    @classmethod
    def of(cls, request: HttpRequest) -> Self | None:
        try:
            return cls(**signing.loads(request.COOKIES.get(COOKIE, ""), salt=COOKIE))
        except signing.BadSignature:
            return None

    def table_of(self, token: str) -> LiveTable | None:
        """The card's table, if this opens it."""
        for table in tables_of_card(token, self.code):
            is_since_reset = table.reset_at is None or self.given_at > table.reset_at.timestamp()
            if table.live_id == self.live_id and is_since_reset:
                return table
        return None


@dataclass(frozen=True)
class Visit:
    request: HttpRequest
    token: str
    table: LiveTable
    phone: str

    def url(self, name: str = "table", *arguments: object) -> str:
        return reverse(name, args=[self.token, *arguments])

    def render(self, template: str, status: int = 200, **context: Any) -> HttpResponse:
        return table_page(self.request, template, status, token=self.token, table=self.table, **context)


def table_page(request: HttpRequest, template: str, status: int = 200, **context: Any) -> HttpResponse:
    context |= {"club": Club.get(), "other_language": other_language(request)}
    return render(request, f"hall/{template}.html", context, status=status)


def at_table(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Pass the view a `Visit`, or ask for the code.

    Another site can neither know the address nor send the cookie along with a form. So there is no CSRF token, which
    would give a phone that has been in a pocket one more way to fail.
    """

    @csrf_exempt
    @never_cache
    @wraps(view)
    def respond(request: HttpRequest, token: str, **address: Any) -> HttpResponse:
        held, gives_code = Pass.of(request), "code" in request.POST
        if held and not gives_code and (table := held.table_of(token)):
            response = view(Visit(request, token, table, held.phone), **address)
        elif not (tables := tables_of_card(token)):
            response = _closed(request, token)
        elif gives_code:
            response = _admit(request, token, tables[0], held)
        else:
            response = table_page(request, "code", 403, table=tables[0], was_sending=request.method == "POST")
        response["Referrer-Policy"], response["X-Robots-Tag"] = "no-referrer", "noindex, nofollow"
        return response

    return respond


def _closed(request: HttpRequest, token: str) -> HttpResponse:
    card = TableCard.objects.filter(token=token).first()
    return table_page(request, "closed", 403 if card else 404, table=card, was_sending=request.method == "POST")


def _admit(request: HttpRequest, token: str, asked_at: LiveTable, held: Pass | None) -> HttpResponse:
    table = give_code(token, "".join(request.POST["code"].split()))
    if table is WrongCode.LOCKED:
        reason = _("A wrong code was given too often. Ask the director to reset this table.")
        return table_page(request, "code", 403, table=asked_at, reason=reason)
    if table is WrongCode.UNKNOWN:
        return table_page(request, "code", 403, table=asked_at, reason=_("That is not tonight's code. Try again."))
    given = Pass(held.phone if held else secrets.token_hex(8), table.live_id, table.live.code, time.time())
    # Back to the page that was asked for. Its address holds any result that was about to be confirmed.
    response = HttpResponseRedirect(request.get_full_path())
    value = signing.dumps(asdict(given), salt=COOKIE)
    response.set_cookie(COOKIE, value, OPEN_FOR, secure=settings.SESSION_COOKIE_SECURE, httponly=True, samesite="Lax")
    return response
