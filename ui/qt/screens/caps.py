"""The Conflict of Heroes screens: the game in play, and its set-up."""

from PySide6.QtCore import QSize

from ui.qt.board import Item
from ui.qt.screens.coh.attack import AttackPage
from ui.qt.screens.coh.between import checklist_page, initiative_page
from ui.qt.screens.coh.reference import reference_page
from ui.qt.screens.coh.screen import CohScreen
from ui.qt.screens.coh.setup import setup_page
from ui.qt.screens.coh.tracks import tracks_page


class CapScreen(CohScreen):
    """The tracks, or one of the pages that they lead to. The bar and its Undo stay in sight on all of them."""

    def build(self) -> None:
        self._showing = ("", "")
        self._pages = {
            "checklist": checklist_page,
            "initiative": initiative_page,
            "attack": AttackPage().items,
            "reference": reference_page,
        }
        self._board = self.board(self._arrange)

    def _arrange(self, size: QSize) -> list[Item]:
        return self._pages.get(self.play.place.get("page", ""), tracks_page)(self, size)

    def refresh(self) -> None:
        super().refresh()
        showing = (self.play.place.get("page", ""), self.play.place.get("topic", ""))
        if showing != self._showing:
            self._showing = showing
            self._board.to_top()


class CapSetupScreen(CohScreen):
    def build(self) -> None:
        self.board(lambda size: setup_page(self, size))
