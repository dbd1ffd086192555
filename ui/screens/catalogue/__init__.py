"""Searching and browsing the types, and the parts of a card that need no game."""
