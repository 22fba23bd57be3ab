"""Which player each row of a member list means, and who their partner is."""

import datetime
from collections.abc import Mapping

from django.core.exceptions import ValidationError
from django.forms import EmailField
from django.utils import timezone
from django.utils.translation import gettext as _

from club.formats.names import Name, fold, name_key, parse_name
from club.formats.records import MemberRow
from club.models import Player
from club.services.name_matching import VERY_ALIKE, Roster, Written, lookalikes, number_is_taken, require_fitting
from club.services.refusal import Refusal
from ranking.services.players.member_import_report import MemberImportReport
from ranking.services.players.membership import save_player


class PlayerImporter:
    """Finds, updates or adds the player of each row, and their partner."""

    def __init__(self, report: MemberImportReport, same_as: Mapping[int, int], first_day: datetime.date) -> None:
        self.report, self.same_as, self.first_day = report, same_as, first_day
        self.roster = Roster.load()
        self.known_before = list(self.roster.by_id.values())
        self.player_of: dict[MemberRow, Player] = {}
        self.row_of: dict[Player, MemberRow] = {}
        self.pair_with: dict[Player, tuple[Player, ...]] = {}
        """The pair or trio that each player is in."""
        self.answered: set[Player] = set()

    def find_or_add(self, row: MemberRow) -> None:
        written = Written(str(row.name), row.federation_number)
        candidates = self.roster.candidates(written)
        if not candidates and row.row in self.same_as and (chosen := self.roster.by_id.get(self.same_as[row.row])):
            self.roster.remember(written, chosen)
            self.answered.add(chosen)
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
            player.is_guest, player.joined_on = False, min(self.first_day, player.left_on or timezone.localdate())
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

    def find_partner(self, row: MemberRow) -> None:
        """A row may name only one of the others of a trio, if an earlier call has named all three."""
        if not row.partners:
            return
        pair = (self.player_of[row], *(self._partner(Written.of(partner)) for partner in row.partners))
        if len(set(pair)) < len(pair):
            raise Refusal(_("Choose three different players.") if pair[2:] else _("Choose two different players."))
        for player in pair:
            if not set(pair) <= set(known := self.pair_with.get(player, pair)):
                others = " & ".join(each.name for each in known if each != player)
                raise Refusal(_("%(name)s already plays with %(partner)s.") % {"name": player, "partner": others})
        for player in pair:
            self.pair_with.setdefault(player, pair)

    @property
    def pair_of(self) -> dict[MemberRow, tuple[Player, ...]]:
        return {row: self.pair_with[player] for row, player in self.player_of.items() if row.partners}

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
        for player, row in self.report.members:
            if player in self.answered:
                self.report.doubts.append((row, [player, *lookalikes(str(row.name), unlisted, VERY_ALIKE)]))
            elif player in self.report.added and (alike := lookalikes(player.name, unlisted, VERY_ALIKE)):
                self.report.doubts.append((row, alike))
