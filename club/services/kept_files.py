"""Which of the files that results came from name a person."""

from club.formats.content import decode, is_workbook
from club.formats.names import fold, name_key
from club.formats.problems import UnreadableFile
from club.formats.results import read_results
from club.formats.sheets import workbook_sheets
from club.models import ImportedEvening, KeptFile, Player
from club.services.name_matching import Roster, Written


def files_naming(player: Player) -> list[KeptFile]:
    """Without their content. This reads every file, so keep it outside the write lock."""
    roster = Roster.load()
    names = {player.name, player.surname_first, *player.spellings.values_list("name", flat=True)}
    evenings = set(player.participations.values_list("evening", flat=True))
    evenings |= {each.evening_id for each in replaced_results_of(player)}
    about_those = set(ImportedEvening.objects.filter(evening__in=evenings).values_list("source", flat=True))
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
        people = {Written.of(person) for row in read_results(content) for person in row.players}
    except UnreadableFile:
        return may_be_in
    keys = set(map(name_key, names))
    # In a result that the player was in, a name that is nobody's may be how they were called at the time.
    return any(
        name_key(each.name) in keys or player in (known := roster.candidates(each)) or (may_be_in and not known)
        for each in people
    )


def _text(content: bytes) -> str:
    if is_workbook(content):
        return " ".join(row.text for sheet in workbook_sheets(content, with_hidden=True) for row in sheet.rows)
    return decode(content)


def _words(text: str) -> str:
    return " ".join("".join(char if char.isalnum() else " " for char in fold(text)).split())
