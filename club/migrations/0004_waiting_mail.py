import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("club", "0003_running"),
    ]

    operations = [
        migrations.CreateModel(
            name="WaitingMail",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("language", models.CharField(max_length=10)),
                ("link_address", models.TextField(blank=True)),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now, null=True)),
                ("claimed_until", models.DateTimeField(null=True)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                (
                    "failure",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("unreachable", "The mail server cannot be reached, or does not answer."),
                            ("encryption", "No secure connection could be made with the mail server."),
                            ("login", "The mail server does not accept the club's user name or password."),
                            ("sender", "The mail server does not accept mail from the club."),
                            ("postponed", "The mail server does not take this mail at the moment."),
                            ("refused", "The mail server refuses this mail or this address."),
                            ("other", "The mail could not be sent."),
                        ],
                        max_length=20,
                    ),
                ),
                ("failure_detail", models.TextField(blank=True)),
                (
                    "link",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="club.personallink"
                    ),
                ),
                (
                    "notice",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="club.notice"
                    ),
                ),
                (
                    "reader",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="waiting_mail", to="club.player"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "default_permissions": ["change"],
            },
        ),
    ]
