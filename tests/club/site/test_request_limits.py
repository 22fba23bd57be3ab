"""No number, date or text makes a page fail, in whichever address, query or form it is put."""

import re

import pytest
from django.db import transaction
from django.test import Client
from django.urls import resolve

from club.services.transactions import current_revision
from tests.club.site.test_access import NOT_PAGES, addresses  # noqa: F401
from tests.factories import CompetitionFactory
from tests.helpers import play, text_of
from tests.page_inputs import forms_on, names_in_links

NUMBERS = ["9" * 19, "9" * 10]
DATES = ["0001-01-01", "9999-12-31"]
TEXTS = ["a\0b", "a " * 1200]
TYPED = {"date": DATES, "number": NUMBERS, "text": NUMBERS + TEXTS, "textarea": TEXTS}
NOT_TYPED = [NUMBERS[0], TEXTS[0]]
SHOWING_WHAT_IS_STORED = r"/(|spelerrankings/|mijn/[^/]+/|admin/|admin/avond/\d+/aanwezig/|admin/logboek/)"


@pytest.fixture
def owner(admin_user):
    client = Client(raise_request_exception=False)
    client.force_login(admin_user)
    return client


@pytest.fixture
def pages(addresses):  # noqa: F811
    """One address for each view."""
    by_view = {resolve(url).url_name or resolve(url).func: url for url in reversed(addresses) if url not in NOT_PAGES}
    return list(by_view.values())


def failures_of(client, method, url, data=None, afterwards=()):
    """If the request stores anything, the pages `afterwards` must work too. All of it is then undone."""
    with transaction.atomic():
        revision = current_revision()
        responses = [getattr(client, method)(url, data)]
        if responses[0].status_code < 400 and current_revision() != revision:
            responses += map(client.get, afterwards)
        transaction.set_rollback(True)
    return [
        f"{method} {url[:80]} {str(data)[:300]}: {each.request['PATH_INFO'][:80]} {str(each.exc_info)[:200]}"
        for each in responses
        if each.status_code >= 500
    ]


def filters_of(url):
    """The admin's lists take a filter on any field, whether or not they offer it."""
    admin = getattr(resolve(url).func, "model_admin", None)
    if not (admin and resolve(url).func.__name__ == "changelist_view"):
        return set()
    lookups = {True: "__id__exact", False: "__in"}
    return {field.name + lookups[field.is_relation] for field in admin.model._meta.concrete_fields}


@pytest.mark.slow
def test_no_address_or_query_makes_a_page_fail(pages, owner):
    failures = []
    for url in pages:
        for changed in {re.sub(r"(?<=/)\d+(?=[/-])", value, url) for value in [*NUMBERS, "%00"]} - {url}:
            failures += failures_of(owner, "get", changed)
        page = owner.get(url)
        # An add form takes its first values from the query.
        asked = [form for form in forms_on(page) if form.method == "get" or url.endswith("/add/")]
        for name in names_in_links(page).union(filters_of(url), *(form.kinds for form in asked)):
            for value in [NUMBERS[0], DATES[1], *TEXTS]:
                failures += failures_of(owner, "get", url, {name: value})
    assert failures == []


@pytest.mark.slow
def test_no_value_in_a_form_makes_a_page_fail(pages, owner):
    afterwards = [url for url in pages if re.fullmatch(SHOWING_WHAT_IS_STORED, url)]
    forms = {(form.action, *form.kinds): form for url in pages for form in forms_on(owner.get(url))}
    failures = []
    for form in forms.values():
        dates = [name for name, kind in form.kinds.items() if kind == "date"]
        changes = [{name: value} for name, kind in form.kinds.items() for value in TYPED.get(kind, NOT_TYPED)]
        # Both ends of a period together, or its length would be refused first.
        changes += [dict.fromkeys(dates, value) for value in DATES if len(dates) > 1]
        for change in changes:
            # Other pages calculate with dates and numbers.
            looked_at = afterwards if any(form.kinds[name] in ("date", "number") for name in change) else ()
            failures += failures_of(owner, form.method, form.action, form.sent_with(change), looked_at)
    assert (failures, len(forms) > 40) == ([], True)


@pytest.mark.parametrize("address", ["/en/spelerrankings/?zoek=", "/en/?zoek=", "/en/admin/club/player/?q="])
def test_a_search_may_have_a_hundred_characters(owner, competition, address):
    play(competition, "2024-09-03", "A Ans Bep 50")
    assert owner.get(address + "a+" * 50, follow=True).status_code == 200
    refused = owner.get(address + "a+" * 4000)
    assert (refused.status_code, "at most 100 characters" in text_of(refused)) == (400, True)


def test_an_endless_query_is_refused(owner):
    assert "This address is too long" in text_of(owner.get("/en/uitslagen/", {"x": "a" * 16_000}))


@pytest.mark.parametrize("address", ["holiday/add/?player=", "evening/?competition__id__exact="])
def test_an_id_of_nineteen_digits_is_no_fault_of_the_site(owner, competition, address):
    # A list has a filter only where there is a choice.
    CompetitionFactory(name="Zomer", slug="zomer")
    assert owner.get(f"/admin/club/{address}{NUMBERS[0]}").status_code in (200, 400)


def test_an_id_that_is_no_number_is_refused_with_the_reason(owner, competition):
    refused = owner.get("/en/admin/club/holiday/add/?player=Ans")
    assert (refused.status_code, "cannot be used" in text_of(refused)) == (400, True)


@pytest.mark.parametrize("day", DATES)
def test_planning_in_an_impossible_year_points_at_the_year(owner, competition, day):
    period = {"weekday": 3, "first_day": day, "last_day": day}
    page = owner.get(f"/en/admin/competitie/{competition.id}/plannen/", period)
    assert (page.status_code, f"Check the year of {day}" in text_of(page)) == (200, True)


def test_evenings_years_apart_are_not_planned_in_one_go(owner, competition):
    page = owner.post(f"/en/admin/competitie/{competition.id}/plannen/", {"day": ["2030-01-01", "2130-01-01"]})
    assert ("within a year" in text_of(page), competition.evenings.count()) == (True, 0)
