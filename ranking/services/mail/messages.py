"""The words of each mail."""

from email.utils import formataddr
from typing import Any

from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _

from club.formats.names import tidy
from club.models import Club, Notice, WaitingMail
from club.services.mail_account import sender
from ranking.queries.sign_off.trio_wording import what_it_means_for
from ranking.queries.sign_off.wording import describe
from ranking.services.mail.result_letter import ResultLetter


def message_for(mail: WaitingMail) -> EmailMessage:
    reader = mail.reader
    if mail.evening:
        return result_message(ResultLetter(reader, mail.evening), mail.language)
    with translation.override(mail.language):
        if notice := mail.notice:
            sentence = f"{describe(notice, reader)}\n\n{what_it_means_for(reader, notice)}".strip()
            return _message(reader.email, _subject(notice), "notice", reader=reader, notice=notice, sentence=sentence)
        subject = _("The personal link of %(name)s") % {"name": reader}
        return _message(reader.email, subject, "link", reader=reader, address=mail.link_address)


def result_message(letter: ResultLetter, language: str) -> EmailMessage:
    reader = letter.result.player
    with translation.override(language):
        message = _message(reader.email, letter.subject, "result", reader=reader, letter=letter, result=letter.result)
        message.extra_headers |= letter.headers
    return message


def trial_message(to: str) -> EmailMessage:
    return _message(to, _("Test mail"), "test")


def _subject(notice: Notice) -> str:
    outcome = _("Undone") if notice.undone_at else _("Noted")
    about = notice.evening or _("absence")
    return f"{outcome}: {about}"


def _message(to: str, subject: str, template: str, **context: Any) -> EmailMessage:
    club = Club.get()
    body = render_to_string(f"mail/{template}.txt", {"club": club, **context})
    name, address = sender()
    from_whom = formataddr((tidy(name or str(club)), address))
    return EmailMessage(tidy(subject), body, from_whom, [to], headers={"Auto-Submitted": "auto-generated"})
