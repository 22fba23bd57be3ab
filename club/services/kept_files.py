"""Which of the files that results came from name a person."""

import re
from functools import lru_cache

from django.db.models import Q

from club.formats.bridgemate.names import SHORTEST_SEARCHABLE, has_traces_of, people_in
from club.formats.content import decode, is_access_database, is_workbook
from club.formats.names import fold, name_key
from club.formats.participants import read_participants
from club.formats.problems import UnreadableFile
from club.formats.sheets import workbook_sheets
from club.models import ImportedEvening, KeptFile, NumberedPair, Player
from club.services.name_matching import Roster, Written

_WORD = re.compile(r"[^\W_]+")


def files_naming(player: Player) -> list[KeptFile]:
    """Without their content. This reads every file, so keep it outside the write lock."""
    roster = Roster.load()
    names = {player.name, player.surname_first, *player.spellings.values_list("name", flat=True)}
    evenings = set(player.participations.values_list("evening", flat=True))
    evenings |= {each.evening_id for each in replaced_results_of(player)}
    about_those = set(ImportedEvening.objects.filter(evening__in=evenings).values_list("source", flat=True))
    pairs = NumberedPair.objects.filter(Q(player1=player) | Q(player2=player))
    about_those |= set(pairs.exclude(sheet__upload=None).values_list("sheet__upload__source", flat=True))
    found = [
        file.id
        for file in KeptFile.objects.iterator(chunk_size=20)
        if _names(file, player, names, roster, may_be_in=file.source_id in about_those)
    ]
    return list(KeptFile.objects.filter(id__in=found).defer("content"))


def replaced_results_of(player: Player) -> list[ImportedEvening]:
    return [
        imported
        for imported in ImportedEvening.objects.exclude(scores_before=[])
        if any(player.id in score["players"] for score in imported.scores_before)
    ]


def _names(file: KeptFile, player: Player, names: set[str], roster: Roster, may_be_in: bool) -> bool:
    content = bytes(file.content)
    try:
        # A title or an ignored column can name someone too: the director, say.
        words = f" {_words(file.name)} {_words(_text(content))} "
        if any(f" {_words(name)} " in words for name in names):
            return True
        if not is_access_database(content):
            people = set(map(Written.of, read_participants(content)))
        elif may_be_in or has_traces_of(content, [*names, str(player.federation_number or "")]):
            # One of their own evenings has their play, and may have a name that they had at the time.
            return True
        elif min(map(len, names)) < SHORTEST_SEARCHABLE:
            people = set(map(Written.of, people_in(content)))
        else:
            # Reading its tables takes a process for each file, and a club has a file for each week.
            return False
    except UnreadableFile:
        return may_be_in
    keys = set(map(name_key, names))
    # In a result that the player was in, a name that is nobody's may be how they were called at the time.
    return any(
        name_key(each.name) in keys or player in (known := roster.candidates(each)) or (may_be_in and not known)
        for each in people
    )


def _text(content: bytes) -> str:
    if is_access_database(content):
        return ""
    if is_workbook(content):
        return " ".join(row.text for sheet in workbook_sheets(content, with_hidden=True) for row in sheet.rows)
    return decode(content)


def _words(text: str) -> str:
    return " ".join(filter(None, map(_words_of_piece, text.replace("<", " ").split())))


# Folding is slow, and the boards of all files are made of the same few tags and figures.
@lru_cache(maxsize=8192)
def _words_of_piece(piece: str) -> str:
    return " ".join(_WORD.findall(fold(piece)))
