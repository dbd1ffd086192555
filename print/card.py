"""One AFV card on paper: its title, drawing, figures and notes around the grid of tracks."""

from collections.abc import Iterator, Sequence
from itertools import product

from cards_data.base import dotted
from cards_data.drawing.symbols import symbol
from cards_data.drawing.vehicle import drawing_of
from cards_data.listing import Figure
from cards_data.nations import nation_of
from print.dimensions import EDGE, GREY, INNER, PAD, WIDTH, Look
from print.grid import grid_bands
from print.marks import Art, Band, Box, Mark, Rect, Stroke, flowed, written
from print.style import INK
from print.typeface import Type
from tracker.asl.views.card import CardView

_BETWEEN_FIGURES = 3.0


def card_bands(
    view: CardView, look: Look, tallest: float, picture: bytes | None = None, tables: Sequence[Band] = ()
) -> list[Band]:
    """As roomy as `tallest` allows: the drawing above the figures rather than beside, and a line to each note."""
    gap, image = Band(look.size / 8), picture or drawing_of(view.card)
    title, middle = title_band(view, look), [*_listing(view, look), gap, *grid_bands(view, look), gap, *tables]
    endings = [[*_notes(view, look, run_on), gap] for run_on in (False, True)]
    if look.large_drawing:
        least, most = look.large_drawing
        figures = _figures(view, look, Rect(PAD, 0, INNER.width))
        for ending in endings:
            spare = min(most, tallest - 1.5 - sum(band.height for band in (title, figures, *middle, *ending)))
            if spare >= least:
                art = Art(Rect(PAD + 8, 1.5, INNER.width - 16, spare - 4), image, look.ink_saving)
                return [title, Band(spare, [art]), figures, *middle, *ending]
    for (width, height), ending in product(look.drawings, endings):
        beside = _figures(view, look, Rect(PAD + width + 4, 0, INNER.width - width - 4, height))
        art = Art(Rect(PAD + 0.5, 0.3, width, beside.height - 2.4), image, look.ink_saving)
        bands = [title, Band(beside.height, [art, *beside.marks]), *middle, *ending]
        if sum(band.height for band in bands) + 1 <= tallest:
            return bands
    return [*bands[: -len(ending)], *endings[0]]  # It continues on another card in any case.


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


def _lines_of(figures: Sequence[Figure], across: int) -> list[Sequence[Figure]]:
    """One line if it will do. Else weapons over armor and movement, and the rest where there is room."""
    if len(figures) <= across:
        return [figures]
    weapons, body, rest = ([each for each in figures if each.topic == topic] for topic in ("weapon", "body", ""))
    third: list[Figure] = []
    for figure in rest:
        shortest = min((line for line in (weapons, body) if line), key=len)
        (shortest if len(shortest) < across else third).append(figure)
    return [line for line in (weapons, body, third) if line]


def _figures(view: CardView, look: Look, area: Rect) -> Band:
    """The headline figures, in a strip at least as tall as `area`."""
    caption, value, detail = Type(look.small, True, GREY), Type(look.value, True), look.type()
    lines = _lines_of(view.figures, round(area.width / (look.size * 3.1)))
    marks: list[Mark] = []
    y = 0.0
    for line in lines:
        least = [max(value.width(each.value), caption.width(each.caption.upper()), 15) for each in line]
        wanted = [detail.width(each.detail) for each in line]
        x, deepest = area.x, 0.0
        for figure, width in zip(line, _widths(least, wanted, area.width, max(map(len, lines))), strict=True):
            down = y
            for text, style in ((figure.caption.upper(), caption), (figure.value, value), (figure.detail, detail)):
                marks += written(wrapped := style.wrap(text, width), style, Rect(x, down, width))
                down += len(wrapped) * style.leading
            x, deepest = x + width + _BETWEEN_FIGURES, max(deepest, down)
        y = deepest + look.size / 8
    height = max(y, area.height) + 0.5
    return Band(height, [*marks, Stroke(((PAD, height - 0.8), (WIDTH - PAD, height - 0.8)), EDGE)])


def _widths(least: list[float], wanted: list[float], room: float, columns: int) -> list[float]:
    """Even columns where everything fits in them. Otherwise each has its least, and shares the rest by need."""
    even = (room - _BETWEEN_FIGURES * (columns - 1)) / columns
    if max(least) <= even and max(wanted) <= (even if columns > 4 else 2 * even - 8):
        return [even] * len(least)
    room -= _BETWEEN_FIGURES * (len(least) - 1)
    whole = [max(each, want) + 0.01 for each, want in zip(least, wanted, strict=True)]
    if sum(whole) <= room:
        return [each + (room - sum(whole)) / len(whole) for each in whole]
    if sum(least) > room:
        return [each * room / sum(least) for each in least]
    needs = [max(2, want - each) for want, each in zip(wanted, least, strict=True)]
    return [
        each + 0.01 + need * (room - 0.05 - sum(least)) / sum(needs) for each, need in zip(least, needs, strict=True)
    ]


def _listing(view: CardView, look: Look) -> list[Band]:
    """The rest of the full listing, running on."""
    runs = [
        run
        for line in view.remainder
        for run in ((f"{line.caption}:", look.type(True)), (f"{line.value}.", look.type()))
    ]
    return flowed(runs, INNER.x, INNER.width)


def _notes(view: CardView, look: Look, run_on: bool) -> Iterator[Band]:
    for paragraph in [" ".join(view.rules)] if run_on else view.rules:
        yield from flowed([(paragraph, look.type())], INNER.x, INNER.width)
        yield Band(0.6)
    yield from flowed([(" ".join(view.references), Type(look.small, color=GREY))], INNER.x, INNER.width)
