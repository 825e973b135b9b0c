"""Fights in the running game: stored first, told after. Start at `orders.give`."""
