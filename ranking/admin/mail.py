"""The page that shows which mail has not left and why, and that sends a test mail."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from club.formats.values import parse_whole_number
from club.models import WaitingMail
from ranking.admin.base import committee_page
from ranking.services.mail.delivery import send_test_mail
from ranking.services.mail.outbox import discard, retry

TITLE = _("Outgoing e-mail")


class TestMailForm(forms.Form):
    to = forms.EmailField(label=_("Your e-mail address"), widget=forms.EmailInput({"autocomplete": "email"}))


@permission_required("club.change_waitingmail", raise_exception=True)
def mail(request: HttpRequest) -> HttpResponse:
    if not settings.SENDS_MAIL:
        return committee_page(request, "mail", TITLE)
    if "retry" in request.POST or "discard" in request.POST:
        return _retry_or_discard(request)
    form = TestMailForm(request.POST if request.method == "POST" else None, label_suffix="")
    test_failure = None
    if form.is_valid() and not (test_failure := send_test_mail(form.cleaned_data["to"])):
        sentence = _("The mail server has accepted the test mail for %(to)s. Look whether it arrives.")
        messages.success(request, sentence % form.cleaned_data)
        return redirect("mail")
    waiting = WaitingMail.objects.wanted().select_related("reader", "notice__evening__competition")
    return committee_page(
        request,
        "mail",
        TITLE,
        form=form,
        test_failure=test_failure,
        sender=settings.DEFAULT_FROM_EMAIL,
        waiting=waiting.order_by("-failure", "id"),
        is_overdue=waiting.stuck().filter(failure="").exists(),
    )


def _retry_or_discard(request: HttpRequest) -> HttpResponse:
    """A form names its mails, so a page that was opened earlier touches none that have come since."""
    chosen = WaitingMail.objects.filter(id__in=[parse_whole_number(each) for each in request.POST.getlist("mail")])
    if not chosen.exists():
        messages.warning(request, _("Nothing was ticked, or those e-mails have gone meanwhile."))
    elif "retry" in request.POST:
        messages.success(request, _("E-mails that are being tried again: %(count)s.") % {"count": retry(chosen)})
    elif "sure" in request.POST:
        messages.success(request, _("E-mails thrown away: %(count)s.") % {"count": discard(chosen)})
    else:
        title = _("Throw these e-mails away?")
        return committee_page(request, "mail_discard", title, chosen=chosen.select_related("reader"))
    return redirect("mail")
