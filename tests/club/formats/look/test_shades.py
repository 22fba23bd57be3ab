import math
import random
import re

from django.conf import settings
from PIL import Image, ImageCms, ImageColor

from club.formats.look.shades import GOLD, HOUSE_GREEN, shades_of, stylesheet_name

SHARED = (settings.ASSETS_DIR / "static/clubranking/shared.css").read_text().partition("}")[0]
HOUSE = dict(re.findall(r"(--[-a-z]+): (#\w+);", SHARED))
LEVELS = ["00", "33", "77", "99", "dd", "ff"]
COLOURS = [
    *(f"#{red}{green}{blue}" for red in LEVELS for green in LEVELS for blue in LEVELS),
    *(f"#{number:06x}" for number in random.Random(1).sample(range(256**3), 2000)),
    *(colour for colour in HOUSE.values() if len(colour) == 7),
]
GROUNDS = ["--paper", "--card", "--pale-green", "--gold", "--pale-gold", "--pale-red", "--grey"]
TEXT_ON_GROUND = [
    *(("--green", ground) for ground in GROUNDS),
    *((text, "--pale-green") for text in ("--ink", "--soft-ink", "--red")),
    ("--on-masthead", "--masthead"),
    ("--masthead-accent", "--masthead"),
]
TO_LAB = ImageCms.buildTransform(ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB"), "RGB", "LAB")


def contrast(*colours):
    def luminance(colour):
        parts = [each / 255 for each in ImageColor.getrgb(colour)]
        linear = [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in parts]
        return sum(weight * each for weight, each in zip([0.2126, 0.7152, 0.0722], linear, strict=True))

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def difference(*colours):
    """The distance in CIELAB, where about 2 is the least that an eye can see."""

    def lab(colour):
        lightness, a, b = TO_LAB.apply(Image.new("RGB", (1, 1), colour)).getpixel((0, 0))
        return lightness / 2.55, a, b

    return math.dist(*map(lab, colours))


def test_any_colour_keeps_all_text_at_wcag_aa():
    for colour in COLOURS:
        shades = HOUSE | shades_of(colour)
        assert [pair for pair in TEXT_ON_GROUND if contrast(*map(shades.get, pair)) < 4.5] == [], colour


def test_no_colour_makes_a_heading_or_a_success_look_like_a_warning():
    for colour in COLOURS:
        shades = shades_of(colour)
        assert difference(shades["--green"], HOUSE["--red"]) > 25, colour
        assert min(difference(shades["--pale-green"], HOUSE[pale]) for pale in ("--pale-red", "--pale-gold")) > 6, (
            colour
        )


def test_only_the_house_greens_shades_are_replaced_so_lines_and_warnings_keep_theirs():
    replaced = set(shades_of("#ffdd00"))
    assert replaced == {"--green", "--pale-green", "--underline", "--masthead", "--on-masthead", "--masthead-accent"}
    assert (replaced <= set(HOUSE), HOUSE["--green"], HOUSE["--gold"]) == (True, HOUSE_GREEN, GOLD)


def test_the_masthead_has_the_clubs_very_colour_and_a_dark_one_serves_for_text_too():
    assert shades_of("#ffdd00")["--masthead"] == "#ffdd00"
    assert shades_of("#1a3f8b")["--green"] == "#1a3f8b"


def test_each_colour_has_a_file_name_of_its_own():
    assert stylesheet_name("#ffdd00") != stylesheet_name("#ffdd01")
