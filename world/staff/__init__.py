"""What staff do to run a scene."""
