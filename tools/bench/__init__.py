"""Driving a real server with real clients."""
