"""One AFV card on paper: its title, drawing, figures and notes around the grid of tracks."""

from collections.abc import Sequence

from cards_data.base import dotted
from cards_data.drawing.symbols import symbol
from cards_data.nations import nation_of
from print.card_figures import figures_band
from print.card_notes import lesser_bands, source_bands, special_bands
from print.dimensions import INNER, PAD, WIDTH, Look
from print.grid import grid_bands
from print.marks import Art, Band, Box, Mark, Rect, Stroke, flowed, total_height, written
from print.style import INK
from print.typeface import Type
from tracker.asl.views.card import CardView

_FOOT = 1.2


def card_bands(
    view: CardView, look: Look, tallest: float, picture: bytes | None = None, tables: Sequence[Band] = ()
) -> list[Band]:
    """They overrun `tallest` only for the rows, the `tables`, the special rules and the Sources line."""
    return with_notes(view, look, tallest, [*upper_bands(view, look, picture), *tables])


def upper_bands(view: CardView, look: Look, picture: bytes | None = None) -> list[Band]:
    """All that stands above the gunnery tables and the notes."""
    gap = Band(look.size / 8)
    head = [title_band(view, look), figures_band(view, look, picture)]
    return [*head, *_listing(view, look), Band(0.6), *grid_bands(view, look), gap]


def has_room(view: CardView, look: Look, tallest: float, upper: Sequence[Band]) -> bool:
    """Whether the special rules and the Sources line fit under these bands."""
    room = tallest - _FOOT - total_height([*upper, *source_bands(view, look)])
    return total_height(special_bands(view, look, room)) <= room


def with_notes(view: CardView, look: Look, tallest: float, upper: Sequence[Band]) -> list[Band]:
    """The bands and the notes under them. A card that must continue on another has half of that for lesser notes."""
    room, sources = tallest - _FOOT - total_height(upper), total_height(source_bands(view, look))
    special = special_bands(view, look, room - sources)
    left = room - total_height(special)
    return [*upper, *special, *lesser_bands(view, look, left if left >= sources else tallest / 2)]


def back_bands(view: CardView, look: Look, tallest: float, tables: Sequence[Band]) -> list[Band]:
    """A card's reverse: its tables, and under them the rulebook's traits at leisure."""
    bands = [title_band(view, look, "gunnery" if tables else "no gunnery"), *tables]
    room = tallest - _FOOT - total_height(bands)
    return [*bands, *lesser_bands(view, look, room)] if room > total_height(source_bands(view, look)) else bands


def title_band(view: CardView, look: Look, sequel: str = "") -> Band:
    name = Type(look.title, True)
    side = name.leading - 1
    area = Rect(PAD + side + 2.5, 1, WIDTH - 2 * PAD - side - 2.5)
    marks: list[Mark] = [*written(lines := name.wrap(view.title, area.width), name, area)]
    height = len(lines) * name.leading + 2
    remarks = dotted(view.foreign_side, "elite" if view.elite else "", view.origin, view.warning)
    about = [(sequel, look.type(True))] if sequel else [(view.subtitle, look.type()), (remarks, look.type(True))]
    about = [(text, style) for text, style in about if text]
    beside = Rect(area.x + name.width(lines[0]) + 4, 0, area.width - name.width(lines[0]) - 4)
    if len(lines) == 1 and all(style.width(text) <= beside.width for text, style in about):
        y = (height - len(about) * look.type().leading) / 2
        for place, (text, style) in enumerate(about):
            marks += written([text], style, Rect(beside.x, y + place * style.leading, beside.width), align=1)
    else:
        for text, style in about:
            marks += written(lines := style.wrap(text, area.width), style, Rect(area.x, height - 1, area.width))
            height += len(lines) * style.leading
    ground = Box(Rect(0, 0, WIDTH, height), look.ground(nation_of(view.nation).tint))
    rule = Stroke(((0, height), (WIDTH, height)), INK, 0.6)
    return Band(height + 1.2, [ground, rule, Art(Rect(PAD, 1.5, side, side), symbol(view.nation)), *marks], True)


def _listing(view: CardView, look: Look) -> list[Band]:
    """The rest of the full listing, running on."""
    runs = [
        run
        for line in view.remainder
        for run in ((f"{line.caption}:", look.type(True)), (f"{line.value}.", look.type()))
    ]
    if view.card_notes.doubt:
        runs.append((view.card_notes.doubt, look.type()))
    return flowed(runs, INNER.x, INNER.width)
