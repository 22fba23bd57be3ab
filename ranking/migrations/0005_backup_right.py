from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def give_each_account_its_own_right(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """The right to download a backup moves from the committee's group to the accounts that are in it."""
    database = schema_editor.connection.alias
    committee = apps.get_model("auth", "Group").objects.using(database).filter(name="TC").first()
    if committee is None:
        return
    # Django makes permissions after the last migration, so the first version's database lacks this one.
    content_types = apps.get_model("contenttypes", "ContentType").objects.db_manager(database)
    club, _made = content_types.get_or_create(app_label="club", model="club")
    permissions = apps.get_model("auth", "Permission").objects.db_manager(database)
    right, _made = permissions.get_or_create(
        content_type=club, codename="backup_club", defaults={"name": "Can download a backup"}
    )
    for account in committee.user_set.all():
        account.user_permissions.add(right)
    committee.permissions.remove(right)


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("ranking", "0004_season_leaders"),
    ]

    operations = [migrations.RunPython(give_each_account_its_own_right, migrations.RunPython.noop)]
