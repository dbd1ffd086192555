"""Keeping games and a player's own cards on disk."""
