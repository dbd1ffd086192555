"""The failures that a player is told about."""


class GameError(Exception):
    """A request that was refused or failed, with nothing changed. The message is a sentence for the player."""


class NotSaved(GameError):
    """The library could not be written."""


class LibraryDamaged(NotSaved):
    """The library's own file is broken, as opposed to locked, too new or out of room."""


class Outdated(GameError):
    """Another process changed the game first."""


def os_reason(error: OSError) -> str:
    """The system's reason, to end a sentence with: "no space left on device"."""
    reason = error.strerror or str(error)
    return reason[:1].lower() + reason[1:]
