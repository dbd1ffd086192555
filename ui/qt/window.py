"""The window: which game is open, and what becomes of a tap, a key or a dropped file."""

import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6 import QtGui
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from cards_data.base import CardError
from tracker.core.state import TABLE, Game
from tracker.errors import GameError
from tracker.formats.afvgame import Record
from tracker.storage import linked_files
from tracker.storage.fallback_store import FallbackStore
from tracker.storage.library import GameSummary, Library, LibraryGame
from tracker.storage.own_cards import OwnCards
from ui.qt import bar, keyboard, looks
from ui.qt.arrivals import Arrivals
from ui.qt.banner import Banner
from ui.qt.board import Board, Item
from ui.qt.chooser import Chooser, Group, Key
from ui.qt.curtain import Curtain
from ui.qt.display import Display
from ui.qt.face import font
from ui.qt.menu import Menu
from ui.qt.notice import Notice
from ui.qt.paperwork import Paperwork
from ui.qt.play import Play
from ui.qt.screens.page import Desk
from ui.qt.screens.screen import Screen
from ui.qt.screens.start import start_page
from ui.qt.stack import Stack, screen_for
from ui.qt.tap import Action
from ui.qt.theme import THEME

if TYPE_CHECKING:
    from ui.qt.sharing import Sharing


