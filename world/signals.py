"""What characters do, for `world.wiring` to answer. Receivers take keyword arguments."""

from django.dispatch import Signal

moved = Signal()  # character, source, move_type
logged_in = Signal()  # character
deleted = Signal()  # character, who is still there
said = Signal()  # character, text
posed = Signal()  # character, text
