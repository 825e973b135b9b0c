from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("combat", "0001_initial")]

    operations = [
        migrations.RenameModel("Edition", "StoredRulebook"),
        migrations.RenameModel("StoredChapter", "StoredHistoryEntry"),
        migrations.RenameModel("Veteran", "Participant"),
        migrations.RenameField("StoredFight", "table", "planning"),
        migrations.AlterField(
            "StoredHistoryEntry",
            "fight",
            models.ForeignKey("combat.storedfight", models.CASCADE, related_name="history"),
        ),
        migrations.AlterField(
            "Participant",
            "fight",
            models.ForeignKey("combat.storedfight", models.CASCADE, related_name="participants"),
        ),
    ]
