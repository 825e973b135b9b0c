"""This game's own Python. Every module here is loaded at the start."""
