"""What happens in a game: state, commands, undo, views and storage. Scripts begin with `open_game`."""

from typing import TYPE_CHECKING

from tracker import moved
from tracker.errors import GameError

if TYPE_CHECKING:
    from tracker.scripting import OpenedGame, open_game

moved.install()

__all__ = ["GameError", "OpenedGame", "open_game"]


def __getattr__(name: str) -> object:
    """The app itself has no use for these, so they are loaded when a script asks."""
    if name in __all__:
        from tracker import scripting

        return getattr(scripting, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
