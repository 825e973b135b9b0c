"""Everything between a player's socket and Evennia's command handler.

In the Portal, which holds the connections: `telnet`, `telnet_options`, `line_editing`, `charsets`,
`websocket`, `portal` and `rendering`.
In the Server, which holds the game: `session`, `inputs`, `input_queue`, `input_costs`,
`stacking`, `semicolons`, `prompting`, `questions`, `listening` and `mudlet`.
"""
