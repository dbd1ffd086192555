"""What a page is made of, in millimetres from its top left. Layout makes marks, and `pen` draws them."""

from collections.abc import Iterable, Sequence

from cards_data.drawing.shapes import Drawing, Point
from cards_data.frozen import frozen
from print.typeface import Type


@frozen
class Rect:
    x: float
    y: float
    width: float
    height: float = 0

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, across: float, down: float = 0) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


@frozen
class TextMark:
    """One line, which is always drawn as plain text."""

    x: float
    y: float
    text: str
    style: Type


@frozen
class Box:
    rect: Rect
    fill: str | None = None
    edge: str | None = None
    pen: float = 0.5
    """In points."""


@frozen
class Stroke:
    points: tuple[Point, ...]
    color: str
    pen: float = 0.4
    closed: bool = False
    """Whether it returns to its start. Its corners are then sharp."""


@frozen
class Solid:
    """A filled shape with no edge."""

    points: tuple[Point, ...]
    color: str


@frozen
class Art:
    """A drawing, or the bytes of a player's picture, as large as it fits."""

    rect: Rect
    image: Drawing | bytes
    outline_only: bool = False


Mark = TextMark | Box | Stroke | Solid | Art


@frozen
class Band:
    """A strip across a card, with its marks measured from its own top left. A card is split only between strips."""

    height: float
    marks: Sequence[Mark] = ()
    heads: bool = False
    """Whether it belongs with the strip below it."""


def total_height(bands: Iterable[Band]) -> float:
    """Their height, one under another."""
    return sum(band.height for band in bands)


def written(lines: Sequence[str], style: Type, area: Rect, align: float = 0) -> list[TextMark]:
    """Lines from the top of `area`. `align` is the share of the spare width to their left: 0.5 centres them."""
    return [
        TextMark(area.x + align * (area.width - style.width(line)), area.y + place * style.leading, line, style)
        for place, line in enumerate(lines)
    ]


def centred(blocks: Sequence[tuple[Sequence[str], Type]], area: Rect) -> list[TextMark]:
    """Lines in several styles, one under another in the middle of `area`."""
    y = area.y + (area.height - height_of(blocks)) / 2
    marks = []
    for lines, style in blocks:
        marks += written(lines, style, Rect(area.x, y, area.width), align=0.5)
        y += len(lines) * style.leading
    return marks


def height_of(blocks: Sequence[tuple[Sequence[str], Type]]) -> float:
    """The height of these blocks of wrapped lines, one under another."""
    return sum(len(lines) * style.leading for lines, style in blocks)


def flowed(runs: Sequence[tuple[str, Type]], x: float, width: float) -> list[Band]:
    """A paragraph whose runs have styles of their own, as one strip a line."""
    lines: list[list[TextMark]] = [[]]
    used = 0.0
    for text, style in runs:
        space, start = style.width(" "), len(lines[-1])
        for piece in style.pieces(text, width):
            if used and used + space + style.width(piece) > width:
                lines.append([])
                used, start = 0, 0
            gap = space if used else 0
            if len(lines[-1]) > start:
                last = lines[-1].pop()
                lines[-1].append(TextMark(last.x, 0, f"{last.text} {piece}", style))
            else:
                lines[-1].append(TextMark(x + used + gap, 0, piece, style))
            used += gap + style.width(piece)
    return [Band(max(text.style.leading for text in line), line) for line in lines if line]
