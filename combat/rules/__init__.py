"""The rules, pure and once: no Evennia, Django, clock or I/O. Start at `round.resolve`."""
