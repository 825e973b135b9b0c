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
    ]
