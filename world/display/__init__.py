"""A room and its panels as JSON messages, for clients that offer clicks."""
