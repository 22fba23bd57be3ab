"""System checks of what an installation has set in its environment."""

from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core.checks import CheckMessage, Error

from club.site.mail_checks import check_mail


def check_installation(**options: Any) -> list[CheckMessage]:
    return [*_data_folder(), *_database(), *_site_url(), *check_mail()]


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
