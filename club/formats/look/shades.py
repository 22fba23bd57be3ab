"""The shades that stand in for the house green, worked out from a club's colour so that all text stays readable."""

import colorsys
import hashlib
from functools import lru_cache

# These are in shared.css too.
HOUSE_GREEN, GOLD, WHITE, BLACK = "#17463a", "#f3dfae", "#ffffff", "#000000"

WCAG_AA = 4.5
# Against white. That leaves more than WCAG AA on gold, the darkest ground that such text has.
CONTRAST_OF_TEXT = 7.5
# From crimson to yellow, in degrees. Faults are red and notices gold; a heading or a success must look like neither.
WARNING_HUES = (-40, 75)
CONTRAST_BESIDE_WARNINGS, SATURATION_BESIDE_WARNINGS = 13, 0.5
NEUTRAL_TINT = "#e6ebf0"


def shades_of(colour: str) -> dict[str, str]:
    """The variables of shared.css, for a colour such as `#ffdd00`. Only the masthead takes the colour as it is."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    first, last = WARNING_HUES
    if saturation > 0.05 and (hue * 360 - first) % 360 <= last - first:
        text = _darkened(hue, lightness, min(saturation, SATURATION_BESIDE_WARNINGS), CONTRAST_BESIDE_WARNINGS)
        tint = NEUTRAL_TINT
    else:
        text = _darkened(hue, lightness, saturation, CONTRAST_OF_TEXT)
        tint = _code(hue, 0.93, min(saturation, 0.45)) if saturation > 0.2 else NEUTRAL_TINT
    # One of white and black is readable on any colour.
    on_masthead = WHITE if _contrast(WHITE, colour) >= WCAG_AA else BLACK
    return {
        "--green": text,
        "--pale-green": tint,
        "--underline": f"{text}55",
        "--masthead": colour,
        "--on-masthead": on_masthead,
        "--masthead-accent": GOLD if _contrast(GOLD, colour) >= WCAG_AA else on_masthead,
    }


@lru_cache(maxsize=8)
def stylesheet_of(colour: str) -> str:
    return ":root {\n" + "".join(f"  {name}: {shade};\n" for name, shade in shades_of(colour).items()) + "}\n"


def stylesheet_name(colour: str) -> str:
    """It changes with the content, so that a browser may keep the file for good."""
    return f"kleur-{hashlib.sha256(stylesheet_of(colour).encode()).hexdigest()[:10]}.css"


def _darkened(hue: float, lightness: float, saturation: float, contrast: float) -> str:
    while _contrast(WHITE, shade := _code(hue, lightness, saturation)) < contrast:
        lightness *= 0.98
    return shade


def _contrast(one: str, other: str) -> float:
    darker, lighter = sorted([_luminance(one), _luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    """As WCAG defines it."""
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in _channels(colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _channels(colour: str) -> list[float]:
    return [each / 255 for each in bytes.fromhex(colour.removeprefix("#"))]


def _code(hue: float, lightness: float, saturation: float) -> str:
    return "#" + bytes(round(each * 255) for each in colorsys.hls_to_rgb(hue, lightness, saturation)).hex()
