"""Which start values go when two records of one person are joined."""

import datetime

from django.utils.formats import date_format, number_format
from django.utils.translation import gettext as _

from club.models import Competition, Player
from club.services.current_write import warn
from ranking.models import StartValue
from ranking.services.write_frame.competition_change import CompetitionChange


class _Record:
    """What one of the two records has in a competition."""

    def __init__(self, competition: Competition, player: Player) -> None:
        self.is_guest = player.is_guest
        self.start_values = {each.date: each for each in competition.start_values.filter(player=player)}
        played = competition.evenings.counting().filter(participations__player=player, participations__excuse="")
        self.days_played = list(played.values_list("date", flat=True))

    def points_before(self, day: datetime.date = datetime.date.max) -> int:
        """How many evenings' points were earned by then, here or in another program."""
        brought = sum(len(each.brought) for each in self.start_values.values() if each.date <= day)
        return brought + sum(each < day for each in self.days_played)


def drop_mistaken_start_values(change: CompetitionChange, kept: Player, duplicate: Player) -> None:
    """Delete the start values that were given because nobody knew of the other record. Earned points win."""
    one, other = _Record(change.competition, kept), _Record(change.competition, duplicate)
    mistaken = [
        start_value
        for own, rest in ((one, other), (other, one))
        for start_value in own.start_values.values()
        if _is_mistaken(start_value, own, rest)
    ]
    for day in sorted(one.start_values.keys() & other.start_values.keys()):
        ours, theirs = one.start_values[day], other.start_values[day]
        if ours not in mistaken and theirs not in mistaken:
            mistaken.append(ours if other.points_before() > one.points_before() else theirs)
    for each in mistaken:
        sentence = _("The start value %(value)s that %(name)s got on %(day)s goes: the other record's ranking holds.")
        warn(sentence % {"value": number_format(each.value), "name": each.player, "day": date_format(each.date)})
        change.affects(each.date)
        each.delete()


def _is_mistaken(start_value: StartValue, own: _Record, other: _Record) -> bool:
    if start_value.brought:
        return False
    day = start_value.date
    if own.points_before(day) or other.points_before(day):
        return other.points_before(day) > own.points_before(day)
    is_side_record = own.is_guest or (other.points_before() > 0 and own.points_before() == 0)
    return is_side_record and any(earlier < day for earlier in other.start_values)
