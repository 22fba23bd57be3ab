"""Parses XML without expanding entities or fetching anything."""

import io
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from club.formats.limits import MAX_XML_DEPTH, MAX_XML_TAGS
from club.formats.names import tidy
from club.formats.problems import Problem, UnreadableFile, gettext_noop, unreadable

DAMAGED = gettext_noop("This XML file is damaged or incomplete. Export it again from your scoring program.")
ENTITIES = gettext_noop("This XML file defines entities, which is not allowed. Export the result as Excel or CSV.")
TOO_LARGE = gettext_noop(
    "This XML file is more than %(depth)s levels deep or has more than %(tags)s tags. Export one evening at a time."
)


def parse_xml(text: str) -> Element:
    """The root, with the namespaces taken off all tags."""
    if text.count("<") > MAX_XML_TAGS:
        raise unreadable(TOO_LARGE, depth=MAX_XML_DEPTH, tags=MAX_XML_TAGS)
    depth = 0
    element: Element
    try:
        for event, element in iterparse(io.StringIO(text.strip()), events=("start", "end")):
            depth += 1 if event == "start" else -1
            if depth > MAX_XML_DEPTH:
                raise unreadable(TOO_LARGE, depth=MAX_XML_DEPTH, tags=MAX_XML_TAGS)
            element.tag = element.tag.rpartition("}")[2]
    except DefusedXmlException:
        raise unreadable(ENTITIES) from None
    except ParseError as error:
        raise UnreadableFile(Problem(DAMAGED, row=error.position[0])) from None
    return element  # The last element to end.


def text_of(element: Element, path: str) -> str:
    return tidy(element.findtext(path) or "")
