"""All vehicles: a tile for each, blank unless something is wrong."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRect, QSize

from cards_data.base import dotted
from cards_data.nations import nation_of
from print.style import INK, MUTED, TONES
from tracker.asl.model import force
from tracker.asl.model.force import ROWS_ON_A_CARD, CardInPlay
from tracker.asl.views.abbreviations import shortened
from tracker.asl.views.force_summary import Glance, glance, strength
from ui.qt import looks
from ui.qt.board import Item, bottom, shares
from ui.qt.face import Face, Line, text_width
from ui.qt.looks import TARGET
from ui.qt.screens.asl import AslScreen

_PAD, _GAP, _CAPTION, _NARROWEST, _TRUCK = 12, 4, 24, 112, 58
_TILE_HEIGHTS = (84, 72, 64, 56)


def force_page(screen: AslScreen, sheets: list[CardInPlay], size: QSize) -> list[Item]:
    """The tiles are as tall as they can be with the whole force still in sight."""
    glances = {vehicle.id: glance(vehicle) for sheet in sheets for vehicle in sheet.vehicles}
    for tile in _TILE_HEIGHTS:
        items = list(_sides(screen, sheets, glances, size.width(), tile))
        if bottom(items) + _PAD <= size.height():
            break
    return items


def _sides(
    screen: AslScreen, sheets: list[CardInPlay], glances: dict[str, Glance], width: int, tile: int
) -> Iterator[Item]:
    room = width - 2 * _PAD
    y = 8
    for side in force.sides(screen.play.sight):
        own = [sheet for sheet in sheets if sheet.side == side]
        name = looks.label(side.name, 22, True)
        name_width = min(name.width, room - 200)
        yield Item(QRect(_PAD, y, name_width, 32), name)
        remark = looks.label(dotted("elite" * side.elite, strength(own)), 16, color=MUTED)
        yield Item(QRect(_PAD + name_width + 14, y + 2, 186, 32), remark, name=f"{side.name}: strength")
        y += 32
        # Unarmed trucks come last, and small.
        for trucks, height in ((False, tile), (True, TARGET)):
            group, slot = [sheet for sheet in own if sheet.trucks == trucks], 0
            across = max(ROWS_ON_A_CARD, (room + _GAP) // ((_TRUCK if trucks else _NARROWEST) + _GAP))
            slots = list(shares([0] * across, _PAD, room, _GAP))
            for sheet in group:
                # A long name over few vehicles takes the room of more.
                caption = -(-(text_width(sheet.card.title, 14, True) + 16) // (slots[0][1] + _GAP))
                span = max(len(sheet.vehicles), caption)
                if slot + span > across:
                    slot, y = 0, y + _CAPTION + height + 4
                rects = [QRect(x, y + _CAPTION, w, height) for x, w in slots[slot : slot + span]]
                yield from _card(screen, sheet, [glances[vehicle.id] for vehicle in sheet.vehicles], rects)
                slot += span
            y += (_CAPTION + height + 4) * bool(group)
        y += 8


def _card(screen: AslScreen, sheet: CardInPlay, glances: list[Glance], rects: list[QRect]) -> Iterator[Item]:
    caption = Face((Line(sheet.card.title, 15, True),), nation_of(sheet.nation).tint, radius=5, pad=6, left=True)
    span = rects[0].united(rects[-1])
    yield Item(QRect(span.x(), span.y() - _CAPTION, span.width(), _CAPTION - 2), caption)
    for seen, rect in zip(glances, rects, strict=False):
        yield Item(
            rect,
            _truck(seen) if sheet.trucks else _tile(seen, rect.height()),
            partial(_offer, screen, seen.vehicle),
            seen.name,
        )


def _offer(screen: AslScreen, vehicle_id: str) -> None:
    screen.choosers.offer_status(vehicle_id)


def _truck(seen: Glance) -> Face:
    """It has room for one word, and a mark if there are more."""
    ink, worst = (TONES[seen.tone][1], seen.troubles[0]) if seen.troubles else (INK, "")
    word = shortened(worst).split(" ")[0]
    words = worst if len(word) < 5 and text_width(worst, 14, True) < _TRUCK else word
    letter = Line(seen.letter + "…" * (len(seen.troubles) > 1), 18, True, ink)
    return replace(looks.toned((letter, Line(words, 14, True, ink)), seen.tone), pad=1)


def _tile(seen: Glance, height: int) -> Face:
    if not seen.troubles:
        return looks.toned((Line(seen.letter, 24, True, INK),), "quiet")
    room = 3 if height >= 80 else 2
    shown = list(seen.troubles)
    if len(shown) > room:
        shown[room - 1 :] = [f"{len(shown) - room + 1} more"]
    # Each line takes about 1.2 times its size; the letter is 4 larger than the words.
    size = max(14, min(17, int(((height - 6) / 1.2 - 4) / (len(shown) + 1))))
    ink = TONES[seen.tone][1]
    letter = Line(seen.letter, size + (4 if height > 60 or len(shown) == 1 else 0), True, ink)
    return looks.toned((letter, *(Line(words, size, True, ink) for words in shown)), seen.tone)
