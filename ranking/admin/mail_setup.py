"""The page on which the owner sets up the club's mail, changes it, or switches it off."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables

from club.models import WaitingMail
from club.services.mail_account import sender, sender_is_overridden, stored_account
from ranking.admin.base import committee_page
from ranking.admin.mail_form import MailAccountForm
from ranking.services.mail.setting_up import set_up_mail, switch_mail_off

TITLE = _("Set up e-mail")


@sensitive_post_parameters()
@sensitive_variables()
@permission_required("club.change_club", raise_exception=True)
def mail_setup(request: HttpRequest) -> HttpResponse:
    if settings.SENDS_MAIL:
        return committee_page(request, "mail_setup", TITLE)
    if "off" in request.POST:
        switch_mail_off()
        messages.success(request, _("E-mail is switched off, and its password has been removed."))
        return redirect("mail_setup")
    form, failure = MailAccountForm(request.POST if request.method == "POST" else None, stored_account()), None
    if form.is_valid():
        if not (failure := set_up_mail(form.account)):
            messages.success(request, _("The settings are stored, and the mail server answers. Now send a test mail."))
            return redirect("mail")
        form = MailAccountForm(None, form.account)
    return committee_page(
        request,
        "mail_setup",
        TITLE,
        form=form,
        failure=failure,
        fixed_sender=sender_is_overridden() and sender()[1],
        waiting=WaitingMail.objects.wanted().count(),
    )
