import os
from contextlib import closing, suppress

from django.core.exceptions import ImproperlyConfigured
from django.core.wsgi import get_wsgi_application
from django.db import Error, connection

from club.site.checks import first_fault

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "club.site.settings")
application = get_wsgi_application()
# A WSGI server runs no system checks by itself.
if fault := first_fault():
    raise ImproperlyConfigured(fault)

# These need the models, which can be imported only once Django has been set up.
from club.services.backups.lost_data import require_no_lost_data  # noqa: E402
from club.site.background import start_background_work  # noqa: E402

# A database that is away does not stop the start: the pages say so until it is back.
with suppress(Error), closing(connection):
    require_no_lost_data()
start_background_work()
