"""Hexagonal maps from the Tiled editor, as zone files."""

from world.zoning.tiled.importing import Imported, import_map
from world.zoning.tiled.placing import Box

__all__ = ["Box", "Imported", "import_map"]
