"""Storing and removing the club's logo."""

import hashlib
from pathlib import PurePath

from django.utils.text import slugify

from club.models import Club, LogoFile
from club.services.refusal import reading
from club.services.transactions import write_transaction


def prepared_logo(file_name: str, data: bytes) -> LogoFile:
    """Not yet stored. Its name tells the change log which file it came from, and changes with the picture."""
    from club.formats.look.logo import read_logo

    with reading(""):
        picture = read_logo(data)
    stem = slugify(PurePath(file_name).stem)[:30].strip("-_") or "logo"
    (width, height), digest = picture.size, hashlib.sha256(picture.content).hexdigest()[:10]
    return LogoFile(name=f"{stem}-{width}x{height}-{digest}.{picture.extension}", content=picture.content)


@write_transaction()
def set_logo(logo: LogoFile | None) -> None:
    LogoFile.objects.all().delete()
    if logo:
        logo.save()
    Club.objects.update(logo=logo.name if logo else "")
