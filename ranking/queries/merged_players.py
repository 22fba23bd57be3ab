"""Which records have been merged into a player."""

from club.models import ChangeRecord, Player


def ids_of(player_id: int) -> set[int]:
    """This id and those merged into it, which the change log and older backups still use."""
    merges = ChangeRecord.objects.filter(kind=ChangeRecord.Kind.MERGE).values_list("before", "after")
    # A restore can have taken a merge back.
    apart = set(Player.objects.values_list("id", flat=True))
    ids = {player_id}
    for before, after in merges.order_by("-id"):
        if ids.intersection(after[0]["players"]):
            ids |= set(before[0]["players"]) - apart
    return ids
