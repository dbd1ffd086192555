"""Gunnery: the tables on a card, a shot between two vehicles, and its odds."""
