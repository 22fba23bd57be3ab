"""Keeps the Python names of released versions working, with a `DeprecationWarning`. The project itself uses none.

When a public name moves or changes, note it in the tables below. Importing `club` or `ranking` installs the finder at
the end of this file, which makes up the modules that are gone and adds the old names to those that remain.
"""

import sys
import warnings
from collections.abc import Callable, Sequence
from functools import cache, wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from inspect import getattr_static, signature
from types import FunctionType, ModuleType
from typing import Any

# For each old module, the modules in which its names are now. `old>new` is a name that has changed as well.
MOVED: dict[str, dict[str, str]] = {
    "club.formats.pasted": {
        "club.formats.pasted_line": "has_pair_and_score",
        "club.formats.pasted_scores": "WHICH_NUMBER",
    },
    "club.services.attendance": {"club.services.attendance": "other_half>partner_in"},
    "club.services.backups.saving": {"club.services.whole_files": "UNFINISHED"},
    "club.services.change_log": {"club.site.old_logging": "logged stored_fields"},
    "club.services.matching": {
        "club.services.name_matching": (
            "TAGGED_NAME SOMEWHAT_ALIKE VERY_ALIKE Written Roster number_is_taken require_fitting lookalikes"
        )
    },
    "club.services.naming": {
        "club.services.name_questions": (
            "NEW_MEMBER NEW_GUEST SUGGESTIONS NameQuestion TrioQuestion Question OpenQuestions Naming>NameResolver"
        )
    },
    "club.services.refusal": {"club.site.old_imports": "Located located"},
    "club.services.writing": {"club.services.transactions": "writing>write_transaction current_revision snapshot"},
    "ranking.queries.ranking_lists": {"ranking.queries.player_list": "ListedPlayer filed"},
    "ranking.rules.evening": {"ranking.rules.ranking_update": "PairScore LineOutcome>RankingUpdate play_line"},
    "ranking.rules.exact": {"ranking.rules.rounding": "rounded mean"},
    "ranking.rules.late": {"ranking.rules.late_changes": "Partners Spot numbers_needed without_renumbering"},
    "ranking.rules.lines": {
        "ranking.rules.grey_zones": "GREY_ZONE zones",
        "ranking.rules.line_sizes": "line_count tables_for line_sizes",
        "ranking.rules.sit_out": "sit_out_turn",
    },
    "ranking.rules.outlook": {"ranking.rules.targets": "PERCENTAGES Field Target target quickest_climb"},
    "ranking.rules.rolling": {"ranking.rules.rolling_mean": "Form>RecentPoints"},
    "ranking.rules.splits": {"ranking.rules.splits": "Entrant>AnyPair"},
    "ranking.services.champions": {
        "ranking.queries.champions": "Earned Entrant>ChampionshipRow Championship championship Facts champions_of"
    },
    "ranking.services.change": {
        "ranking.services.write_frame.competition_change": "Change>CompetitionChange changing>recalculating",
        "ranking.queries.season_rules": "inherited_rules",
    },
    "ranking.services.committee": {
        "ranking.services.accounts.rights": "GROUP_NAME RIGHTS grant_committee_rights",
        "ranking.services.accounts.first_setup": "SETUP_LINK_HOURS setup_token setup_is_allowed set_up_club",
        "ranking.services.accounts.recovery": "UNMISTAKABLE recover_account",
    },
    "ranking.services.comparison": {
        "ranking.queries.method_comparison": "WINDOWS MAX_SCORES Verdict history_of compare"
    },
    "ranking.services.competitions": {"ranking.services.calendar.competitions": "find_competition first_competition"},
    "ranking.services.evenings": {
        "ranking.services.calendar.evenings": (
            "FURTHEST_AHEAD ChangedMeanwhile require_unchanged require_to_play status_before_play mark_changed "
            "save_evening remove_result delete_evening save_excuse"
        )
    },
    "ranking.services.exports": {
        "ranking.queries.exports": (
            "PAIR_KEYS Export named export_results export_players export_pairs export_champions export_lineup "
            "export_forecasts export_purse export_comparison"
        )
    },
    "ranking.services.forecasts": {"ranking.queries.forecasts": "expectations suggested_start_values"},
    "ranking.services.history": {
        "ranking.queries.player_history": (
            "Appearance Partnership Band known_in scores_of appearances partnerships rankings_over_time bands"
        )
    },
    "ranking.services.lineups.desk": {
        "ranking.services.lineups.attendance_desk": (
            "mark pair_up split_up add_player add_guest save_holidays take_attendance_from"
        )
    },
    "ranking.services.lineups.lineup": {
        "ranking.queries.lineups.lineup": "partners Entrant>LineupEntrant Line Seated Lineup published_lineup",
        "ranking.services.lineups.publishing": "store_lineup",
    },
    "ranking.services.lineups.proposal": {"ranking.queries.lineups.proposal": "Proposal"},
    "ranking.services.lineups.remarks": {"ranking.queries.lineups.remarks": "remarks_on"},
    "ranking.services.lineups.repairs": {"ranking.queries.lineups.repairs": "Repair LateChanges"},
    "ranking.services.lists": {
        "ranking.queries.player_list": "ListedPlayer filed",
        "ranking.queries.ranking_lists": "ListedPair Lists>RankingLists",
    },
    "ranking.services.logged": {
        "club.site.old_logging": (
            "Kind Block logged_result logged_lineup logged_tournament logged_start_values logged_settings"
        )
    },
    "ranking.services.membership": {
        "ranking.services.players.membership": "save_player save_pair delete_pair declare_inferred_pairs"
    },
    "ranking.services.merging": {"ranking.services.players.merging": "merge_players"},
    "ranking.services.moment": {
        "ranking.queries.as_of": (
            "Moment>AsOf moment_at>as_of_day moment_before>as_of_before_play moment_in>as_of_latest latest_season"
        )
    },
    "ranking.services.movements": {
        "ranking.queries.movements": "NamedMovement movement_for all_movements",
        "ranking.services.lineups.movement_import": "import_movements",
    },
    "ranking.services.moving_in": {
        "ranking.services.players.member_import": "DAY MovedIn>MemberImportReport first_day_to_come import_members"
    },
    "ranking.services.sign_off.signing_off": {
        "ranking.services.sign_off.undoing": "require_undoable undo_notice",
        "ranking.queries.sign_off.notice_effects": "FIELDS",
    },
    "ranking.services.notices": {},
    "ranking.services.notices.giving": {
        "ranking.services.sign_off.signing_off": "AlreadyNoted give_notice note_absence too_late",
        "ranking.services.sign_off.undoing": "require_undoable undo_notice",
        "ranking.queries.sign_off.notice_effects": "FIELDS Said>AttendanceRows still_holds",
        "ranking.queries.sign_off.plans": "regular_partners",
    },
    "ranking.services.notices.links": {
        "ranking.services.sign_off.personal_links": "BETWEEN_MAILS links_for revoke_links mail_links",
        "ranking.queries.sign_off.link_holder": "holder_of",
    },
    "ranking.services.notices.mail": {"ranking.services.sign_off.mail": "postman can_mail confirm send_link"},
    "ranking.services.notices.plans": {"ranking.queries.sign_off.plans": "Kind Plan competitions_of evenings_to_come"},
    "ranking.services.notices.wording": {"ranking.queries.sign_off.wording": "Kind describe"},
    "ranking.services.outcomes": {
        "ranking.queries.line_results": "PairOutcome>PlacedPair LineOutcome>LineResult outcomes>line_results"
    },
    "ranking.services.outlook": {
        "ranking.queries.targets": "Climb Outlook>Targets outlook>targets_for",
        "ranking.queries.lineups.lineup": "seat_of",
    },
    "ranking.services.privacy": {
        "ranking.services.players.privacy": "ERASED_EXCUSE hide_name erase_player",
        "ranking.queries.personal_data": "personal_data",
    },
    "ranking.services.purse_list": {"ranking.queries.purse_list": "Rated purse_list"},
    "ranking.services.ratings": {
        "ranking.queries.line_results": "pair_scores",
        "ranking.queries.rating_state": "state_after",
        "ranking.services.recalculation.ratings": "recalculate_ratings",
    },
    "ranking.services.recalculation": {"ranking.services.recalculation.rankings": "recalculate Replay"},
    "ranking.services.results.submission": {
        "ranking.services.results.row_checks": "MAX_VP MAX_SCORE_VALUE EveningRows sort_into_evenings"
    },
    "ranking.services.results.warnings": {"club.scoring.averages": "TOLERATED_DEVIATION"},
    "ranking.services.schedule": {
        "ranking.queries.schedule": (
            "WEEK last_playing_day first_open_day next_playing_day next_evening awaiting_result weekly_days"
        ),
        "ranking.services.calendar.planning": "evening_on plan_evenings",
    },
    "ranking.services.seasons": {
        "ranking.services.calendar.seasons": (
            "start_season save_ruleset move_season_start delete_season close_season reopen_season"
        )
    },
    "ranking.services.series": {
        "club.site.old_logging": "SERIES_SETTINGS",
        "ranking.services.calendar.series": ("fix_groups save_series delete_series save_entry delete_entry"),
        "ranking.queries.series": "SeriesStanding series_in standing",
    },
    "ranking.services.start_values": {
        "ranking.services.players.start_values": "save_start_value delete_start_value start_value_on"
    },
    "ranking.services.tournaments": {
        "ranking.services.results.tournaments": "save_tournament import_tournaments delete_tournament"
    },
}
# For each of today's modules, the attributes of its classes that have changed their name.
RENAMED_ATTRIBUTES = {
    "ranking.models.figures": "Standing.form>recent_points",
    "ranking.models.start_value": "StartValue.form>recent_points",
    "ranking.queries.ranking_lists": "RankingLists.form>recent_points RankingLists.moment>as_of",
    "ranking.rules.ranking_update": "RankingUpdate.forms>recent_points",
    "ranking.services.recalculation.rankings": "Replay.forms>recent_points",
}
RENAMED_ARGUMENTS = {"moment": "as_of", "forms": "recent_points", "naming": "resolver"}


