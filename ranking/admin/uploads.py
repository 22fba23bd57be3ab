"""The fields for uploaded files, and keeping their contents in a form until it is confirmed."""

import base64
from collections.abc import Sequence
from typing import Any

from django import forms
from django.core import signing
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _

from club.formats.limits import MAX_FILE_BYTES, MEGABYTE
from club.services.refusal import Refusal

Contents = list[tuple[str, bytes]]
"""Each file's name and bytes. Pasted text has no name."""


class SeveralFilesInput(forms.FileInput):
    allow_multiple_selected = True


def paste_box(label: Any) -> forms.CharField:
    return forms.CharField(label=label, widget=forms.Textarea({"rows": 6}), required=False, strip=False)


def contents_of(uploads: Sequence[UploadedFile], pasted: str) -> Contents:
    if bool(uploads) == bool(pasted.strip()):
        raise forms.ValidationError(_("Choose a file or paste the text: one of the two."))
    if sum(upload.size or 0 for upload in uploads) > MAX_FILE_BYTES:
        sentence = _("An upload can be at most %(limit)s MB. Send it in parts.")
        raise forms.ValidationError(sentence % {"limit": MAX_FILE_BYTES // MEGABYTE})
    return [(upload.name or "", upload.read()) for upload in uploads] or [("", pasted.encode())]


def pack(contents: Contents) -> str:
    files = [(name, base64.b64encode(data).decode()) for name, data in contents]
    return signing.dumps(files, salt="upload", compress=True)


def unpack(packed: str) -> Contents:
    try:
        return [(name, base64.b64decode(data)) for name, data in signing.loads(packed, salt="upload")]
    except signing.BadSignature:
        raise Refusal(_("The uploaded file was lost on the way; upload it again.")) from None
