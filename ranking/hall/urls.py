"""A table's first address is printed on its card: never change it."""

from django.urls import path

from ranking.hall import entry, rounds
from ranking.hall.admission import at_table
from ranking.hall.wall import wall

TABLE = "tafel/<slug:token>/"

urlpatterns = [
    path(TABLE, at_table(rounds.current_round), name="table"),
    path(f"{TABLE}spel/<int:result_id>/", at_table(entry.board), name="table_board"),
    path(f"{TABLE}ontvangen/<int:result_id>/", at_table(rounds.current_round), name="table_receipt"),
    path(f"{TABLE}wisselen/<int:round_number>/", at_table(rounds.end_of_round), name="table_moves"),
    path(f"{TABLE}arbiter/", at_table(rounds.director), name="table_director"),
    path("scherm/<int:evening_id>/<slug:key>/", wall, name="wall"),
]
