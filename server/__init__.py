"""The game's processes: settings, the database, protocols and accounts."""
