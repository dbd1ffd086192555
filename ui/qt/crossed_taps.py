"""The window's taps that cross a tablet's: what the player had seen, and those that were not done."""

from ui.app.app import App
from ui.app.client import Origin
from ui.nodes.actions import Tell
from ui.nodes.nodes import Key
from ui.qt import clock
from ui.qt.touch import REACTION_S

_MOST_KEPT = 10


class CrossedTaps:
    def __init__(self, app: App) -> None:
        self._app = app
        self._drawn: list[tuple[float, str]] = []
        """When each step of another device was drawn since the player's last tap, and the newest step before it."""
        self._not_done: list[tuple[str, str]] = []
        """Each tap's name, and why."""

    def note_the_screen(self) -> None:
        """Call it whenever the screen is drawn."""
        missed = self._app.owner.missed
        del self._drawn[len(missed) :]
        self._drawn += [(clock.now(), seen) for seen in missed[len(self._drawn) :]]

    def origin(self, began: float) -> Origin | None:
        """For a touch that began at this time, if another device's step came too late for the player to notice."""
        seen = next((seen for at, seen in self._drawn if at > began - REACTION_S), None)
        return Origin("", self._app.game.game.id, seen) if seen is not None and self._app.game else None

    def keep(self, name: str, reason: str) -> None:
        """It is named on the `sign` until that is tapped."""
        self._not_done = [*self._not_done, (name, reason)][-_MOST_KEPT:]

    def dismiss(self) -> None:
        self._not_done = []

    def sign(self) -> Key | None:
        """Its action gives the reasons."""
        if not self._not_done:
            return None
        count = len(self._not_done)
        label = "1 tap not done" if count == 1 else f"{count} taps not done"
        reasons = Tell((label, *(f"{name}. {reason}" for name, reason in self._not_done)))
        return Key(label, reasons, " · ".join(name for name, _ in self._not_done), name="Refused taps")
