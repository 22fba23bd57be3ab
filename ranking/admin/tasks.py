"""What a volunteer comes to do. The home page lists these, so a new task is one more line here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from club.models import Competition
from club.models.competition_names import with_competition
from club.services.mail_account import sends_mail


@dataclass(frozen=True)
class Task:
    label: StrOrPromise
    page: str
    """The name of its address."""
    rights: str
    """The permissions that it takes, with spaces between them."""
    query: str = ""
    arguments: tuple[int, ...] = ()
    per_competition: bool = False
    """Its address takes a competition, so each competition gets a link."""
    needs_mail: bool = False

    def is_open_to(self, account: Any) -> bool:
        return account.has_perms(self.rights.split()) and (not self.needs_mail or sends_mail())

    def links(self, competitions: Sequence[Competition]) -> Iterator[tuple[str, str]]:
        """Each as its text and its address."""
        if self.per_competition:
            for competition in competitions:
                yield with_competition(self.label, competition.id), reverse(self.page, args=[competition.id])
        else:
            yield str(self.label), reverse(self.page, args=self.arguments) + self.query


@dataclass(frozen=True)
class Subject:
    heading: StrOrPromise
    tasks: list[Task]
    is_rare: bool = False
    """Folded away at the foot of the page."""


EVENINGS, SEASONS = "admin:club_evening_changelist", "admin:club_season_changelist"
ENTER_RESULTS = "club.add_score club.change_score"
IMPORT_MEMBERS = "club.add_player club.add_regularpair ranking.add_startvalue"

RESULTS = [
    Task(_("Upload a result"), "upload_result", ENTER_RESULTS),
    Task(_("Type the result"), "enter_result", ENTER_RESULTS),
    Task(_("Correct an earlier result"), EVENINGS, "club.view_evening club.change_score", "?status__exact=played"),
]
MEMBERS = [
    Task(_("Look up or change a player"), "admin:club_player_changelist", "club.view_player"),
    Task(_("Enrol a new member"), "admin:club_player_add", "club.add_player"),
    Task(_("Make or end a regular pair"), "admin:club_regularpair_changelist", "club.change_regularpair"),
    Task(_("Note a holiday"), "admin:club_holiday_changelist", "club.change_holiday"),
    Task(_("Give a start value"), "admin:ranking_startvalue_changelist", "ranking.change_startvalue"),
    Task(_("Hand out personal links"), "personal_links", "club.change_personallink"),
]
SEASON = [
    Task(_("Plan the season"), "plan_season", "club.add_evening", per_competition=True),
    Task(_("Move or cancel an evening"), EVENINGS, "club.change_evening", "?status__exact=planned&o=0"),
    Task(_("Set up a series or a cup"), "admin:ranking_series_changelist", "ranking.change_series"),
    Task(_("Close or reopen a season"), SEASONS, "club.change_season"),
]
OVERSIGHT = [
    Task(_("See what the members see"), "home", ""),
    Task(_("Publish on the club's website"), "website", "club.view_evening"),
    Task(_("Read the change log"), "change_log", "club.view_changerecord"),
    Task(_("Download a backup"), "backup", "club.backup_club"),
    Task(_("Restore a backup"), "restore_backup", "club.restore_club"),
]
RULES = [
    Task(_("Change the ranking's rules"), SEASONS, "club.change_season ranking.change_ruleset"),
    Task(_("Compare methods"), "compare_methods", "club.view_season", per_competition=True),
    Task(_("Manage the movements"), "admin:ranking_importedmovement_changelist", "ranking.view_importedmovement"),
    Task(_("Connect the Bridgemates"), "bridgemate", "club.change_competition"),
    Task(_("Enter a Swiss tournament"), "admin:club_tournament_changelist", "club.change_tournament"),
]
CLUB = [
    Task(_("Import members"), "import_members", IMPORT_MEMBERS),
    Task(_("Set playing days and signing off"), "admin:club_competition_changelist", "club.change_competition"),
    Task(
        _("Change the club's name, logo, colour or website"),
        "admin:club_club_change",
        "club.change_club",
        arguments=(1,),
    ),
    Task(_("Set the address of this program"), "site_address", "club.change_club"),
    Task(_("Set up e-mail"), "mail_setup", "club.change_club"),
    Task(_("Check the outgoing e-mail"), "mail", "club.change_waitingmail", needs_mail=True),
    Task(_("Choose a second place for the backups"), "second_place", "club.restore_club"),
    Task(_("Work out the figures again"), "rebuild_figures", "club.restore_club"),
]
ACCOUNTS = [
    Task(_("Change your password"), "admin:password_change", ""),
    Task(_("Manage the committee's accounts"), "admin:auth_user_changelist", "auth.change_user"),
]

SUBJECTS = [
    Subject(_("Results"), RESULTS),
    Subject(_("Members and pairs"), MEMBERS),
    Subject(_("The season"), SEASON),
    Subject(_("Checking and keeping"), OVERSIGHT),
    Subject(_("Rules and play"), RULES, is_rare=True),
    Subject(_("The club"), CLUB, is_rare=True),
    Subject(_("Accounts"), ACCOUNTS, is_rare=True),
]
