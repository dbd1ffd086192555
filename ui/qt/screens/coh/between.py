"""The pages between rounds: the checklist and the initiative."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRect, QSize

from cards_data.base import dotted
from print.style import INK
from tracker.coh.views.between import CHECKLIST_HINT, checklist, initiative_view
from tracker.coh.views.pieces import Tile
from tracker.coh.views.sheet import command_sheet
from tracker.core.view import MenuRow
from ui.qt import looks
from ui.qt.board import Item, bottom
from ui.qt.looks import GAP, TARGET
from ui.qt.screens.coh.faces import KEY_GAP, key_row, paragraph, spread, tile_face
from ui.qt.screens.coh.screen import HEAD, CohScreen

_SIDEBAR, _INDENT, _PAD = 400, 170, 10


def checklist_page(screen: CohScreen, size: QSize) -> list[Item]:
    view = checklist(screen.play.sight)
    steps, width = (*view.steps, view.last), size.width() - (0 if screen.portrait else _SIDEBAR + 2 * GAP)
    pitch = 64 if screen.portrait else max(TARGET + KEY_GAP, min(76, (size.height() - HEAD) // len(steps)))
    items = screen.heading(view.title, size.width())
    for place, step in enumerate(steps):
        mark = "Done" if step.tone == "gone" else ""
        face = tile_face(replace(step, text=dotted(f"{place + 1}. {step.text}", mark)), 19, left=True)
        face = replace(face, ground=looks.PANEL.ground) if step.tone == "quiet" else face
        action = partial(_finish, screen, step) if step is view.last else screen.answering(step.answer)
        items.append(Item(QRect(0, HEAD + place * pitch, width, pitch - KEY_GAP), face, action, f"Step: {step.name}"))
    area = QRect(0, bottom(items) + GAP, width, 0) if screen.portrait else QRect(width + 2 * GAP, HEAD, _SIDEBAR, 0)
    return [*items, *_commanders(screen, area)]


def _finish(screen: CohScreen, step: Tile) -> None:
    if step.answer:
        screen.answer(step.answer)
    screen.opening("initiative")()


def _commanders(screen: CohScreen, area: QRect) -> Iterator[Item]:
    """Artillery kills and the round's VP are recorded without leaving the list."""
    sheet = command_sheet(screen.play.sight)
    yield (hint := paragraph(CHECKLIST_HINT, area.x(), area.y(), area.width()))
    status = QRect(area.x(), hint.rect.bottom() + GAP, area.width(), TARGET)
    yield Item(status, tile_face(sheet.status, 19, left=True), name=sheet.status.name)
    for place, track in enumerate(sheet.tracks):
        line = QRect(area.x(), status.bottom() + GAP + place * (56 + GAP), area.width(), 56)
        tiles = (Tile("CAPs", track.name, f"CAPs in hand {track.caps.text}"), *track.cap_keys[1:], track.vp)
        for tile, rect in zip(tiles, spread([124, 84, 92, 72], line), strict=True):
            face = tile_face(tile, left=not tile.answer)
            yield Item(rect, face, screen.answering(tile.answer), f"{track.name}: {tile.name}")


def initiative_page(screen: CohScreen, size: QSize) -> list[Item]:
    view, width = initiative_view(screen.play.sight), size.width()
    items = [*screen.heading(view.title, width), paragraph(view.rule, 0, HEAD, width, "Rule", INK)]
    for roller in view.rollers:
        items += _roller(screen, roller, bottom(items) + GAP, width)
    result = QRect(0, bottom(items) + GAP, width, 64)
    items.append(Item(result, tile_face(view.result, 28), name=view.result.name))
    line = QRect(_PAD, result.bottom() + GAP, width - 2 * _PAD, TARGET)
    return [*items, *key_row(view.by_hand.title, screen.keys(view.by_hand), line, _INDENT)]


def _roller(screen: CohScreen, rows: Sequence[MenuRow], top: int, width: int) -> list[Item]:
    items: list[Item] = []
    for row in rows:
        line = QRect(_PAD, bottom(items) + KEY_GAP if items else top + _PAD, width - 2 * _PAD, TARGET + 4)
        items += key_row(row.title, screen.keys(row), line, _INDENT, row.hint)
    return [Item(QRect(0, top, width, bottom(items) + _PAD - top), looks.PANEL), *items]
