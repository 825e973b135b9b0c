"""From a zone's words to a Fight, and on through its rounds, for the game and the simulator."""
