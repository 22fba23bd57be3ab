"""The corrections that have been made to an evening's boards."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from club.models import Correction
from club.scoring.results import Result
from club.services.scoresheets import StoredBoards
from club.services.table_results import result_from_fields


@dataclass(frozen=True)
class ShownCorrection:
    correction: Correction
    changes: list[tuple[Result | None, Result]]
    """Each table result before and after."""

    @property
    def penalty_lifted(self) -> Decimal:
        return -self.correction.penalty


def corrections_of(boards: StoredBoards) -> list[ShownCorrection]:
    """The latest first."""
    return shown(boards, Correction.objects.filter(sheet__in=boards.sheets.values()).select_related("pair__sheet"))


def shown(boards: StoredBoards, corrections: Iterable[Correction]) -> list[ShownCorrection]:
    pair_ids = {pair.id: pair_id for pair_id, pair in boards.pairs.items()}
    return [
        ShownCorrection(
            correction,
            [
                (
                    each["before"] and result_from_fields(each["before"], pair_ids),
                    result_from_fields(each["after"], pair_ids),
                )
                for each in correction.results
            ],
        )
        for correction in corrections
    ]
