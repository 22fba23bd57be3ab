"""Which player a written name means."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from rapidfuzz import fuzz

from club.formats.names import INFIX_WORDS, Name, fold, name_key, parse_name
from club.formats.placeholders import is_placeholder, is_pseudonym
from club.formats.records import Person
from club.models import Player, Spelling
from club.services.refusal import Refusal

# How a typed name tells namesakes apart: `Jan de Vries (1234567)` by federation number, `Jan de Vries (#12)` by id.
TAGGED_NAME = re.compile(r"(?P<name>.+?)\s*\((?P<is_id>#?)(?P<number>\d{1,15})\)")
# Out of 100. Wil and Wim Jansen are 90 alike.
SOMEWHAT_ALIKE, VERY_ALIKE = 70, 85


@dataclass(frozen=True)
class Written:
    """A name as a file or form gives it, with a federation number or player id if it has one."""

    name: str
    federation_number: int | None = None
    player_id: int | None = None

    @classmethod
    def of(cls, person: Person) -> "Written":
        tagged = TAGGED_NAME.fullmatch(person.name)
        if not tagged:
            return cls(person.name, person.federation_number, person.player_id)
        if tagged["is_id"]:
            return cls(tagged["name"], person.federation_number, int(tagged["number"]))
        return cls(tagged["name"], int(tagged["number"]) or None)

    @property
    def may_be_anyone(self) -> bool:
        return is_placeholder(self.name) and not is_pseudonym(self.name)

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
    by_spelling: dict[tuple[str, int | None], Player] = field(default_factory=dict)

    @classmethod
    def load(cls) -> "Roster":
        roster = cls()
        for player in Player.objects.all():
            roster.include(player)
        for spelling in Spelling.objects.all():
            # A club's database may hold `Invaller` as somebody's spelling.
            if not is_placeholder(spelling.name):
                written = name_key(spelling.name), spelling.federation_number
                roster.by_spelling[written] = roster.by_id[spelling.player_id]
        return roster

    def include(self, player: Player) -> None:
        self.by_id[player.id] = player
        self.by_key[name_key(player.name)].append(player)
        if player.federation_number:
            self.by_number[player.federation_number] = player

    def remember(self, written: Written, player: Player) -> Spelling:
        self.by_spelling[name_key(written.name), written.federation_number] = player
        return player.spellings.create(name=written.name, federation_number=written.federation_number)

    def candidates(self, written: Written) -> list[Player]:
        """The players who match by number, name or confirmed spelling: one, several namesakes, or none."""
        key, number = name_key(written.name), written.federation_number
        if number and (numbered := self.by_number.get(number) or self.by_spelling.get((key, number))):
            return [numbered]
        spelt_so = [self.by_spelling[key, None]] if (key, None) in self.by_spelling else []
        # The same name with another number is another person.
        alike = [player for player in self.by_key.get(key) or spelt_so if not (number and player.federation_number)]
        with_that_id = [player for player in alike if player.id == written.player_id]
        return with_that_id or [player for player in alike if fold(player.name) == fold(written.name)] or alike

    def contradicted_holder(self, written: Written) -> Player | None:
        """The player who has this federation number, if the name beside it is not theirs."""
        holder = self.by_number.get(written.federation_number or 0)
        if not holder or name_key(written.name) == name_key(holder.name):
            return None
        if named := self.candidates(Written(written.name)):
            return None if holder in named else holder
        # A long surname makes a husband and wife very alike.
        is_theirs = lookalikes(written.name, [holder], VERY_ALIKE) and _first_names_agree(written.name, holder)
        return None if is_theirs else holder

    def label(self, player: Player, public: bool = False) -> str:
        """A way to write this player that matches nobody else. A public one has no federation number."""
        bare = Written(player.name)
        if len(self.candidates(bare)) == 1 and (public or not bare.may_be_anyone):
            return player.name
        number = None if public or bare.may_be_anyone else player.federation_number
        return str(Written(player.name, number, None if number else player.id))

    def doubt(self, written: Written) -> str:
        """Why a name did not lead to one player."""
        if holder := self.contradicted_holder(written):
            return _("Federation number %(number)s belongs to %(holder)s, but the name beside it is %(name)s.") % {
                "number": written.federation_number,
                "holder": holder,
                "name": written.name,
            }
        if written.may_be_anyone:
            return _("“%(name)s” does not say who played.") % {"name": written.name}
        if len(namesakes := self.candidates(written)) > 1:
            return _("Several players are called %(name)s; write %(labels)s.") % {
                "name": written.name,
                "labels": _(" or ").join(map(self.label, namesakes)),
            }
        if written.federation_number and len(named := self.candidates(Written(written.name))) == 1:
            return _("The federation number of %(name)s is %(known)s, not %(number)s.") % {
                "name": named[0],
                "known": named[0].federation_number,
                "number": written.federation_number,
            }
        return _("%(name)s is not a known player.") % {"name": written}

    def add(self, name: Name, federation_number: int | None, is_guest: bool) -> Player:
        player = Player(**asdict(name), federation_number=federation_number, is_guest=is_guest)
        require_fitting(player)
        player.save()
        self.include(player)
        return player


def number_is_taken(player: Player) -> str:
    return _("Federation number %(number)s belongs to %(name)s.") % {"number": player.federation_number, "name": player}


def require_fitting(player: Player) -> None:
    """Refuse a name that is too long or incomplete to store."""
    try:
        player.clean_fields(exclude=["sort_key"])
    except ValidationError:
        raise Refusal(_("“%(name)s” is too long or incomplete for a name.") % {"name": player.name[:60]}) from None


class LooksLikeKnownPlayer(Refusal):
    def __init__(self, name: str, players: list[Player]) -> None:
        sentence = _("The name %(name)s is very like %(known)s. Choose who is meant.")
        super().__init__(sentence % {"name": name, "known": players[0]})
        self.players = players


def very_alike(name: str, players: Iterable[Player]) -> list[Player]:
    """Those of whom a new name may be a misspelling. `Gast 2` is no misspelling of `Gast 1`."""
    return [] if is_placeholder(name) else lookalikes(name, players, VERY_ALIKE)


def lookalikes(name: str, players: Iterable[Player], least: int) -> list[Player]:
    """The players whose name is at least `least` (of 100) like this one, likeliest first."""
    parts = parse_name(name)
    whole, surname, given = fold(str(parts)), fold(parts.surname), fold(parts.first_name)
    only_initials = "." in given or len(given) < 2

    def likeness(player: Player) -> float:
        known, known_given = fold(player.surname), fold(player.first_name)
        # J. de Vries for Jan de Vries, and Riet Mol for Riet Mol-van Gastel.
        abbreviated = surname == known and (only_initials or "." in known_given) and known_given.startswith(given[:1])
        one_of_two_surnames = given == known_given and not set(_words(surname)).isdisjoint(_words(known))
        return max(fuzz.ratio(whole, fold(player.name)), 95 if abbreviated else 0, 90 if one_of_two_surnames else 0)

    scored = sorted(((likeness(player), player) for player in players), key=lambda each: -each[0])
    return [player for score, player in scored if score >= least]


def _first_names_agree(name: str, player: Player) -> bool:
    """Whether one begins the other, as `J.` and `Jan` begin `Jan Willem`."""
    one, other = (fold(given).partition(".")[0] for given in (parse_name(name).first_name, player.first_name))
    return one.startswith(other) or other.startswith(one)


def _words(surname: str) -> list[str]:
    return [word for word in re.split("[- ]", surname) if word not in INFIX_WORDS]
