"""The addresses of these pages, under `back-up/`."""

from ranking.admin.backups.rebuilding import rebuild_figures
from ranking.admin.backups.restoring import restore_backup
from ranking.admin.backups.second_place import choose_place

PAGES = [
    ("terugzetten/", restore_backup, "restore_backup"),
    ("tweede-plek/", choose_place, "second_place"),
    ("herberekenen/", rebuild_figures, "rebuild_figures"),
]
