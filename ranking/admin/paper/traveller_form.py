"""The form for one traveller: a field for each row, which is empty again once what it said is stored."""

from dataclasses import dataclass
from hashlib import sha256

from django.forms import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext as _

from club.formats.values import parse_whole_number
from club.models import LiveEvening, TableEntry
from club.scoring.results import Result
from club.services.refusal import Refusal
from club.services.transactions import snapshot
from ranking.admin.paper.typed_rows import adds_nothing, typed_edit
from ranking.queries.boards.notation import result_text
from ranking.queries.hall.running import live_boards
from ranking.queries.hall.travellers import Origin, Traveller, origins_in, travellers_of
from ranking.services.hall.entering import Outcome, Sender, enter_result
from ranking.services.results.submission import new_token

TEXT = "text-"
REPLACES = "!"
LONGEST_TEXT = 60


@dataclass
class Row:
    id: int
    result: Result
    origin: Origin
    own_entry: int
    """The id of the latest entry if it is this typist's, who may replace it without being asked. Otherwise 0."""
    text: str = ""
    fault: str = ""
    """Why the text is not stored."""
    remark: str = ""

    @property
    def is_directors(self) -> bool:
        return self.origin.way is None and not self.result.is_missing


@dataclass
class TravellerForm:
    traveller: Traveller
    rows: list[Row]
    token: str

    @property
    def has_faults(self) -> bool:
        return any(row.fault for row in self.rows)


def forms_of_line(live: LiveEvening, line: str, typist: str) -> list[TravellerForm]:
    with snapshot():
        boards = live_boards(live, line)
        origins = origins_in(boards)
    ids = {result: result_id for result_id, result in boards.results.items()}

    def row(result: Result) -> Row:
        origin = origins[ids[result]]
        is_own = (origin.way, origin.sender) == (TableEntry.Way.PAPER, typist)
        return Row(ids[result], result, origin, origin.latest_entry if is_own else 0)

    return [TravellerForm(each, list(map(row, each.results)), new_token()) for each in travellers_of(ids)]


def typed_texts(post: QueryDict) -> dict[int, str]:
    """By the id of the table result."""
    texts = {name.removeprefix(TEXT): post.get(name, "").strip() for name in post if name.startswith(TEXT)}
    return {result_id: text for name, text in texts.items() if text and (result_id := parse_whole_number(name))}


def send_row(row: Row, text: str, post: QueryDict, typist: str) -> Outcome | ValidationError:
    try:
        return _send(row, text, post, typist)
    except ValidationError as error:
        return error
    except Refusal as refusal:
        return ValidationError(str(refusal))


def _send(row: Row, text: str, post: QueryDict, typist: str) -> Outcome:
    if len(text) > LONGEST_TEXT:
        raise ValidationError(_("This is too long for one result."))
    edit, replaces = typed_edit(text.removesuffix(REPLACES), row.result), text.endswith(REPLACES)
    typed = edit(row.result)
    # An entry that only agrees would make the result this typist's, to be overwritten without a question.
    if typed == row.result or (adds_nothing(typed, row.result) and not row.own_entry and not replaces):
        return Outcome.STORED
    if row.is_directors and typed.north_south != row.result.north_south:
        raise ValidationError(_("The director has decided on this result, so only a correction can swap its pairs."))
    # A typist looks at the paper. That a result was on the screen does not mean that it was seen.
    seen = parse_whole_number(post.get(f"{'seen' if replaces else 'own'}-{row.id}", "")) or 0
    token = sha256(repr((post.get(f"token-{row.id}"), row.id, text)).encode()).hexdigest()
    return enter_result(row.id, edit, Sender(TableEntry.Way.PAPER, token, typist, seen))


def show_answer(row: Row, before: Result, text: str, answer: Outcome | ValidationError) -> None:
    """`row` is as it is after sending."""
    if isinstance(answer, ValidationError):
        row.text, row.fault = text, " ".join(answer.messages)
    elif answer is Outcome.CROSSED:
        sentence = _("Another result has been entered here. Add ! to yours to replace it, or empty the field.")
        row.text, row.fault, row.own_entry = text, sentence, 0
    elif answer is Outcome.HELD:
        sentence = _("The director had decided on this result. Your %(text)s waits on the Play step.")
        row.remark = sentence % {"text": text}
    elif not before.is_missing and before != row.result:
        row.remark = _("It was: %(result)s.") % {"result": result_text(before)}
