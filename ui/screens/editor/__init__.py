"""Changing a card, for one game or as a type of the player's own."""
