"""A fight, whole. It imports nothing else of ours, so any Evennia game can use it."""