class Window(QWidget):
    def __init__(
        self, library: Library, game: LibraryGame | None = None, file: linked_files.GameFile | None = None
    ) -> None:
        """Opens on `game` or `file`, else on the last game, else on the start screen."""
        super().__init__()
        self._library = library
        self.play: Play | None = None
        self._games: list[GameSummary] = []
        self._sharing: Sharing | None = None
        self.setWindowTitle("afvcards")
        self.setFont(font(17))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAcceptDrops(True)
        self.setMinimumSize(720, 540)
        self.resize(QSize(1280, 800).boundedTo(self.screen().availableSize()))
        self._stack = Stack(
            self, *(Board(self, each, self.perform) for each in (self._arrange_start, self._arrange_bar))
        )
        self._banner = Banner(self, self.perform)
        self._chooser = Chooser(self, self.perform)
        self._chooser.explained = self._explained
        self._notice = Notice(self)
        self.display = Display(self, self._chooser, library.path.parent)
        own = OwnCards(library.path.parent)
        self._paperwork = Paperwork(self, self._notice, self.perform)
        self._desk = Desk(
            self,
            self._chooser,
            self._notice,
            self._paperwork,
            own,
            self.perform,
            self._stack.cover,
            self._stack.uncover,
            self._begin_as,
        )
        self._arrivals = Arrivals(self._desk, library, lambda: self.play, self._open)
        self._menu = Menu(
            self._desk,
            self._arrivals,
            self._begin,
            lambda: self.play if self._stack.screen else None,
            self._show_start,
            self._show_library,
            {"Display": self.display.offer, "Share with tablets": self._share},
        )
        self._curtain = Curtain(self, self._is_busy, partial(self.perform, self._return_to_the_table))
        self._place()
        for beginning in (own.read, partial(self._resume, game, file)):
            self._attempt(beginning)
        if not self._stack.screen:
            self._attempt(self._show_start)
        self._mind_the_library()

    def perform(self, action: Action) -> None:
        """Do what a tap asked. A refusal or a failure becomes a sentence on screen."""
        self._notice.dismiss()
        if self._sharing:
            self._sharing.before_a_tap()
        self._attempt(action)
        self._mind_the_library()
        if self._sharing:
            self._sharing.follow()

    def _attempt(self, action: Action) -> None:
        try:
            action()
        except (CardError, GameError) as error:
            self._notice.warn(str(error))

    def _shortcut(self, step: Callable[[Play], None]) -> None:
        if self.play and self._stack.screen and not self._stack.covers:
            self._chooser.dismiss()
            self.perform(partial(step, self.play))

    # Games

    def _resume(self, game: LibraryGame | None, file: linked_files.GameFile | None) -> None:
        if file:
            self._arrivals.open_file(file)
        elif first := game or next((LibraryGame(self._library, entry.key) for entry in self._library.entries()), None):
            self._open(first)

    def _open(
        self, game: LibraryGame | FallbackStore, then: Action | None = None, fresh: bool = False, **place: str
    ) -> None:
        """Show a game, and `then` do something more."""
        keeper = game if isinstance(game, FallbackStore) else FallbackStore(game)
        if not (self.play and self.play.shelved.key == keeper.shelved.key):
            if self._asks_to_save(partial(self._open, keeper, then, fresh, **place), "Leave it unsaved"):
                return
            play = Play(keeper, fresh)
            if self.play:
                self.play.leave()
            self._swap_screen(None)
            self.play = play
            play.changed.connect(self._changed)
            play.mishap.connect(self._notice.warn)
        self._stack.uncover_all()
        self.play.go(**place)
        if not self._stack.screen:
            self._refresh()
        if then:
            then()

    def _begin(self, make: Callable[[], Game], screen: str) -> None:
        self._open(FallbackStore.of_new(self._library, Record(make())), None, True, screen=screen)

    def _begin_as(self, game: Game, viewer: str) -> None:
        self._open(FallbackStore.of_new(self._library, Record(game)), None, False, screen="play", viewer=viewer)

    def _asks_to_save(self, proceed: Action, losing: str) -> bool:
        """Returns whether it has asked first, since there is no way back to taps that are on no disk."""
        play = self.play
        if play:
            play.finish()
        if not play or not (count := play.keeper.at_risk):
            return False

        def give_up() -> None:
            play.leave()
            self.play = None
            self._show_start()
            proceed()

        keys = [Key("Save elsewhere", partial(self._paperwork.save_elsewhere, play)), Key(losing, give_up)]
        lost = f"Its last {f'{count} taps are' if count > 1 else 'tap is'} on no disk, and would be lost."
        self._chooser.offer(f"{play.sight.name} is not saved", [Group("", keys)], [lost])
        return True

    def _mind_the_library(self) -> None:
        """Set a damaged library aside, and keep the warning up for as long as there is anything to warn of."""
        library, play = self._library, self.play
        if library.damage:
            if play:
                with suppress(GameError):
                    play.keeper.hold(library.damage)
            library.set_aside()
            if play:
                play.write_back()
        if aside := library.aside:
            library.aside = None
            self._notice.dismiss()
            self._cover_with_the_library(self._left_the_backups, aside)
        warning = play.warning if play else library.trouble and f"{library.trouble} You can still play."
        if self._banner.warn(warning, partial(self._paperwork.save_elsewhere, play) if play else None):
            self._place()

    def _left_the_backups(self) -> None:
        if not self._stack.screen:
            self._show_start()

    def _is_busy(self) -> bool:
        return self._chooser.typing or any(page.busy for page in self._stack.covers)

    def _return_to_the_table(self) -> None:
        self._chooser.dismiss()
        if self.play and self._stack.screen:
            self._stack.uncover_all()
            self.play.go(viewer=TABLE)

    def _share(self) -> None:
        from ui.qt.screens.share import SharePage
        from ui.qt.sharing import Sharing

        self._sharing = self._sharing or Sharing(self._desk, lambda: self.play)
        self._stack.cover(SharePage(self._desk, self._sharing))

    # Screens

    def _swap_screen(self, screen: Screen | None) -> None:
        self._stack.swap(screen)
        self.display.in_a_game(screen is not None)

    def _show_start(self) -> None:
        if self.play and self.play.shows_a_side:
            self.play.go(viewer=TABLE)
        self._swap_screen(None)
        try:
            self._games = self._library.entries()
        finally:
            if self.play and self.play.keeper.trouble:
                self._games = [self.play.entry(), *(each for each in self._games if each.key != self.play.shelved.key)]
            self._stack.start.refresh()

    def _show_library(self) -> None:
        """No game is open beneath it, so that it can rename or delete any. One that it cannot hold stays open."""
        self._show_start()
        if self.play and not self.play.keeper.trouble:
            self.play.leave(tidy=False)
            self.play = None
        self._cover_with_the_library(self._show_start)

    def _cover_with_the_library(self, on_leaving: Callable[[], None], set_aside: Path | None = None) -> None:
        from ui.qt.screens.library import LibraryPage

        self._stack.cover(LibraryPage(self._desk, self._library, self._open, on_leaving, set_aside))

    def _refresh(self) -> None:
        if play := self.play:
            wanted = screen_for(play.session.game.kind, play.place.get("screen") == "setup")
            if self._stack.screen and type(self._stack.screen) is wanted:
                self._stack.screen.refresh()
            else:
                self._swap_screen(wanted(self._desk, play))
            self._stack.bar.refresh()
            self._curtain.watch(play.shows_a_side)

    def _changed(self) -> None:
        if self._stack.screen:
            self._refresh()
        self._mind_the_library()

    def _arrange_start(self, size: QSize) -> Iterable[Item]:
        return start_page(
            size, self._games, lambda key: self._open(LibraryGame(self._library, key)), self._menu.ways_in()
        )

    def _arrange_bar(self, size: QSize) -> Iterable[Item]:
        return bar.bar(size, self.play, partial(self._offer_menu, self.play)) if self.play else ()

    def _offer_menu(self, play: Play) -> None:
        self._menu.offer(play, self._stack.screen.menu_groups() if self._stack.screen else [])

    def _explained(self, text: str) -> list[str]:
        from tracker.games.glossary import explained

        return explained(text, self.play.sight.kind if self.play and self._stack.screen else "asl")

    def explain(self, text: str) -> None:
        """Spell out the abbreviations in something that was tapped."""
        if lines := self._explained(text):
            self._notice.tell(["", *lines])
        else:
            self._notice.dismiss()

    def warn(self, text: str) -> None:
        self._notice.warn(text)

    # Qt

    def _place(self) -> None:
        self._stack.place(self.rect().adjusted(0, 0, 0, -self._banner.place()))
        self._chooser.setGeometry(self.rect())
        self._notice.place()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)  # A move would let the file manager delete the file.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        data = event.mimeData()
        paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._chooser.dismiss()
        self.perform(partial(self._arrivals.take, paths) if paths else partial(self._arrivals.take_text, data.text()))

    def focusNextPrevChild(self, next: bool) -> bool:
        return keyboard.tab(self, next)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        standard = QtGui.QKeySequence.StandardKey
        if event.matches(standard.Undo) or event.matches(standard.Redo):
            self._shortcut(Play.undo if event.matches(standard.Undo) else Play.redo)
        elif event.key() == Qt.Key.Key_F11:
            self.perform(self.display.toggle_full_screen)
        elif not keyboard.press(self, event):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), THEME.ground(looks.DESK))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.play:
            self.play.mishap.connect(lambda text: print(text, file=sys.stderr))
        if self._asks_to_save(self.close, "Close unsaved"):
            event.ignore()
            return
        self.display.in_a_game(False)
        if self._sharing:
            self._sharing.stop()
        if self.play:
            self.play.leave(tidy=False)
            if self.play.warning:
                print(self.play.warning, file=sys.stderr)
