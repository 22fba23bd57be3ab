"""The form for a series, and what it shows before anything is saved."""

from copy import copy
from typing import Any

from django import forms

from club.services.refusal import Refusal
from ranking.models import Series
from ranking.queries.series import standing_over
from ranking.queries.series_period import SeriesPeriod
from ranking.queries.series_scores import evenings_without_slams
from ranking.queries.series_wording import rule_sentence
from ranking.services.calendar.series import save_series
from ranking.services.write_frame.guard import previewing
from ranking.web.series_tables import SeriesTable

PREVIEW = "_preview"
SLAM_FIELDS = [
    f"{size}_{strain}_{outcome}"
    for outcome in ("made", "down")
    for size in ("small", "grand")
    for strain in ("suit", "notrump")
]


class SeriesForm(forms.ModelForm[Series]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.is_bound:
            # A script, or a page from an earlier version, knows none of these. They stay as they are.
            data: Any = copy(self.data)
            for name in ("entrants", "measure", "period", *SLAM_FIELDS):
                data.setdefault(name, str(getattr(self.instance, name)))
            self.data = data

    def is_valid(self) -> bool:
        """The admin saves a valid form and shows any other again, which is what a preview asks for."""
        return super().is_valid() and PREVIEW not in self.data


def as_it_stands(series: Series) -> dict[str, Any]:
    """The context for the rule and the standing under the form."""
    period = SeriesPeriod(series)
    contest = standing_over(period)
    return {
        "contest": contest,
        "period": period,
        "rule": rule_sentence(series),
        "tables": [SeriesTable(contest, group, rows) for group, rows in contest.groups.items()],
        "without_slams": evenings_without_slams(series, contest.evenings) if series.counts_slams else [],
    }


def as_it_would_stand(series: Series) -> dict[str, Any]:
    """The same, after a dry run of saving it; or the reasons why it cannot be saved."""
    series = copy(series)
    try:
        with previewing() as preview:
            save_series(series)
            context = as_it_stands(series)
    except Refusal as refusal:
        return {"reasons": refusal.reasons}
    return context | {"consequences": preview.consequences, "is_unsaved": True}
