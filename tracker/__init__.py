"""What happens in a game: state, commands, undo, views and storage."""

from tracker.errors import GameError

__all__ = ["GameError"]
