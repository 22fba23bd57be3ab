"""Storing the boards of a Bridgemate file as a draft, which gives no score until it is confirmed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.formats.board_records import BoardsRecord
from club.models import Competition, Correction, DraftUpload, Evening, NumberedPair, Player, Scoresheet, Spelling
from club.scoring.results import PairId
from club.services.calendar import require_open
from club.services.current_write import warn
from club.services.deals import makeable_as_json
from club.services.name_questions import NameResolver
from club.services.refusal import Reason, Refusal
from club.services.scoresheets import store_draft
from ranking.services.calendar.evenings import save_evening
from ranking.services.results.deal_changes import add_deals_of_lines, noting_deal_changes
from ranking.services.results.doubtful_dates import about_evening_date
from ranking.services.results.quiet_writes import writing_to_draft
from ranking.services.results.recording import LineHasResult, note_source, require_new
from ranking.services.results.spent_uploads import forget_spent_uploads
from ranking.services.results.submission import Submission, scoring_of

Players = Mapping[PairId, list[int]]


@dataclass(frozen=True)
class Drafted:
    evening: Evening
    new_players: list[Player]
    new_spellings: list[Spelling]
    warnings: list[str]
    lines_with_result: list[str]
    """Confirming the draft replaces those results."""


@writing_to_draft()
def upload_draft(competition: Competition, record: BoardsRecord, submission: Submission) -> Drafted:
    """The record's pairs are named. Of the submission, which has to give the date, the rows are not used."""
    require_new(submission.token)
    when = {"competition": competition, "date": submission.date, "sitting": submission.sitting or 1}
    evening = Evening.objects.filter(**when).first() or Evening(**when)
    warnings = list(about_evening_date(evening))
    _prepare(evening, submission.counts)
    if evening.is_cancelled:
        warnings.append(_("%(evening)s was cancelled; with this result it counts as played.") % {"evening": evening})
    _require_room(evening, record, submission.replace)
    resolver = NameResolver(submission.answers, submission.add_players, submission.ask_about_lookalikes)
    players = _players(evening, record, resolver)
    source = note_source(competition, submission, resolver, seasons=[])
    upload = DraftUpload.objects.create(source=source, evening=evening)
    sheets = store_draft(evening, record, players)
    Scoresheet.objects.filter(id__in=[sheet.id for sheet in sheets]).update(
        upload=upload, across=bool(submission.across)
    )
    forget_spent_uploads(evening, successor=source)
    _store_deals(upload, record)
    with_result = sorted(set(evening.scores.filter(line__in=record.lines).values_list("line", flat=True)))
    return Drafted(evening, resolver.added, resolver.learnt, warnings, with_result)


def _prepare(evening: Evening, counts: bool | None) -> None:
    """The evening is only saved if it has to be, since members see its calendar."""
    is_changed = counts not in (None, evening.counts)
    if is_changed and evening.is_played:
        raise Refusal(_("A draft cannot change whether a stored result counts. Change that on the evening itself."))
    if is_changed or evening.id is None:
        evening.counts ^= is_changed
        save_evening(evening)
    require_open([evening.season])


def _require_room(evening: Evening, record: BoardsRecord, may_replace: bool) -> None:
    drafts = evening.scoresheets.filter(state=Scoresheet.State.DRAFT)
    others = drafts.exclude(line__in=record.lines)
    results_stay = evening.scores.exclude(line__in=[*record.lines, *others.values_list("line", flat=True)]).exists()
    if others.exclude(method=record.method).exists() or (results_stay and evening.scoring != scoring_of(record.method)):
        raise Refusal(_("The other lines of %(evening)s were scored in another way.") % {"evening": evening})
    for sheet in drafts.filter(line__in=record.lines):
        about = {"line": sheet.line, "evening": evening}
        entered = sheet.results.filter(is_missing=False).count() if sheet.live_id else None
        if entered == 0:
            continue
        if not may_replace:
            raise LineHasResult(_("Line %(line)s of %(evening)s already has a draft.") % about)
        if count := entered:
            sentence = ngettext(
                "This replaces the draft of line %(line)s. The %(count)s result that was entered in it is lost.",
                "This replaces the draft of line %(line)s. The %(count)s results that were entered in it are lost.",
                count,
            )
        elif count := Correction.objects.filter(sheet=sheet, undone_at=None).count():
            sentence = ngettext(
                "This replaces the draft of line %(line)s. The %(count)s correction that was made in it is lost.",
                "This replaces the draft of line %(line)s. The %(count)s corrections that were made in it are lost.",
                count,
            )
        else:
            sentence = _("This replaces the draft of line %(line)s, in which nothing has been corrected.")
        warn(sentence % {**about, "count": count})


def _players(evening: Evening, record: BoardsRecord, resolver: NameResolver) -> Players:
    reasons, players = [], {}
    seat_of = dict(_in_other_lines(evening, record.lines))
    for pair in record.pairs:
        label = str(pair.id)
        if len(pair.players) not in (2, 3):
            reasons.append(Reason(_("Give the names of the two who played."), file_name=label))
            continue
        found = resolver.pair(pair.players, row=0, file_name=label)
        for player in found:
            if player.id in seat_of:
                sentence = _("%(name)s plays twice on this evening; see also %(seat)s.")
                reasons.append(Reason(sentence % {"name": player, "seat": seat_of[player.id]}, file_name=label))
            seat_of[player.id] = label
        players[pair.id] = [player.id for player in found]
    resolver.refuse_if_needed(reasons)
    return players


def _in_other_lines(evening: Evening, lines: list[str]) -> Iterator[tuple[int, str]]:
    """Each player with their place: in a line's draft, or else in its result."""
    drafts = evening.scoresheets.filter(state=Scoresheet.State.DRAFT).exclude(line__in=lines)
    for pair in NumberedPair.objects.filter(sheet__in=drafts).select_related("sheet"):
        yield from ((player, str(pair)) for player in (pair.player1_id, pair.player2_id) if player)
    staying = evening.participations.exclude(score__line__in=[*lines, *(sheet.line for sheet in drafts)])
    for player, line in staying.values_list("player", "score__line"):
        yield player, _("line %(line)s") % {"line": line}


def _store_deals(upload: DraftUpload, record: BoardsRecord) -> None:
    evening = upload.evening
    if evening.is_played:
        upload.waiting_deals = [
            {
                "line": deal.line,
                "board": deal.board,
                "hands": str(deal.hands),
                "makeable": makeable_as_json(deal.makeable),
            }
            for deal in record.deals
        ]
    else:
        other_lines = evening.scoresheets.exclude(upload=upload).values_list("line", flat=True)
        with noting_deal_changes(evening) as upload.deal_changes:
            add_deals_of_lines(evening, record.deals, record.lines, list(other_lines))
    upload.save()
