"""Conversations, quests and things at run time."""
