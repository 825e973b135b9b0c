"""Settings, and the hooks that Evennia calls."""
