"""Dividing lines and areas into boxes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import ceil

from PySide6.QtCore import QRect

from ui.qt.widgets.tap import Item


def bottom(items: Iterable[Item]) -> int:
    return max((item.rect.bottom() + 1 for item in items), default=0)


def turned(items: Iterable[Item], area: QRect) -> list[Item]:
    """The items as they would lie if `area` were spun half way round."""

    def opposite(rect: QRect) -> QRect:
        return QRect(area.topLeft() + area.bottomRight() - rect.bottomRight(), rect.size())

    return [
        replace(item, rect=opposite(item.rect), face=replace(item.face, turned=not item.face.turned)) for item in items
    ]


def shares(wants: Sequence[int], left: int, width: int, gap: int, most: int | None = None) -> Iterator[tuple[int, int]]:
    """(x, width) for boxes that fill a line. Each gets what it wants and an equal part of the rest, up to `most`."""
    spare = (width - sum(wants) - gap * (len(wants) - 1)) / max(1, len(wants))
    x = float(left)
    for want in wants:
        size = want + spare if most is None else min(max(most, want), want + spare)
        yield round(x), round(x + size) - round(x)
        x += size + gap


def squeezed(wants: Sequence[int], room: int, least: int) -> list[int]:
    """The widths, with what each has above `least` cut in proportion until they fit."""
    over = sum(wants) - room
    slack = sum(max(0, want - least) for want in wants)
    if over <= 0 or not slack:
        return list(wants)
    return [want - ceil(max(0, want - least) * min(over, slack) / slack) for want in wants]


def grid(count: int, area: QRect, smallest: int, gap: int, balance: bool = False) -> list[QRect]:
    """Equal boxes in lines across `area`, whose height is that of one line. `balance` evens the lines out."""
    across = max(1, (area.width() + gap) // (smallest + gap))
    if balance and count:
        lines = -(-count // across)
        across = -(-count // lines)
    return in_columns(count, area, across, gap)


def in_columns(count: int, area: QRect, across: int, gap: int) -> list[QRect]:
    """Equal boxes, so many to a line."""
    columns = list(shares([0] * across, area.x(), area.width(), gap))
    rects = []
    for place in range(count):
        line, column = divmod(place, across)
        rects.append(
            QRect(columns[column][0], area.y() + line * (area.height() + gap), columns[column][1], area.height())
        )
    return rects


def wrapped(wants: Sequence[int], room: int, gap: int) -> list[range]:
    """The places of the boxes on each line, when each line takes as many as fit."""
    lines, first, used = [], 0, 0
    for place, want in enumerate(wants):
        if place > first and used + want > room:
            lines.append(range(first, place))
            first, used = place, 0
        used += want + gap
    return [*lines, range(first, len(wants))] if wants else []
