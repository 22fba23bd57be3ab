"""What imports leave behind: what a result changed, so that it can be undone, its files, and a list's start values."""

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
    # This result settled the date of the members imported before it. See `Competition`.
    members_dated = models.DateField(null=True)
    # Their start values and pairs, with the date that those had. See `MovedIn`.
    moved_in = models.JSONField(null=True)
    # Ids of the players whose federation number came from it. None where the version that stored it did not note them.
    numbered_players = models.JSONField(null=True)
    # Ids of the series whose groups it fixed.
    fixed_series = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"{self.made_at:%Y-%m-%d %H:%M}"


class ImportedEvening(models.Model):
    is_bookkeeping = True

    source = models.ForeignKey(ResultImport, models.CASCADE, related_name="evenings")
    evening = models.ForeignKey(Evening, models.CASCADE, related_name="imports")
    # The evening's fields that the import changed, as they were. None if the import made the evening.
    fields_before = models.JSONField(null=True)
    # The whole result as it was: a list of {"line", "value", "players", "excuses"}. Where they apply, each also has
    # "boards", "from_boards" (the total that its boards gave), "numbered_pair" (if the import changed that pair) and
    # "excused_by_import" (for each player, whether the import set the score not to count).
    scores_before = models.JSONField()
    # Whether those totals were from boards compared across the lines.
    was_across = models.BooleanField(default=False)
    # The deals that it added, replaced or moved: a list of {"line", "board", "before", "after"}.
    deal_changes = models.JSONField(default=list)

    def __str__(self) -> str:
        return str(self.evening)


class DraftUpload(models.Model):
    """The upload that a draft came from. Its source has the files and the new names, and no scores."""

    is_bookkeeping = True

    source = models.OneToOneField(ResultImport, models.CASCADE, related_name="draft_upload")
    evening = models.ForeignKey(Evening, models.CASCADE, related_name="draft_uploads")
    # As in `ImportedEvening`.
    deal_changes = models.JSONField(default=list)
    # A played evening shows its deals, so there these wait: a list of {"line", "board", "hands", "makeable"}.
    waiting_deals = models.JSONField(default=list)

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


class ImportedStartValue(models.Model):
    """A member list has given a player this start value. The value itself may have been replaced or deleted since."""

    is_bookkeeping = True

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="+")
    player = models.ForeignKey("club.Player", models.CASCADE, related_name="imported_start_values")
    # The value, followed by any points that were brought with it.
    figures = models.TextField()

    def __str__(self) -> str:
        return self.figures
