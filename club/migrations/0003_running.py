from django.db import migrations, models

import club.models.club


class Migration(migrations.Migration):
    dependencies = [
        ("club", "0002_members"),
    ]

    operations = [
        migrations.CreateModel(
            name="ChangeRecord",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("made_at", models.DateTimeField(auto_now_add=True, verbose_name="when")),
                ("who", models.CharField(blank=True, max_length=150, verbose_name="who")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("result", "result"),
                            ("lineup", "line-up"),
                            ("tournament", "tournament"),
                            ("start_values", "start values"),
                            ("settings", "settings"),
                            ("merge", "players merged"),
                            ("restore", "backup restored"),
                        ],
                        max_length=20,
                        verbose_name="what",
                    ),
                ),
                ("subject", models.CharField(blank=True, max_length=100)),
                ("day", models.DateField(null=True)),
                ("before", models.JSONField()),
                ("after", models.JSONField()),
            ],
            options={
                "verbose_name": "change",
                "verbose_name_plural": "change log",
                "ordering": ["-id"],
            },
        ),
        migrations.AlterModelOptions(
            name="club",
            options={
                "permissions": [("backup_club", "Can download a backup")],
                "verbose_name": "club",
                "verbose_name_plural": "club",
            },
        ),
        migrations.AddField(
            model_name="club",
            name="revision",
            field=models.BigIntegerField(default=0, editable=False),
        ),
        migrations.AddField(
            model_name="club",
            name="websites",
            field=models.CharField(
                blank=True,
                help_text="This site may show the public tabs inside its own pages. Put spaces between several addresses.",
                max_length=300,
                validators=[club.models.club.validate_websites],
                verbose_name="the club's website",
            ),
        ),
        migrations.AlterField(
            model_name="evening",
            name="divisor",
            field=models.PositiveSmallIntegerField(default=1, editable=False, verbose_name="boards or matches"),
        ),
    ]
