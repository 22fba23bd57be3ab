from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def forget_leaders(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Means that are shown as equal now share the lead. `migrate` and `restore` work the leaders out again."""
    apps.get_model("ranking", "SeasonLeaders").objects.using(schema_editor.connection.alias).all().delete()


class Migration(migrations.Migration):
    dependencies = [("ranking", "0008_earlier_lineups")]

    operations = [migrations.RunPython(forget_leaders, migrations.RunPython.noop)]
