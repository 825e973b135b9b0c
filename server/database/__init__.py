"""The game's database: opening it, making and upgrading it, and copying it."""
