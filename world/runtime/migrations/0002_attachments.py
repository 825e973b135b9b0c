import json
from typing import Any

from django.db import migrations


def _cause(tags: dict[str, Any], players: list[int]) -> Any:
    """Format 1 named only a trigger that goes off once for each player: for all in the fight."""
    if trigger := tags.get("once"):
        once = {"trigger": trigger, "scope": "player"}
        return {"trigger": trigger, "once": once, "owners": players}
    return json.loads(tags.get("cause", "{}"))


def _typed(tags: dict[str, Any], players: list[int]) -> dict[str, Any]:
    def listed(tag: str) -> list[str]:
        return tags[tag].split(",") if tag in tags else []

    return {
        "renamed": tags["renamed"],
        "encounter": {"key": tags.get("encounter", "")},
        "coach": {"name": tags.get("coach", "")},
        "intrusion": {"sides": listed("intruders"), "spoken_for": listed("spoken for")},
        "game master": {
            "paused_by": int(tags.get("paused by", 0)),
            "undone": int(tags.get("undone", 0)),
        },
        "unpaid": {"players": [int(each) for each in tags.get("unpaid", "").split()]},
        "branches": {"effect": json.loads(tags.get("branches", "null"))},
        "cause": _cause(tags, players),
    }


def type_attachments(apps: Any, editor: Any) -> None:
    """All that the world kept with a fight was text."""
    fights = apps.get_model("combat", "StoredFight").objects.using(editor.connection.alias)
    for row in fights.filter(ended__isnull=True, bout__contains='"attachments"'):
        try:
            bout, seats = json.loads(row.bout), json.loads(row.planning).get("seats", {})
            attachments = _typed(bout["attachments"], [bout["bodies"][who] for who in seats])
        except (ValueError, KeyError):
            continue  # The game logs a damaged fight, and frees its fighters.
        row.bout = json.dumps(bout | {"attachments": attachments})
        row.save()


class Migration(migrations.Migration):
    dependencies = [("running", "0001_initial"), ("combat", "0003_attachments")]

    operations = [migrations.RunPython(type_attachments)]
