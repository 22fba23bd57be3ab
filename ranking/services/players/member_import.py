"""Importing a list of members, with their regular partners and start values."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.forms import EmailField
from django.utils import timezone
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from club.formats.names import Name, fold, name_key, parse_name
from club.formats.records import MemberRow
from club.models import Competition, Player, RegularPair
from club.services.name_matching import VERY_ALIKE, Roster, Written, lookalikes, number_is_taken, require_fitting
from club.services.refusal import Reason, Refusal
from club.services.transactions import write_transaction
from ranking.models import Standing, StartValue
from ranking.queries.as_of import latest_season
from ranking.rules.rounding import rounded
from ranking.rules.settings import MAX_WINDOW
from ranking.services.players.membership import delete_pair, save_pair, save_player
from ranking.services.players.start_values import delete_start_value, start_value_on
from ranking.services.write_frame.competition_change import CompetitionChange, recalculating

DAY = datetime.timedelta(days=1)


@dataclass
class MemberImportReport:
    day: datetime.date
    members: list[tuple[Player, MemberRow]] = field(default_factory=list)
    added: list[Player] = field(default_factory=list)
    updated: list[Player] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Each thing that the list overrules."""
    pairs: int = 0
    start_values: int = 0
    doubts: list[tuple[MemberRow, list[Player]]] = field(default_factory=list)
    """Names that were added, although they resemble a player who is not in the list."""

    @property
    def summary(self) -> str:
        if not (self.added or self.updated or self.pairs or self.start_values):
            return _("Everything in this list is stored already.")
        counts = {
            "added": len(self.added),
            "updated": len(self.updated),
            "pairs": self.pairs,
            "values": self.start_values,
        }
        return (
            _("New members: %(added)s, updated: %(updated)s, new pairs: %(pairs)s, start values: %(values)s.") % counts
        )


def first_day_to_come(competition: Competition) -> datetime.date:
    """The default date for a member list's pairs and start values: the day after the latest result."""
    latest = competition.evenings.played().last()
    if latest is None:
        return competition.members_dated or min(
            [timezone.localdate(), *competition.evenings.values_list("date", flat=True)]
        )
    return (latest.season.ends_on if latest.season.closed else latest.date) + DAY


@write_transaction()
def import_members(
    competition: Competition,
    rows: Sequence[MemberRow],
    file_name: str,
    day: datetime.date | None = None,
    same_as: Mapping[int, int] | None = None,
) -> MemberImportReport:
    """Store the whole list or nothing. `same_as` gives, by row, the id of the player that a doubtful name means."""
    competition.refresh_from_db()
    with recalculating(competition) as change:
        importer = _MemberImporter(
            change, MemberImportReport(day or first_day_to_come(competition)), same_as or {}, day
        )
        reasons = []
        # A partner may stand further down the list, so every row is a player before any gets a partner.
        for step in (importer.find_or_add, importer.set_start_value, importer.set_partner):
            for row in rows:
                try:
                    step(row)
                except Refusal as refusal:
                    reasons.append(Reason(str(refusal), row.row, file_name))
            if reasons:
                raise Refusal(*reasons)
        importer.note_doubts()
        is_undated = day is None and not competition.evenings.played().exists()
        if is_undated and (importer.report.pairs or importer.report.start_values):
            Competition.objects.filter(id=competition.id).update(members_dated=importer.report.day)
        elif day:
            Competition.objects.filter(id=competition.id).update(members_dated=None)
    return importer.report


def _first_day_of_pairs(competition: Competition, day: datetime.date) -> datetime.date:
    """A competition's first regular pairs replace the inferred ones for the whole running season."""
    season = latest_season(competition)
    if season and not season.closed and season.evenings.played().exists() and not competition.pairs.exists():
        return min(day, season.starts_on)
    return day


