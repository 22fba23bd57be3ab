"""The settings for mail, which docs/mail.md describes."""

import environ
from django.core.exceptions import ImproperlyConfigured

env = environ.Env()

SENDS_MAIL = bool(env.str("CLUBRANKING_SMTP", ""))
if SENDS_MAIL:
    try:
        mail = env.email_url("CLUBRANKING_SMTP")
    except (ValueError, ImproperlyConfigured):
        mail = {"EMAIL_HOST": None}
    vars().update(mail)
    DEFAULT_FROM_EMAIL = env.str("CLUBRANKING_MAIL_FROM", "") or mail.get("EMAIL_HOST_USER") or ""
EMAIL_TIMEOUT = 20
