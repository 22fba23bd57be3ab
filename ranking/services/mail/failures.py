"""Why a mail did not leave, in a form that is safe to store, log and show."""

import errno
import re
import smtplib
import socket
import ssl
from typing import NamedTuple

from club.formats.names import tidy
from club.models import WaitingMail

Failure = WaitingMail.Failure

LONGEST_DETAIL = 300
# A server often repeats the address or the link that it objects to.
PERSONAL = re.compile(r"\S*(@|/mijn/)\S*")


class Diagnosis(NamedTuple):
    failure: Failure
    detail: str
    """For whoever hosts the site: the answer of the server or of the network, which is usually in English."""


def diagnose(error: Exception) -> Diagnosis:
    match error:
        case smtplib.SMTPAuthenticationError():
            # The code only: the rest of this answer may repeat the password.
            return Diagnosis(Failure.LOGIN, str(error.smtp_code))
        case smtplib.SMTPRecipientsRefused():
            return _refusal(*next(iter(error.recipients.values())))
        case smtplib.SMTPDataError():
            return _refusal(error.smtp_code, error.smtp_error)
        case smtplib.SMTPResponseException():
            return Diagnosis(Failure.SENDER, _answer(error.smtp_code, error.smtp_error))
        case ssl.SSLError() | smtplib.SMTPNotSupportedError():
            return Diagnosis(Failure.ENCRYPTION, _cleaned(str(error)))
        case OSError():
            return Diagnosis(Failure.UNREACHABLE, _cleaned(str(error)))
    # Nobody knows what an unforeseen error quotes.
    return Diagnosis(Failure.OTHER, type(error).__name__)


def is_offline(error: Exception) -> bool:
    """Whether the call has not even left this computer's network. A misspelt name of a server looks the same."""
    has_no_network = isinstance(error, OSError) and error.errno in (errno.ENETUNREACH, errno.ENETDOWN)
    return has_no_network or isinstance(error, socket.gaierror)


def _refusal(code: int, text: bytes | str) -> Diagnosis:
    return Diagnosis(Failure.REFUSED if code >= 500 else Failure.POSTPONED, _answer(code, text))


def _answer(code: int, text: bytes | str) -> str:
    return _cleaned(f"{code} {text.decode(errors='replace') if isinstance(text, bytes) else text}")


def _cleaned(text: str) -> str:
    printable = "".join(filter(str.isprintable, tidy(text)))
    return PERSONAL.sub("…", printable)[:LONGEST_DETAIL]
