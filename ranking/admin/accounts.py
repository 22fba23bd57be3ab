"""The committee's accounts, which the owner manages."""

from typing import Any

from axes.utils import reset
from django import forms
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminPasswordChangeForm, AdminUserCreationForm, UserChangeForm
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from ranking.admin.base import ServiceAdmin
from ranking.admin.site import site
from ranking.page_frame.guarded import writing_if_posted
from ranking.services.accounts.rights import grant_committee_rights, has_backup_right, set_backup_right


class NewPasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)
        self.fields["password1"].help_text = _("At least 8 characters, and not easy to guess.")

    def save(self, commit: bool = True) -> Any:
        # Whoever asks for a new password has usually just locked the account by guessing.
        reset(username=self.user.get_username())
        return super().save(commit)


class BackupRightForm(forms.Form):
    may_download_backup = forms.BooleanField(
        label=_("May download a backup"),
        required=False,
        help_text=_(
            "A backup holds every member's personal link, and every account's password in scrambled form. "
            "An owner account may always download one."
        ),
    )


class NewAccountForm(BackupRightForm, AdminUserCreationForm):
    pass


class AccountForm(BackupRightForm, UserChangeForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["may_download_backup"] = has_backup_right(self.instance)


@admin.register(User, site=site)
class AccountAdmin(ServiceAdmin[User], UserAdmin[User]):
    """Every account is a committee member's, so nobody has to puzzle over staff status and groups."""

    list_display = ["username", "first_name", "last_name", "rights"]
    list_filter = []
    fieldsets = [
        (None, {"fields": ["username", "new_password", "first_name", "last_name"]}),
        (_("Rights"), {"fields": ["is_active", "is_superuser", "may_download_backup"]}),
    ]
    add_fieldsets = [(None, {"fields": ["username", "password1", "password2", "may_download_backup"]})]
    form = AccountForm
    add_form = NewAccountForm
    add_form_template = None
    change_password_form = NewPasswordForm
    change_user_password_template = "committee/new_password.html"

    @admin.display(description=_("Password"))
    def new_password(self, account: User) -> str:
        address = reverse("admin:auth_user_password_change", args=[account.id])
        return format_html('<a href="{}">{}</a>', address, _("Give a new password"))

    @admin.display(description=_("Rights"))
    def rights(self, account: User) -> str:
        if not account.is_active:
            return gettext("cannot log in")
        if account.is_superuser:
            return gettext("owner account")
        return gettext("committee member, with backups") if has_backup_right(account) else gettext("committee member")

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> Any:
        with writing_if_posted(request):
            return super().user_change_password(request, id, form_url)

    def get_form(self, request: HttpRequest, obj: User | None = None, change: bool = False, **kwargs: Any) -> Any:
        explained = {"username": _("Without spaces."), "is_superuser": _("May do everything, such as manage accounts.")}
        labels = {"is_superuser": _("Owner account")}
        return super().get_form(request, obj, change=change, help_texts=explained, labels=labels, **kwargs)

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        # Otherwise the last owner could lock everyone out.
        return ["new_password", *(["is_active", "is_superuser"] if obj == request.user else [])]

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return obj != request.user and super().has_delete_permission(request, obj)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.is_staff = True
        obj.save()
        obj.groups.add(grant_committee_rights())
        set_backup_right(obj, form.cleaned_data["may_download_backup"])
