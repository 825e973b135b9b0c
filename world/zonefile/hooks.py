"""The one way to add conditions and effects in Python: hooks.py in the data folder."""

import runpy
import traceback
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from combat.yaml.faults import Fault, FaultsError


class Hooks(Struct, frozen=True):
    conditions: dict[str, Callable[..., object]] = {}
    effects: dict[str, Callable[..., object]] = {}
    text: str = ""  # of the file, in which the checker looks for what they may give or set


def load_hooks(data: Path | None) -> Hooks:
    if data is None or not (file := data / "hooks.py").exists():
        return Hooks()
    try:
        names = runpy.run_path(str(file))
        text = file.read_text("utf-8", errors="replace")
        return Hooks(dict(names.get("CONDITIONS", {})), dict(names.get("EFFECTS", {})), text)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        line = max(
            (frame.lineno or 0 for frame in frames if frame.filename == str(file)), default=0
        )
        raise FaultsError([Fault(str(file), line, f"{type(error).__name__}: {error}")]) from None
