"""The `combat` command and all that follows it."""
