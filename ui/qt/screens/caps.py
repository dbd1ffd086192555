"""The Conflict of Heroes screens: the game in play, and its set-up.

Their pages are imported on first use, so that an ASL game starts no slower for them.
"""

from PySide6.QtCore import QSize

from ui.qt.board import Item
from ui.qt.screens.coh.screen import CohScreen


class CapScreen(CohScreen):
    """The tracks, or one of the pages that they lead to. The bar and its Undo stay in sight on all of them."""

    def build(self) -> None:
        from ui.qt.screens.coh import attack, between, reference, tracks

        self._showing, self._turned = ("", ""), False
        self._pages = {
            "": tracks.tracks_page,
            "checklist": between.checklist_page,
            "initiative": between.initiative_page,
            "attack": attack.AttackPage().items,
            "reference": reference.reference_page,
        }
        self._board = self.board(self._arrange)

    def _arrange(self, size: QSize) -> list[Item]:
        items = self._pages.get(self.play.place.get("page", ""), self._pages[""])(self, size)
        self._turned = all(item.face.turned for item in items)
        return items

    def refresh(self) -> None:
        super().refresh()
        showing = (self.play.place.get("page", ""), self.play.place.get("topic", ""))
        if showing != self._showing:
            self._showing = showing
            if self._turned:  # Its heading is at the far player's top.
                self._board.to_end()
            else:
                self._board.to_top()


class CapSetupScreen(CohScreen):
    def build(self) -> None:
        from ui.qt.screens.coh.setup import setup_page

        self.board(lambda size: setup_page(self, size))
