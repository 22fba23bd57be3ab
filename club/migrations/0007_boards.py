from decimal import Decimal

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("club", "0006_undoing"),
    ]

    operations = [
        migrations.AddField(
            model_name="evening",
            name="across",
            field=models.BooleanField(default=False, editable=False, verbose_name="scored across the lines"),
        ),
        migrations.AddField(
            model_name="importedevening",
            name="deal_changes",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="importedevening",
            name="was_across",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="score",
            name="boards",
            field=models.PositiveSmallIntegerField(null=True, verbose_name="boards"),
        ),
        migrations.AlterField(
            model_name="changerecord",
            name="kind",
            field=models.CharField(
                choices=[
                    ("result", "result"),
                    ("lineup", "line-up"),
                    ("tournament", "tournament"),
                    ("start_values", "start values"),
                    ("settings", "settings"),
                    ("evenings", "evenings"),
                    ("attendance", "attendance"),
                    ("players", "players"),
                    ("pairs", "regular pairs"),
                    ("links", "personal links"),
                    ("erasure", "person erased"),
                    ("accounts", "accounts"),
                    ("other", "other"),
                    ("merge", "players merged"),
                    ("restore", "backup restored"),
                    ("boards", "boards"),
                ],
                max_length=20,
                verbose_name="what",
            ),
        ),
        migrations.AlterField(
            model_name="evening",
            name="scoring",
            field=models.CharField(
                choices=[
                    ("pairs", "Pairs (percentages)"),
                    ("butler", "Butler (IMPs)"),
                    ("cross_imps", "Cross-IMPs"),
                    ("teams", "Teams (VP)"),
                ],
                default="pairs",
                editable=False,
                max_length=10,
                verbose_name="scoring",
            ),
        ),
        migrations.CreateModel(
            name="DraftUpload",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("deal_changes", models.JSONField(default=list)),
                ("waiting_deals", models.JSONField(default=list)),
                (
                    "evening",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="draft_uploads", to="club.evening"
                    ),
                ),
                (
                    "source",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="draft_upload", to="club.resultimport"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Scoresheet",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("line", models.CharField(max_length=1, verbose_name="line")),
                (
                    "state",
                    models.CharField(
                        choices=[("draft", "draft"), ("confirmed", "confirmed"), ("replaced", "replaced")],
                        default="draft",
                        max_length=10,
                        verbose_name="status",
                    ),
                ),
                (
                    "method",
                    models.CharField(
                        choices=[("matchpoints", "Matchpoints"), ("butler", "Butler"), ("cross_imps", "Cross-IMPs")],
                        default="matchpoints",
                        max_length=12,
                        verbose_name="scoring",
                    ),
                ),
                ("has_own_totals", models.BooleanField(default=False)),
                ("across", models.BooleanField(default=False, verbose_name="scored across the lines")),
                ("was_draft", models.BooleanField(default=False)),
                (
                    "confirmed_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="confirmed_sheets",
                        to="club.resultimport",
                    ),
                ),
                (
                    "evening",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="scoresheets",
                        to="club.evening",
                        verbose_name="evening",
                    ),
                ),
                (
                    "replaced_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="replaced_sheets",
                        to="club.resultimport",
                    ),
                ),
                (
                    "upload",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="sheets",
                        to="club.draftupload",
                    ),
                ),
            ],
            options={
                "verbose_name": "boards of a line",
                "verbose_name_plural": "boards of lines",
                "ordering": ["line"],
            },
        ),
        migrations.CreateModel(
            name="NumberedPair",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("direction", models.CharField(blank=True, max_length=2)),
                (
                    "penalty",
                    models.DecimalField(decimal_places=2, default=Decimal("0"), max_digits=5, verbose_name="penalty"),
                ),
                (
                    "player1",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="club.player"
                    ),
                ),
                (
                    "player2",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="club.player"
                    ),
                ),
                (
                    "sheet",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="pairs", to="club.scoresheet"
                    ),
                ),
            ],
            options={
                "verbose_name": "numbered pair",
                "verbose_name_plural": "numbered pairs",
            },
        ),
        migrations.CreateModel(
            name="Correction",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("result", "result corrected"),
                            ("added", "result added"),
                            ("not_played", "not played"),
                            ("directions", "directions swapped"),
                            ("declarer", "declarer corrected"),
                            ("fouled", "fouled board"),
                            ("ruling", "director's score"),
                            ("checked", "checked and fine"),
                            ("penalty", "penalty"),
                            ("seats", "partners' seats swapped"),
                        ],
                        max_length=12,
                        verbose_name="what",
                    ),
                ),
                ("results", models.JSONField(default=list)),
                ("doubts", models.JSONField(default=list)),
                ("penalty", models.DecimalField(decimal_places=2, default=0, max_digits=5)),
                ("reason", models.CharField(blank=True, max_length=200, verbose_name="reason")),
                ("who", models.CharField(blank=True, max_length=150, verbose_name="who")),
                ("made_at", models.DateTimeField(auto_now_add=True, verbose_name="when")),
                ("undone_by", models.CharField(blank=True, max_length=150)),
                ("undone_at", models.DateTimeField(null=True)),
                ("token", models.CharField(max_length=32)),
                (
                    "pair",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="corrections",
                        to="club.numberedpair",
                    ),
                ),
                (
                    "sheet",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="corrections", to="club.scoresheet"
                    ),
                ),
            ],
            options={
                "verbose_name": "correction",
                "verbose_name_plural": "corrections",
                "ordering": ["-id"],
            },
        ),
        migrations.CreateModel(
            name="TableResult",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("board", models.PositiveSmallIntegerField(verbose_name="board")),
                ("round", models.PositiveSmallIntegerField(null=True, verbose_name="round")),
                ("table", models.PositiveSmallIntegerField(null=True, verbose_name="table")),
                ("contract", models.CharField(blank=True, max_length=5, verbose_name="contract")),
                ("declarer", models.CharField(blank=True, max_length=1, verbose_name="declarer")),
                ("tricks", models.PositiveSmallIntegerField(null=True, verbose_name="tricks")),
                ("lead", models.CharField(blank=True, max_length=2, verbose_name="lead")),
                ("score", models.SmallIntegerField(null=True, verbose_name="score")),
                ("ruling", models.JSONField(null=True)),
                ("is_fouled", models.BooleanField(default=False)),
                ("is_missing", models.BooleanField(default=False)),
                (
                    "east_west",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="club.numberedpair"
                    ),
                ),
                (
                    "north_south",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="club.numberedpair"
                    ),
                ),
                (
                    "sheet",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to="club.scoresheet",
                    ),
                ),
            ],
            options={
                "verbose_name": "table result",
                "verbose_name_plural": "table results",
            },
        ),
        migrations.CreateModel(
            name="Deal",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("line", models.CharField(blank=True, max_length=1, verbose_name="line")),
                ("board", models.PositiveSmallIntegerField(verbose_name="board")),
                ("hands", models.CharField(max_length=69)),
                ("makeable", models.JSONField(null=True)),
                (
                    "evening",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deals",
                        to="club.evening",
                        verbose_name="evening",
                    ),
                ),
            ],
            options={
                "verbose_name": "deal",
                "verbose_name_plural": "deals",
                "ordering": ["board", "line"],
                "constraints": [models.UniqueConstraint(fields=("evening", "line", "board"), name="one_deal_a_board")],
            },
        ),
        migrations.AddConstraint(
            model_name="scoresheet",
            constraint=models.UniqueConstraint(
                condition=models.Q(("state", "replaced"), _negated=True),
                fields=("evening", "line", "state"),
                name="one_scoresheet_a_line",
            ),
        ),
        migrations.AddConstraint(
            model_name="numberedpair",
            constraint=models.UniqueConstraint(fields=("sheet", "number", "direction"), name="one_numbered_pair"),
        ),
        migrations.AddConstraint(
            model_name="correction",
            constraint=models.UniqueConstraint(fields=("token", "sheet"), name="one_correction_a_form"),
        ),
        migrations.AddConstraint(
            model_name="tableresult",
            constraint=models.UniqueConstraint(fields=("sheet", "board", "north_south"), name="plays_a_board_once"),
        ),
        migrations.AddConstraint(
            model_name="tableresult",
            constraint=models.CheckConstraint(
                condition=models.Q(("north_south", models.F("east_west")), _negated=True), name="two_pairs_a_table"
            ),
        ),
        migrations.AddConstraint(
            model_name="tableresult",
            constraint=models.CheckConstraint(
                condition=models.Q(("board__gte", 1), models.Q(("tricks__gt", 13), _negated=True)),
                name="board_and_tricks_exist",
            ),
        ),
    ]
