from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True
    dependencies = [("objects", "0001_initial")]
    operations = [
        migrations.CreateModel(
            "Loaded",
            [
                ("id", models.AutoField(primary_key=True, serialize=False)),
                ("sources", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            "Piece",
            [
                (
                    "thing",
                    models.OneToOneField(
                        "objects.objectdb",
                        models.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                    ),
                ),
                ("kind", models.CharField(max_length=8)),
                ("key", models.CharField(max_length=500)),
                ("stamp", models.TextField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("kind", "key"), name="one_piece_to_a_key")
                ]
            },
        ),
        migrations.CreateModel(
            "Note",
            [
                ("id", models.BigAutoField(primary_key=True, serialize=False)),
                (
                    "holder",
                    models.ForeignKey(
                        "objects.objectdb", models.CASCADE, null=True, related_name="+"
                    ),
                ),
                ("key", models.CharField(max_length=500)),
                ("value", models.TextField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("key", "holder"), name="one_note_to_a_key")
                ]
            },
        ),
    ]
