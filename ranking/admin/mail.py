"""The page that shows which mail has not left and why, and that sends a test mail."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.db.models import Count, Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from club.formats.values import parse_whole_number
from club.models import WaitingMail
from club.services import hall_wifi
from club.services.mail_account import sender, sends_mail
from ranking.admin.base import committee_page
from ranking.services.mail.delivery import send_test_mail
from ranking.services.mail.outbox import discard, retry

TITLE = _("Outgoing e-mail")


class TestMailForm(forms.Form):
    to = forms.EmailField(label=_("Your e-mail address"), widget=forms.EmailInput({"autocomplete": "email"}))


@permission_required("club.change_waitingmail", raise_exception=True)
def mail(request: HttpRequest) -> HttpResponse:
    if not sends_mail():
        return committee_page(request, "mail", TITLE)
    if {"retry", "send", "discard"} & request.POST.keys():
        return _retry_or_discard(request)
    form = TestMailForm(request.POST if request.method == "POST" else None, label_suffix="")
    test_failure = None
    if form.is_valid() and not (test_failure := send_test_mail(form.cleaned_data["to"])):
        sentence = _("The mail server has accepted the test mail for %(to)s. Look whether it arrives.")
        messages.success(request, sentence % form.cleaned_data)
        return redirect("mail")
    waiting = WaitingMail.objects.wanted().select_related("reader", "evening", "notice__evening__competition")
    return committee_page(
        request,
        "mail",
        TITLE,
        form=form,
        test_failure=test_failure,
        sender=sender()[1],
        waiting=waiting.order_by("-failure", "id"),
        is_overdue=waiting.stuck().filter(failure="").exists(),
    )


def unsent_results() -> dict[str, object]:
    """On a laptop, how much result mail is being held back and until when: the lid may be closed before that."""
    if not (hall_wifi.current and sends_mail()):
        return {}
    held_back = WaitingMail.objects.wanted().filter(evening__isnull=False, failure="", due_at__gt=timezone.now())
    return held_back.aggregate(count=Count("id"), until=Max("due_at"))


def _retry_or_discard(request: HttpRequest) -> HttpResponse:
    """A form names its mails, so a page that was opened earlier touches none that have come since."""
    chosen = WaitingMail.objects.filter(id__in=[parse_whole_number(each) for each in request.POST.getlist("mail")])
    if not chosen.exists():
        messages.warning(request, _("Nothing was ticked, or those e-mails have gone meanwhile."))
    elif "retry" in request.POST:
        messages.success(request, _("E-mails that are being tried again: %(count)s.") % {"count": retry(chosen)})
    elif "send" in request.POST:
        messages.success(request, _("E-mails that are being sent now: %(count)s.") % {"count": retry(chosen)})
    elif "sure" in request.POST:
        messages.success(request, _("E-mails thrown away: %(count)s.") % {"count": discard(chosen)})
    else:
        title = _("Throw these e-mails away?")
        return committee_page(request, "mail_discard", title, chosen=chosen.select_related("reader"))
    return redirect("mail")
