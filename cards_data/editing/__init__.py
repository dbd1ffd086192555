"""Changing a card: its fields as a player reads and types them, and changes kept apart from the card."""
