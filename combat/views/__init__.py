"""The views. Each renders the same state and events, as the reader may see them."""
