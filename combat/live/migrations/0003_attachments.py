import json
from typing import Any

from django.db import migrations


def attach_tags(apps: Any, editor: Any) -> None:
    """A fight's tags become its fields and attachments. A finished fight needs none of them."""
    fights = apps.get_model("combat", "StoredFight").objects.using(editor.connection.alias)
    for row in fights.filter(ended__isnull=True, bout__contains='"tags"'):
        try:
            bout = json.loads(row.bout)
        except ValueError:
            continue  # The game logs a damaged fight, and frees its fighters.
        tags = bout.pop("tags", {})
        bout["apart"], bout["own_map"] = bool(tags.pop("apart", "")), bool(tags.pop("own map", ""))
        bout["attachments"] = tags | {"renamed": json.loads(tags.get("renamed", "{}"))}
        row.bout = json.dumps(bout)
        row.save()


class Migration(migrations.Migration):
    dependencies = [("combat", "0002_plain_names")]

    operations = [migrations.RunPython(attach_tags)]
