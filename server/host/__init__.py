"""Running a game on a host: its data folder, database and processes."""
