from decimal import Decimal

import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

import club.models.fields


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Competition",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=60, unique=True, verbose_name="name")),
                (
                    "slug",
                    models.SlugField(
                        help_text="Links that members have saved stop working when this changes.",
                        max_length=60,
                        unique=True,
                        verbose_name="name in web addresses",
                    ),
                ),
                (
                    "weekday",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        choices=[
                            (0, "Monday"),
                            (1, "Tuesday"),
                            (2, "Wednesday"),
                            (3, "Thursday"),
                            (4, "Friday"),
                            (5, "Saturday"),
                            (6, "Sunday"),
                        ],
                        null=True,
                        verbose_name="playing day",
                    ),
                ),
                ("shows_purse", models.BooleanField(default=True, verbose_name="show the purse rating")),
                ("members_dated", models.DateField(editable=False, null=True)),
            ],
            options={
                "verbose_name": "competition",
                "verbose_name_plural": "competitions",
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Club",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100, verbose_name="name")),
            ],
            options={
                "verbose_name": "club",
                "verbose_name_plural": "club",
                "constraints": [models.CheckConstraint(condition=models.Q(("id", 1)), name="one_club")],
            },
        ),
        migrations.CreateModel(
            name="Evening",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("date", models.DateField(verbose_name="date")),
                (
                    "sitting",
                    models.PositiveSmallIntegerField(
                        default=1,
                        help_text="1, unless the club plays twice that day.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(9),
                        ],
                        verbose_name="sitting",
                    ),
                ),
                (
                    "title",
                    models.CharField(
                        blank=True, help_text="For instance: Christmas drive.", max_length=60, verbose_name="occasion"
                    ),
                ),
                ("counts", models.BooleanField(default=True, verbose_name="counts for the ranking")),
                (
                    "rounds",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="Only if it differs from the season's setting.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(30),
                        ],
                        verbose_name="rounds",
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("planned", "planned"),
                            ("published", "line-up published"),
                            ("played", "played"),
                            ("cancelled", "cancelled"),
                        ],
                        default="planned",
                        editable=False,
                        max_length=10,
                        verbose_name="status",
                    ),
                ),
                (
                    "scoring",
                    models.CharField(
                        choices=[
                            ("pairs", "Pairs (percentages)"),
                            ("butler", "Butler (IMPs)"),
                            ("teams", "Teams (VP)"),
                        ],
                        default="pairs",
                        editable=False,
                        max_length=10,
                        verbose_name="scoring",
                    ),
                ),
                ("divisor", models.PositiveSmallIntegerField(default=1, editable=False)),
                ("revision", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "competition",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="evenings",
                        to="club.competition",
                        verbose_name="competition",
                    ),
                ),
            ],
            options={
                "verbose_name": "evening",
                "verbose_name_plural": "evenings",
                "ordering": ["date", "sitting"],
            },
        ),
        migrations.CreateModel(
            name="ResultImport",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                ("token", models.CharField(max_length=32, unique=True)),
                ("added_seasons", models.JSONField(default=list)),
                ("members_dated", models.DateField(null=True)),
                (
                    "competition",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="imports", to="club.competition"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("first_name", models.CharField(blank=True, max_length=60, verbose_name="first name")),
                ("infix", models.CharField(blank=True, max_length=30, verbose_name="infix")),
                ("surname", models.CharField(max_length=100, verbose_name="surname")),
                ("sort_key", club.models.fields.FoldedNameField(editable=False)),
                (
                    "federation_number",
                    models.PositiveBigIntegerField(
                        blank=True,
                        null=True,
                        unique=True,
                        validators=[django.core.validators.MinValueValidator(1)],
                        verbose_name="federation number",
                    ),
                ),
                (
                    "is_guest",
                    models.BooleanField(
                        default=False, help_text="A guest has a ranking, but is not listed.", verbose_name="guest"
                    ),
                ),
                (
                    "joined_on",
                    models.DateField(
                        blank=True,
                        help_text="Before this day the player counts as a guest.",
                        null=True,
                        verbose_name="member since",
                    ),
                ),
                (
                    "left_on",
                    models.DateField(
                        blank=True,
                        help_text="From this day the player is no longer listed.",
                        null=True,
                        verbose_name="left on",
                    ),
                ),
                (
                    "needs_fixed_table",
                    models.BooleanField(
                        default=False,
                        help_text="Gets a pair number that stays at one table.",
                        verbose_name="needs a fixed table",
                    ),
                ),
                (
                    "added_by",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="added_players",
                        to="club.resultimport",
                    ),
                ),
            ],
            options={
                "verbose_name": "player",
                "verbose_name_plural": "players",
                "ordering": ["sort_key", "id"],
            },
        ),
        migrations.CreateModel(
            name="KeptFile",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(blank=True, max_length=255)),
                ("content", models.BinaryField()),
                (
                    "source",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="files", to="club.resultimport"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ImportedEvening",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("fields_before", models.JSONField(null=True)),
                ("scores_before", models.JSONField()),
                (
                    "evening",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="imports", to="club.evening"
                    ),
                ),
                (
                    "source",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="evenings", to="club.resultimport"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Score",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("line", models.CharField(max_length=1, verbose_name="line")),
                ("value", models.DecimalField(decimal_places=2, max_digits=7, verbose_name="score")),
                (
                    "evening",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="scores",
                        to="club.evening",
                        verbose_name="evening",
                    ),
                ),
            ],
            options={
                "verbose_name": "score",
                "verbose_name_plural": "scores",
            },
        ),
        migrations.CreateModel(
            name="Participation",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("position", models.PositiveSmallIntegerField()),
                (
                    "excuse",
                    models.CharField(
                        blank=True,
                        help_text="With a reason here, the score does not move this player's ranking. The reason is not public.",
                        max_length=100,
                        verbose_name="does not count, because",
                    ),
                ),
                (
                    "evening",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="participations",
                        to="club.evening",
                        verbose_name="evening",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="participations",
                        to="club.player",
                        verbose_name="player",
                    ),
                ),
                (
                    "score",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="participations",
                        to="club.score",
                        verbose_name="score",
                    ),
                ),
            ],
            options={
                "verbose_name": "player's score",
                "verbose_name_plural": "players' scores",
            },
        ),
        migrations.CreateModel(
            name="Season",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("year", models.PositiveSmallIntegerField(editable=False, verbose_name="year")),
                (
                    "starts_on",
                    models.DateField(
                        help_text="Later seasons start on the same day of the year.", verbose_name="first day"
                    ),
                ),
                ("closed", models.BooleanField(default=False, editable=False, verbose_name="closed")),
                (
                    "competition",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seasons",
                        to="club.competition",
                        verbose_name="competition",
                    ),
                ),
            ],
            options={
                "verbose_name": "season",
                "verbose_name_plural": "seasons",
                "ordering": ["competition", "-year"],
            },
        ),
        migrations.AddField(
            model_name="evening",
            name="season",
            field=models.ForeignKey(
                editable=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="evenings",
                to="club.season",
                verbose_name="season",
            ),
        ),
        migrations.CreateModel(
            name="Spelling",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=200, verbose_name="name")),
                (
                    "federation_number",
                    models.PositiveBigIntegerField(blank=True, null=True, verbose_name="federation number"),
                ),
                (
                    "learnt_from",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="spellings",
                        to="club.resultimport",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="spellings", to="club.player"
                    ),
                ),
            ],
            options={
                "verbose_name": "other spelling",
                "verbose_name_plural": "other spellings",
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Tournament",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("date", models.DateField(verbose_name="date")),
                ("name", models.CharField(max_length=100, verbose_name="name")),
                (
                    "rounds",
                    models.PositiveSmallIntegerField(
                        help_text="Without the play-off.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(20),
                        ],
                        verbose_name="Swiss rounds",
                    ),
                ),
                (
                    "weight",
                    models.DecimalField(
                        decimal_places=2,
                        default=3,
                        help_text="What an average player pays for each round.",
                        max_digits=4,
                        validators=[
                            django.core.validators.MinValueValidator(Decimal("0.01")),
                            django.core.validators.MaxValueValidator(40),
                        ],
                        verbose_name="weight",
                    ),
                ),
                (
                    "competition",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="tournaments",
                        to="club.competition",
                        verbose_name="competition",
                    ),
                ),
            ],
            options={
                "verbose_name": "tournament",
                "verbose_name_plural": "tournaments",
                "ordering": ["date", "id"],
            },
        ),
        migrations.CreateModel(
            name="TournamentEntry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("entrant", models.PositiveIntegerField()),
                ("points", models.PositiveSmallIntegerField()),
                ("rounds_played", models.PositiveSmallIntegerField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="tournament_entries", to="club.player"
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="entries", to="club.tournament"
                    ),
                ),
            ],
            options={
                "verbose_name": "tournament entry",
                "verbose_name_plural": "tournament entries",
                "ordering": ["entrant", "id"],
            },
        ),
        migrations.CreateModel(
            name="Holiday",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("starts_on", models.DateField(verbose_name="first day")),
                ("ends_on", models.DateField(verbose_name="last day")),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="holidays",
                        to="club.player",
                        verbose_name="player",
                    ),
                ),
            ],
            options={
                "verbose_name": "holiday",
                "verbose_name_plural": "holidays",
                "ordering": ["-ends_on", "player__sort_key"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("ends_on__gte", models.F("starts_on"))),
                        name="holiday_ends_after_start",
                        violation_error_message="The last day cannot lie before the first.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Attendance",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("is_coming", models.BooleanField()),
                (
                    "evening",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="attendances", to="club.evening"
                    ),
                ),
                (
                    "partner",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="club.player"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="attendances", to="club.player"
                    ),
                ),
            ],
            options={
                "verbose_name": "attendance",
                "verbose_name_plural": "attendance",
                "constraints": [
                    models.UniqueConstraint(fields=("evening", "player"), name="one_attendance_an_evening"),
                    models.UniqueConstraint(fields=("evening", "partner"), name="in_one_pair_an_evening"),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("partner", None),
                            models.Q(("is_coming", True), models.Q(("partner", models.F("player")), _negated=True)),
                            _connector="OR",
                        ),
                        name="partner_is_another",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="RegularPair",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("starts_on", models.DateField(verbose_name="first day")),
                ("ends_on", models.DateField(blank=True, null=True, verbose_name="last day")),
                (
                    "competition",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="pairs",
                        to="club.competition",
                        verbose_name="competition",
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
            ],
            options={
                "verbose_name": "regular pair",
                "verbose_name_plural": "regular pairs",
                "ordering": ["player1__sort_key", "-starts_on"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("player1", models.F("player2")), _negated=True),
                        name="pair_of_two",
                        violation_error_message="Choose two different players.",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("ends_on", None), ("ends_on__gte", models.F("starts_on")), _connector="OR"),
                        name="pair_ends_after_start",
                        violation_error_message="The last day cannot lie before the first.",
                    ),
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("joined_on", None), ("left_on", None), ("left_on__gte", models.F("joined_on")), _connector="OR"
                ),
                name="leaves_after_joining",
                violation_error_message="A member cannot leave before joining.",
            ),
        ),
        migrations.AddConstraint(
            model_name="score",
            constraint=models.CheckConstraint(condition=models.Q(("line__regex", "^[A-Z]$")), name="line_is_a_letter"),
        ),
        migrations.AddConstraint(
            model_name="participation",
            constraint=models.UniqueConstraint(fields=("evening", "player"), name="plays_once_an_evening"),
        ),
        migrations.AddConstraint(
            model_name="participation",
            constraint=models.UniqueConstraint(fields=("score", "position"), name="one_player_a_position"),
        ),
        migrations.AddConstraint(
            model_name="participation",
            constraint=models.CheckConstraint(condition=models.Q(("position__in", [1, 2])), name="two_players_a_score"),
        ),
        migrations.AddConstraint(
            model_name="season",
            constraint=models.UniqueConstraint(fields=("competition", "year"), name="one_season_a_year"),
        ),
        migrations.AddConstraint(
            model_name="season",
            constraint=models.CheckConstraint(
                condition=models.Q(("starts_on__year", models.F("year"))), name="season_starts_in_year"
            ),
        ),
        migrations.AddConstraint(
            model_name="evening",
            constraint=models.UniqueConstraint(
                fields=("competition", "date", "sitting"),
                name="one_evening_a_sitting",
                violation_error_message="This competition already has an evening with that date and sitting.",
            ),
        ),
        migrations.AddConstraint(
            model_name="evening",
            constraint=models.CheckConstraint(
                condition=models.Q(("divisor__gte", 1), ("sitting__gte", 1)), name="evening_counts_from_one"
            ),
        ),
        migrations.AddConstraint(
            model_name="tournament",
            constraint=models.UniqueConstraint(
                fields=("competition", "date", "name"),
                name="one_tournament_a_name_and_day",
                violation_error_message="There is a tournament with that name and date already.",
            ),
        ),
        migrations.AddConstraint(
            model_name="tournamententry",
            constraint=models.UniqueConstraint(fields=("tournament", "player"), name="enters_once"),
        ),
    ]
