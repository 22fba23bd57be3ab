"""What a restore leaves as it was: the change log, the links, who wants mail, the erasures and the hidden names."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import Model

from club.models import ChangeRecord, PersonalLink, Player
from club.models.change_record import Row
from club.models.result_mail import ResultMailWish
from ranking.queries.merged_players import ids_of
from ranking.services.players.privacy import erase_players

IDENTIFYING = ("first_name", "surname", "federation_number")


@contextmanager
def keeping_log_links_and_erasures() -> Iterator[None]:
    """Put this around replacing the data with a backup of the same club. The caller holds the write lock."""
    log, links, players = list(ChangeRecord.objects.all()), list(PersonalLink.objects.all()), Player.objects.in_bulk()
    wishes, erased = list(ResultMailWish.objects.all()), _erased_ids(log, players)
    hidden = {each for one in players.values() if one.hides_name and not one.is_erased for each in ids_of(one.id)}
    yield
    only_ours, only_theirs = _put_back_log(log)
    # Two copies of a club can each have given the same id to a newcomer of their own.
    strangers = _added_players(only_theirs)
    renamed = _renamed_players(only_ours) - _added_players(only_ours) - strangers
    same = _same_people(players, renamed)
    _put_back_links(links, players, log, same)
    _put_back_wishes(wishes, same)
    Player.objects.filter(id__in=hidden - strangers).update(hides_name=True)
    if named_again := [each for each in Player.objects.filter(id__in=erased - strangers) if not each.is_erased]:
        erase_players(named_again)


def _player_rows(records: list[ChangeRecord]) -> Iterator[Row]:
    return (row for record in records for row in record.after if row.get("model") == "club.player")


def _added_players(records: list[ChangeRecord]) -> set[int]:
    """An edit is about one of a player's fields; an addition, about the player as a whole."""
    return {row["players"][0] for row in _player_rows(records) if row["about"] == [f"club.player/{row['players'][0]}"]}


def _renamed_players(records: list[ChangeRecord]) -> set[int]:
    return {row["players"][0] for row in _player_rows(records) if set(row.get("private", [])) & set(IDENTIFYING)}


def _erased_ids(log: list[ChangeRecord], players: dict[int, Player]) -> set[int]:
    """Of someone who has since been removed or merged, only the log knows that they were erased."""
    erasures = [record for record in log if record.kind == ChangeRecord.Kind.ERASURE]
    logged = {each for record in erasures for row in record.after for each in row["players"]}
    erased = (logged - set(players)) | {each.id for each in players.values() if each.is_erased}
    return {each for player_id in erased for each in ids_of(player_id)}


def _put_back_log(log: list[ChangeRecord]) -> tuple[list[ChangeRecord], list[ChangeRecord]]:
    """Returns the entries that the backup lacks, and those that only it has.

    It has some if it comes from a copy that was worked on. They are added at the end.
    """
    restored = ChangeRecord.objects.in_bulk()
    alike = {each.id for each in log if each.id in restored and _values(each) == _values(restored[each.id])}
    differing = [restored[each] for each in sorted(restored.keys() - alike)]
    for record in differing:
        record.delete()
    for record in log:
        if record.id not in alike:
            _insert_as_it_is(record)
    only_theirs = _missing_from(log, differing)
    for record in only_theirs:
        record.id = None
        _insert_as_it_is(record)
    return _missing_from(restored.values(), log), only_theirs


def _missing_from(log: Iterable[ChangeRecord], records: list[ChangeRecord]) -> list[ChangeRecord]:
    known = {(record.made_at, record.kind) for record in log}
    return [record for record in records if (record.made_at, record.kind) not in known]


def _same_people(players: dict[int, Player], renamed: set[int]) -> set[int]:
    """The ids that stand for the same person before and after the restore."""
    restored = Player.objects.in_bulk()
    return {each for each in players.keys() & restored if each in renamed or _look_alike(players[each], restored[each])}


def _put_back_wishes(wishes: list[ResultMailWish], same: set[int]) -> None:
    """Whoever has stopped their result mail since the backup must not get it again."""
    for wish in wishes:
        is_in_backup = ResultMailWish.objects.filter(stop_key=wish.stop_key).update(is_wanted=wish.is_wanted)
        if not is_in_backup and wish.player_id in same:
            wish.id = None
            _insert_as_it_is(wish)


def _put_back_links(
    links: list[PersonalLink], players: dict[int, Player], log: list[ChangeRecord], same: set[int]
) -> None:
    """A player whom the restore brings back keeps the backup's link, unless the log says that it was taken away."""
    owner_of = dict(PersonalLink.objects.values_list("token", "player"))
    tokens = {link.token for link in links}
    for link in PersonalLink.objects.all():
        if link.player_id in players or link.token in tokens or _was_removed(link, log):
            link.delete()
    for link in links:
        if link.token in owner_of:
            # A merge can have moved the link, and the restore takes that merge back.
            link.player_id = owner_of[link.token]
        elif link.player_id not in same:
            continue
        _insert_as_it_is(link)


def _was_removed(link: PersonalLink, log: list[ChangeRecord]) -> bool:
    gone = (row for record in log if record.made_at > link.made_at for row in record.before)
    return any(row.get("model") == "club.personallink" and link.player_id in row["players"] for row in gone)


def _look_alike(one: Player, other: Player) -> bool:
    """A link must never open someone else's page, and an older backup's log does not say who was added."""
    return any(getattr(one, name) and getattr(one, name) == getattr(other, name) for name in IDENTIFYING)


def _values(row: Model) -> list[Any]:
    return [getattr(row, field.attname) for field in row._meta.concrete_fields]


def _insert_as_it_is(row: Model) -> None:
    """An ordinary save would put this moment in `made_at`."""
    row.save_base(raw=True, force_insert=True)
