"""Changing a game: on this device, from another, and by mail."""
