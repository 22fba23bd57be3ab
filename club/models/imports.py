"""What each entry of a result changed, so that it can be undone, and the files that it came from."""

from django.db import models

from club.models.club import Competition
from club.models.evening import Evening


class ResultImport(models.Model):
    """One upload, typed result or correction."""

    is_bookkeeping = True

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="imports")
    made_at = models.DateTimeField(auto_now_add=True)
    # Each preview has a token of its own, so confirming it twice stores it once.
    token = models.CharField(max_length=32, unique=True)
    # Ids. Undoing removes these again, if they are empty then.
    added_seasons = models.JSONField(default=list)
    # This was the first result, and it settled the date of the members imported before it. See `Competition`.
    members_dated = models.DateField(null=True)

    def __str__(self) -> str:
        return f"{self.made_at:%Y-%m-%d %H:%M}"


class ImportedEvening(models.Model):
    is_bookkeeping = True

    source = models.ForeignKey(ResultImport, models.CASCADE, related_name="evenings")
    evening = models.ForeignKey(Evening, models.CASCADE, related_name="imports")
    # The evening's fields that the import changed, as they were. None if the import made the evening.
    fields_before = models.JSONField(null=True)
    # The whole result as it was: a list of {"line", "value", "players", "excuses"}.
    scores_before = models.JSONField()

    def __str__(self) -> str:
        return str(self.evening)


class KeptFile(models.Model):
    is_bookkeeping = True

    source = models.ForeignKey(ResultImport, models.CASCADE, related_name="files")
    # Empty for pasted text.
    name = models.CharField(max_length=255, blank=True)
    content = models.BinaryField()

    def __str__(self) -> str:
        return self.name
