"""The addresses of the director's pages, below that of an evening's boards."""

from collections.abc import Callable

from django.http import HttpResponse

from ranking.admin.director import details, drafts
from ranking.admin.director.overview import overview
from ranking.admin.director.undoing import undo

PAGES: list[tuple[str, Callable[..., HttpResponse], str]] = [
    ("", overview, "evening_boards"),
    ("bevestigen/", drafts.confirm, "confirm_draft"),
    ("weggooien/", drafts.discard, "discard_draft"),
    ("lijn/<str:line>/<int:board>/", details.traveller, "director_traveller"),
    ("lijn/<str:line>/toevoegen/", details.new_result, "add_table_result"),
    ("resultaat/<int:result_id>/", details.table_result, "correct_table_result"),
    ("paar/<int:pair_id>/", details.numbered_pair, "correct_pair"),
    ("correctie/<int:correction_id>/ongedaan/", undo, "undo_correction"),
]
