"""Hexagonal maps from the Tiled editor, as zone files."""

from world.zonefile.tiled.importing import Imported, import_map
from world.zonefile.tiled.placing import Box

__all__ = ["Box", "Imported", "import_map"]
