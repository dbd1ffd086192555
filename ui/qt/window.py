"""The window: which game is open, which screen shows, and the menu."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QColor, QKeySequence, QPainter, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QWidget

from cards_data.base import CardError
from cards_data.dates import When
from tracker import files, links
from tracker.asl import force, start
from tracker.coh import commands as coh
from tracker.document import Record
from tracker.errors import GameError
from tracker.library import Entry, Library, Shelved
from tracker.own_cards import OwnCards
from tracker.state import TABLE, Game
from ui.qt import bar, looks
from ui.qt.board import Board, Item, put_away
from ui.qt.chooser import Chooser, Group, Key
from ui.qt.curtain import Curtain
from ui.qt.face import font
from ui.qt.notice import Notice
from ui.qt.paperwork import Paperwork
from ui.qt.play import Play
from ui.qt.printing.subjects import GameSubject
from ui.qt.screens.browse import BrowsePage
from ui.qt.screens.caps import CapScreen, CapSetupScreen
from ui.qt.screens.page import Desk, Page
from ui.qt.screens.screen import Screen
from ui.qt.screens.setup import SetupScreen
from ui.qt.screens.start import start_page
from ui.qt.screens.table import TableScreen
from ui.qt.tap import Action

# By the kind of game and whether it is being set up.
_SCREENS: dict[tuple[str, bool], type[Screen]] = {
    ("asl", False): TableScreen,
    ("asl", True): SetupScreen,
    ("coh", False): CapScreen,
    ("coh", True): CapSetupScreen,
}


class Window(QWidget):
    def __init__(self, library: Library, game: Shelved | None = None) -> None:
        """Opens on `game`, else on the last game, else on the start screen."""
        super().__init__()
        self._library = library
        self.play: Play | None = None
        self._screen: Screen | None = None
        self._covers: list[Page] = []
        self._games: list[Entry] = []
        self.setWindowTitle("afvcards")
        self.setFont(font(17))
        self.setStyleSheet(looks.STYLE_SHEET)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setMinimumSize(720, 540)
        self.resize(QSize(1280, 800).boundedTo(self.screen().availableSize()))
        self._start = Board(self, self._arrange_start, self.perform)
        self._bar = Board(self, self._arrange_bar, self.perform)
        self._chooser = Chooser(self, self.perform)
        self._notice = Notice(self)
        own = OwnCards(library.path.parent)
        self._paperwork = Paperwork(self, self._notice, self.perform)
        self._desk = Desk(
            self,
            self._chooser,
            self._notice,
            self._paperwork,
            own,
            self.perform,
            self._cover,
            self._uncover,
            self._begin_as,
        )
        self._curtain = Curtain(self, self._is_busy, partial(self.perform, self._return_to_the_table))
        for keys, step in ((QKeySequence.StandardKey.Undo, Play.undo), (QKeySequence.StandardKey.Redo, Play.redo)):
            QShortcut(keys, self).activated.connect(partial(self._shortcut, step))
        for beginning in (own.read, self._show_start, partial(self._resume, game)):
            self._attempt(beginning)

    def perform(self, action: Action) -> None:
        """Do what a tap asked. A refusal or a failure becomes a sentence on screen."""
        self._notice.dismiss()
        self._attempt(action)

    def _attempt(self, action: Action) -> None:
        try:
            action()
        except (CardError, GameError) as error:
            self._notice.warn(str(error))

    def _shortcut(self, step: Callable[[Play], None]) -> None:
        if self.play and self._screen and not self._covers:
            self._chooser.dismiss()
            self.perform(partial(step, self.play))

    # Games

    def _resume(self, game: Shelved | None) -> None:
        if first := game or next((Shelved(self._library, entry.key) for entry in self._games), None):
            self._open(first)

    def _open(self, shelved: Shelved, fresh: bool = False, **place: str) -> None:
        if not (self.play and self.play.shelved.key == shelved.key):
            play = Play(shelved, fresh)
            if self.play:
                self.play.leave()
            self._swap_screen(None)
            self.play = play
            play.changed.connect(self._refresh)
            play.write_back_failed.connect(self._notice.warn)
        self.play.go(**place)

    def _begin(self, make: Callable[[], Game], screen: str) -> None:
        self._open(self._library.add(Record(make())), fresh=True, screen=screen)

    def _begin_as(self, game: Game, viewer: str) -> None:
        self._open(self._library.add(Record(game)), screen="play", viewer=viewer)

    def _is_busy(self) -> bool:
        return self._chooser.typing or any(page.busy for page in self._covers)

    def _return_to_the_table(self) -> None:
        self._chooser.dismiss()
        if self.play and self._screen:
            while self._covers:
                self._uncover()
            self.play.go(viewer=TABLE)

    def _open_file(self, path: Path) -> None:
        self._open(links.open_file(self._library, path))

    def _import(self, path: Path) -> None:
        self._open(self._library.take_in(files.read_game(path)))
        self._notice.say(f"Imported {path.name}. Your other games are on the start screen.")

    # Screens

    def _swap_screen(self, screen: Screen | None) -> None:
        self.setFocus()  # For the reason that `put_away` gives.
        if self._screen:
            self._screen.hide()
            self._screen.deleteLater()
        self._screen = screen
        self._show_the_top()

    def _cover(self, page: Page) -> None:
        self.setFocus()
        self._covers.append(page)
        self._show_the_top()

    def _uncover(self) -> None:
        page = self._covers.pop()
        put_away(page)
        page.deleteLater()
        self._show_the_top()
        if below := (self._covers[-1] if self._covers else self._screen):
            below.refresh()

    def _show_the_top(self) -> None:
        self._place()
        self._start.setVisible(not self._screen and not self._covers)
        self._bar.setVisible(bool(self._screen) and not self._covers)
        pages = [*filter(None, [self._screen]), *self._covers]
        for page in pages:
            page.lower()
            page.setVisible(page is pages[-1])

    def _print(self, play: Play) -> None:
        from ui.qt.printing.page import PrintPage  # The PDF and printer libraries are slow to load.

        self._cover(PrintPage(self._desk, GameSubject(play.session.game, play.viewer)))

    def _browse(self) -> None:
        in_game = self._screen and self.play
        self._cover(BrowsePage(self._desk, force.scenario(in_game.sight) if in_game else When()))

    def _show_start(self) -> None:
        if self.play and self.play.shows_a_side:
            self.play.go(viewer=TABLE)
        self._swap_screen(None)
        self._games = self._library.entries()
        self._start.refresh()

    def _refresh(self) -> None:
        if play := self.play:
            wanted = _SCREENS[play.session.game.kind, play.place.get("screen") == "setup"]
            if self._screen and type(self._screen) is wanted:
                self._screen.refresh()
            else:
                self._swap_screen(wanted(self._desk, play))
            self._bar.refresh()
            self._curtain.watch(play.shows_a_side)

    def _arrange_start(self, size: QSize) -> Iterable[Item]:
        ways_in: dict[tuple[str, str], Action] = {
            ("New ASL game", "Choose a date and the vehicles"): partial(self._begin, start.new_game, "setup"),
            ("New CoH game", "A CAP track for each commander"): partial(self._begin, coh.new_game, "setup"),
            ("Open a file", "Play on in a .afvgame file"): partial(
                self._paperwork.ask_file, "Open a game", "afvgame", self._open_file
            ),
            ("Try a demo game", "Summer 1943, a few turns in"): partial(self._begin, start.demo_game, "play"),
            ("Browse the cards", "Every vehicle, and types of your own"): self._browse,
        }
        return start_page(size, self._games, lambda key: self._open(Shelved(self._library, key)), ways_in)

    def _arrange_bar(self, size: QSize) -> Iterable[Item]:
        return bar.bar(size, self.play, partial(self._offer_menu, self.play)) if self.play else ()

    def _offer_menu(self, play: Play) -> None:
        asking = partial(self._paperwork.ask_file, "Import a game", "afvgame", self._import)
        groups = [
            Group("Game", [Key("Set-up", partial(play.go, screen="setup")), Key("Start screen", self._show_start)]),
            Group(
                "File",
                [
                    Key("Export", partial(self._paperwork.export, play)),
                    Key("Import", asking),
                    Key("Print", partial(self._print, play)),
                ],
            ),
        ]
        if play.sight.kind == "asl":
            groups.insert(1, Group("Cards", [Key("Browse the cards", self._browse)]))
        groups += self._screen.menu_groups() if self._screen else []
        linked = links.linked_file(play.shelved)
        self._chooser.offer(f"Every tap is saved{f' to {linked.name}' if linked else ''}", groups)

    # Qt

    def _place(self) -> None:
        self._start.setGeometry(self.rect())
        self._bar.setGeometry(0, 0, self.width(), bar.HEIGHT)
        self._chooser.setGeometry(self.rect())
        self._notice.place()
        for page in self._covers:
            page.setGeometry(self.rect())
        if self._screen:
            self._screen.setGeometry(self.rect().adjusted(0, bar.HEIGHT, 0, 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(looks.DESK))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.play:
            self.play.write_back_failed.connect(lambda text: print(text, file=sys.stderr))
            self.play.write_back()
