import secrets

from django.db import models
from django.utils.translation import gettext_lazy as _

from club.models.player import Player

# Without 0, 1, i, l and o: some will type it from a letter. 26 of these hold 128 bits.
ALPHABET, LENGTH = "23456789abcdefghjkmnpqrstuvwxyz", 26


def new_token() -> str:
    return "".join(secrets.choice(ALPHABET) for _position in range(LENGTH))


class PersonalLink(models.Model):
    """The secret address of a member's own page, which takes the place of a password. Deleting it revokes it."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="link")
    # Kept as it is, not hashed, so that a letter can be printed again without breaking the link on someone's phone.
    token = models.CharField(max_length=LENGTH, unique=True, default=new_token)
    made_at = models.DateTimeField(auto_now_add=True)
    mailed_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name = _("personal link")
        verbose_name_plural = _("personal links")

    def __str__(self) -> str:
        return str(self.player)
