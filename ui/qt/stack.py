"""What fills the window: the start screen or a game's screen under its bar, and any pages that lie over them."""

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from tracker.core.state import Kind
from ui.qt import bar
from ui.qt.board import Board, put_away
from ui.qt.screens.page import Page
from ui.qt.screens.screen import Screen


def screen_for(kind: Kind, setting_up: bool) -> type[Screen]:
    """Only the screen that shows is loaded."""
    if kind == "coh":
        from ui.qt.screens.caps import CapScreen, CapSetupScreen

        return CapSetupScreen if setting_up else CapScreen
    if setting_up:
        from ui.qt.screens.setup import SetupScreen

        return SetupScreen
    from ui.qt.screens.table import TableScreen

    return TableScreen


class Stack:
    def __init__(self, window: QWidget, start: Board, top_bar: Board) -> None:
        self._window, self.start, self.bar = window, start, top_bar
        self._area = QRect()
        self.screen: Screen | None = None
        self.covers: list[Page] = []

    def swap(self, screen: Screen | None) -> None:
        self._window.setFocus()  # For the reason that `put_away` gives.
        if self.screen:
            self.screen.hide()
            self.screen.deleteLater()
        self.screen = screen
        self._show_the_top()

    def cover(self, page: Page) -> None:
        self._window.setFocus()
        self.covers.append(page)
        self._show_the_top()

    def uncover(self) -> None:
        page = self.covers.pop()
        put_away(page)
        page.deleteLater()
        self._show_the_top()
        if below := (self.covers[-1] if self.covers else self.screen):
            below.refresh()

    def uncover_all(self) -> None:
        while self.covers:
            self.uncover()

    def place(self, area: QRect) -> None:
        self._area = area
        self.start.setGeometry(area)
        self.bar.setGeometry(0, 0, area.width(), bar.HEIGHT)
        for page in self.covers:
            page.setGeometry(area)
        if self.screen:
            self.screen.setGeometry(area.adjusted(0, bar.HEIGHT, 0, 0))

    def _show_the_top(self) -> None:
        self.place(self._area)
        self.start.setVisible(not self.screen and not self.covers)
        self.bar.setVisible(bool(self.screen) and not self.covers)
        pages = [*filter(None, [self.screen]), *self.covers]
        for page in pages:
            page.lower()
            page.setVisible(page is pages[-1])
