"""Made-up logos."""

import io

from PIL import Image

BLUE, RED = (20, 60, 160), (200, 20, 20)


def two_halves(size=(200, 100)):
    """Blue on the left, red on the right."""
    picture = Image.new("RGB", size, BLUE)
    picture.paste(RED, (size[0] // 2, 0, *size))
    return picture


def saved(picture, kind="PNG", **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()
