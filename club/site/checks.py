"""System checks of what an installation has set in its environment."""

from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core.checks import CheckMessage, Error

from club.services.bridgemate_access import access_from_variable, is_overridden
from club.site.mail_checks import check_mail


def check_installation(**options: Any) -> list[CheckMessage]:
    return [*_data_folder(), *_database(), *_site_url(), *check_mail(), *_bridgemate()]


def first_fault() -> str | None:
    """What is wrong and how to put it right, on one line."""
    return next((f"{error.msg} {error.hint}" for error in check_installation()), None)


def _data_folder() -> Iterator[Error]:
    if settings.DATA_DIR_FAULT:
        yield Error(
            f"The data folder {settings.DATA_DIR} cannot be used ({settings.DATA_DIR_FAULT}).",
            hint="Choose another with CLUBRANKING_DATA.",
            id="clubranking.E001",
        )


def _database() -> Iterator[Error]:
    if settings.DATABASES["default"]["ENGINE"] == "django.db.backends.dummy":
        yield Error(
            "DATABASE_URL is not the address of a PostgreSQL database.",
            hint="It must look like postgres://user:password@host/name; write a / in a password as %2F.",
            id="clubranking.E002",
        )


def _site_url() -> Iterator[Error]:
    if settings.SITE_URL and not settings.SITE_URL_IS_VALID:
        yield Error(
            "CLUBRANKING_URL is not the address of a whole site.",
            hint="It must look like https://ranking.example.org, with nothing after the name.",
            id="clubranking.E003",
        )


def _bridgemate() -> Iterator[Error]:
    if is_overridden() and not access_from_variable():
        yield Error(
            "CLUBRANKING_BRIDGEMATE does not give a club id, a licence key and an address.",
            hint="It must look like http://CLUB:KEY@HOST:PORT.",
            id="clubranking.E021",
        )
