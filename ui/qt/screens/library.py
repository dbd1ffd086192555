"""The library: every game, the deleted ones, and the backups."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRect, QSize

from cards_data.base import counted
from print.style import MUTED, TONES
from tracker.core.command import RenameGame
from tracker.play.session import Session
from tracker.storage import backups
from tracker.storage.backups import Backup
from tracker.storage.library import GameSummary, Library, LibraryGame
from ui.qt import bar, looks
from ui.qt.board import Item
from ui.qt.chooser import Group, Key
from ui.qt.face import Face, Line
from ui.qt.flow import Flow, Piece
from ui.qt.screens.page import ColumnPage, Desk
from ui.qt.screens.start import about_game, moment
from ui.qt.tap import Action

_ROW, _GAP = 60, 4
_EMPTY = {
    "Games": "There are no games yet.",
    "Deleted": "A deleted game waits here until you bring it back or erase it.",
    "Backups": "There are no backups. One is made of each game as it is played.",
}


class LibraryPage(ColumnPage):
    def __init__(
        self,
        desk: Desk,
        library: Library,
        resume: Callable[[LibraryGame], object],
        left: Action,
        aside: Path | None = None,
    ) -> None:
        """`aside` is where a damaged library has just been put. `left` is called on going back."""
        super().__init__(desk, long=True)
        self._library, self._resume, self._left, self._aside = library, resume, left, aside
        self._tab = "Backups" if aside else "Games"
        self._just_deleted: GameSummary | None = None
        self._read()

    def _read(self) -> None:
        self._games, self._deleted = self._library.entries(), self._library.entries(deleted=True)
        self._backups = backups.latest(self._library) if self._aside else backups.backups(self._library)

    def _show(self, tab: str, just_deleted: GameSummary | None = None) -> None:
        if tab != self._tab:
            self.column.to_top()
        self._tab, self._just_deleted = tab, just_deleted
        self._read()
        self.refresh()

    def _back(self) -> None:
        self.desk.uncover()
        self._left()

    def arrange_bar(self, size: QSize) -> Iterator[Item]:
        gone, count = self._just_deleted, len(self._games)
        keys = [bar.Button("Undo", f"{gone.name} deleted", partial(self._bring_back, gone), 300)] if gone else []
        return bar.page_bar(size, "Library", counted(count, "game"), self._back, keys)

    def arrange_column(self, size: QSize) -> list[Item]:
        flow = Flow(0, 0, size.width() - 6)
        tabs = (Piece(looks.button(tab, tab == self._tab), partial(self._show, tab), width=120) for tab in _EMPTY)
        flow.keys(list(tabs))
        rows: list[tuple[str, str, Action]]
        if self._tab == "Backups":
            self._about_backups(flow)
            rows = [
                (each.name, f"Backup of {moment(each.made)}", partial(self._offer_backup, each))
                for each in self._backups
            ]
        else:
            games, offer = (self._games, self._offer) if self._tab == "Games" else (self._deleted, self._offer_deleted)
            rows = [(each.name, about_game(each), partial(offer, each)) for each in games]
        if not rows:
            flow.put(looks.label(_EMPTY[self._tab], 18, color=MUTED, wrap=True), _ROW)
        for place, (name, detail, action) in enumerate(rows):
            rect = QRect(0, flow.y + place * (_ROW + _GAP), flow.width, _ROW)
            flow.items.append(Item(rect, looks.entry(name, detail), action))
        return flow.items

    def _about_backups(self, flow: Flow) -> None:
        if self._aside:
            ground, ink = TONES["warn"]
            words = f'Nothing was deleted: it is in the folder "{self._aside.name}" in {self._aside.parent}.'
            lines = (
                Line("The library was damaged, and has been set aside", 20, True, ink, True),
                Line(words, 16, False, ink, True),
            )
            face = Face(lines, ground, pad=14, left=True)
            flow.put(face, face.height(flow.width) + 24, "Damage")
        present = {each.key for each in (*self._games, *self._deleted)}
        if lost := {each.key for each in self._backups} - present:
            detail = f"{counted(len(lost), 'game')} that the library lacks, each from its latest backup"
            flow.keys([Piece(looks.primary("Restore all", detail), self._restore_all)], height=_ROW)
        flow.aside(f"Backups are ordinary .afvgame files in {backups.folder_of(self._library)}.")

    def _game(self, entry: GameSummary) -> LibraryGame:
        return LibraryGame(self._library, entry.key)

    def _offer(self, entry: GameSummary) -> None:
        game = self._game(entry)
        keys = [
            Key("Continue", partial(self._resume, game)),
            Key("Rename", partial(self.chooser.ask, "The game's name", entry.name, partial(self._rename, game))),
            Key("Duplicate", partial(self._duplicate, game)),
            Key("Export", lambda: self.desk.paperwork.export_whole(game.record())),
            Key("Delete", partial(self._delete, entry)),
        ]
        self.chooser.offer(entry.name, [Group("", keys)])

    def _rename(self, game: LibraryGame, name: str) -> None:
        Session(game).do(RenameGame(name=name))
        self._show("Games")

    def _duplicate(self, game: LibraryGame) -> None:
        copy = self._library.duplicate(game.record())
        self.column.to_top()
        self._show("Games")
        backups.back_up(copy, self._games[0].name)

    def _delete(self, entry: GameSummary) -> None:
        self._game(entry).delete()
        self._show("Games", entry)

    def _offer_deleted(self, entry: GameSummary) -> None:
        keys = [Key("Bring back", partial(self._bring_back, entry)), Key("Erase for good", partial(self._erase, entry))]
        self.chooser.offer(entry.name, [Group("", keys, "Erasing also removes its backups, and cannot be undone.")])

    def _bring_back(self, entry: GameSummary) -> None:
        self._game(entry).bring_back()
        self._show("Games")

    def _erase(self, entry: GameSummary) -> None:
        def erase() -> None:
            if self._game(entry).erase():
                backups.forget(self._game(entry))
            self._show("Deleted")

        keys = [Key("Keep it", self.chooser.dismiss), Key("Erase", erase)]
        self.chooser.offer(f"Erase {entry.name}?", [Group("", keys)], ["There is no way back from this."])

    def _offer_backup(self, backup: Backup) -> None:
        key = Key("Restore and open", lambda: self._resume(backups.restore(self._library, backup)))
        self.chooser.offer(backup.name, [Group("", [key], "It joins the library, and replaces no game.")])

    def _restore_all(self) -> None:
        count, faults = backups.restore_lost(self._library)
        self._show("Games")
        say = self.desk.notice.warn if faults else self.desk.notice.say
        say(" ".join([f"Restored {counted(count, 'game')}.", *faults[:3]]))
