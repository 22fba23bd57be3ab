import django.db.models.deletion
from django.db import migrations, models

import club.models.link


class Migration(migrations.Migration):
    dependencies = [
        ("club", "0009_bridgemates"),
    ]

    operations = [
        migrations.CreateModel(
            name="GuestRequest",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100, verbose_name="name")),
                (
                    "partner_stays_away",
                    models.BooleanField(default=False, verbose_name="the regular partner is not coming"),
                ),
                ("is_declined", models.BooleanField(default=False, verbose_name="declined")),
                ("was_coming", models.BooleanField(editable=False)),
            ],
            options={
                "verbose_name": "request to bring a guest",
                "verbose_name_plural": "requests to bring a guest",
                "ordering": ["id"],
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="MailedResult",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("date", models.DateField()),
                ("sitting", models.PositiveSmallIntegerField()),
                ("line", models.CharField(max_length=1)),
                ("place", models.PositiveSmallIntegerField()),
                ("percentage", models.DecimalField(decimal_places=2, max_digits=12)),
            ],
            options={
                "ordering": ["id"],
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="ResultMailWish",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("is_wanted", models.BooleanField(verbose_name="wanted")),
                ("stop_key", models.CharField(default=club.models.link.new_token, max_length=26, unique=True)),
                ("language", models.CharField(max_length=10, verbose_name="language")),
                ("site_address", models.TextField(verbose_name="address of the site")),
            ],
            options={
                "verbose_name": "result by e-mail",
                "verbose_name_plural": "results by e-mail",
                "ordering": ["id"],
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="TypedSlam",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "contract",
                    models.CharField(
                        choices=[
                            ("6C", "6♣︎"),
                            ("6D", "6♦︎"),
                            ("6H", "6♥︎"),
                            ("6S", "6♠︎"),
                            ("6NT", "6NT"),
                            ("7C", "7♣︎"),
                            ("7D", "7♦︎"),
                            ("7H", "7♥︎"),
                            ("7S", "7♠︎"),
                            ("7NT", "7NT"),
                        ],
                        max_length=3,
                        verbose_name="contract",
                    ),
                ),
                ("made", models.BooleanField(verbose_name="made")),
                ("board", models.PositiveSmallIntegerField(blank=True, null=True, verbose_name="board")),
            ],
            options={
                "verbose_name": "typed slam",
                "verbose_name_plural": "typed slams",
                "ordering": ["id"],
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="notice",
            name="second_partner",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="club.player"
            ),
        ),
        migrations.AddField(
            model_name="regularpair",
            name="player3",
            field=models.ForeignKey(
                blank=True,
                help_text="Only for a trio: three players who take turns, and count as one pair.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="club.player",
                verbose_name="player 3",
            ),
        ),
        migrations.AddField(
            model_name="waitingmail",
            name="evening",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="club.evening"
            ),
        ),
        migrations.AlterField(
            model_name="notice",
            name="kind",
            field=models.CharField(
                choices=[
                    ("both_off", "Both Off"),
                    ("off", "Off"),
                    ("both_on", "Both On"),
                    ("on", "On"),
                    ("with_other", "With Other"),
                    ("seeking", "Seeking"),
                    ("seeking_instead", "Seeking Instead"),
                    ("away", "Away"),
                    ("rests", "Rests"),
                ],
                max_length=20,
            ),
        ),
        migrations.AddConstraint(
            model_name="regularpair",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("player3", None),
                    models.Q(
                        ("player3", models.F("player1")),
                        ("player3", models.F("player2")),
                        _connector="OR",
                        _negated=True,
                    ),
                    _connector="OR",
                ),
                name="trio_of_three",
                violation_error_message="Choose three different players.",
            ),
        ),
        migrations.AddField(
            model_name="guestrequest",
            name="evening",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="guest_requests",
                to="club.evening",
                verbose_name="evening",
            ),
        ),
        migrations.AddField(
            model_name="guestrequest",
            name="partner_then",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="club.player"
            ),
        ),
        migrations.AddField(
            model_name="guestrequest",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="guest_requests", to="club.player"
            ),
        ),
        migrations.AddField(
            model_name="mailedresult",
            name="competition",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="club.competition"
            ),
        ),
        migrations.AddField(
            model_name="resultmailwish",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="result_mail_wishes", to="club.player"
            ),
        ),
        migrations.AddField(
            model_name="mailedresult",
            name="wish",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="mailed", to="club.resultmailwish"
            ),
        ),
        migrations.AddField(
            model_name="typedslam",
            name="evening",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="typed_slams",
                to="club.evening",
                verbose_name="evening",
            ),
        ),
        migrations.AddField(
            model_name="typedslam",
            name="player1",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to="club.player", verbose_name="player 1"
            ),
        ),
        migrations.AddField(
            model_name="typedslam",
            name="player2",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to="club.player", verbose_name="player 2"
            ),
        ),
        migrations.AddConstraint(
            model_name="guestrequest",
            constraint=models.UniqueConstraint(fields=("evening", "player"), name="one_guest_an_evening"),
        ),
        migrations.AddConstraint(
            model_name="typedslam",
            constraint=models.CheckConstraint(
                condition=models.Q(("player1", models.F("player2")), _negated=True), name="slam_of_two_players"
            ),
        ),
    ]
