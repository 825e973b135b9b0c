"""Settings, lifecycle, protocols and the `wulin` command."""
