import datetime

import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

import club.models.link


class Migration(migrations.Migration):
    dependencies = [
        ("club", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="PersonalLink",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="link",
                        serialize=False,
                        to="club.player",
                    ),
                ),
                ("token", models.CharField(default=club.models.link.new_token, max_length=26, unique=True)),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                ("mailed_at", models.DateTimeField(null=True)),
            ],
            options={
                "verbose_name": "personal link",
                "verbose_name_plural": "personal links",
            },
        ),
        migrations.AddField(
            model_name="attendance",
            name="seeks_partner",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="club",
            name="allows_search_engines",
            field=models.BooleanField(
                default=False,
                help_text="With this on, searching the web for a member's name may lead to their results.",
                verbose_name="let search engines in",
            ),
        ),
        migrations.AddField(
            model_name="competition",
            name="closes_at",
            field=models.TimeField(
                default=datetime.time(12, 0),
                help_text="After this, members cannot sign off or on by themselves.",
                verbose_name="signing off closes at",
            ),
        ),
        migrations.AddField(
            model_name="competition",
            name="closes_days_before",
            field=models.PositiveSmallIntegerField(
                default=0,
                help_text="0 is the day itself, 1 the day before.",
                validators=[django.core.validators.MaxValueValidator(6)],
                verbose_name="days before the evening",
            ),
        ),
        migrations.AddField(
            model_name="competition",
            name="whom_to_call",
            field=models.CharField(
                blank=True,
                help_text="A name and a telephone number. Only members see this, behind their personal link.",
                max_length=200,
                verbose_name="whom to call after that",
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="email",
            field=models.EmailField(
                blank=True,
                help_text="For confirmations and a lost link. It is never public.",
                max_length=254,
                verbose_name="e-mail address",
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="hides_name",
            field=models.BooleanField(
                default=False,
                help_text="Public pages and downloads show a number instead.",
                verbose_name="hide the name",
            ),
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("both_off", "Both Off"),
                            ("off", "Off"),
                            ("both_on", "Both On"),
                            ("on", "On"),
                            ("with_other", "With Other"),
                            ("seeking", "Seeking"),
                            ("seeking_instead", "Seeking Instead"),
                            ("away", "Away"),
                        ],
                        max_length=20,
                    ),
                ),
                ("first_day", models.DateField(null=True)),
                ("last_day", models.DateField(null=True)),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                ("made_by", models.CharField(blank=True, max_length=150)),
                ("undone_at", models.DateTimeField(null=True)),
                ("undone_by", models.CharField(blank=True, max_length=150)),
                ("changed", models.JSONField(default=list)),
                ("holiday_ids", models.JSONField(default=list)),
                ("concerns", models.ManyToManyField(related_name="notices_seen", to="club.player")),
                (
                    "evening",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notices",
                        to="club.evening",
                    ),
                ),
                (
                    "other",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="club.player"
                    ),
                ),
                (
                    "partner",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="club.player"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="notices", to="club.player"
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
            },
        ),
    ]
