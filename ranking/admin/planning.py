"""Planning a season's evenings."""

import datetime
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from club.formats.values import parse_date
from club.models import Competition
from club.models.competition_names import with_competition
from club.services.calendar import Calendar
from club.services.refusal import Refusal
from ranking.admin.base import committee_page
from ranking.queries import schedule
from ranking.services.calendar.planning import evening_on, plan_evenings
from ranking.web.date_fields import LONGEST_PERIOD, DateInput, require_period

may_plan = permission_required("club.add_evening", raise_exception=True)


class PeriodForm(forms.Form):
    weekday = forms.TypedChoiceField(label=_("Playing day"), choices=WEEKDAYS.items(), coerce=int)
    first_day = forms.DateField(label=_("First day"), widget=DateInput)
    last_day = forms.DateField(label=_("Last day"), widget=DateInput)

    def clean(self) -> None:
        require_period(self, "first_day", "last_day")


def _rest_of_season(competition: Competition) -> dict[str, Any]:
    """In a season's last two months, that is the next one."""
    calendar, earliest = Calendar(competition), schedule.first_open_day(competition)
    year = calendar.year_of(earliest + datetime.timedelta(days=60))
    return {
        "weekday": timezone.localdate().weekday() if competition.weekday is None else competition.weekday,
        "first_day": max(earliest, calendar.start_of(year)),
        "last_day": calendar.start_of(year + 1) - datetime.timedelta(days=1),
    }


def _was_skipped(day: datetime.date, planned: set[datetime.date]) -> bool:
    """A gap of up to three weeks between planned evenings is a holiday that the committee has left out before."""
    return all(any(day + way * weeks * schedule.WEEK in planned for weeks in (1, 2, 3)) for way in (-1, 1))


def _remark_on(day: datetime.date, planned: set[datetime.date]) -> str:
    if _was_skipped(day, planned):
        return gettext("left out before")
    return str(schedule.DAYS_TO_MIND.get((day.month, day.day), ""))


@may_plan
def plan_season(request: HttpRequest, competition_id: int) -> HttpResponse:
    competition = get_object_or_404(Competition, id=competition_id)
    ticked = set(filter(None, map(parse_date, request.POST.getlist("day"))))
    reasons: tuple[str, ...] = ()
    if request.method == "POST":
        try:
            if ticked and max(ticked) - min(ticked) > LONGEST_PERIOD:
                raise Refusal(gettext("Choose a last day within a year after the first."))
            plan_evenings(competition, ticked)
            done = ngettext("%(count)s evening is planned.", "%(count)s evenings are planned.", len(ticked))
            messages.success(request, with_competition(done % {"count": len(ticked)}, competition.id))
            return redirect("admin:index")
        except Refusal as refusal:
            reasons = refusal.reasons
    form = PeriodForm(request.GET or _rest_of_season(competition), label_suffix="")
    days = schedule.weekly_days(*form.cleaned_data.values()) if form.is_valid() else {}
    existing = set(competition.evenings.values_list("date", flat=True))
    options = [
        {
            "date": day,
            "remark": holiday or _remark_on(day, existing),
            "exists": day in existing,
            "ticked": day in ticked if reasons else not (holiday or _was_skipped(day, existing)),
        }
        for day, holiday in days.items()
    ]
    title = with_competition(gettext("Plan the season"), competition.id)
    return committee_page(request, "plan_season", title, form=form, days=options, reasons=reasons)


@may_plan
@require_POST
def start_evening(request: HttpRequest, competition_id: int) -> HttpResponse:
    competition = get_object_or_404(Competition, id=competition_id)
    day = parse_date(request.POST.get("date", "")) or schedule.next_playing_day(competition)
    try:
        return redirect("evening", evening_on(competition, day).id)
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("admin:index")
