"""Addresses that go on paper, for a phone to open."""

import segno
from django.utils.safestring import mark_safe


def qr_code(address: str) -> str:
    """As SVG that fills its container."""
    return mark_safe(segno.make_qr(address, error="m").svg_inline(omitsize=True, light="#fff"))
