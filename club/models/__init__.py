"""What happened: the facts that a club records."""

from club.models.attendance import Attendance, Holiday
from club.models.boards import Deal, NumberedPair, Scoresheet, TableResult
from club.models.bridgemate import BridgemateReport, BridgemateSession
from club.models.change_record import ChangeRecord
from club.models.club import Club, Competition, LogoFile
from club.models.corrections import Correction
from club.models.evening import Evening
from club.models.guest_request import GuestRequest
from club.models.hall import LiveEvening, LiveTable, TableCard, TableEntry
from club.models.imports import DraftUpload, ImportedEvening, ImportedStartValue, KeptFile, ResultImport
from club.models.link import PersonalLink
from club.models.notice import Notice
from club.models.player import Player, RegularPair
from club.models.result_mail import MailedResult, ResultMailWish
from club.models.score import Participation, Score
from club.models.season import Season
from club.models.spelling import Spelling
from club.models.tournament import Tournament, TournamentEntry
from club.models.typed_slam import TypedSlam
from club.models.waiting_mail import WaitingMail

__all__ = [
    "Attendance",
    "BridgemateReport",
    "BridgemateSession",
    "ChangeRecord",
    "Club",
    "Competition",
    "Correction",
    "Deal",
    "DraftUpload",
    "Evening",
    "GuestRequest",
    "Holiday",
    "ImportedEvening",
    "ImportedStartValue",
    "KeptFile",
    "LiveEvening",
    "LiveTable",
    "LogoFile",
    "MailedResult",
    "Notice",
    "NumberedPair",
    "Participation",
    "PersonalLink",
    "Player",
    "RegularPair",
    "ResultImport",
    "ResultMailWish",
    "Score",
    "Scoresheet",
    "Season",
    "Spelling",
    "TableCard",
    "TableEntry",
    "TableResult",
    "Tournament",
    "TournamentEntry",
    "TypedSlam",
    "WaitingMail",
]
