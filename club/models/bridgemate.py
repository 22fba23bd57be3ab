"""The evening that is on the club's Bridgemates: what they were sent, and what they have reported."""

import secrets

from django.db import models

from club.models.hall import LiveEvening


def new_guid() -> str:
    return secrets.token_hex(16).upper()


class BridgemateSession(models.Model):
    """There is at most one, since loading the Bridgemates wipes what they held."""

    is_bookkeeping = True

    class Loading(models.TextChoices):
        NOT_SENT = "not_sent"
        # Sending it again might wipe what the tables have entered since.
        UNANSWERED = "unanswered"
        DONE = "done"

    class Trouble(models.TextChoices):
        NOT_SET_UP = "not_set_up"
        NO_CONNECTION = "no_connection"
        KEY_REFUSED = "key_refused"
        UNKNOWN_EVENING = "unknown_evening"
        REFUSED = "refused"

    live = models.OneToOneField(LiveEvening, models.CASCADE, related_name="bridgemate_session")
    # New for every load, so that nothing of an earlier one is taken for tonight's.
    guid = models.CharField(max_length=32, default=new_guid)
    loading = models.CharField(max_length=10, choices=Loading, default=Loading.NOT_SENT)
    # An evening that nobody confirms must not claim the Bridgemates all week.
    watched_until = models.DateTimeField()
    # By line, the fields of a `SentSection`.
    sent = models.JSONField(default=dict)
    # By table, its latest call for the director.
    calls = models.JSONField(default=dict)
    trouble = models.CharField(max_length=15, choices=Trouble, blank=True)
    trouble_detail = models.TextField(blank=True)
    trouble_since = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return str(self.live)


class BridgemateReport(models.Model):
    """The latest word of a Bridgemate on one board at one table."""

    is_bookkeeping = True

    class State(models.TextChoices):
        ENTERED = "entered"
        # It fits no board that is expected, and waits for the director.
        STRAY = "stray"
        DISMISSED = "dismissed"

    session = models.ForeignKey(BridgemateSession, models.CASCADE, related_name="reports")
    # Line, table, round and board. It is text, because a stray may name anything.
    place = models.TextField()
    # The fields of a `Report`.
    content = models.JSONField()
    state = models.CharField(max_length=10, choices=State)
    times_entered = models.PositiveIntegerField(default=0)
    # The pair that sat north-south according to what was last entered.
    north_south = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["session", "place"], name="one_report_a_place")]

    def __str__(self) -> str:
        return self.place
