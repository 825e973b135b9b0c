"""Evennia typeclasses: thin handles on fighters, rooms, exits and items."""
