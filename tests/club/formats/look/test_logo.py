import io
import random
import struct
import zlib

import pytest
from PIL import ExifTags, Image, ImageCms

from club.formats.look.logo import DARK, MAX_BYTES, WHITE, read_logo
from club.formats.problems import UnreadableFile
from tests.pictures import BLUE, RED, saved, two_halves

SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def shown(data):
    return Image.open(io.BytesIO(read_logo(data).content))


def about(colour):
    return pytest.approx(colour, abs=12)


def png_that_claims(width, height):
    data = saved(Image.new("1", (1, 1)))
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [
        ("PNG", "RGBA", {"icc_profile": SRGB}),
        ("PNG", "P", {}),
        ("JPEG", "RGB", {"icc_profile": b"not a profile"}),
        ("JPEG", "CMYK", {}),
        ("GIF", "RGB", {"save_all": True, "append_images": [Image.new("RGB", (200, 100))]}),
        ("WEBP", "RGB", {}),
        ("BMP", "RGB", {}),
    ],
)
def test_the_usual_kinds_of_picture_keep_their_colours(kind, mode, options):
    logo = shown(saved(two_halves().convert(mode, palette=Image.Palette.ADAPTIVE), kind, **options))
    assert (logo.size, logo.getpixel((50, 70)), logo.getpixel((250, 70))) == ((288, 144), about(BLUE), about(RED))


def test_a_scan_with_sixteen_bit_greys_does_not_turn_white():
    assert shown(saved(Image.new("I;16", (50, 50), 0x8000))).getpixel((70, 70)) == about((128, 128, 128))


def test_a_phones_photo_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Ans Fotograaf"
    logo = shown(saved(two_halves((4000, 3000)), "JPEG", exif=exif, comment="Ans", icc_profile=SRGB))
    assert (logo.size, logo.getpixel((50, 20)), logo.getpixel((50, 120))) == ((108, 144), about(BLUE), about(RED))
    assert (logo.info, dict(logo.getexif())) == ({}, {})


@pytest.mark.parametrize(("size", "expected"), [((3000, 300), (480, 48)), ((2, 3000), (1, 144)), ((8, 8), (144, 144))])
def test_any_shape_comes_to_fit_the_masthead(size, expected):
    assert shown(saved(two_halves(size))).size == expected


def test_a_photo_is_stored_small():
    noise = Image.frombytes("RGB", (480, 144), random.Random(1).randbytes(480 * 144 * 3))
    logo = read_logo(saved(noise))
    assert (logo.extension, len(logo.content) < len(saved(noise)) * 0.7) == ("jpg", True)


@pytest.mark.parametrize(("ink", "ground"), [(BLUE, WHITE), (WHITE, DARK), ((255, 221, 0), DARK)])
def test_a_cut_out_logo_is_trimmed_and_gets_a_ground_on_which_it_shows(ink, ground):
    picture = Image.new("RGBA", (1000, 400))
    picture.paste(ink, (100, 100, 200, 200))
    logo = shown(saved(picture))
    assert (logo.size, logo.getpixel((2, 2)), logo.getpixel((72, 72))) == ((144, 144), ground, ink)


REFUSED = {
    "kind SVG": b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>',
    "kind PDF": b"%PDF-1.7\n",
    "kind HEIC": b"\0\0\0\x18ftypheic\0\0\0\0mif1heic",
    "kind TIFF": saved(two_halves(), "TIFF"),
    "not a picture": b"naam;score\n",
    "damaged": saved(two_halves())[:80],
    "incomplete": saved(two_halves(), "JPEG")[:30],
    "nothing to be seen": saved(Image.new("RGBA", (50, 50))),
    "more than 40 million": png_that_claims(8000, 8000),
    "million pixels": png_that_claims(100_000, 100_000),
    "larger than 20 MB": bytes(MAX_BYTES + 1),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_anything_else_is_refused_with_its_cause(cause):
    with pytest.raises(UnreadableFile, match=cause):
        read_logo(REFUSED[cause])


@pytest.mark.filterwarnings("ignore:::PIL")
@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP", "BMP"])
def test_a_garbled_picture_gives_a_logo_or_a_refusal(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    chance, whole, refused = random.Random(1), saved(two_halves((20, 10)), kind, exif=exif), 0
    for _attempt in range(40):
        data = bytearray(whole)
        data[chance.randrange(min(len(data), 120))] ^= 1 << chance.randrange(8)
        try:
            assert read_logo(bytes(data)).content
        except UnreadableFile:
            refused += 1
    assert refused
