"""Who is told of a fight, and how: as text, and as JSON messages."""
