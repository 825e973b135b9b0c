"""Triggers at run time: what sets them off, whether they hold, and what they do."""
