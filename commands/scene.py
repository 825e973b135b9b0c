"""Staff running a scene."""
