import datetime

from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from club.models.change_record import ChangeRecord
from club.models.evening import Evening
from club.models.link import PersonalLink
from club.models.notice import Notice
from club.models.player import Player
from club.models.score import Participation

# A mail that nothing has even tried to send for this long shows that the sender is not running.
OVERDUE_AFTER = datetime.timedelta(minutes=10)


class Outbox(models.QuerySet["WaitingMail"]):
    def wanted(self) -> "Outbox":
        """Without mail for whoever has left or has no address, and mail from a backup, which may have left since.

        Also without the mail about a result in which the reader no longer stands, and without old news, which a
        laptop that was off would otherwise send a week late.
        """
        restored_since = ChangeRecord.objects.filter(kind=ChangeRecord.Kind.RESTORE, made_at__gt=OuterRef("made_at"))
        played = Participation.objects.filter(evening=OuterRef("evening"), player=OuterRef("reader"))
        played_since = Evening.objects.played().filter(
            competition=OuterRef("evening__competition"), date__gt=OuterRef("evening__date")
        )
        is_over = Evening.objects.filter(id=OuterRef("notice__evening"), date__lt=timezone.localdate())
        current = self.filter(Q(evening=None) | Exists(played), ~Exists(played_since), ~Exists(is_over))
        return current.exclude(
            Q(reader__email="") | Q(reader__left_on__lte=timezone.localdate()) | Exists(restored_since)
        )

    def due(self) -> "Outbox":
        now = timezone.now()
        return self.wanted().filter(due_at__lte=now).exclude(claimed_until__gt=now)

    def stuck(self) -> "Outbox":
        return self.wanted().filter(~Q(failure="") | Q(due_at__lt=timezone.now() - OVERDUE_AFTER))


class WaitingMail(models.Model):
    """A mail that has not left yet: a confirmation of a notice, a personal link, or the reader's result.

    It is put into words and addressed as it leaves. So it holds no name, and it follows a corrected e-mail address.
    """

    is_bookkeeping = True

    class Failure(models.TextChoices):
        UNREACHABLE = "unreachable", _("The mail server cannot be reached, or does not answer.")
        ENCRYPTION = "encryption", _("No secure connection could be made with the mail server.")
        LOGIN = "login", _("The mail server does not accept the club's user name or password.")
        SENDER = "sender", _("The mail server does not accept mail from the club.")
        POSTPONED = "postponed", _("The mail server does not take this mail at the moment.")
        REFUSED = "refused", _("The mail server refuses this mail or this address.")
        OTHER = "other", _("The mail could not be sent.")

    reader = models.ForeignKey(Player, models.CASCADE, related_name="waiting_mail")
    language = models.CharField(max_length=10)
    notice = models.ForeignKey(Notice, models.CASCADE, related_name="+", null=True)
    # Revoking the link takes its mail along.
    link = models.ForeignKey(PersonalLink, models.CASCADE, related_name="+", null=True)
    link_address = models.TextField(blank=True)
    # The reader's own result of this evening.
    evening = models.ForeignKey(Evening, models.CASCADE, related_name="+", null=True)

    made_at = models.DateTimeField(auto_now_add=True)
    # Empty once trying has stopped.
    due_at = models.DateTimeField(null=True, default=timezone.now)
    # Keeps other processes off while one is sending it, and runs out if that one is killed.
    claimed_until = models.DateTimeField(null=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    failure = models.CharField(max_length=20, choices=Failure, blank=True)
    failure_detail = models.TextField(blank=True)

    objects = Outbox.as_manager()

    class Meta:
        ordering = ["id"]
        default_permissions = ["change"]

    def __str__(self) -> str:
        return f"Mail to player {self.reader_id}"
