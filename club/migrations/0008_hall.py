import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import club.models.hall


class Migration(migrations.Migration):
    dependencies = [
        ("club", "0007_boards"),
    ]

    operations = [
        migrations.CreateModel(
            name="LiveEvening",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("boards_per_round", models.PositiveSmallIntegerField()),
                ("code", models.CharField(max_length=4)),
                ("open_until", models.DateTimeField()),
                ("asks_lead", models.BooleanField(default=False, verbose_name="ask for the lead")),
                ("shows_percentage", models.BooleanField(default=True, verbose_name="show the percentage so far")),
                (
                    "round_minutes",
                    models.PositiveSmallIntegerField(
                        default=30,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(120),
                        ],
                        verbose_name="minutes in a round",
                    ),
                ),
                ("clock_set_at", models.DateTimeField(null=True)),
                ("clock_round", models.PositiveSmallIntegerField(default=0)),
                ("clock_seconds_left", models.IntegerField(default=0)),
                ("clock_runs", models.BooleanField(default=False)),
                (
                    "evening",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="live", to="club.evening"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="scoresheet",
            name="live",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="sheets", to="club.liveevening"
            ),
        ),
        migrations.CreateModel(
            name="TableCard",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("line", models.CharField(max_length=1)),
                ("number", models.PositiveSmallIntegerField()),
                ("token", models.CharField(default=club.models.hall.new_card_token, max_length=12, unique=True)),
            ],
            options={
                "ordering": ["line", "number"],
                "constraints": [models.UniqueConstraint(fields=("line", "number"), name="one_card_a_table")],
            },
        ),
        migrations.CreateModel(
            name="TableEntry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("token", models.CharField(max_length=80, unique=True)),
                (
                    "way",
                    models.CharField(
                        choices=[("phone", "phone"), ("bridgemate", "Bridgemate"), ("paper", "paper")], max_length=10
                    ),
                ),
                ("sender", models.CharField(blank=True, max_length=150)),
                ("fields", models.JSONField()),
                (
                    "state",
                    models.CharField(
                        choices=[("stored", "Stored"), ("held", "Held"), ("dismissed", "Dismissed")],
                        default="stored",
                        max_length=10,
                    ),
                ),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "result",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="entries", to="club.tableresult"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="LiveTable",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("line", models.CharField(max_length=1)),
                ("number", models.PositiveSmallIntegerField()),
                ("first_open_round", models.PositiveSmallIntegerField(default=1)),
                ("called_at", models.DateTimeField(null=True)),
                ("reset_at", models.DateTimeField(null=True)),
                ("wrong_codes", models.PositiveSmallIntegerField(default=0)),
                (
                    "live",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="tables", to="club.liveevening"
                    ),
                ),
            ],
            options={
                "ordering": ["line", "number"],
                "constraints": [
                    models.UniqueConstraint(fields=("live", "line", "number"), name="one_live_table_a_number")
                ],
            },
        ),
    ]
