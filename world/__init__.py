"""The game round the fights. `wiring` connects it to them."""
