"""The one settings file. What an installation can set in its environment is listed in docs/hosting.md."""

import os
import secrets
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
import environ
import platformdirs

# Lets annotations such as `ModelAdmin[Player]` be evaluated.
django_stubs_ext.monkeypatch()

env = environ.Env()

SITE_DIR = Path(__file__).resolve().parent
# A wheel carries templates and static files inside this package; a checkout has them at the top.
ASSETS_DIR = SITE_DIR if (SITE_DIR / "templates").is_dir() else SITE_DIR.parent.parent
DATA_DIR = Path(env.str("CLUBRANKING_DATA", "") or platformdirs.user_data_dir("clubranking", appauthor=False))
DATA_DIR = DATA_DIR.expanduser().resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)


def stored_secret(path: Path) -> str:
    if not path.exists() or not path.stat().st_size:
        with open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(secrets.token_urlsafe(50))
    return path.read_text()


SECRET_KEY = stored_secret(DATA_DIR / "secret_key")
DEBUG = False
# Where members reach the site. It goes into their letters and mails.
SITE_URL = env.str("CLUBRANKING_URL", "").rstrip("/")
ALLOWED_HOSTS = env.list("CLUBRANKING_HOSTS", default=["localhost", "127.0.0.1", "[::1]"])
ALLOWED_HOSTS += filter(None, [urlsplit(SITE_URL).hostname])

SENDS_MAIL = bool(env.str("CLUBRANKING_SMTP", ""))
if SENDS_MAIL:
    vars().update(env.email_url("CLUBRANKING_SMTP"))
DEFAULT_FROM_EMAIL = env.str("CLUBRANKING_MAIL_FROM", "") or vars().get("EMAIL_HOST_USER") or ""
EMAIL_TIMEOUT = 20

if env.str("DATABASE_URL", ""):
    DATABASES = {"default": env.db()}
else:
    DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "clubranking.sqlite3"}}
DATABASES["default"] |= {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    # Readers never wait for a writer, and writers queue instead of failing halfway through a transaction.
    DATABASES["default"]["OPTIONS"] = {
        # With secure_delete, an erased name does not linger in the file's free pages.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON",
        "transaction_mode": "IMMEDIATE",
        "timeout": 60,
    }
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
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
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
        },
    }
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_REDIRECT_URL = "admin:index"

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
    "loggers": {"django": {"level": "ERROR"}},
}
