"""What happens in a game: state, commands, undo, views and storage."""

from tracker import moved
from tracker.errors import GameError

moved.install()

__all__ = ["GameError"]
