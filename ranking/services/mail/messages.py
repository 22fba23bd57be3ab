"""The words of each mail."""

from email.utils import formataddr
from typing import Any

from django.conf import settings
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _

from club.formats.names import tidy
from club.models import Club, Notice, WaitingMail
from ranking.queries.sign_off.wording import describe


def message_for(mail: WaitingMail) -> EmailMessage:
    reader = mail.reader
    with translation.override(mail.language):
        if notice := mail.notice:
            sentence = describe(notice, reader)
            return _message(reader.email, _subject(notice), "notice", reader=reader, notice=notice, sentence=sentence)
        subject = _("The personal link of %(name)s") % {"name": reader}
        return _message(reader.email, subject, "link", reader=reader, address=mail.link_address)


def trial_message(to: str) -> EmailMessage:
    return _message(to, _("Test mail"), "test")


def _subject(notice: Notice) -> str:
    outcome = _("Undone") if notice.undone_at else _("Noted")
    about = notice.evening or _("absence")
    return f"{outcome}: {about}"


def _message(to: str, subject: str, template: str, **context: Any) -> EmailMessage:
    club = Club.get()
    body = render_to_string(f"mail/{template}.txt", {"club": club, **context})
    sender = formataddr((tidy(settings.MAIL_SENDER_NAME or str(club)), settings.DEFAULT_FROM_EMAIL))
    return EmailMessage(tidy(subject), body, sender, [to], headers={"Auto-Submitted": "auto-generated"})
