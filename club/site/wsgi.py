import os

from django.core.exceptions import ImproperlyConfigured
from django.core.wsgi import get_wsgi_application

from club.site.checks import first_fault

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "club.site.settings")
application = get_wsgi_application()
# A WSGI server runs no system checks by itself.
if fault := first_fault():
    raise ImproperlyConfigured(fault)

# This needs the models, which can be imported only once Django has been set up.
from club.site.background import start_background_work  # noqa: E402

start_background_work()
