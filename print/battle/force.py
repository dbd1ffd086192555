"""A battle sheet's front: each type with its drawing, figures and special rules over its rows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from cards_data.base import dotted
from cards_data.drawing.scale import size_of, span_of
from cards_data.nations import nation_of
from print.battle.sizes import SIZES, SMALL, SMALL_GREY, Block, Sizes, stacked
from print.battle.ticks import grid_bands
from print.dimensions import GREY, INNER, Look
from print.marks import Art, Band, Box, Mark, Rect, Stroke, TextMark, flowed, total_height, written
from print.signs import LEGEND, signed, signs_width
from print.style import INK
from print.typeface import Type
from tracker.asl.views.battle.figures import FigureLine
from tracker.asl.views.battle.sheet import TypeBlock

_PLACES = (17, 8, 12, 17, 15, 19, 15, 13, 8, 12)
"""The share of the width that each of a line's figures has."""
_SHORTENED = "Some rules are shortened or left out to fit this sheet. The cards have them all."
_BETWEEN = 2.2
_FLATNESS = 0.38
"""The height of the tallest drawing, as a share of the width of the longest."""
_LEAST_LENGTH = 7.0
"""In metres. A force of small vehicles is not drawn larger than one that has a vehicle of this length."""


def type_blocks(types: Sequence[TypeBlock], sizes: Sizes, look: Look, pictures: Mapping[str, bytes]) -> list[Block]:
    """The drawings share a scale. `pictures` has the player's own, by the card's id."""
    longest, widest = span_of(each.drawing for each in types)
    longest = max(longest, _LEAST_LENGTH)
    scale = min(sizes.drawing / longest, sizes.drawing * _FLATNESS / widest)
    room = sizes.drawing if pictures else scale * longest
    blocks: list[Block] = []
    for each in types:
        length, width = size_of(each.drawing)
        place = Rect(INNER.x + 0.5, 0.8, length * scale, width * scale)
        art = Art(place, each.drawing, look.ink_saving)
        if picture := pictures.get(each.view.card.id):
            art = Art(replace(place, width=sizes.drawing, height=sizes.drawing * _FLATNESS), picture)
        top = [Band(sizes.gap, heads=True), _title(each, sizes, look)]
        blocks.append([*top, *_about(each, art, room, sizes, look), *grid_bands(each.grid, sizes, look)])
    if any(mark.red for each in types for line in each.figures for figure in line for mark in figure.marks):
        blocks[-1] = [*blocks[-1], Band(0.4), *flowed([(LEGEND, SMALL_GREY)], INNER.x, INNER.width)]
    if not sizes.extras and any(list(_words(each, sizes)) != list(_words(each, SIZES[0])) for each in types):
        blocks[-1] = [*blocks[-1], Band(0.4), *flowed([(_SHORTENED, SMALL_GREY)], INNER.x, INNER.width)]
    return blocks


def _title(block: TypeBlock, sizes: Sizes, look: Look) -> Band:
    name, view = Type(sizes.value - 0.5, True), block.view
    names = name.wrap(view.title, INNER.width / 2)
    left = INNER.x + 1 + max(map(name.width, names)) + 3
    area = Rect(left, 0, INNER.right - 1 - left)
    about = SMALL.wrap(dotted(block.kind, block.facts), area.width)
    tall = max(len(names) * name.leading, len(about) * SMALL.leading) + 0.3
    marks: list[Mark] = [
        Box(replace(INNER, height=tall), look.ground(nation_of(view.nation).tint)),
        Stroke(((INNER.x, 0), (INNER.right, 0)), INK, 0.9),
        *written(names, name, Rect(INNER.x + 1, 0.2, 0)),
        *written(about, SMALL, replace(area, y=(tall - len(about) * SMALL.leading) / 2), 1),
    ]
    return Band(tall, marks, heads=True)


def _about(block: TypeBlock, art: Art, room: float, sizes: Sizes, look: Look) -> list[Band]:
    """The figures and the words stand beside the drawing. What is below it can run on to another page."""
    left = INNER.x + room + 3
    area = Rect(left, 0, INNER.right - left)
    beside = [Band(0.3), *(band for line in block.figures for band in _figures(line, area, sizes, look))]
    below = flowed(list(_words(block, sizes)), area.x, area.width)
    while below and total_height(beside) < art.rect.bottom:
        beside.append(below.pop(0))
    return [
        Band(max(total_height(beside), art.rect.bottom + 0.2), [art, *stacked(beside)]),
        *below,
        Band(sizes.gap / 4),
    ]


def _figures(line: FigureLine, area: Rect, sizes: Sizes, look: Look) -> Iterator[Band]:
    """Each has the same place on every type, unless a wide one pushes it along or on to a second line."""
    value, unit = Type(sizes.value, True), area.width / sum(_PLACES)
    tall = SMALL.leading + value.leading + 0.3
    marks: list[Mark] = []
    x = area.x
    for place, figure in enumerate(line):
        if not figure.marks:
            continue
        width = max(signs_width(figure.marks, value), SMALL.width(figure.caption))
        x = max(x, area.x + unit * sum(_PLACES[:place]))
        if x + width > area.right and marks:
            yield Band(tall, marks)
            marks, x = [], area.x + unit * sum(_PLACES[:place])
        x = min(x, area.right - width)
        marks.append(TextMark(x, 0, figure.caption, SMALL_GREY))
        marks += signed(figure.marks, value, x, SMALL.leading, red=not look.ink_saving)
        x += width + _BETWEEN
    yield Band(tall, marks)


def _words(block: TypeBlock, sizes: Sizes) -> Iterator[tuple[str, Type]]:
    plain, bold = Type(sizes.text), Type(sizes.text, True)
    for figure in block.other_figures:
        yield f"{figure.caption}:", replace(plain, color=GREY)
        yield f"{figure.value}.", bold
    notes = block.view.card_notes
    yield from ((line, plain) for line in block.remarks)
    yield from ((f"{rule.short}." if sizes.short_rules else rule.words, plain) for rule in notes.special)
    yield from ((f"{state.caption}: {state.value}.", plain) for state in block.states)
    if sizes.extras:
        yield from ((f"{rule.short}.", replace(plain, color=GREY)) for rule in notes.traits if not rule.minor)