class Located(str):
    """Replaced by `club.services.refusal.Reason`."""

    row: int | None


def located(sentence: str, row: int | None, file_name: str = "") -> Located:
    reason = Located(import_module("club.services.refusal").Reason(sentence, row, file_name))
    reason.row = row
    return reason


def _warn(old: str, new: str) -> None:
    warnings.warn(f"{old} is deprecated; use {new}.", DeprecationWarning, stacklevel=3)


def _add_old_names(module: ModuleType) -> None:
    places = {}
    for new_module, names in MOVED[module.__name__].items():
        for name in names.split():
            old, _arrow, new = name.partition(">")
            places[old] = (new_module, new or old)

    def look_up(name: str) -> object:
        if name not in places:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        _warn(f"{module.__name__}.{name}", ".".join(places[name]))
        return _as_released(*places[name])

    vars(module)["__getattr__"] = look_up
    if not hasattr(module, "__file__"):
        vars(module)["__all__"] = list(places)


@cache
def _as_released(module: str, name: str) -> object:
    """Today's object, taking the old arguments too. A class stays the very same class, for `isinstance`."""
    found = getattr(import_module(module), name)
    if isinstance(found, type) and isinstance(init := getattr_static(found, "__init__"), FunctionType):
        found.__init__ = _taking_old_arguments(init)  # type: ignore[misc]
    return _taking_old_arguments(found) if isinstance(found, FunctionType) else found


