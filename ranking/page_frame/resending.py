"""Carrying a sent form through a question, so that the answer sends it again."""

import base64
from collections.abc import Iterator

from django.core import signing
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import HttpRequest
from django.utils.translation import gettext as _

from club.services.refusal import Refusal
from ranking.page_frame.tags import LAST_SEEN

Contents = list[tuple[str, bytes]]
"""Each file's name and bytes. Pasted text has no name."""

AGREED_TO = "agreed_to"
RESENT_FILES = "resent-files-"


def pack(contents: Contents) -> str:
    files = [(name, base64.b64encode(data).decode()) for name, data in contents]
    return signing.dumps(files, salt="upload", compress=True)


def unpack(packed: str) -> Contents:
    try:
        return [(name, base64.b64decode(data)) for name, data in signing.loads(packed, salt="upload")]
    except signing.BadSignature:
        raise Refusal(_("The uploaded file was lost on the way; upload it again.")) from None


def fields_to_resend(request: HttpRequest) -> Iterator[tuple[str, str]]:
    """The names and values of hidden fields. The question's own form supplies the rest."""
    for name, values in request.POST.lists():
        if name not in ("csrfmiddlewaretoken", LAST_SEEN, AGREED_TO) and not name.startswith(RESENT_FILES):
            yield from ((name, value) for value in values)
    for name, uploads in request.FILES.lists():
        yield RESENT_FILES + name, pack([(upload.name or "", b"".join(upload.chunks())) for upload in uploads])


def take_resent_files(request: HttpRequest) -> None:
    for name in request.POST:
        if name.startswith(RESENT_FILES):
            for file_name, data in unpack(str(request.POST[name])):
                request.FILES.appendlist(name.removeprefix(RESENT_FILES), SimpleUploadedFile(file_name, data))
