"""The page on which a laptop's owner lets in the hall's wifi, and what the home page shows of it."""

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from club.services import hall_wifi
from ranking.admin.base import committee_page
from ranking.admin.printed_addresses import qr_code


def wifi_state() -> dict[str, object] | None:
    """None on a server."""
    if not (wifi := hall_wifi.current):
        return None
    address = hall_wifi.wifi_address()
    return {
        "is_allowed": hall_wifi.is_allowed(),
        "address": address,
        "code": address and qr_code(f"{address}/"),
        "others": wifi.addresses[1:],
        "is_port_taken": bool(wifi.refused),
        "trouble": wifi.trouble,
    }


@permission_required("club.change_club", raise_exception=True)
def wifi(request: HttpRequest) -> HttpResponse:
    if not hall_wifi.current:
        raise Http404
    if request.method != "POST":
        return committee_page(request, "wifi/page", _("Phones and tablets in the hall"), wifi=wifi_state())
    if "allow" in request.POST:
        hall_wifi.set_allowed(True)
        messages.success(request, _("Phones and tablets on this laptop's wifi are let in."))
    elif "shut" in request.POST:
        hall_wifi.set_allowed(False)
        messages.success(request, _("Clubranking can be reached on this laptop only."))
    elif request.POST.get("adapter") in [each.adapter for each in hall_wifi.current.addresses]:
        hall_wifi.prefer(request.POST["adapter"])
        messages.success(request, _("The address has changed. If the tables have QR cards, print them again."))
    else:
        messages.error(request, _("The laptop is no longer on that network."))
    return redirect("hall_wifi")
