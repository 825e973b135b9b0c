"""Faults of encounters, lessons, phases and triggers, found on each map that they are met on."""
