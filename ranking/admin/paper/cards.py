"""Printing the QR cards that lie on the tables."""

from django import forms
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _

from club.models import Club, Evening, TableCard
from club.services.site_address import is_from_a_router, is_this_computer_only
from ranking.admin.base import committee_page
from ranking.admin.printed_addresses import qr_code
from ranking.queries.hall.full_house import most_tables
from ranking.rules.settings import LINES
from ranking.services.hall.tables import cards_for
from ranking.web.outside_addresses import hall_address

MOST_TABLES = 99


class TablesForm(forms.Form):
    """A field for each line. Its name is the line's letter."""

    def __init__(self, request: HttpRequest, evening: Evening) -> None:
        super().__init__(request.POST if request.method == "POST" else None, label_suffix="")
        offered = most_tables(evening)
        # One line more, so that a club that expects to grow can print ahead.
        for letter in LINES[: LINES.index(max(offered)) + 2]:
            self.fields[letter] = forms.IntegerField(
                label=_("Line %(letter)s") % {"letter": letter},
                initial=offered.get(letter, 0),
                min_value=0,
                max_value=MOST_TABLES,
                required=False,
            )

    def clean(self) -> None:
        if not self.errors and not self.tables:
            raise forms.ValidationError(_("Give at least one line a table."))

    @property
    def tables(self) -> dict[str, int]:
        return {letter: count for letter, count in self.cleaned_data.items() if count}


@permission_required("club.change_score", raise_exception=True)
def table_cards(request: HttpRequest, evening_id: int) -> HttpResponse:
    evening, site = get_object_or_404(Evening, id=evening_id), hall_address(request)
    form = TablesForm(request, evening)
    shared = {"evening": evening, "site": site, "is_local": is_this_computer_only(site)}
    if form.is_valid():
        cards = [_printed(card, site) for card in cards_for(form.tables)]
        return render(request, "committee/paper/cards.html", {"club": Club.get(), "cards": cards, **shared})
    title = _("QR cards for the tables")
    return committee_page(request, "paper/choose_cards", title, form=form, may_change=is_from_a_router(site), **shared)


def _printed(card: TableCard, site: str) -> dict[str, object]:
    address = site + reverse("table", args=[card.token])
    return {"table": card, "address": address, "code": qr_code(address)}
