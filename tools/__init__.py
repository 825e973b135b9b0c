"""The `wulin` command, and all that only it needs."""
