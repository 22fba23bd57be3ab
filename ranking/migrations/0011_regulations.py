from decimal import Decimal

import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("club", "0010_regulations"),
        ("ranking", "0010_field_base"),
    ]

    operations = [
        migrations.CreateModel(
            name="NoShow",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
            ],
            options={
                "verbose_name": "penalty for staying away",
                "verbose_name_plural": "penalties for staying away",
            },
        ),
        migrations.CreateModel(
            name="SeriesWinners",
            fields=[
                (
                    "series",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="winners",
                        serialize=False,
                        to="ranking.series",
                    ),
                ),
                ("ended_on", models.DateField()),
                ("winners", models.JSONField()),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="series",
            name="series_minimum_can_be_met",
        ),
        migrations.AddField(
            model_name="ruleset",
            name="champion_evenings",
            field=models.PositiveSmallIntegerField(
                default=0,
                validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(200)],
                verbose_name="evenings of a champion",
            ),
        ),
        migrations.AddField(
            model_name="ruleset",
            name="champion_pair_evenings",
            field=models.PositiveSmallIntegerField(
                default=0,
                validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(200)],
                verbose_name="evenings of a champion pair",
            ),
        ),
        migrations.AddField(
            model_name="ruleset",
            name="listed_after",
            field=models.PositiveSmallIntegerField(
                default=0,
                validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(30)],
                verbose_name="evenings before a place in the list",
            ),
        ),
        migrations.AddField(
            model_name="ruleset",
            name="newcomer",
            field=models.CharField(
                choices=[("line", "at the middle of their first line"), ("club", "at the club's mean ranking")],
                default="line",
                max_length=10,
                verbose_name="a newcomer starts",
            ),
        ),
        migrations.AddField(
            model_name="ruleset",
            name="no_show_penalty",
            field=models.PositiveSmallIntegerField(
                default=0,
                validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(100)],
                verbose_name="penalty for staying away",
            ),
        ),
        migrations.AddField(
            model_name="ruleset",
            name="recentre",
            field=models.PositiveSmallIntegerField(
                default=0,
                validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(100)],
                verbose_name="mean ranking at the start of the season",
            ),
        ),
        migrations.AddField(
            model_name="series",
            name="best",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="With 9, all but everyone's 9 best evenings are dropped. Leave empty to count them all.",
                null=True,
                validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(100)],
                verbose_name="best evenings that count",
            ),
        ),
        migrations.AddField(
            model_name="series",
            name="ends_on",
            field=models.DateField(blank=True, null=True, verbose_name="last day"),
        ),
        migrations.AddField(
            model_name="series",
            name="entrants",
            field=models.CharField(
                choices=[("pairs", "regular pairs"), ("players", "individual players")],
                default="pairs",
                max_length=10,
                verbose_name="for",
            ),
        ),
        migrations.AddField(
            model_name="series",
            name="grand_notrump_down",
            field=models.SmallIntegerField(
                default=-2,
                validators=[
                    django.core.validators.MinValueValidator(-999),
                    django.core.validators.MaxValueValidator(999),
                ],
                verbose_name="grand slam in no-trumps, down",
            ),
        ),
        migrations.AddField(
            model_name="series",
            name="grand_notrump_made",
            field=models.SmallIntegerField(
                default=6,
                validators=[
                    django.core.validators.MinValueValidator(-999),
                    django.core.validators.MaxValueValidator(999),
                ],
                verbose_name="grand slam in no-trumps, made",
            ),
        ),
        migrations.AddField(
            model_name="series",
            name="grand_suit_down",
            field=models.SmallIntegerField(
                default=-2,
                validators=[
                    django.core.validators.MinValueValidator(-999),
                    django.core.validators.MaxValueValidator(999),
                ],
                verbose_name="grand slam in a suit, down",
            ),
        ),
        migrations.AddField(
            model_name="series",
            name="grand_suit_made",
            field=models.SmallIntegerField(
                default=5,
                validators=[
                    django.core.validators.MinValueValidator(-999),
                    django.core.validators.MaxValueValidator(999),
                ],
                verbose_name="grand slam in a suit, made",
            ),
        ),
        migrations.AddField(
            model_name="series",
            name="lines",
            field=models.CharField(
                blank=True,
                help_text="For instance: A. Leave empty for all lines.",
                max_length=26,
                verbose_name="only in these lines",
            ),
        ),
        migrations.AddField(
            model_name="series",
            name="measure",
            field=models.CharField(
                choices=[
                    ("mean_points", "mean ranking points"),
                    ("mean_percentage", "mean percentage"),
                    ("total_percentage", "total of percentages"),
                    ("slam_points", "slam points"),
                ],
                default="mean_points",
                max_length=20,
                verbose_name="decided by",
            ),
        ),
        migrations.AddField(
            model_name="series",
            name="period",
            field=models.CharField(
                choices=[
                    ("run", "a number of evenings"),
                    ("season", "a season"),
                    ("year", "a calendar year"),
                    ("dates", "between two dates"),
                ],
                default="run",
                max_length=10,
                verbose_name="period",
            ),
        ),
        migrations.AddField(
            model_name="series",
            name="small_notrump_down",
            field=models.SmallIntegerField(
                default=-1,
                validators=[
                    django.core.validators.MinValueValidator(-999),
                    django.core.validators.MaxValueValidator(999),
                ],
                verbose_name="small slam in no-trumps, down",
            ),
        ),
        migrations.AddField(
            model_name="series",
            name="small_notrump_made",
            field=models.SmallIntegerField(
                default=3,
                validators=[
                    django.core.validators.MinValueValidator(-999),
                    django.core.validators.MaxValueValidator(999),
                ],
                verbose_name="small slam in no-trumps, made",
            ),
        ),
        migrations.AddField(
            model_name="series",
            name="small_suit_down",
            field=models.SmallIntegerField(
                default=-1,
                validators=[
                    django.core.validators.MinValueValidator(-999),
                    django.core.validators.MaxValueValidator(999),
                ],
                verbose_name="small slam in a suit, down",
            ),
        ),
        migrations.AddField(
            model_name="series",
            name="small_suit_made",
            field=models.SmallIntegerField(
                default=2,
                validators=[
                    django.core.validators.MinValueValidator(-999),
                    django.core.validators.MaxValueValidator(999),
                ],
                verbose_name="small slam in a suit, made",
            ),
        ),
        migrations.AddField(
            model_name="series",
            name="takes_all_evenings",
            field=models.BooleanField(default=False, verbose_name="also evenings that do not count for the ranking"),
        ),
        migrations.AddField(
            model_name="standing",
            name="shift",
            field=models.DecimalField(decimal_places=1, max_digits=12, null=True),
        ),
        migrations.AddField(
            model_name="title",
            name="third",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="club.player"
            ),
        ),
        migrations.AlterField(
            model_name="ruleset",
            name="boards_per_round",
            field=models.PositiveSmallIntegerField(
                default=0,
                validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(16)],
                verbose_name="boards in a round",
            ),
        ),
        migrations.AlterField(
            model_name="ruleset",
            name="champion_share",
            field=models.PositiveSmallIntegerField(
                default=50,
                validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(100)],
                verbose_name="attendance of a champion",
            ),
        ),
        migrations.AlterField(
            model_name="ruleset",
            name="evening_weight",
            field=models.PositiveSmallIntegerField(
                default=10,
                validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(100)],
                verbose_name="weight of an evening",
            ),
        ),
        migrations.AlterField(
            model_name="ruleset",
            name="max_score",
            field=models.DecimalField(
                decimal_places=2,
                default=Decimal("63.5"),
                max_digits=5,
                validators=[
                    django.core.validators.MinValueValidator(51),
                    django.core.validators.MaxValueValidator(100),
                ],
                verbose_name="maximum score",
            ),
        ),
        migrations.AlterField(
            model_name="ruleset",
            name="step",
            field=models.DecimalField(
                decimal_places=1,
                default=Decimal("10"),
                max_digits=4,
                validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(100)],
                verbose_name="step between lines",
            ),
        ),
        migrations.AlterField(
            model_name="ruleset",
            name="width",
            field=models.DecimalField(
                decimal_places=1,
                default=Decimal("40"),
                max_digits=4,
                validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(100)],
                verbose_name="width of a line",
            ),
        ),
        migrations.AlterField(
            model_name="series",
            name="evenings",
            field=models.PositiveSmallIntegerField(
                default=7,
                help_text="Cancelled evenings are skipped. The run ends with its season.",
                validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(100)],
                verbose_name="number of evenings",
            ),
        ),
        migrations.AlterField(
            model_name="series",
            name="groups",
            field=models.PositiveSmallIntegerField(
                default=3,
                help_text="Pairs are divided by their ranking on the first day. With 1, all are in one standing.",
                validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(26)],
                verbose_name="number of groups",
            ),
        ),
        migrations.AlterField(
            model_name="series",
            name="min_evenings",
            field=models.PositiveSmallIntegerField(
                default=4,
                help_text="How often a player or pair must play to get a place.",
                validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(100)],
                verbose_name="evenings needed",
            ),
        ),
        migrations.AlterField(
            model_name="series",
            name="starts_on",
            field=models.DateField(
                help_text="For a season or a calendar year, any day in it will do.", verbose_name="first day"
            ),
        ),
        migrations.AddConstraint(
            model_name="series",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("min_evenings__lte", models.F("evenings")),
                    models.Q(("period", "run"), _negated=True),
                    _connector="OR",
                ),
                name="series_minimum_can_be_met",
                violation_error_message="Nobody can play more evenings than there are.",
            ),
        ),
        migrations.AddField(
            model_name="noshow",
            name="evening",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="no_shows",
                to="club.evening",
                verbose_name="evening",
            ),
        ),
        migrations.AddField(
            model_name="noshow",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="no_shows",
                to="club.player",
                verbose_name="player",
            ),
        ),
        migrations.AddField(
            model_name="serieswinners",
            name="frozen_by",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="club.season"
            ),
        ),
        migrations.AddField(
            model_name="serieswinners",
            name="season",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="club.season"
            ),
        ),
        migrations.AddConstraint(
            model_name="noshow",
            constraint=models.UniqueConstraint(fields=("evening", "player"), name="one_no_show_an_evening"),
        ),
    ]
