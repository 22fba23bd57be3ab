"""Importing Bridgemate files from the command line, where nobody can be asked who a pair is."""

from collections.abc import Callable
from dataclasses import replace

from django.utils.translation import gettext as _

from club.models import Competition, Evening
from club.scoring.evening import BoardMethod
from club.services.name_matching import Roster
from club.services.refusal import Refusal
from club.services.scoresheets import working_boards
from ranking.queries.boards.doubts import doubts_about
from ranking.queries.lineups.lineup import published_lineup
from ranking.services.results.draft_files import DraftEvening
from ranking.services.results.draft_names import NamedDraft, lines_for, name_draft
from ranking.services.results.draft_uploads import upload_draft
from ranking.services.results.drafts import confirm_draft
from ranking.services.results.recording import LineHasResult, Recorded
from ranking.services.results.submission import Submission, new_token

MOST_PAIRS_NAMED = 8


def import_draft(
    competition: Competition, draft: DraftEvening, submission: Submission, confirm: bool, tell: Callable[[str], None]
) -> Recorded:
    """Store one evening's draft, tell what needs a look, and if asked confirm it."""
    evening = competition.evenings.filter(date=draft.date, sitting=draft.sitting).first()
    lineup = published_lineup(evening) if evening else None
    named = name_draft(draft.sections, lines_for(draft.sections, lineup), lineup, Roster.load())
    for remark in (*draft.remarks, *named.remarks, *named.guesses):
        tell(remark)
    if submission.scoring == Evening.Scoring.PAIRS:
        named.record = replace(named.record, method=BoardMethod.MATCHPOINTS)
    _require_names(named, has_lineup=bool(lineup), will_be_checked=not confirm)
    names = {section.file_name for section in draft.sections}
    originals = [(name, data) for name, data in submission.originals if name in names]
    own = replace(submission, date=draft.date, sitting=draft.sitting, originals=originals, token=new_token())
    drafted = upload_draft(competition, named.record, own)
    for doubt in doubts_about(working_boards(drafted.evening)):
        if doubt.result.line in named.record.lines:
            tell(str(doubt))
    results, deals = sum(each.counts for each in named.record.results), len(named.record.deals)
    if not confirm:
        return Recorded(
            [drafted.evening],
            0,
            drafted.new_players,
            drafted.new_spellings,
            warnings=drafted.warnings,
            table_results=results,
            deals=deals,
        )
    if drafted.lines_with_result and not submission.replace:
        sentence = _("Line %(line)s of %(evening)s already has a result.")
        raise LineHasResult(sentence % {"line": drafted.lines_with_result[0], "evening": drafted.evening})
    recorded = confirm_draft(drafted.evening, new_token(), named.record.lines, submission.across)
    recorded.new_players, recorded.deals = drafted.new_players, deals
    recorded.warnings = list(dict.fromkeys([*drafted.warnings, *recorded.warnings]))
    return recorded


def _require_names(named: NamedDraft, has_lineup: bool, will_be_checked: bool) -> None:
    if nameless := [str(pair.id) for pair in named.record.pairs if len(pair.players) < 2]:
        pairs = ", ".join(nameless[:MOST_PAIRS_NAMED]) + (", …" if len(nameless) > MOST_PAIRS_NAMED else "")
        if has_lineup:
            sentence = _(
                "Neither the line-up nor the file names %(pairs)s. Upload it in the admin, which asks who they are."
            )
        else:
            sentence = _(
                "The file does not name %(pairs)s. Publish the evening's line-up first, or upload the file in the "
                "admin, which asks who they are."
            )
        raise Refusal(sentence % {"pairs": pairs})
    if named.guesses and not will_be_checked:
        raise Refusal(
            _(
                "It is not certain which pairs these are. Upload the file in the admin, or use --draft and check "
                "the names."
            )
        )
