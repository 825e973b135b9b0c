import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    operations = [
        migrations.CreateModel(
            name="Edition",
            fields=[
                ("format", models.PositiveSmallIntegerField(default=1)),
                (
                    "digest",
                    models.CharField(max_length=64, primary_key=True, serialize=False),
                ),
                ("data", models.TextField()),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Record",
            fields=[
                ("format", models.PositiveSmallIntegerField(default=1)),
                (
                    "key",
                    models.CharField(max_length=255, primary_key=True, serialize=False),
                ),
                ("data", models.TextField()),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="StoredFight",
            fields=[
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("number", models.BigIntegerField(primary_key=True, serialize=False)),
                ("bout", models.TextField()),
                ("table", models.TextField()),
                ("title", models.TextField()),
                ("ended", models.FloatField(db_index=True, null=True)),
                ("token", models.CharField(max_length=32, null=True, unique=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="StoredSheet",
            fields=[
                ("format", models.PositiveSmallIntegerField(default=1)),
                (
                    "character",
                    models.BigIntegerField(primary_key=True, serialize=False),
                ),
                ("data", models.TextField()),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="StoredChapter",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True,
                        primary_key=True,
                        serialize=False,
                        verbose_name="ID",
                    ),
                ),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("data", models.TextField()),
                (
                    "fight",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="chapters",
                        to="combat.storedfight",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Veteran",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True,
                        primary_key=True,
                        serialize=False,
                        verbose_name="ID",
                    ),
                ),
                ("character", models.BigIntegerField(db_index=True)),
                (
                    "fight",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="veterans",
                        to="combat.storedfight",
                    ),
                ),
            ],
        ),
    ]
