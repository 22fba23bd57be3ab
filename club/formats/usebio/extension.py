"""What USEBIO has no element for, kept in `<?clubranking NAME="value"?>` instructions.

XML allows a processing instruction anywhere, so the file stays valid, and other programs pass over it.

| Inside | Names |
|---|---|
| `EVENT` | `VERSION` (1), `ACROSS` (`Y` or `N`), `MARKED` (`Y` if the points went across the lines too) and `SITTING` |
| `TRAVELLER_LINE` | `ROUND_NUMBER`, `TABLE_NUMBER`, `FOULED`, `NS_AWARD`, `EW_AWARD`, and the table's own `SCORE` |
| a `BOARD` with results | a whole traveller line that was not played, perhaps with `MISSING` |
| a `BOARD` with hands | `MAKEABLE`, as `N:NT=8 N:S=10` |

An award is written as in our PBN files: `60%`, or `420@2/3,-50@1/3` for a weighted score.
"""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element, ProcessingInstruction

from club.formats.names import tidy
from club.formats.xml_tree import OWN_INSTRUCTION
from club.scoring.cards import MakeableTricks, Strain
from club.scoring.seats import Seat

YES, NO = "Y", "N"
NO_SCORE = "NONE"

_MAKEABLE = re.compile(r"\b([NESW]):(NT|[SHDC])=(1[0-3]|[0-9])\b")


def add_extension(parent: Element, **fields: object) -> None:
    """Fields that are None are left out."""
    if text := " ".join(f'{name}="{value}"' for name, value in fields.items() if value is not None):
        parent.append(ProcessingInstruction(OWN_INSTRUCTION, text))


def extension_of(element: Element) -> Mapping[str, str]:
    instruction = element if element.tag == OWN_INSTRUCTION else element.find(OWN_INSTRUCTION)
    return {} if instruction is None else instruction.attrib


def fields_of(element: Element) -> dict[str, str]:
    """The text of each child by its tag. The extension has the last word."""
    return {child.tag: tidy(child.text or "") for child in element} | dict(extension_of(element))


def makeable_text(makeable: MakeableTricks) -> str:
    return " ".join(f"{seat}:{strain}={tricks}" for (seat, strain), tricks in makeable.items())


def parse_makeable(text: str) -> MakeableTricks | None:
    return {(Seat(seat), Strain(strain)): int(tricks) for seat, strain, tricks in _MAKEABLE.findall(text)} or None
