"""Activities: a party goes through fights, votes and rests in a room of its own."""
