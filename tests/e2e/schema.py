"""Checks real traffic against the published schema."""

import json
from pathlib import Path

from jsonschema import Draft202012Validator

_PUBLISHED = Path(__file__).parents[2] / "web/static/messages.schema.json"
_VALIDATOR = Draft202012Validator(json.loads(_PUBLISHED.read_text()))


def check_traffic(messages):
    for name, body in messages:
        if name.startswith(("Char.", "Room.", "Combat.", "Core.Error")):
            _VALIDATOR.validate({name: body})
