from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("club", "0003_running"),
        ("ranking", "0002_members"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="pursemove",
            index=models.Index(fields=["player", "date"], name="purse_moves_by_player_and_date"),
        ),
    ]
