"""What the committee may do in the admin."""

from django.contrib.auth.models import Group, Permission, User

GROUP_NAME = "TC"
RIGHTS = {
    "changerecord": "view",
    "competition": "view change",
    "season": "view add change delete",
    "ruleset": "view change",
    "evening": "view add change delete",
    "attendance": "change",
    "holiday": "view add change delete",
    "publishedline": "view change",
    "importedmovement": "view add delete",
    "score": "add change delete",
    "participation": "view change",
    "player": "view add change delete",
    "spelling": "view change delete",
    "tournament": "view add change delete",
    "regularpair": "view add change delete",
    "personallink": "change",
    "waitingmail": "change",
    "series": "view add change delete",
    "seriesentry": "view add change delete",
    "startvalue": "view add change delete",
}


def grant_committee_rights() -> Group:
    """Make the group, or give it the rights that came with a new version. Rights added by hand stay."""
    codenames = [f"{action}_{model}" for model, actions in RIGHTS.items() for action in actions.split()]
    group, _made = Group.objects.get_or_create(name=GROUP_NAME)
    ours = Permission.objects.filter(content_type__app_label__in=["club", "ranking"])
    group.permissions.add(*ours.filter(codename__in=codenames))
    return group


def has_backup_right(account: User) -> bool:
    """Whether the account has been given this right. An owner has it anyway."""
    return account.user_permissions.contains(_backup_right())


def set_backup_right(account: User, is_given: bool) -> None:
    """A backup holds every password hash and personal link, so this right does not come with the group."""
    if is_given:
        account.user_permissions.add(_backup_right())
    else:
        account.user_permissions.remove(_backup_right())


def _backup_right() -> Permission:
    return Permission.objects.get(content_type__app_label="club", codename="backup_club")
