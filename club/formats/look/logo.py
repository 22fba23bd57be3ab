"""Turning the picture that a club has into a small logo. Pillow is slow to import, so import this where it is used."""

import io
from contextlib import suppress
from dataclasses import dataclass

from PIL import Image, ImageChops, ImageCms, ImageOps, ImageStat, UnidentifiedImageError

from club.formats.limits import MEGABYTE
from club.formats.problems import UnreadableFile, gettext_noop, unreadable

MAX_BYTES = 20 * MEGABYTE
MAX_MEGAPIXELS = 40
FORMATS = ["PNG", "JPEG", "GIF", "WEBP", "BMP"]
# Over twice what a masthead shows, for sharp screens and for paper.
LARGEST, MARGIN = (480, 144), 12
WORKING_SIZE = (1500, 1500)
LARGEST_PNG = 30_000
WHITE, DARK = (255, 255, 255), (35, 33, 28)

TOO_MANY_BYTES = gettext_noop("This picture is larger than %(limit)s MB. Choose a smaller one.")
TOO_MANY_PIXELS = gettext_noop("This picture has more than %(limit)s million pixels. Choose a smaller one.")
OTHER_KIND = gettext_noop(
    "A file of the kind %(kind)s cannot be used as a logo. Save it as PNG or JPEG, or take a screenshot of it."
)
NO_PICTURE = gettext_noop("This file is not a picture that can be used. Choose a PNG, JPEG, GIF, WebP or BMP file.")
DAMAGED = gettext_noop("This picture is damaged or incomplete. Save it again, or choose another.")
BLANK = gettext_noop("There is nothing to be seen in this picture. Choose another.")
# What the first bytes of a file hold, for the kinds that people take for a picture.
OTHER_KINDS = {
    "PDF": [b"%PDF-"],
    "SVG": [b"<svg"],
    "AVIF": [b"ftypavif"],
    "HEIC": [b"ftyphei", b"ftypmif1"],
    "TIFF": [b"II*\0", b"MM\0*"],
    "EPS": [b"%!PS"],
}


@dataclass(frozen=True)
class Picture:
    content: bytes
    extension: str
    size: tuple[int, int]


def read_logo(data: bytes) -> Picture:
    """Upright, trimmed, and without metadata.

    It gets a ground of its own, so that it can be seen on a masthead of any colour and on paper.
    """
    if len(data) > MAX_BYTES:
        raise unreadable(TOO_MANY_BYTES, limit=MAX_BYTES // MEGABYTE)
    try:
        picture = _decoded(data)
    except UnidentifiedImageError:
        raise _not_a_picture(data) from None
    except Image.DecompressionBombError:
        raise unreadable(TOO_MANY_PIXELS, limit=MAX_MEGAPIXELS) from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise unreadable(DAMAGED) from None
    return _encoded(_on_its_ground(picture))


def _decoded(data: bytes) -> Image.Image:
    picture: Image.Image = Image.open(io.BytesIO(data), formats=FORMATS)
    # A JPEG can be decoded at a fraction of its size, which lets the largest photos in.
    picture.draft(None, WORKING_SIZE)
    if picture.width * picture.height > MAX_MEGAPIXELS * 1_000_000:
        raise unreadable(TOO_MANY_PIXELS, limit=MAX_MEGAPIXELS)
    ImageOps.exif_transpose(picture, in_place=True)
    picture = _in_screen_colours(picture)
    picture.thumbnail(WORKING_SIZE)
    return picture


def _in_screen_colours(picture: Image.Image) -> Image.Image:
    if picture.mode == "I;16":
        # Converting these greys would cut off all but the darkest.
        picture = picture.point(lambda grey: grey / 256)
    profile = picture.info.get("icc_profile")
    if profile and picture.mode in ("CMYK", "RGB", "RGBA") and "transparency" not in picture.info:
        # A printer's file and a phone's photo say what their colours mean. Without that, they are only a little off.
        with suppress(ImageCms.PyCMSError):
            mode = "RGBA" if picture.mode == "RGBA" else "RGB"
            screen = ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(picture, io.BytesIO(profile), screen, outputMode=mode) or picture
    return picture if picture.mode == "RGBA" else picture.convert("RGBA")


def _on_its_ground(picture: Image.Image) -> Image.Image:
    ground = DARK if _is_made_for_a_dark_ground(picture) else WHITE
    # A new image, so that it carries none of the file's metadata.
    empty = Image.new("RGB", picture.size, ground)
    flat = empty.copy()
    flat.paste(picture, mask=picture)
    box = ImageChops.difference(flat, empty).point(lambda difference: 255 * (difference > 16)).getbbox()
    if not box:
        raise unreadable(BLANK)
    flat = flat.crop(box)
    # One that fills its rectangle, such as a photo, needs no margin.
    is_filled = box == (0, 0, *picture.size) and picture.getchannel("A").getextrema() == (255, 255)
    margin = 0 if is_filled else MARGIN
    scale = min((most - 2 * margin) / side for most, side in zip(LARGEST, flat.size, strict=True))
    size = max(1, round(flat.width * scale)), max(1, round(flat.height * scale))
    return ImageOps.expand(flat.resize(size, Image.Resampling.LANCZOS), margin, ground)


def _is_made_for_a_dark_ground(picture: Image.Image) -> bool:
    """Whether it is cut out, and so light all over that white would swallow it."""
    visible = picture.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    if visible.getextrema() != (0, 255):
        return False
    greys = ImageStat.Stat(picture.convert("L"), visible)
    dark_pixels = sum(greys.h[:160])
    return bool(dark_pixels < 0.02 * greys.count[0])


def _encoded(logo: Image.Image) -> Picture:
    """A drawing stays sharp as a PNG. A photo is far smaller as a JPEG."""
    logo.save(png := io.BytesIO(), "PNG", optimize=True)
    if png.tell() <= LARGEST_PNG:
        return Picture(png.getvalue(), "png", logo.size)
    logo.save(jpeg := io.BytesIO(), "JPEG", quality=88, subsampling=0)
    return Picture(jpeg.getvalue(), "jpg", logo.size)


def _not_a_picture(data: bytes) -> UnreadableFile:
    for kind, marks in OTHER_KINDS.items():
        if any(mark in data[: 1000 if kind == "SVG" else 16] for mark in marks):
            return unreadable(OTHER_KIND, kind=kind)
    return unreadable(DAMAGED if data.startswith((b"\x89PNG", b"\xff\xd8", b"GIF8")) else NO_PICTURE)
