"""Doors stay as they were left, until the builder describes them differently."""

from world.running import notes
from world.zoning.model import Door
from world.zoning.places import DoorState


def state_of(door: Door) -> DoorState:
    left = notes.recall(None, f"door {door.id}", tuple[DoorState, DoorState])
    return left[1] if left and left[0] == door.state else door.state


def leave(door: Door, state: DoorState) -> None:
    notes.keep(None, f"door {door.id}", (door.state, state))