def _taking_old_arguments(function: Callable[..., Any]) -> Callable[..., Any]:
    renamed = {old: new for old, new in RENAMED_ARGUMENTS.items() if new in signature(function).parameters}

    @wraps(function)
    def call(*args: Any, **named: Any) -> Any:
        return function(*args, **{renamed.get(name, name): value for name, value in named.items()})

    return call if renamed else function


class _OldAttribute:
    def __init__(self, owner: type, old: str, new: str) -> None:
        self.new, self.names = new, (f"{owner.__name__}.{old}", f"{owner.__name__}.{new}")

    def __get__(self, instance: object, owner: type) -> object:
        if instance is None:
            return self
        _warn(*self.names)
        return getattr(instance, self.new)

    def __set__(self, instance: object, value: object) -> None:
        _warn(*self.names)
        setattr(instance, self.new, value)


class _OldChoices:
    """`Ruleset.Method` and `Ruleset.CarryOver`, which were `TextChoices`."""

    def __init__(self, name: str, labels: dict[str, object]) -> None:
        members = {value.upper(): (value, label) for value, label in labels.items()}
        self.name, self.choices = name, import_module("django.db.models").TextChoices(name, members)

    def __get__(self, instance: object, owner: type) -> object:
        _warn(f"Ruleset.{self.name}", f"ranking.rules.methods.{self.name}")
        return self.choices


def _add_old_attributes(module: ModuleType) -> None:
    for entry in RENAMED_ATTRIBUTES[module.__name__].split():
        owner, old, new = entry.replace(">", ".").split(".")
        setattr(getattr(module, owner), old, _OldAttribute(getattr(module, owner), old, new))


def _add_old_choices(module: ModuleType) -> None:
    module.Ruleset.Method = _OldChoices("Method", module.METHOD_CHOICES)
    module.Ruleset.CarryOver = _OldChoices("CarryOver", module.CARRY_OVER_CHOICES)


def _add_old_interface(module: ModuleType) -> None:
    if module.__name__ in MOVED:
        _add_old_names(module)
    if module.__name__ in RENAMED_ATTRIBUTES:
        _add_old_attributes(module)
    if module.__name__ == WITH_OLD_CHOICES:
        _add_old_choices(module)


WITH_OLD_CHOICES = "ranking.models.ruleset"
CHANGED_MODULES = {*MOVED, *RENAMED_ATTRIBUTES, WITH_OLD_CHOICES}


class _Loader(Loader):
    def __init__(self, usual: Loader | None) -> None:
        self.usual = usual

    def exec_module(self, module: ModuleType) -> None:
        if self.usual and module.__spec__:
            module.__loader__ = module.__spec__.loader = self.usual
            self.usual.exec_module(module)
        _add_old_interface(module)


class _Finder(MetaPathFinder):
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in CHANGED_MODULES:
            return None
        specs = (finder.find_spec(name, path) for finder in sys.meta_path if finder is not self)
        # A folder that an upgrade has left behind, with only compiled files in it, has no origin.
        if spec := next((spec for spec in specs if spec and spec.origin), None):
            spec.loader = _Loader(spec.loader)
            return spec
        return ModuleSpec(name, _Loader(None), is_package=any(other.startswith(f"{name}.") for other in MOVED))


sys.meta_path.insert(0, _Finder())