class _MemberImporter:
    def __init__(
        self,
        change: CompetitionChange,
        report: MemberImportReport,
        same_as: Mapping[int, int],
        day_given: datetime.date | None,
    ) -> None:
        self.change, self.competition, self.report, self.same_as = change, change.competition, report, same_as
        self.day_given, self.pairs_day = day_given, day_given or _first_day_of_pairs(self.competition, report.day)
        self.roster = Roster.load()
        self.known_before = list(self.roster.by_id.values())
        self.player_of: dict[MemberRow, Player] = {}
        self.row_of: dict[Player, MemberRow] = {}
        self.partner_of: dict[Player, Player] = {}

    def find_or_add(self, row: MemberRow) -> None:
        written = Written(str(row.name), row.federation_number)
        candidates = self.roster.candidates(written)
        if not candidates and row.row in self.same_as and (chosen := self.roster.by_id.get(self.same_as[row.row])):
            self.roster.remember(written, chosen)
            candidates = [chosen]
        if len(candidates) > 1:
            sentence = _("Several players are called %(name)s. Give each a federation number, here and in the list.")
            raise Refusal(sentence % {"name": row.name})
        if candidates and candidates[0] in self.row_of:
            sentence = _("%(name)s is also in row %(row)s. Two members with one name each need a federation number.")
            raise Refusal(sentence % {"name": row.name, "row": self.row_of[candidates[0]].row})
        player = (
            self._update(candidates[0], row.name, row.federation_number)
            if candidates
            else self._add(row.name, row.federation_number)
        )
        self._set_email(player, row)
        self.player_of[row], self.row_of[player] = player, row
        self.report.members.append((player, row))

    def _set_email(self, player: Player, row: MemberRow) -> None:
        """An address that is wrong is left out with a note: it is no reason to refuse a whole list."""
        if not row.email or row.email == player.email:
            return
        try:
            player.email = EmailField(max_length=254).clean(row.email)
        except ValidationError:
            note = _("“%(text)s” is not one e-mail address, so it is not stored for %(name)s.")
            self.report.notes.append(note % {"text": row.email[:100], "name": player})
            return
        player.save(update_fields=["email"])
        if player not in self.report.added + self.report.updated:
            self.report.updated.append(player)

    def _add(self, name: Name, federation_number: int | None) -> Player:
        self.report.added.append(self.roster.add(name, federation_number, is_guest=False))
        return self.report.added[-1]

    def _update(self, player: Player, name: Name, number: int | None) -> Player:
        before = (player.name, player.federation_number, player.is_guest)
        if number and number == player.federation_number and name_key(str(name)) != name_key(player.name):
            self._rename(player, name)
        if number and not player.federation_number:
            player.federation_number = number
            self.roster.by_number[number] = player
        if player.is_guest:
            player.is_guest, player.joined_on = False, min(self.report.day, player.left_on or timezone.localdate())
        is_changed = (player.name, player.federation_number, player.is_guest) != before
        if is_changed or player.added_by_id:
            require_fitting(player)
            save_player(player)
        if is_changed:
            self.report.updated.append(player)
        return player

    def _rename(self, player: Player, name: Name) -> None:
        """Take over a changed name. A wholly different name is refused: its number is probably mistyped."""
        same_first_word = fold(str(name)).split()[0] == fold(player.name).split()[0]
        if player in self.roster.candidates(Written(str(name))):
            return
        if not (same_first_word or lookalikes(str(name), [player], VERY_ALIKE)):
            raise Refusal(number_is_taken(player))
        if name.first_name and "." not in name.first_name:
            self.report.notes.append(_("%(old)s becomes %(new)s.") % {"old": player, "new": name})
            self.roster.remember(Written(player.name), player)
            player.first_name, player.infix, player.surname = name.first_name, name.infix, name.surname
            self.roster.by_key[name_key(player.name)].append(player)

    def set_start_value(self, row: MemberRow) -> None:
        if row.start_value is None:
            return
        value, brought = rounded(row.start_value, 2), list(map(str, row.recent_points[:MAX_WINDOW]))
        theirs = StartValue.objects.filter(competition=self.competition, player=self.player_of[row])
        day, same = self.report.day, [each for each in theirs if (each.value, each.brought) == (value, brought)]
        # Importing a list again must not wipe out the points earned in between. With a date, it corrects the date.
        if same and self.day_given in (None, same[0].date):
            return
        if same:
            delete_start_value(same[0])
        if Standing.objects.filter(season__competition=self.competition, player=self.player_of[row]).exists():
            about = {"name": self.player_of[row], "value": number_format(value)}
            self.report.notes.append(_("The ranking of %(name)s becomes %(value)s.") % about)
        start_value = start_value_on(self.competition, self.player_of[row], day)
        start_value.value, start_value.brought = value, brought
        try:
            start_value.clean_fields()
        except ValidationError:
            raise Refusal(_("A start value lies between −100 and 200.")) from None
        self.change.season_of(start_value.date)
        self.change.affects(start_value.date)
        start_value.save()
        self.report.start_values += 1

    def set_partner(self, row: MemberRow) -> None:
        if row.partner is None:
            return
        player, partner = self.player_of[row], self._partner(Written.of(row.partner))
        if player == partner:
            raise Refusal(_("Choose two different players."))
        for one, other in ((player, partner), (partner, player)):
            if self.partner_of.setdefault(one, other) != other:
                raise Refusal(
                    _("%(name)s already plays with %(partner)s.") % {"name": one, "partner": self.partner_of[one]}
                )
        two, day = [player, partner], self.pairs_day
        theirs = self.competition.pairs.filter(Q(player1__in=two) | Q(player2__in=two))
        if theirs.during(day, None).filter(player1__in=two, player2__in=two).exists():
            return
        for former in theirs.during(day, day):
            self.report.notes.append(_("%(pair)s are no longer a regular pair.") % {"pair": former})
            if former.starts_on == day:
                delete_pair(former)
            else:
                former.ends_on = day - DAY
                save_pair(former)
        planned = theirs.filter(starts_on__gt=day).order_by("starts_on").first()
        days = {"starts_on": day, "ends_on": planned and planned.starts_on - DAY}
        save_pair(RegularPair(competition=self.competition, player1=player, player2=partner, **days))
        self.report.pairs += 1

    def _partner(self, written: Written) -> Player:
        """A list may have one row for each pair, so a partner without a row is added, unless it looks like a slip."""
        candidates = self.roster.candidates(written)
        if len(candidates) == 1:
            return self._update(candidates[0], parse_name(written.name), None)
        if candidates:
            raise Refusal(self.roster.doubt(written))
        if alike := lookalikes(written.name, self.roster.by_id.values(), VERY_ALIKE):
            sentence = _("The partner %(name)s is unknown. Write %(alike)s, or give %(name)s a row of their own.")
            raise Refusal(sentence % {"name": written.name, "alike": alike[0]})
        return self._add(parse_name(written.name), written.federation_number)

    def note_doubts(self) -> None:
        unlisted = [player for player in self.known_before if player not in self.row_of]
        for player in self.report.added:
            if player in self.row_of and (alike := lookalikes(player.name, unlisted, VERY_ALIKE)):
                self.report.doubts.append((self.row_of[player], alike))
