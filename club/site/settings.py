"""The settings. What an installation can set in its environment is listed in docs/hosting.md.

A wrong value does not stop this file from loading: `club.site.checks` reports it, and nothing runs until it is right.
"""

import os
import secrets
import sys
import warnings
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
import platformdirs
from csp.constants import NONE, SELF
from django.core.files import locks

from club.site.mail_settings import *  # noqa: F403

# Lets annotations such as `ModelAdmin[Player]` be evaluated.
django_stubs_ext.monkeypatch()

env = environ.Env()

SITE_DIR = Path(__file__).resolve().parent
# A wheel carries templates and static files inside this package; a checkout has them at the top.
ASSETS_DIR = SITE_DIR if (SITE_DIR / "templates").is_dir() else SITE_DIR.parent.parent
DATA_DIR = Path(env.str("CLUBRANKING_DATA", "") or platformdirs.user_data_dir("clubranking", appauthor=False))
DATA_DIR = DATA_DIR.expanduser().resolve()


def stored_secret(path: Path) -> str:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists() or not path.stat().st_size:
        with open(path, "a", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            # Two that start at once must end up with the same secret.
            locks.lock(file, locks.LOCK_EX)
            if not path.stat().st_size:
                file.write(secrets.token_urlsafe(50))
    return path.read_text()


try:
    SECRET_KEY, DATA_DIR_FAULT = stored_secret(DATA_DIR / "secret_key"), None
except OSError as error:
    SECRET_KEY, DATA_DIR_FAULT = secrets.token_urlsafe(50), str(error.strerror)
# `serve --dev` and `demo --dev` set this for the process that they reload. No other server ever shows debug pages.
DEBUG = env.str("CLUBRANKING_DEV", "") == "1" and sys.argv[1:2] == ["runserver"]
# Where members reach the site. Read it through `configured_address`, which falls back on what the owner has stored.
SITE_URL = env.str("CLUBRANKING_URL", "").strip().rstrip("/")
try:
    site = urlsplit(SITE_URL)
except ValueError:
    site = urlsplit("")
SITE_URL_IS_VALID = site.scheme in ("http", "https") and bool(site.hostname) and not site.path
NAMED_HOSTS = env.str("CLUBRANKING_HOSTS", "").replace(",", " ").split() + ([site.hostname] if site.hostname else [])
# The health check always comes in over loopback.
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *NAMED_HOSTS]
CSRF_FAILURE_VIEW = "club.site.views.refused_form"
CSRF_TRUSTED_ORIGINS = [f"{site.scheme}://{site.netloc.lower()}"] if SITE_URL else []

# The program speaks plain HTTP itself, so an https address means that a proxy stands in front of it.
BEHIND_PROXY = site.scheme == "https"
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = BEHIND_PROXY
SECURE_SSL_HOST = site.netloc
SECURE_REDIRECT_EXEMPT = ["^health/$"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if BEHIND_PROXY else 0
SILENCED_SYSTEM_CHECKS = [
    # Demanding HTTPS of every subdomain, or in the browsers' preload list, would bind the club's other sites for years.
    "security.W005",
    "security.W021",
]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {"default-src": [SELF], "form-action": [SELF], "base-uri": [NONE], "frame-ancestors": [NONE]}
}


def database_at_url() -> dict[str, Any]:
    """An address that cannot be used gives no database at all, so that nothing is stored in the wrong place."""
    with suppress(ValueError, UserWarning), warnings.catch_warnings(action="error", category=UserWarning):
        database: dict[str, Any] = env.db()
        if database["ENGINE"] in ("django.db.backends.postgresql", "django.db.backends.sqlite3"):
            return database
    return {"ENGINE": "django.db.backends.dummy"}


if env.str("DATABASE_URL", ""):
    DATABASES = {"default": database_at_url()}
else:
    DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "clubranking.sqlite3"}}
DATABASES["default"] |= {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    # Readers never wait for a writer, and writers queue instead of failing halfway through a transaction.
    DATABASES["default"]["OPTIONS"] = {
        # With secure_delete, an erased name does not linger in the file's free pages.
        # A table is told that its result has arrived, so a commit waits for the disk; on macOS that takes fullfsync.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON; PRAGMA synchronous=FULL; PRAGMA fullfsync=1",
        "transaction_mode": "IMMEDIATE",
        "timeout": 60,
    }
else:
    # Without a limit, a server that has vanished from the network would keep each visitor waiting for minutes.
    DATABASES["default"].setdefault("OPTIONS", {}).setdefault("connect_timeout", 10)
# What `write_transaction` calls at the end of a write. It is named here, because `club` does not import `ranking`.
FINISH_WRITE = "ranking.services.write_frame.guard.finish_write"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "club",
    "ranking",
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_tables2",
    "axes",
    "csp",
]
MIDDLEWARE = [
    "club.site.stored_host.answer_to_stored_host",
    "django.middleware.security.SecurityMiddleware",
    "ranking.viewer.cache.keep_public_pages",
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "club.site.masking.mask_hidden_names",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "club.site.request_limits.RequestLimitsMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "ranking.web.missing_figures.MissingFiguresMiddleware",
    "axes.middleware.AxesMiddleware",
]
CACHES = {
    "default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"},
    **{
        name: {
            "BACKEND": f"django.core.cache.backends.{'dummy.DummyCache' if DEBUG else 'locmem.LocMemCache'}",
            "LOCATION": name,
            # A page holds until the data change, whatever its age.
            "TIMEOUT": None,
            # Every search has an address of its own, so there has to be an end to it.
            "OPTIONS": {"MAX_ENTRIES": 500},
        }
        for name in ("pages", "boards")
    },
}
ROOT_URLCONF = "club.site.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "libraries": {
                "bridge": "ranking.web.bridge",
                "committee_lists": "ranking.admin.list_tags",
                "deal_diagram": "ranking.web.deal_diagram",
                "figures": "ranking.web.figures",
                "member_cards": "ranking.members.cards",
                "outside_addresses": "ranking.web.outside_addresses",
                "scores": "ranking.web.scores",
            },
            "builtins": ["ranking.page_frame.tags"],
        },
    }
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_REDIRECT_URL = "admin:index"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
# A club shares one wifi, so a lock is on one name from one address, and it opens by itself.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_LOCKOUT_TEMPLATE = "locked_out.html"

# The result form has five fields a pair, and carries an uploaded archive along until it is confirmed.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000
DATA_UPLOAD_MAX_MEMORY_SIZE = 20 * 1024 * 1024

LANGUAGE_CODE = "nl"
LANGUAGES = [("nl", "Nederlands"), ("en", "English")]
LOCALE_PATHS = [SITE_DIR / "locale"]
FORMAT_MODULE_PATH = "club.site.formats"
TIME_ZONE = "Europe/Amsterdam"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
# Serving straight from the packages spares every installation a `collectstatic` step.
WHITENOISE_USE_FINDERS = True

# With DEBUG off, Django would otherwise report a crash by mail only.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["stderr"], "level": "ERROR"},
    "filters": {"secret_links": {"()": "club.site.log_filters.WithoutSecretLinks"}},
    "loggers": {
        "django": {"level": "ERROR"},
        "django.request": {"filters": ["secret_links"]},
        "axes": {"level": "ERROR"},
    },
}
