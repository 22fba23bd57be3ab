"""Using the pages for backups as their buttons do."""

import re

from django.core.files.uploadedfile import SimpleUploadedFile

RESTORE = "/en/admin/back-up/terugzetten/"


def upload(client, content, name="club.zip", address=RESTORE):
    return client.post(address, {"file": SimpleUploadedFile(name, content)})


def offered(page):
    """The keys of the backups that a page lists, in its order."""
    return re.findall(r'name="backup" value="(\w+)"', page.text)


def pick_newest(client, address=RESTORE):
    return client.post(address, {"backup": offered(client.get(address))[0]})
