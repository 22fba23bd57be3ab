"""The fields for uploaded files."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _

from club.formats.limits import MAX_FILE_BYTES, MEGABYTE
from ranking.page_frame.resending import Contents as Contents
from ranking.page_frame.resending import pack as pack
from ranking.page_frame.resending import unpack as unpack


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
