"""Conversations and the journal."""
