"""Handing out personal links, and signing off for a member who phones."""

from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from club.formats.values import parse_whole_number
from club.models import Club, Competition, Evening, PersonalLink, Player
from club.models.competition_names import telling_apart
from club.services.mail_account import sends_mail
from club.services.site_address import is_this_computer_only, works_from_home
from ranking.admin.base import committee_page
from ranking.admin.printed_addresses import qr_code
from ranking.members import result_mail
from ranking.members.views import overview
from ranking.members.visit import Visit, link_address
from ranking.services.sign_off.personal_links import links_for, mail_links, revoke_links
from ranking.web.outside_addresses import site_address

CHOSEN = "speler"


@permission_required("club.change_attendance", raise_exception=True)
def act_for(request: HttpRequest, player_id: int, evening_id: int | None = None) -> HttpResponse:
    visit = _visit_for(request, player_id)
    # This is the member's own page, which names the competitions in its own way.
    with telling_apart([]):
        return overview(visit, str(evening_id or ""))


@permission_required("club.change_attendance", raise_exception=True)
def choose_result_mail(request: HttpRequest, player_id: int) -> HttpResponse:
    return result_mail.choose(_visit_for(request, player_id))


def _visit_for(request: HttpRequest, player_id: int) -> Visit:
    player = get_object_or_404(Player, id=player_id)
    return Visit(request, player, "act_for", player.id, request.user.get_username())


@permission_required("club.change_attendance", raise_exception=True)
def member_phones(request: HttpRequest, evening_id: int) -> HttpResponse:
    if (player_id := parse_whole_number(request.GET.get(CHOSEN, ""))) is None:
        raise Http404
    return redirect("act_for", player_id, evening_id)


@permission_required("club.change_personallink", raise_exception=True)
def personal_links(request: HttpRequest) -> HttpResponse:
    today = timezone.localdate()
    chosen = [parse_whole_number(each) for each in request.GET.getlist(CHOSEN)]
    everyone = Player.objects.select_related("link")
    players = list(everyone.filter(id__in=chosen)) if chosen else [each for each in everyone if each.is_member(today)]
    players = [each for each in players if not each.is_erased]
    if "print" in request.POST:
        return _letters(request, links_for(players))
    if "mail" in request.POST:
        sent = mail_links(players, lambda link: link_address(request, link))
        sentence = _(
            "Mails waiting to be sent: %(count)s. The home page says so if one cannot leave. Nobody gets two in a "
            "quarter of an hour."
        )
        messages.success(request, sentence % {"count": sent})
    elif "revoke" in request.POST and chosen:
        revoke_links(players)
        messages.success(request, _("Revoked. The next letter or mail has a new link."))
    if request.method == "POST":
        return redirect(request.get_full_path())
    return committee_page(
        request,
        "links",
        _("Personal links"),
        players=players,
        are_chosen=bool(chosen),
        with_link=sum(hasattr(each, "link") for each in players),
        with_email=sum(bool(each.email) for each in players),
        sends_mail=sends_mail(),
        is_local=is_this_computer_only(site_address(request)),
        works_from_home=works_from_home(site_address(request)),
        has_evenings=Evening.objects.to_play().filter(date__gte=today).exists(),
        without_phone=Competition.objects.filter(whom_to_call="").first(),
    )


def _letters(request: HttpRequest, made: list[PersonalLink]) -> HttpResponse:
    def letter(link: PersonalLink) -> dict[str, object]:
        address = link_address(request, link)
        # In groups, for those who type it; the address works with and without the dashes.
        grouped = "-".join(link.token[start : start + 5] for start in range(0, len(link.token), 5))
        return {"player": link.player, "code": qr_code(address), "address": address.replace(link.token, grouped)}

    context = {"club": Club.get(), "letters": map(letter, made), "competitions": Competition.objects.all()}
    return render(request, "committee/letters.html", context)
