"""The start screen."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from functools import partial

from PySide6.QtCore import QRect, QSize

from cards_data.base import DOT, dotted
from cards_data.dates import month_name
from print.style import MUTED
from tracker.core.command import KIND_NAMES
from tracker.storage.library import GameSummary
from ui.qt import looks
from ui.qt.board import Item, grid
from ui.qt.face import Face, Line
from ui.qt.looks import GAP
from ui.qt.tap import Action

_EARLIER = 6
"""The rest are in the library."""


def start_page(
    size: QSize, games: Sequence[GameSummary], resume: Callable[[str], None], ways_in: Mapping[tuple[str, str], Action]
) -> Iterator[Item]:
    """`ways_in` maps a title and its explanation to what it does."""
    width = min(760, size.width() - 32)
    x, y = (size.width() - width) // 2, 24 if len(games) > 1 else size.height() // 10
    about = "AFV cards for Advanced Squad Leader, and the Conflict of Heroes command sheet"
    yield Item(
        QRect(x, y, width, 100), Face((Line("afvcards", 52, True), Line(about, 19, color=MUTED)), pad=0, left=True)
    )
    y += 120
    if games:
        face = looks.primary("Continue", f"{games[0].name}{DOT}{about_game(games[0])}", 26)
        yield Item(QRect(x, y, width, 92), face, partial(resume, games[0].key))
        y += 92 + GAP
    rects = grid(len(ways_in), QRect(x, y, width, 72), width // 2 - GAP, GAP)
    rects[-1].setRight(x + width - 1)  # An odd one out fills its line.
    for ((title, detail), action), rect in zip(ways_in.items(), rects, strict=True):
        yield Item(
            rect,
            Face((Line(title, 24, True), Line(detail, 16, color=MUTED)), looks.PANEL.ground, looks.PANEL.edge),
            action,
        )
    y = rects[-1].bottom() + 24
    if games[1:]:
        yield Item(QRect(x, y, width, 32), looks.label("Earlier games", 18, True, MUTED))
    for place, game in enumerate(games[1 : 1 + _EARLIER]):
        yield Item(
            QRect(x, y + 36 + place * 64, width, 58),
            looks.entry(game.name, about_game(game)),
            partial(resume, game.key),
        )


def about_game(game: GameSummary) -> str:
    facts = [
        KIND_NAMES[game.kind],
        month_name(game.date) if game.date else "",
        f"copy for {game.copy_for}" if game.copy_for else "",
        f"played {moment(game.used)}",
    ]
    return dotted(*facts)


def moment(seconds: float) -> str:
    at = datetime.fromtimestamp(seconds)
    return f"{at.day} {at:%b %Y, %H:%M}"
