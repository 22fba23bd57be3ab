from decimal import Decimal

import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("club", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="ChosenSplit",
            fields=[
                (
                    "evening",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="chosen_split",
                        serialize=False,
                        to="club.evening",
                    ),
                ),
                ("sizes", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="Forecast",
            fields=[
                (
                    "score",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="forecast",
                        serialize=False,
                        to="club.score",
                    ),
                ),
                ("expected", models.FloatField()),
                ("low", models.FloatField()),
                ("high", models.FloatField()),
            ],
        ),
        migrations.CreateModel(
            name="Points",
            fields=[
                (
                    "score",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="points",
                        serialize=False,
                        to="club.score",
                    ),
                ),
                ("value", models.DecimalField(decimal_places=1, max_digits=12)),
            ],
        ),
        migrations.CreateModel(
            name="RatingState",
            fields=[
                (
                    "season",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="rating_state",
                        serialize=False,
                        to="club.season",
                    ),
                ),
                ("purse", models.JSONField()),
                ("skills", models.JSONField()),
                ("squared_errors", models.FloatField()),
                ("scores", models.PositiveIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="ImportedMovement",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100, verbose_name="name")),
                ("pairs", models.PositiveSmallIntegerField()),
                ("rounds", models.PositiveSmallIntegerField()),
                ("asc", models.TextField()),
            ],
            options={
                "verbose_name": "movement",
                "verbose_name_plural": "movements",
                "constraints": [models.UniqueConstraint(fields=("pairs", "rounds"), name="one_movement_a_size")],
            },
        ),
        migrations.CreateModel(
            name="Pin",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("line", models.CharField(max_length=1)),
                (
                    "evening",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="pins", to="club.evening"
                    ),
                ),
                (
                    "player1",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="club.player"),
                ),
                (
                    "player2",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="club.player"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PublishedLine",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("line", models.CharField(max_length=1)),
                ("movement_name", models.CharField(blank=True, max_length=100)),
                ("movement", models.TextField(blank=True)),
                (
                    "evening",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="published_lines", to="club.evening"
                    ),
                ),
            ],
            options={
                "verbose_name": "line-up",
                "verbose_name_plural": "line-ups",
                "ordering": ["line"],
            },
        ),
        migrations.CreateModel(
            name="Placement",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("ranking", models.DecimalField(decimal_places=2, max_digits=12)),
                ("place", models.PositiveSmallIntegerField()),
                (
                    "reason",
                    models.CharField(
                        choices=[
                            ("ranking", "by ranking"),
                            ("pinned", "placed by the committee"),
                            ("room", "moved to keep the lines full"),
                            ("late", "fitted in after publishing"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "player1",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="club.player"),
                ),
                (
                    "player2",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="club.player"),
                ),
                (
                    "line",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="placements",
                        to="ranking.publishedline",
                    ),
                ),
            ],
            options={
                "verbose_name": "place in a line-up",
                "verbose_name_plural": "places in a line-up",
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="PurseMove",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("date", models.DateField()),
                ("line", models.CharField(blank=True, max_length=1)),
                ("points", models.FloatField()),
                ("paid", models.FloatField()),
                ("won", models.FloatField()),
                ("rating", models.FloatField()),
                ("break_even", models.FloatField()),
                (
                    "evening",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="purse_moves",
                        to="club.evening",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="purse_moves", to="club.player"
                    ),
                ),
                (
                    "season",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="purse_moves", to="club.season"
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="purse_moves",
                        to="club.tournament",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Ruleset",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "method",
                    models.CharField(
                        choices=[
                            ("dynamic", "dynamic, in proportion to the score"),
                            ("static", "static, in proportion to the score"),
                            ("place", "in proportion to the place"),
                            ("spread", "spread from the highest score to the lowest"),
                        ],
                        default="dynamic",
                        max_length=10,
                        verbose_name="method",
                    ),
                ),
                (
                    "window",
                    models.PositiveSmallIntegerField(
                        default=6,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(30),
                        ],
                        verbose_name="evenings in the ranking",
                    ),
                ),
                (
                    "width",
                    models.DecimalField(
                        decimal_places=1,
                        default=Decimal("40"),
                        help_text="In points. With 40, line A runs from 100 to 60.",
                        max_digits=4,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="width of a line",
                    ),
                ),
                (
                    "step",
                    models.DecimalField(
                        decimal_places=1,
                        default=Decimal("10"),
                        help_text="In points. With 10, line B starts at 90.",
                        max_digits=4,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="step between lines",
                    ),
                ),
                (
                    "max_score",
                    models.DecimalField(
                        decimal_places=2,
                        default=Decimal("63.5"),
                        help_text="The percentage that earns half a width above the middle of a line.",
                        max_digits=5,
                        validators=[
                            django.core.validators.MinValueValidator(51),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="maximum score",
                    ),
                ),
                ("cap", models.BooleanField(default=False, verbose_name="cap scores at the maximum")),
                (
                    "carry_over",
                    models.CharField(
                        choices=[
                            ("roll", "the last evenings go on counting"),
                            ("average", "everyone starts from their ranking"),
                        ],
                        default="roll",
                        max_length=10,
                        verbose_name="at the start of the season",
                    ),
                ),
                (
                    "max_lines",
                    models.PositiveSmallIntegerField(
                        default=3,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(26),
                        ],
                        verbose_name="most lines",
                    ),
                ),
                (
                    "min_tables",
                    models.PositiveSmallIntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="fewest tables in a line",
                    ),
                ),
                (
                    "rounds",
                    models.PositiveSmallIntegerField(
                        default=6,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(30),
                        ],
                        verbose_name="rounds",
                    ),
                ),
                (
                    "champion_share",
                    models.PositiveSmallIntegerField(
                        default=50,
                        help_text="In percent of the season's evenings.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="attendance of a champion",
                    ),
                ),
                (
                    "evening_weight",
                    models.PositiveSmallIntegerField(
                        default=10,
                        help_text="What an average player pays for each round. 0 leaves club evenings out.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="weight of an evening",
                    ),
                ),
                (
                    "imp_factor",
                    models.DecimalField(
                        decimal_places=2,
                        default=Decimal("6.5"),
                        max_digits=4,
                        validators=[
                            django.core.validators.MinValueValidator(Decimal("0.01")),
                            django.core.validators.MaxValueValidator(50),
                        ],
                        verbose_name="percent for one IMP a board",
                    ),
                ),
                (
                    "vp_factor",
                    models.DecimalField(
                        decimal_places=2,
                        default=Decimal("1.35"),
                        max_digits=4,
                        validators=[
                            django.core.validators.MinValueValidator(Decimal("0.01")),
                            django.core.validators.MaxValueValidator(5),
                        ],
                        verbose_name="percent for one VP a match",
                    ),
                ),
                (
                    "competition",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="defaults",
                        to="club.competition",
                    ),
                ),
                (
                    "season",
                    models.OneToOneField(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="ruleset", to="club.season"
                    ),
                ),
            ],
            options={
                "verbose_name": "settings",
                "verbose_name_plural": "settings",
            },
        ),
        migrations.CreateModel(
            name="Standing",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("date", models.DateField()),
                ("sitting", models.PositiveSmallIntegerField()),
                ("ranking", models.DecimalField(decimal_places=2, max_digits=12)),
                ("change", models.DecimalField(decimal_places=2, max_digits=12, null=True)),
                ("active_in", models.PositiveSmallIntegerField(null=True)),
                ("start_value", models.DecimalField(decimal_places=2, max_digits=12)),
                ("brought", models.JSONField()),
                ("earned_tenths", models.JSONField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="standings", to="club.player"
                    ),
                ),
                (
                    "season",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="standings", to="club.season"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StartValue",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "date",
                    models.DateField(
                        help_text="From this day the start value takes the place of all the player's earlier points.",
                        verbose_name="from",
                    ),
                ),
                (
                    "value",
                    models.DecimalField(
                        decimal_places=2,
                        max_digits=5,
                        validators=[
                            django.core.validators.MinValueValidator(-100),
                            django.core.validators.MaxValueValidator(200),
                        ],
                        verbose_name="start value",
                    ),
                ),
                ("brought", models.JSONField(blank=True, default=list)),
                (
                    "competition",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="start_values",
                        to="club.competition",
                        verbose_name="competition",
                    ),
                ),
                (
                    "given_for",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="start_values",
                        to="club.evening",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="start_values",
                        to="club.player",
                        verbose_name="player",
                    ),
                ),
            ],
            options={
                "verbose_name": "start value",
                "verbose_name_plural": "start values",
                "ordering": ["-date", "player__sort_key"],
            },
        ),
        migrations.CreateModel(
            name="Title",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "partner",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="club.player"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="club.player"),
                ),
                (
                    "season",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="titles", to="club.season"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="LineSummary",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("line", models.CharField(max_length=1)),
                ("average", models.DecimalField(decimal_places=2, max_digits=12)),
                ("had_sit_out", models.BooleanField()),
                (
                    "evening",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="line_summaries", to="club.evening"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("evening", "line"), name="one_summary_a_line")],
            },
        ),
        migrations.AddConstraint(
            model_name="publishedline",
            constraint=models.UniqueConstraint(fields=("evening", "line"), name="one_published_line_a_letter"),
        ),
        migrations.AddConstraint(
            model_name="placement",
            constraint=models.UniqueConstraint(fields=("line", "number"), name="one_pair_a_number"),
        ),
        migrations.AddConstraint(
            model_name="ruleset",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("competition__isnull", False), ("season", None)),
                    models.Q(("competition", None), ("season__isnull", False)),
                    _connector="OR",
                ),
                name="ruleset_has_one_owner",
            ),
        ),
        migrations.AddConstraint(
            model_name="startvalue",
            constraint=models.UniqueConstraint(
                fields=("competition", "player", "date"),
                name="one_start_value_a_day",
                violation_error_message="This player already has a start value on that day.",
            ),
        ),
    ]
