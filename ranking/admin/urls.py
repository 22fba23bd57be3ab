"""The addresses of the committee's pages."""

from collections.abc import Callable

from django.http import HttpResponseBase
from django.urls import path

# Importing these registers their pages with the site.
from ranking.admin import (  # noqa: F401
    accounts,
    club,
    deals,
    evening_list,
    member_import,
    movements,
    personal_links,
    planning,
    players,
    privacy,
    regular_pairs,
    seasons,
    series,
    tournaments,
)
from ranking.admin.backup import backup
from ranking.admin.backups import urls as backups
from ranking.admin.board_downloads import download_boards
from ranking.admin.bridgemate import bridgemate
from ranking.admin.change_log import change_log, latest
from ranking.admin.director import urls as director
from ranking.admin.evening_steps import across, lineup
from ranking.admin.evening_steps.attendance import attendance
from ranking.admin.evening_steps.guest_requests import guest_requests
from ranking.admin.evening_steps.press import press
from ranking.admin.evening_steps.result import kept_file, result, undo
from ranking.admin.evening_steps.slams import slams
from ranking.admin.evening_steps.steps import current_step
from ranking.admin.hall import urls as hall
from ranking.admin.hall_wifi import wifi
from ranking.admin.home import home
from ranking.admin.mail import mail
from ranking.admin.mail_setup import mail_setup
from ranking.admin.merging import merge
from ranking.admin.method_comparison import compare_methods
from ranking.admin.recovery import recover
from ranking.admin.result_entry import views as results
from ranking.admin.setup import setup, setup_restore
from ranking.admin.site import site
from ranking.admin.site_address import set_site_address
from ranking.admin.site_download import site_download
from ranking.admin.website.views import website, website_settings

EVENING = "avond/<int:evening_id>/"
PAGES: list[tuple[str, Callable[..., HttpResponseBase], str]] = [
    ("", home, "committee_home"),
    ("back-up/", backup, "backup"),
    *((f"back-up/{address}", view, name) for address, view, name in backups.PAGES),
    ("e-mail/", mail, "mail"),
    ("e-mail/instellen/", mail_setup, "mail_setup"),
    ("adres/", set_site_address, "site_address"),
    ("website/downloaden/", site_download, "site_download"),
    ("bridgemates/", bridgemate, "bridgemate"),
    ("wifi/", wifi, "hall_wifi"),
    ("website/", website, "website"),
    ("website/instellen/", website_settings, "website_settings"),
    ("logboek/", change_log, "change_log"),
    ("logboek/laatste/", latest, "latest_change"),
    ("competitie/<int:competition_id>/plannen/", planning.plan_season, "plan_season"),
    ("competitie/<int:competition_id>/avond/", planning.start_evening, "start_evening"),
    ("competitie/<int:competition_id>/vergelijken/", compare_methods, "compare_methods"),
    (EVENING, current_step, "evening"),
    (f"{EVENING}aanwezig/", attendance, "evening_attendance"),
    (f"{EVENING}gasten/", guest_requests, "guest_requests"),
    (f"{EVENING}telefoon/", personal_links.member_phones, "member_phones"),
    (f"{EVENING}indeling/", lineup.lineup, "evening_lineup"),
    (f"{EVENING}publiceren/", lineup.publish, "evening_publish"),
    (f"{EVENING}intrekken/", lineup.withdraw, "withdraw_lineup"),
    (f"{EVENING}startlijst.<slug:kind>", lineup.start_list, "start_list"),
    (f"{EVENING}spellen.<slug:kind>", download_boards, "evening_download"),
    *((f"{EVENING}spelen/{address}", view, name) for address, view, name in hall.PAGES),
    (f"{EVENING}uitslag/", result, "evening_result"),
    (f"{EVENING}uitslag/inlezen/", results.upload, "upload_result"),
    (f"{EVENING}uitslag/invoeren/", results.enter, "enter_result"),
    (f"{EVENING}uitslag/verwijderen/", results.remove, "remove_result"),
    (f"{EVENING}uitslag/topintegraal/", across.mark, "mark_across"),
    (f"{EVENING}uitslag/per-lijn/", across.unmark, "unmark_across"),
    (f"{EVENING}uitslag/apart/", across.separate, "compare_within_lines"),
    (f"{EVENING}uitslag/slems/", slams, "evening_slams"),
    (f"{EVENING}uitslag/verslag/", press, "evening_press"),
    (f"{EVENING}spelverdelingen/", deals.upload, "upload_deals"),
    (f"{EVENING}spelverdelingen/verwijderen/", deals.remove, "remove_deals"),
    *((f"{EVENING}spellen/{address}", view, name) for address, view, name in director.PAGES),
    ("invoer/<int:import_id>/ongedaan/", undo, "undo_import"),
    ("bestand/<int:file_id>/", kept_file, "kept_file"),
    ("leden/inlezen/", member_import.import_list, "import_members"),
    ("leden/links/", personal_links.personal_links, "personal_links"),
    ("leden/<int:player_id>/afmelden/", personal_links.act_for, "act_for"),
    ("leden/<int:player_id>/afmelden/<int:evening_id>/", personal_links.act_for, "act_for"),
    ("leden/<int:player_id>/uitslagmail/", personal_links.choose_result_mail, "act_for_result_mail"),
    ("leden/<int:player_id>/gegevens/", privacy.export_person, "export_person"),
    ("leden/<int:player_id>/wissen/", privacy.erase_person, "erase_person"),
    ("leden/samenvoegen/<int:one_id>/<int:other_id>/", merge, "merge_players"),
    ("uitslag/inlezen/", results.upload, "upload_result"),
    ("uitslag/invoeren/", results.enter, "enter_result"),
]

urlpatterns = [
    path("start/wachtwoord/nieuw/", recover, name="recover"),
    path("start/<str:token>/", setup, name="setup"),
    path("start/<str:token>/terugzetten/", setup_restore, name="setup_restore"),
    *(path(f"admin/{address}", site.admin_view(view), name=name) for address, view, name in PAGES),
    path("admin/", site.urls),
]
