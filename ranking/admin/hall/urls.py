"""The addresses of the pages that run an evening, below that of its Play step."""

from collections.abc import Callable

from django.http import HttpResponse

from ranking.admin.hall.absence import absence
from ranking.admin.hall.meeting import meeting
from ranking.admin.hall.play import play
from ranking.admin.paper.cards import table_cards
from ranking.admin.paper.printing import print_travellers
from ranking.admin.paper.typing_page import start_typing, type_traveller

PAGES: list[tuple[str, Callable[..., HttpResponse], str]] = [
    ("", play, "evening_play"),
    ("afwezig/", absence, "pair_absence"),
    ("lijn/<str:line>/tafel/<int:table>/ronde/<int:round_number>/", meeting, "director_meeting"),
    ("tafelkaarten/", table_cards, "table_cards"),
    ("scorebriefjes/", print_travellers, "print_travellers"),
    ("scorebriefjes/<str:line>/", print_travellers, "print_travellers"),
    ("typen/", start_typing, "start_typing"),
    ("typen/<str:line>/", start_typing, "start_typing"),
    ("typen/<str:line>/<int:board>/", type_traveller, "type_traveller"),
]
