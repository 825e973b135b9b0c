"""Everything between a player's socket and the game.

In the Portal, which holds the connections: `telnet`, `websocket`, `portal` and `rendering`.
In the Server, which holds the game: `session`, `inputs`, `turns`, `dispatch`, `messages` and
`logins`.
"""
