"""The set-up page."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRect, QSize

from cards_data.base import dotted
from print.style import MUTED
from tracker.coh.views.pieces import Tile
from tracker.coh.views.setup import setup_view
from ui.qt import looks
from ui.qt.board import Item, bottom, grid
from ui.qt.looks import GAP
from ui.qt.screens.coh.faces import paragraph, spread
from ui.qt.screens.coh.screen import CohScreen

_FIELD, _NARROWEST = 56, 236


def setup_page(screen: CohScreen, size: QSize) -> list[Item]:
    view, width = setup_view(screen.play.sight), min(1000, size.width())
    left = (size.width() - width) // 2
    items: list[Item] = []

    def line(space: int = GAP, height: int = _FIELD) -> QRect:
        return QRect(left, bottom(items) + space, width, height)

    items += _settings(screen, view.game, line())
    items.append(Item(line(GAP, 30), looks.label("Commanders", 18, True, MUTED)))
    for tiles in view.commanders:
        for tile, rect in zip(tiles, spread([0] * len(tiles), line(6), GAP), strict=True):
            items.append(Item(rect, looks.field(tile.detail, tile.text), screen.answering(tile.answer), tile.name))
    if view.another:
        rect = spread([0] * len(view.commanders[0]), line(6), GAP)[0]
        items.append(Item(rect, looks.button(f"+ {view.another.label}"), screen.answering(view.another)))
    items.append(Item(line(GAP, 30), looks.label("If you play otherwise", 18, True, MUTED)))
    items.append(paragraph(view.rule, left, bottom(items), width, "Loss rule"))
    return [*items, *_settings(screen, view.fine_points, line())]


def _settings(screen: CohScreen, tiles: Sequence[Tile], line: QRect) -> Iterator[Item]:
    for tile, rect in zip(tiles, grid(len(tiles), line, _NARROWEST, GAP), strict=True):
        face = looks.field(dotted(tile.name, tile.detail), tile.text, wanting=tile.tone == "warn")
        yield Item(rect, face, screen.answering(tile.answer), tile.name)
