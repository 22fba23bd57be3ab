"""Template tags that let Django's lists fit a phone, where a row becomes a few lines without column headings."""

from typing import Any

from django import template
from django.contrib.admin.templatetags.admin_list import result_headers
from django.contrib.admin.views.main import ORDER_VAR, ChangeList
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import capfirst

register = template.Library()


@register.simple_tag
def labelled_cells(cells: list[SafeString], headers: list[dict[str, Any]]) -> SafeString:
    """A row's cells, as Django has written and escaped them, each with its column's heading for the style sheet."""
    labelled = []
    for cell, header in zip(cells, headers, strict=True):
        if cell.endswith(">&nbsp;</td>"):
            labelled.append("<td></td>")
        elif "action-checkbox" in header["class_attrib"]:
            labelled.append(cell)
        else:
            labelled.append(cell.replace(">", format_html(' data-label="{}">', capfirst(header["text"])), 1))
    return mark_safe("".join(labelled))


@register.simple_tag
def sort_choices(changelist: ChangeList) -> list[dict[str, Any]]:
    """The sortable columns, in the shape of a filter's choices. Choosing the present one again turns it round."""
    return [
        {
            "display": header["text"],
            "selected": header["sort_priority"] == 1,
            "query_string": changelist.get_query_string({ORDER_VAR: f"-{index}" if header["ascending"] else index}),
        }
        for index, header in enumerate(result_headers(changelist))
        if header["sortable"]
    ]
