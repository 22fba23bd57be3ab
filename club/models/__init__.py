"""What happened: the facts that a club records."""

from club.models.attendance import Attendance, Holiday
from club.models.change_record import ChangeRecord
from club.models.club import Club, Competition
from club.models.evening import Evening
from club.models.imports import ImportedEvening, ImportedStartValue, KeptFile, ResultImport
from club.models.link import PersonalLink
from club.models.notice import Notice
from club.models.player import Player, RegularPair
from club.models.score import Participation, Score
from club.models.season import Season
from club.models.spelling import Spelling
from club.models.tournament import Tournament, TournamentEntry
from club.models.waiting_mail import WaitingMail

__all__ = [
    "Attendance",
    "ChangeRecord",
    "Club",
    "Competition",
    "Evening",
    "Holiday",
    "ImportedEvening",
    "ImportedStartValue",
    "KeptFile",
    "Notice",
    "Participation",
    "PersonalLink",
    "Player",
    "RegularPair",
    "ResultImport",
    "Score",
    "Season",
    "Spelling",
    "Tournament",
    "TournamentEntry",
    "WaitingMail",
]
