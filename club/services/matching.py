"""Which player a written name means."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from rapidfuzz import fuzz, process

from club.formats.names import fold, name_key, parse_name
from club.formats.records import Person
from club.models import Player
from club.services.refusal import Refusal

# How a typed name tells namesakes apart: `Jan de Vries (1234567)` by federation number, `Jan de Vries (#12)` by id.
TAGGED_NAME = re.compile(r"(?P<name>.+?)\s*\((?P<is_id>#?)(?P<number>\d{1,15})\)")
SUGGESTIONS = 4
MIN_LIKENESS = 70


@dataclass(frozen=True)
class Written:
    """A name with what else is known about whom it means."""

    name: str
    federation_number: int | None = None
    player_id: int | None = None

    @classmethod
    def of(cls, person: Person) -> "Written":
        tagged = TAGGED_NAME.fullmatch(person.name)
        if not tagged:
            return cls(person.name, person.federation_number)
        if tagged["is_id"]:
            return cls(tagged["name"], person.federation_number, int(tagged["number"]))
        return cls(tagged["name"], int(tagged["number"]) or None)

    def __str__(self) -> str:
        if self.player_id:
            return f"{self.name} (#{self.player_id})"
        return f"{self.name} ({self.federation_number})" if self.federation_number else self.name


@dataclass
class Roster:
    """The club's players, indexed for matching."""

    by_id: dict[int, Player] = field(default_factory=dict)
    by_number: dict[int, Player] = field(default_factory=dict)
    by_key: defaultdict[str, list[Player]] = field(default_factory=lambda: defaultdict(list))

    @classmethod
    def load(cls) -> "Roster":
        roster = cls()
        for player in Player.objects.all():
            roster.include(player)
        return roster

    def include(self, player: Player) -> None:
        self.by_id[player.id] = player
        self.by_key[name_key(player.name)].append(player)
        if player.federation_number:
            self.by_number[player.federation_number] = player

    def candidates(self, written: Written) -> list[Player]:
        """Who this certainly is: one player, or several namesakes, or nobody."""
        if written.federation_number in self.by_number:
            return [self.by_number[written.federation_number]]
        alike = self.by_key.get(name_key(written.name), [])
        if written.player_id:
            return [player for player in alike if player.id == written.player_id]
        if written.federation_number:
            # The same name with another number is another person.
            alike = [player for player in alike if not player.federation_number]
        return [player for player in alike if fold(player.name) == fold(written.name)] or alike

    def suggestions(self, written: Written) -> list[Player]:
        """Who might be meant, likeliest first."""
        names = {player.id: fold(player.name) for player in self.by_id.values()}
        wanted = fold(str(parse_name(written.name)))
        found = process.extract(wanted, names, scorer=fuzz.ratio, limit=SUGGESTIONS, score_cutoff=MIN_LIKENESS)
        return [self.by_id[player_id] for _name, _likeness, player_id in found]

    def label(self, player: Player) -> str:
        """A way to write this player that matches nobody else."""
        if len(self.candidates(Written(player.name))) == 1:
            return player.name
        return str(Written(player.name, player.federation_number, None if player.federation_number else player.id))

    def doubt(self, written: Written) -> str:
        """Why a name did not lead to one player."""
        if namesakes := self.candidates(written):
            return _("Several players are called %(name)s; write %(labels)s.") % {
                "name": written.name,
                "labels": _(" or ").join(map(self.label, namesakes)),
            }
        return _("%(name)s is not a known player.") % {"name": written}

    def add(self, written: Written, is_guest: bool) -> Player:
        name = parse_name(written.name)
        player = Player(
            first_name=name.first_name,
            infix=name.infix,
            surname=name.surname,
            federation_number=written.federation_number,
            is_guest=is_guest,
        )
        require_fitting(player)
        player.save()
        self.include(player)
        return player


def require_fitting(player: Player) -> None:
    try:
        player.clean_fields(exclude=["sort_key"])
    except ValidationError:
        raise Refusal(_("“%(name)s” is too long or incomplete for a name.") % {"name": player.name[:60]}) from None
