"""The main page: every commander's sheet, and a strip for what the table shares."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRect, QSize

from tracker.coh.firefight import SIDES
from tracker.coh.views.sheet import CommandSheet, TrackView, command_sheet
from ui.qt import looks
from ui.qt.board import Item, bottom, shares, turned
from ui.qt.chooser import Group, Key
from ui.qt.face import Face
from ui.qt.looks import TARGET
from ui.qt.screens.coh.faces import KEY_GAP, spread, tile_face
from ui.qt.screens.coh.panel import Panel
from ui.qt.screens.coh.screen import CohScreen
from ui.qt.tap import Action

_GAP, _ROUND, _STATUS, _KEYS = 6, 100, 280, 480

Shelf = list[Panel]
"""Panels that lie side by side."""


def tracks_page(screen: CohScreen, size: QSize) -> list[Item]:
    sheet, far, width = command_sheet(screen.play.sight), screen.far_side, size.width()
    strip = bottom(_strip(screen, sheet, 0, width))
    sides = [[track for track in sheet.tracks if track.side == side] for side in (SIDES[::-1] if far else SIDES)]
    # Allies sit side by side if they do not fit one above the other.
    layouts = [[_shelves(screen, tracks, width, abreast) for tracks in sides] for abreast in (False, True)]
    first, second = min(layouts, key=lambda halves: max(size.height() - strip, _height(halves[0] + halves[1])))
    spare = max(0, size.height() - strip - _height(first + second)) // len(first + second)
    if far is None:
        return [*_strip(screen, sheet, 0, width), *_placed(first + second, strip + _GAP, width, spare)]
    across = list(_placed(first, 0, width, spare))
    middle = bottom(across) + _GAP
    return [
        *turned(across, QRect(0, 0, width, bottom(across))),
        *_strip(screen, sheet, middle, width),
        *_placed(second, middle + strip + _GAP, width, spare),
    ]


def _shelves(screen: CohScreen, tracks: Sequence[TrackView], width: int, abreast: bool) -> list[Shelf]:
    if abreast and len(tracks) == 2:
        return [[Panel(screen, track, (width - _GAP) // 2) for track in tracks]]
    return [[Panel(screen, track, width)] for track in tracks]


def _height(shelves: Sequence[Shelf]) -> int:
    return sum(max(panel.least_height for panel in shelf) + _GAP for shelf in shelves)


def _placed(shelves: Sequence[Shelf], y: int, width: int, spare: int) -> Iterator[Item]:
    for shelf in shelves:
        height = _height([shelf]) - _GAP + spare
        for panel, (x, _) in zip(shelf, shares([0] * len(shelf), 0, width, _GAP), strict=True):
            yield from panel.items(x, y, height)
        y += height + _GAP


def _strip(screen: CohScreen, sheet: CommandSheet, y: int, width: int) -> Iterator[Item]:
    news, keys = QRect(0, y, width - _KEYS - _GAP, TARGET), QRect(width - _KEYS, y, _KEYS, TARGET)
    if screen.portrait:
        news, keys = QRect(0, y, width, TARGET), QRect(0, y + TARGET + KEY_GAP, width, TARGET)
    yield from _news(screen, sheet, news)
    ways: list[tuple[str, Action | None]] = [
        (sheet.play_on.label, screen.answering(sheet.play_on))
        if sheet.play_on
        else ("Initiative", None if sheet.round_over else screen.opening("initiative")),
        ("Reference", screen.opening("reference")),
        ("Facing", partial(_offer_facing, screen, sheet)),
        ("Checklist", screen.opening("checklist")),
        (sheet.next_round.label, screen.answering(sheet.next_round)),
    ]
    for (label, action), rect in zip(ways, spread([84, 90, 70, 88, 128], keys), strict=True):
        loud = label == "Checklist" and sheet.checklist_due
        if action:
            yield Item(
                rect, replace(looks.primary(label, size=17), pad=4) if loud else _white(looks.button(label)), action
            )


def _news(screen: CohScreen, sheet: CommandSheet, line: QRect) -> Iterator[Item]:
    """The round and the status. The far side has its own round, and its own status too where there is room."""
    facing, half = screen.far_side is not None, (line.width() - KEY_GAP) // 2
    twice = facing and half >= _ROUND + KEY_GAP + _STATUS
    width = half if twice else line.width() - (_ROUND + KEY_GAP) * facing
    corner, rest = QRect(0, line.y(), _ROUND, TARGET), QRect(0, line.y(), width, TARGET)
    counter = Item(corner, _white(tile_face(sheet.round, 22)), screen.answering(sheet.round.answer), sheet.round.name)
    status = Item(rest.adjusted(_ROUND + KEY_GAP, 0, 0, 0), tile_face(sheet.status, 19, left=True), name="Status")
    yield from (counter, status)
    if facing:
        opposite = replace(counter, action=screen.answering(sheet.round.answer, far=True), name="Far round")
        yield from turned([opposite, *[replace(status, name="Far status")] * twice], line)


def _white(face: Face) -> Face:
    return replace(face, ground=looks.PANEL.ground, pad=4)


def _offer_facing(screen: CohScreen, sheet: CommandSheet) -> None:
    seats = [(None, "Nobody"), *enumerate(sheet.sides)]
    keys = [Key(name, partial(screen.play.go, far=str(side)), side == screen.far_side) for side, name in seats]
    hint = "For a tablet that lies between the players: that side's half of the screen is turned round."
    screen.chooser.offer("Who sits across the table?", [Group("Far side", keys, hint)])
