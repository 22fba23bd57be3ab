"""What the settings page says of each setting: one sentence, and an example."""

from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

SENTENCE_AND_EXAMPLE = {
    "method": (
        _("How a score becomes points."),
        # xgettext:no-python-format
        _("With dynamic, 55% in a line whose rankings average 78 earns 85.4 points."),
    ),
    "window": (
        _("The ranking is the mean of this many evenings played."),
        _("With 6, your seventh evening takes the place of your first."),
    ),
    "max_lines": (
        _("A line-up never has more lines than this."),
        _("With 3, there is no line D, however many pairs come."),
    ),
    "rounds": (
        _("The rounds of an ordinary evening."),
        _("With 6, each pair meets six others."),
    ),
    "champion_share": (
        _("The percentage of the season's evenings that a champion must have played."),
        _("With 50, that is 16 of 31 evenings."),
    ),
    "champion_evenings": (
        _("A fixed number of evenings in place of that percentage; 0 is off."),
        _("With 21, someone who played 20 cannot be champion."),
    ),
    "champion_pair_evenings": (
        _("The evenings that a pair must have played together; 0 asks the same as of a player."),
        _("With 18, a pair needs 18, also if a player needs 21."),
    ),
    "newcomer": (
        _("The ranking with which someone without a start value begins."),
        _("In line B that is 70, or else the club's mean, such as 72.4."),
    ),
    "listed_after": (
        _("Someone without a start value gets a place in the list after this many evenings; 0 is at once."),
        _("With 4, a substitute who played twice stands below the list."),
    ),
    "no_show_penalty": (
        _("Whoever stays away unannounced can be given their ranking minus this, as that evening's points; 0 is off."),
        _("With 10, a ranking of 75 earns 65 points."),
    ),
    "carry_over": (
        _("What a player takes along from last season."),
        _("Starting from a ranking of 76.2, each of the last evenings counts as 76.2."),
    ),
    "recentre": (
        _("When the season opens, all rankings shift alike to get this mean; 0 is off."),
        _("With 70, a club that has sunk to 68.5 sees everyone rise by 1.5."),
    ),
    "width": (
        _("The points from the top of a line to its bottom."),
        _("With 40, line A runs from 100 to 60."),
    ),
    "step": (
        _("How many points each line lies below the one above it."),
        _("With 10, line B starts at 90."),
    ),
    "max_score": (
        _("The percentage that earns half a width above the middle of a line."),
        # xgettext:no-python-format
        _("With 63.5 and a width of 40, that score earns 20 points more than 50% does."),
    ),
    "cap": (
        _("An extreme score counts for no more than the maximum, upwards or downwards."),
        # xgettext:no-python-format
        _("With a maximum of 63.5, a score of 70% counts as 63.5%, and 30% as 36.5%."),
    ),
    "min_tables": (
        _("Another line is made only if each gets this many tables."),
        _("With 5, 18 pairs play in one line and 20 in two."),
    ),
    "boards_per_round": (
        _("The boards that a table plays in each round; 0 follows the rounds."),
        _("With 0, that is 5 boards for 5 rounds, 4 for 6 or 7, and 3 for 8."),
    ),
    "imp_factor": (
        _("How a Butler score becomes a percentage."),
        # xgettext:no-python-format
        _("With 6.5, winning 24 IMPs on 24 boards counts as 56.5%."),
    ),
    "vp_factor": (
        # xgettext:no-python-format
        _("How a teams score becomes a percentage, with 10 VP as 50%."),
        # xgettext:no-python-format
        _("With 1.35, a mean of 14 VP counts as 55.4%."),
    ),
    "evening_weight": (
        _("What an average player pays into the purse for each round; 0 leaves club evenings out."),
        _("With 10, an evening of 6 rounds has a stake of 60."),
    ),
}


def help_text(setting: str) -> str:
    return format_html('{} <span class="example">{}</span>', *SENTENCE_AND_EXAMPLE[setting])
