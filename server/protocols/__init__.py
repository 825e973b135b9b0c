"""Everything between a player's socket and Evennia's command handler.

In the Portal, which holds the connections: `telnet`, `websocket`, `portal` and `rendering`.
In the Server, which holds the game: `session`, `inputs`, `input_queue` and `input_costs`.
"""
