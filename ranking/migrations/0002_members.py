import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("club", "0002_members"),
        ("ranking", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Series",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "name",
                    models.CharField(help_text="For instance: Autumn competition.", max_length=60, verbose_name="name"),
                ),
                ("starts_on", models.DateField(verbose_name="first day")),
                (
                    "evenings",
                    models.PositiveSmallIntegerField(
                        default=7,
                        help_text="Evenings that are cancelled or do not count are skipped.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="number of evenings",
                    ),
                ),
                (
                    "min_evenings",
                    models.PositiveSmallIntegerField(
                        default=4,
                        help_text="How often a pair must play together to get a place.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="evenings needed",
                    ),
                ),
                (
                    "groups",
                    models.PositiveSmallIntegerField(
                        default=3,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(26),
                        ],
                        verbose_name="number of groups",
                    ),
                ),
                (
                    "competition",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="series",
                        to="club.competition",
                        verbose_name="competition",
                    ),
                ),
            ],
            options={
                "verbose_name": "series",
                "verbose_name_plural": "series in a season",
                "ordering": ["-starts_on", "id"],
            },
        ),
        migrations.CreateModel(
            name="SeriesEntry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "group",
                    models.PositiveSmallIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(26),
                        ],
                        verbose_name="group",
                    ),
                ),
                (
                    "player1",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="club.player",
                        verbose_name="player 1",
                    ),
                ),
                (
                    "player2",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="club.player",
                        verbose_name="player 2",
                    ),
                ),
                (
                    "series",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="ranking.series",
                        verbose_name="series",
                    ),
                ),
            ],
            options={
                "verbose_name": "pair in a series",
                "verbose_name_plural": "pairs in a series",
                "ordering": ["group", "id"],
            },
        ),
        migrations.AddConstraint(
            model_name="series",
            constraint=models.CheckConstraint(
                condition=models.Q(("min_evenings__lte", models.F("evenings"))),
                name="series_minimum_can_be_met",
                violation_error_message="A pair cannot need more evenings than there are.",
            ),
        ),
    ]
