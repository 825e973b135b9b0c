"""Zones as builders write them: the format, its checks, and the world that they add up to."""
