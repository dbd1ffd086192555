"""How the app sits on this device: theme, size of text, full screen, and keeping the display awake."""

import json
from contextlib import ExitStack, suppress
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from cards_data.frozen import frozen
from tracker.storage import files
from ui.qt import looks
from ui.qt.board import Board
from ui.qt.chooser import Chooser, Group, Key
from ui.qt.screens.page import Page
from ui.qt.theme import THEME

AWAKE_AFTER_MS, _SPEAK_AFTER_MS = 2000, 300
_CHOICES: dict[str, tuple[str, dict[str, Any]]] = {
    "theme": ("Theme", {"Light": "light", "Dark": "dark"}),
    "text": ("Text", {"Normal": 100, "Large": 115, "Largest": 130}),
    "full_screen": ("Screen", {"Window": False, "Full screen": True}),
    "awake": ("In a game", {"Stay awake": True, "May sleep": False}),
}


@frozen
class Settings:
    theme: str = "light"
    text: int = 100
    full_screen: bool = False
    awake: bool = True


def _read(path: Path) -> Settings:
    """Whatever is missing or makes no sense has its default."""
    with suppress(OSError, ValueError, RecursionError, AttributeError):
        stored = json.loads(path.read_bytes()).items()
        return Settings(**{name: v for name, v in stored if name in _CHOICES and v in _CHOICES[name][1].values()})
    return Settings()


def _speak() -> None:
    from ui.qt.speech import speak

    speak()


class Display(QObject):
    def __init__(self, window: QWidget, chooser: Chooser, folder: Path) -> None:
        super().__init__(window)
        self._window, self._chooser, self._path = window, chooser, folder / "display.json"
        self.settings = _read(self._path)
        self._in_a_game = False
        self._lock: ExitStack | None = None
        self._refused = False
        self._waker = QTimer(self, singleShot=True)
        self._waker.timeout.connect(self._take_the_lock)
        QTimer.singleShot(_SPEAK_AFTER_MS, self, _speak)
        self._apply()

    def offer(self) -> None:
        groups = [
            Group(
                title,
                [
                    Key(label, partial(self._choose, name, v), v == getattr(self.settings, name))
                    for label, v in values.items()
                ],
            )
            for name, (title, values) in _CHOICES.items()
        ]
        refused = "This system will not let the app keep it awake. Lengthen its own screen timeout instead."
        self._chooser.offer(
            "Display", [*groups, Group("", [Key("Done", self._chooser.dismiss)])], [refused] * self._refused
        )

    def _choose(self, name: str, value: Any) -> None:
        try:
            self._change(name, value)
        finally:
            self.offer()

    def toggle_full_screen(self) -> None:
        self._change("full_screen", not self._window.isFullScreen())

    def _change(self, name: str, value: Any) -> None:
        self.take(replace(self.settings, **{name: value}))
        files.write_bytes(self._path, json.dumps(asdict(self.settings)).encode())

    def take(self, settings: Settings) -> None:
        self.settings = settings
        self._apply()
        self._window.update()
        for page in self._window.findChildren(Page):
            if page.isVisible():
                page.refresh()
        for board in self._window.findChildren(Board):
            if board.isVisible():
                board.refresh()
        self._chooser.rearrange()

    def _apply(self) -> None:
        THEME.dark, THEME.text = self.settings.theme == "dark", self.settings.text / 100
        if (sheet := looks.style_sheet()) != self._window.styleSheet():
            self._window.setStyleSheet(sheet)
        state = self._window.windowState() & ~Qt.WindowState.WindowFullScreen
        self._window.setWindowState(state | Qt.WindowState.WindowFullScreen if self.settings.full_screen else state)
        self.in_a_game(self._in_a_game)

    def in_a_game(self, playing: bool) -> None:
        """The lock waits until the game is on screen, since asking the system for it takes a while."""
        self._in_a_game = playing
        if not (playing and self.settings.awake):
            self._waker.stop()
            if self._lock:
                self._lock.close()
            self._lock = None
        elif not self._lock and not self._waker.isActive():
            self._waker.start(AWAKE_AFTER_MS)

    def _take_the_lock(self) -> None:
        from wakepy import keep

        self._lock = ExitStack()
        self._refused = not self._lock.enter_context(keep.presenting(on_fail="pass")).active
