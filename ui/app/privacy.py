"""Takes a side's secrets off the owner's screen once nobody has touched it for a while."""

from typing import TYPE_CHECKING

from tracker.core.state import TABLE
from ui.app.timer import Timer

if TYPE_CHECKING:
    from ui.app.app import App

IDLE_S = 30


class Privacy:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._timer = Timer(app.call_later, IDLE_S, self._idle)

    def watch(self, secrets_showing: bool) -> None:
        if secrets_showing:
            self._timer.start()
        else:
            self._timer.stop()

    def touched(self) -> None:
        """A renderer calls this for touches that make no action, such as scrolling."""
        if self._timer.running:
            self._timer.restart()

    def _idle(self) -> None:
        """It waits while something typed or being printed would be lost."""
        app, owner = self._app, self._app.owner
        if owner.navigation.question or any(each.busy for each in owner.drafts.values()) or app.platform.is_asking():
            return
        owner.navigation = owner.navigation.at(app.pages(owner)[0])
        owner.notice = None
        app.set_viewer(TABLE)
