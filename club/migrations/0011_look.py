import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("club", "0010_regulations"),
    ]

    operations = [
        migrations.CreateModel(
            name="LogoFile",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=60, unique=True)),
                ("content", models.BinaryField()),
            ],
        ),
        migrations.AddField(
            model_name="club",
            name="colour",
            field=models.CharField(
                blank=True,
                default="",
                max_length=7,
                validators=[
                    django.core.validators.RegexValidator(
                        "\\A#[0-9a-f]{6}\\Z", "Write a colour as # and six digits, such as #1a4f8b."
                    )
                ],
                verbose_name="club colour",
            ),
        ),
        migrations.AddField(
            model_name="club",
            name="logo",
            field=models.CharField(blank=True, default="", editable=False, max_length=60, verbose_name="logo"),
        ),
    ]
