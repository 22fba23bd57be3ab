"""Parses XML without expanding entities or fetching anything."""

import io
import re
from xml.etree.ElementTree import Element, ParseError, SubElement
from xml.parsers.expat import errors

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from club.formats.garbled import is_garbled
from club.formats.limits import MAX_XML_DEPTH, MAX_XML_TAGS
from club.formats.names import tidy
from club.formats.problems import Problem, UnreadableFile, gettext_noop, unreadable

DAMAGED = gettext_noop("This XML file is damaged or incomplete. Export it again from your scoring program.")
WRONG_ENCODING = gettext_noop(
    "This XML file is damaged, or cannot be read in the encoding that it declares. Export it again, or save it as "
    'UTF-8 with encoding="UTF-8" in its first row.'
)
GARBLED_NAME = gettext_noop(
    "The name “%(text)s” has garbled letters. Export the file again, or save it as UTF-8 with "
    'encoding="UTF-8" in its first row.'
)
ENTITIES = gettext_noop("This XML file defines entities, which is not allowed. Export the result as Excel or CSV.")
TOO_LARGE = gettext_noop(
    "This XML file is more than %(depth)s levels deep or has more than %(tags)s tags. Export one evening at a time."
)

OWN_INSTRUCTION = "clubranking"
"""`<?clubranking NAME="value"?>` says what a format has no element for. It is parsed as an element of that name."""

_SETTING = re.compile(r'\s([A-Z_]{1,30})="([^"]{0,1000})"')
_ENCODING_ERRORS = (
    errors.XML_ERROR_INVALID_TOKEN,
    errors.XML_ERROR_INCORRECT_ENCODING,
    errors.XML_ERROR_UNKNOWN_ENCODING,
)


def parse_xml(text: bytes | str) -> Element:
    """The root, with the namespaces taken off all tags. Give a file's bytes: XML declares its own encoding."""
    if isinstance(text, bytes):
        return _parse(io.BytesIO(text.lstrip()), tags=text.count(b"<"))
    return _parse(io.StringIO(text.lstrip()), tags=text.count("<"))


def _parse(file: io.BytesIO | io.StringIO, tags: int) -> Element:
    too_large = unreadable(TOO_LARGE, depth=MAX_XML_DEPTH, tags=MAX_XML_TAGS)
    if tags > MAX_XML_TAGS:
        raise too_large
    open_elements: list[Element] = []
    element: Element
    try:
        for event, element in iterparse(file, events=("start", "end", "pi")):
            if event == "start":
                element.tag = element.tag.rpartition("}")[2]
                open_elements.append(element)
            elif event == "end":
                last_ended = open_elements.pop()
            elif open_elements and (text := element.text or "").startswith(f"{OWN_INSTRUCTION} "):
                SubElement(open_elements[-1], OWN_INSTRUCTION, dict(_SETTING.findall(text)))
            if len(open_elements) > MAX_XML_DEPTH:
                raise too_large
    except DefusedXmlException:
        raise unreadable(ENTITIES) from None
    except ParseError as error:
        message = WRONG_ENCODING if errors.messages[error.code] in _ENCODING_ERRORS else DAMAGED
        raise UnreadableFile(Problem(message, row=error.position[0])) from None
    except (LookupError, ValueError):  # An encoding that Python does not know, or that the parser cannot use.
        raise unreadable(WRONG_ENCODING) from None
    return last_ended


def text_of(element: Element, path: str) -> str:
    return tidy(element.findtext(path) or "")


def ungarbled(name: str) -> str:
    """The name, or a refusal with advice for XML: saving as UTF-8 is not enough while it declares otherwise."""
    if is_garbled(name):
        raise unreadable(GARBLED_NAME, text=name)
    return name
