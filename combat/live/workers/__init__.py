"""Heavy, pure work, done in other processes. A worker imports this file, so it stays empty."""
