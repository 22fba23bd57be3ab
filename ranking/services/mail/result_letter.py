"""What goes into the mail with a member's own result."""

from urllib.parse import quote

from django.urls import reverse
from django.utils.translation import gettext as _

from club.models import Competition, Evening, Player
from club.services.mail_account import sender
from club.services.site_address import configured_address, works_from_home
from ranking.queries.own_result import mailed_results, own_results


class ResultLetter:
    """The result as it is at this moment. Its words and addresses are in the language that is active."""

    def __init__(self, reader: Player, evening: Evening) -> None:
        self.wish = reader.result_mail_wishes.latest("id")
        self.result = own_results(evening)[reader.id]
        self.is_correction = mailed_results(evening).filter(wish__player=reader).exists()

    @property
    def subject(self) -> str:
        evening = self.result.evening
        subject = _("Corrected: your result of %(day)s") if self.is_correction else _("Your result of %(day)s")
        competition = f" ({evening.competition})" if Competition.objects.count() > 1 else ""
        return subject % {"day": evening.label("l j F")} + competition

    @property
    def site(self) -> str:
        return configured_address() or self.wish.site_address

    @property
    def stop_address(self) -> str:
        return self.site + reverse("stop_result_mail", args=[self.wish.stop_key])

    @property
    def headers(self) -> dict[str, str]:
        """With these a mail program shows a stop button of its own (RFC 8058)."""
        if not (configured_address() or works_from_home(self.site)):
            # That button would fail without a word, so it writes to the club instead.
            return {"List-Unsubscribe": f"<mailto:{quote(sender()[1], safe='@')}?subject=Stop>"}
        return {"List-Unsubscribe": f"<{self.stop_address}>", "List-Unsubscribe-Post": "List-Unsubscribe=One-Click"}

    def note_as_sent(self) -> None:
        evening, pair = self.result.evening, self.result.pair
        self.wish.mailed.create(
            competition_id=evening.competition_id,
            date=evening.date,
            sitting=evening.sitting,
            line=self.result.line.line,
            place=pair.place,
            percentage=pair.percentage,
        )
