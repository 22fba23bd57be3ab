"""Our sections, written as the vendor's data transfer objects."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from bridgemate_dataconnector.dto import (
    HandrecordDTO,
    InitDTO,
    ParticipationDTO,
    PlayerDataDTO,
    RoundDTO,
    ScoringGroupDTO,
    SectionDTO,
    SectionUpdateDTO,
    SessionDTO,
    TableDirection,
    TableDTO,
)

from club.models import Evening
from club.scoring.cards import SUITS, Hands
from club.scoring.evening import BoardMethod
from club.scoring.seats import SEATS
from ranking.queries.bridgemate.sections import Section

WIPE_AND_START = InitDTO.StartBCS + InitDTO.Command_Reset + InitDTO.Command_StartReading + InitDTO.Command_ClearData
# They only decide what a Bridgemate shows at the table.
METHODS = {
    BoardMethod.MATCHPOINTS: ScoringGroupDTO.ScoringType_Pairs,
    BoardMethod.BUTLER: ScoringGroupDTO.ScoringType_Imp2_10Percent,
    BoardMethod.CROSS_IMPS: ScoringGroupDTO.ScoringType_XImp2_Average,
}


@dataclass(frozen=True)
class Messages:
    guid: str
    club_id: str

    def event(self, evening: Evening, sections: Sequence[Section]) -> InitDTO:
        day = evening.date
        session = SessionDTO(
            scoring_groups=self.groups(sections),
            event_guid=self.guid,
            session_guid=self.guid,
            name=evening.title or evening.competition.name,
            year=day.year,
            month=day.month,
            day=day.day,
        )
        deals = {(each.scoring_group_number, each.board_number): each for one in sections for each in self.deals(one)}
        return InitDTO(
            commands=WIPE_AND_START,
            event_guid=self.guid,
            club_id=self.club_id,
            sessions=[session],
            # Someone who has left one line and joined another may be in both.
            player_data=list({each.player_number: each for one in sections for each in self.players(one)}.values()),
            participations=[each for section in sections for each in self.seats(section)],
            handrecords=list(deals.values()) or None,
        )

    def groups(self, sections: Sequence[Section]) -> list[ScoringGroupDTO]:
        return [
            ScoringGroupDTO(
                session_guid=self.guid,
                club_id=self.club_id,
                scoring_group_number=group,
                scoring_method=METHODS[method],
                sections=[SectionDTO(**self._section(each)) for each in sections if each.group == group],
            )
            for group, method in {section.group: section.method for section in sections}.items()
        ]

    def update(self, section: Section) -> SectionUpdateDTO:
        return SectionUpdateDTO(
            **self._section(section),
            club_id=self.club_id,
            scoring_group_scoring_method=METHODS[section.method],
            added_players=self.players(section),
            participations=self.seats(section),
        )

    def removal(self, letter: str) -> SectionUpdateDTO:
        return SectionUpdateDTO(session_guid=self.guid, club_id=self.club_id, letters=letter, is_deleted=True)

    def _section(self, section: Section) -> dict[str, Any]:
        return {
            "session_guid": self.guid,
            "scoring_group_number": section.group,
            "letters": section.letter,
            "winners": 1,
            "game_type": SectionDTO.GameType_Pairs,
            "tables": list(self._tables(section)),
        }

    def _tables(self, section: Section) -> Iterable[TableDTO]:
        for table, rounds in enumerate(section.tables, start=1):
            where = self._where(section) | {"table_number": table}
            yield TableDTO(
                **where,
                rounds=[
                    RoundDTO(
                        **where,
                        round_number=number,
                        pair_ns=each.north_south,
                        pair_ew=each.east_west,
                        low_board_number=each.first_board,
                        high_board_number=each.last_board,
                    )
                    for number, each in enumerate(rounds, start=1)
                ],
            )

    def players(self, section: Section) -> list[PlayerDataDTO]:
        return [
            PlayerDataDTO(
                session_guid=self.guid,
                club_id=self.club_id,
                player_number=str(each.player_id),
                first_name=each.first_name,
                last_name=each.last_name,
            )
            for each in section.players
        ]

    def seats(self, section: Section) -> list[ParticipationDTO]:
        return [
            ParticipationDTO(
                **self._where(section),
                table_number=each.table,
                direction=TableDirection[each.seat.name.title()],
                round_number=1,
                player_number=str(each.player_id),
            )
            for each in section.players
        ]

    def deals(self, section: Section) -> list[HandrecordDTO]:
        return [
            HandrecordDTO(
                **self._where(section), scoring_group_number=section.group, board_number=board, **_holdings(hands)
            )
            for board, hands in section.deals.items()
        ]

    def _where(self, section: Section) -> dict[str, Any]:
        return {"session_guid": self.guid, "section_letters": section.letter}


def _holdings(code: str) -> dict[str, Any]:
    hands = Hands.from_code(code)
    return {f"{seat.name}_{suit.name}".lower(): hands.ranks(seat, suit) for seat in SEATS for suit in SUITS}
