"""The little that knows every kind of game."""
