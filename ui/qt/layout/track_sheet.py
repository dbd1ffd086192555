"""Every player's track sheet and the strip that they share, fitted to the screen."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from PySide6.QtCore import QRect

from ui.nodes.track_sheet import PlayerSheet, SheetNews, TrackSheet
from ui.qt.layout.flow import Flow
from ui.qt.layout.geometry import bottom, shares, turned
from ui.qt.layout.player_sheet import SheetLayout
from ui.qt.layout.sheet_faces import sheet_key_face, strip_key_face
from ui.qt.looks import TARGET
from ui.qt.widgets.tap import Item

_GAP, _KEY_GAP = 6, 4
_COUNTER, _STATUS, _KEYS, _ROOMY_KEYS, _KEY, _WIDE_KEY = 100, 280, 480, 640, 84, 128
"""Widths."""

_Shelf = list[SheetLayout]
"""Sheets that lie side by side."""


def place_track_sheet(flow: Flow, node: TrackSheet) -> None:
    """Allies lie side by side if they do not fit one above the other."""
    x, width = flow.x, flow.width
    layouts = [
        (_shelves(node.far_sheets, width, abreast), _shelves(node.sheets, width, abreast)) for abreast in (False, True)
    ]
    has_a_line_to_spare = _height([*layouts[0][0], *layouts[0][1]]) + 3 * TARGET <= flow.bottom - flow.y
    strip = bottom(_strip(node, QRect(x, 0, width, TARGET), has_a_line_to_spare))
    room = flow.bottom - flow.y - strip
    far, near = min(layouts, key=lambda halves: max(room, _height(halves[0] + halves[1])))
    spare = max(0, room - _height(far + near)) // len(far + near)
    if across := list(_placed(far, x, flow.y, width, spare)):
        flow.items += turned(across, QRect(x, flow.y, width, bottom(across) - flow.y))
        flow.y = bottom(across) + _GAP
    flow.items += _strip(node, QRect(x, flow.y, width, TARGET), has_a_line_to_spare)
    flow.items += _placed(near, x, flow.y + strip + _GAP, width, spare)
    flow.y = bottom(flow.items)


def _shelves(sheets: Sequence[PlayerSheet], width: int, abreast: bool) -> list[_Shelf]:
    shelves = []
    for _, side in groupby(sheets, key=lambda sheet: sheet.side):
        allies = list(side)
        if abreast and len(allies) == 2:
            shelves.append([SheetLayout(sheet, (width - _GAP) // 2) for sheet in allies])
        else:
            shelves += ([SheetLayout(sheet, width)] for sheet in allies)
    return shelves


def _height(shelves: Sequence[_Shelf]) -> int:
    return sum(max(sheet.least_height for sheet in shelf) + _GAP for shelf in shelves)


def _placed(shelves: Sequence[_Shelf], left: int, y: int, width: int, spare: int) -> Iterator[Item]:
    for shelf in shelves:
        height = _height([shelf]) - _GAP + spare
        for sheet, (x, _) in zip(shelf, shares([0] * len(shelf), left, width, _GAP), strict=True):
            yield from sheet.items(x, y, height)
        y += height + _GAP


def _strip(node: TrackSheet, line: QRect, has_a_line_to_spare: bool) -> Iterator[Item]:
    """The keys go under the news where the two would crowd each other."""
    whole_news = (2 if node.far_news else 1) * (_COUNTER + _STATUS + 2 * _KEY_GAP)
    wanted = max(_KEYS, min(_ROOMY_KEYS, line.width() - whole_news - _GAP))
    news, keys = line.adjusted(0, 0, -wanted - _GAP, 0), line.adjusted(line.width() - wanted, 0, 0, 0)
    least_news = _COUNTER + _KEY_GAP + _STATUS + (_COUNTER + _KEY_GAP if node.far_news else 0)
    if news.width() < least_news or (has_a_line_to_spare and wanted < _ROOMY_KEYS):
        news, keys = line, line.translated(0, TARGET + _KEY_GAP)
    yield from _news(node, news)
    wants = [_WIDE_KEY if key.role == "wide" else _KEY for key in node.keys]
    for key, (x, width) in zip(node.keys, shares(wants, keys.x(), keys.width(), _KEY_GAP), strict=True):
        yield Item(QRect(x, keys.y(), width, TARGET), strip_key_face(key), key.action, key.name)


def _news(node: TrackSheet, line: QRect) -> list[Item]:
    """The far side has its own counter, and its own status too where there is room."""
    if not node.far_news:
        return _counter_and_status(node.news, line, line.width())
    half = (line.width() - _KEY_GAP) // 2
    far = turned(_counter_and_status(node.far_news, line, half), line)
    if half >= _COUNTER + _KEY_GAP + _STATUS:
        return [*_counter_and_status(node.news, line, half), *far]
    return [*_counter_and_status(node.news, line, line.width() - _COUNTER - _KEY_GAP), far[0]]


def _counter_and_status(news: SheetNews, line: QRect, width: int) -> list[Item]:
    counter = QRect(line.x(), line.y(), _COUNTER, TARGET)
    status = QRect(line.x() + _COUNTER + _KEY_GAP, line.y(), width - _COUNTER - _KEY_GAP, TARGET)
    return [
        Item(counter, strip_key_face(news.counter, 22), news.counter.action, news.counter.name),
        Item(status, sheet_key_face(news.status, 19, left=True), news.status.action, news.status.name),
    ]
