"""Hexagonal maps from the Tiled editor, as zone files."""
