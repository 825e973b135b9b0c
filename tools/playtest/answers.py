"""What the scratch game's process says of a step."""

from dataclasses import dataclass, field
from typing import Any


@dataclass
class Stopped:
    """What outlasts a Server: the time, and the connections that the Portal keeps."""

    time: float
    sessions: dict[int, dict[str, Any]]


@dataclass
class Answer:
    heard: dict[str, str] = field(default_factory=dict)  # by player
    trouble: str = ""  # why the script cannot go on
    is_scripts_fault: bool = False
    stopped: Stopped | None = None
