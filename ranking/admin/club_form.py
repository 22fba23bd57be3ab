"""The club's own form, with its logo and colour."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.formats.look.shades import HOUSE_GREEN
from club.models import Club, LogoFile
from club.services.logo import prepared_logo
from club.services.refusal import Refusal


class ClubForm(forms.ModelForm[Club]):
    new_logo = forms.FileField(
        label=_("Choose a logo"),
        required=False,
        # Told this, an iPhone hands over its photos as JPEG.
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/gif,image/webp,image/bmp"}),
        help_text=_("A picture (PNG or JPEG) of any size. It comes at the top of the pages, beside the club's name."),
    )
    removes_logo = forms.BooleanField(label=_("Remove the logo"), required=False)
    removes_colour = forms.BooleanField(label=_("Go back to the standard green"), required=False)

    class Meta:
        model = Club
        fields = ["name", "colour", "websites", "allows_search_engines"]
        widgets = {"colour": forms.ColorInput}
        help_texts = {"colour": _("Click the colour to choose another. Text gets a darker shade, to stay readable.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # A colour picker cannot be empty.
        self.initial["colour"] = self.instance.colour or HOUSE_GREEN

    def clean_colour(self) -> str:
        colour: str = self.cleaned_data["colour"].lower()
        return "" if colour == HOUSE_GREEN else colour

    def clean_new_logo(self) -> LogoFile | None:
        if not (upload := self.cleaned_data["new_logo"]):
            return None
        try:
            return prepared_logo(upload.name, b"".join(upload.chunks()))
        except Refusal as refusal:
            raise forms.ValidationError(list(refusal.reasons)) from None

    def clean(self) -> None:
        super().clean()
        # Whoever ticks the box and also picks a colour wants that one instead of the old.
        if self.cleaned_data.get("removes_colour") and self.cleaned_data.get("colour") == self.instance.colour:
            self.cleaned_data["colour"] = ""

    def full_clean(self) -> None:
        super().full_clean()
        if self.errors and self.cleaned_data.get("new_logo"):
            # A form that comes back has lost its file, and sending it again would seem to have stored the logo.
            self.add_error("new_logo", gettext("The logo has not been stored yet. Choose it again."))
