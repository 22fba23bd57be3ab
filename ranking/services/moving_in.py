"""Importing a list of members, with their regular partners and start values."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from club.formats.names import Name, name_key
from club.formats.records import MemberRow
from club.models import Competition, Player, RegularPair
from club.services.matching import VERY_ALIKE, Roster, Written, lookalikes, require_fitting
from club.services.refusal import Refusal, located
from club.services.writing import writing
from ranking.models import StartValue
from ranking.rules.exact import rounded
from ranking.rules.settings import MAX_WINDOW
from ranking.services.change import Change, changing
from ranking.services.membership import delete_pair, save_pair, save_player
from ranking.services.moment import latest_season

DAY = datetime.timedelta(days=1)


@dataclass
class MovedIn:
    day: datetime.date
    members: list[tuple[Player, MemberRow]] = field(default_factory=list)
    added: list[Player] = field(default_factory=list)
    updated: list[Player] = field(default_factory=list)
    pairs: int = 0
    start_values: int = 0
    doubts: list[tuple[MemberRow, list[Player]]] = field(default_factory=list)
    """Names that were added, although they resemble a player who is not in the list."""

    @property
    def summary(self) -> str:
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
    """From when a list holds unless the user says otherwise: after the latest result."""
    latest = competition.evenings.played().last()
    if latest is None:
        return competition.members_dated or min(
            [timezone.localdate(), *competition.evenings.values_list("date", flat=True)]
        )
    return (latest.season.ends_on if latest.season.closed else latest.date) + DAY


@writing()
def import_members(
    competition: Competition,
    rows: Sequence[MemberRow],
    file_name: str,
    day: datetime.date | None = None,
    same_as: Mapping[int, int] | None = None,
) -> MovedIn:
    """All or nothing. `same_as` gives, by row, the player that the committee says a doubtful name is."""
    competition.refresh_from_db()
    with changing(competition) as change:
        mover = _Mover(change, MovedIn(day or first_day_to_come(competition)), same_as or {})
        mover.pairs_day = day or _first_day_of_pairs(competition, mover.report.day)
        reasons = []
        # A partner may stand further down the list, so every row is a player before any gets a partner.
        for step in (mover.find_or_add, mover.set_start_value, mover.set_partner):
            for row in rows:
                try:
                    step(row)
                except Refusal as refusal:
                    reasons.append(located(str(refusal), row.row, file_name))
            if reasons:
                raise Refusal(*reasons)
        mover.note_doubts()
        if day is None and not competition.evenings.played().exists():
            Competition.objects.filter(id=competition.id).update(members_dated=mover.report.day)
    return mover.report


def _first_day_of_pairs(competition: Competition, day: datetime.date) -> datetime.date:
    """A competition's first regular pairs replace the inferred ones for the whole running season."""
    season = latest_season(competition)
    if season and not season.closed and season.evenings.played().exists() and not competition.pairs.exists():
        return min(day, season.starts_on)
    return day


class _Mover:
    pairs_day: datetime.date

    def __init__(self, change: Change, report: MovedIn, same_as: Mapping[int, int]) -> None:
        self.change, self.competition, self.report, self.same_as = change, change.competition, report, same_as
        self.roster = Roster.load()
        self.known_before = list(self.roster.by_id.values())
        self.player_of: dict[MemberRow, Player] = {}
        self.row_of: dict[Player, MemberRow] = {}
        self.partner_of: dict[Player, Player] = {}

    def find_or_add(self, row: MemberRow) -> None:
        written = Written(str(row.name), row.federation_number)
        candidates = self.roster.candidates(written)
        if not candidates and (chosen := self.roster.by_id.get(self.same_as.get(row.row, 0))):
            self.roster.remember(written, chosen)
            candidates = [chosen]
        if len(candidates) > 1:
            sentence = _("Several players are called %(name)s. Give each a federation number, here and in the list.")
            raise Refusal(sentence % {"name": row.name})
        if candidates and candidates[0] in self.row_of:
            sentence = _("%(name)s is also in row %(row)s. Two members with one name each need a federation number.")
            raise Refusal(sentence % {"name": row.name, "row": self.row_of[candidates[0]].row})
        player = self._update(candidates[0], row) if candidates else self._add(row.name, row.federation_number)
        self.player_of[row], self.row_of[player] = player, row
        self.report.members.append((player, row))

    def _add(self, name: Name, federation_number: int | None) -> Player:
        player = Player(**asdict(name), federation_number=federation_number)
        require_fitting(player)
        player.save()
        self.roster.include(player)
        self.report.added.append(player)
        return player

    def _update(self, player: Player, row: MemberRow) -> Player:
        before = (player.name, player.federation_number, player.is_guest)
        by_number = row.federation_number and row.federation_number == player.federation_number
        is_whole_name = row.name.first_name and "." not in row.name.first_name
        if by_number and is_whole_name and name_key(str(row.name)) != name_key(player.name):
            self.roster.remember(Written(player.name), player)
            player.first_name, player.infix, player.surname = row.name.first_name, row.name.infix, row.name.surname
            self.roster.by_key[name_key(player.name)].append(player)
        if row.federation_number and not player.federation_number:
            player.federation_number = row.federation_number
            self.roster.by_number[row.federation_number] = player
        if player.is_guest:
            player.is_guest, player.joined_on = False, min(self.report.day, player.left_on or timezone.localdate())
        if (player.name, player.federation_number, player.is_guest) != before:
            require_fitting(player)
            save_player(player)
            self.report.updated.append(player)
        return player

    def set_start_value(self, row: MemberRow) -> None:
        if row.start_value is None:
            return
        value, brought = rounded(row.start_value, 2), list(map(str, row.recent_points[:MAX_WINDOW]))
        theirs = StartValue.objects.filter(competition=self.competition, player=self.player_of[row])
        # Importing the same list again must not wipe out the points that were earned in between.
        if (latest := theirs.first()) and (latest.value, latest.brought) == (value, brought):
            return
        when = {"competition": self.competition, "player": self.player_of[row], "date": self.report.day}
        start_value = StartValue.objects.filter(**when).first() or StartValue(**when)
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
        current = self.competition.pairs.during(day, None).filter(Q(player1__in=two) | Q(player2__in=two))
        if current.filter(player1__in=two, player2__in=two, ends_on=None).exists():
            return
        for former in current:
            if former.starts_on >= day:
                delete_pair(former)
            else:
                former.ends_on = day - DAY
                save_pair(former)
        save_pair(RegularPair(competition=self.competition, player1=player, player2=partner, starts_on=day))
        self.report.pairs += 1

    def _partner(self, written: Written) -> Player:
        """A list may have one row for each pair, so a partner without a row is added, unless it looks like a slip."""
        candidates = self.roster.candidates(written)
        if len(candidates) == 1:
            return candidates[0]
        if candidates:
            raise Refusal(self.roster.doubt(written))
        if alike := lookalikes(written.name, self.roster.by_id.values(), VERY_ALIKE):
            sentence = _("The partner %(name)s is unknown. Write %(alike)s, or give %(name)s a row of their own.")
            raise Refusal(sentence % {"name": written.name, "alike": alike[0]})
        self.report.added.append(self.roster.add(written, is_guest=False))
        return self.report.added[-1]

    def note_doubts(self) -> None:
        unlisted = [player for player in self.known_before if player not in self.row_of]
        for player in self.report.added:
            if player in self.row_of and (alike := lookalikes(player.name, unlisted, VERY_ALIKE)):
                self.report.doubts.append((self.row_of[player], alike))
