"""What players type. A command parses, calls and replies; it holds no rule."""
