"""A side's battle sheet as whole pages: the force on the front and the gunnery on the back, where they fit."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import takewhile

from cards_data.base import dotted
from cards_data.drawing.symbols import symbol
from cards_data.nations import nation_of
from print.battle.chart import chart_blocks
from print.battle.force import type_blocks
from print.battle.reference import modifier_block, scenario_block
from print.battle.sizes import BRIEF, SIZES, SMALL_GREY, Block, Sizes
from print.dimensions import EDGE, INNER, PAD, WIDTH, Look
from print.marks import Art, Band, Box, Mark, Rect, Stroke, TextMark, total_height, written
from print.pages import Sheet
from print.style import INK
from print.typeface import Type
from tracker.asl.views.battle.sheet import BattleSheet

_FOOT = 1.5
"""Left clear above the frame."""
_RULING = 7.0
_Face = list[Band]
_Part = Callable[[Sizes], list[Block]]


def battle_faces(
    sheet: BattleSheet, game: str, look: Look, tallest: float, pictures: Mapping[str, bytes], duplex: bool
) -> list[Sheet]:
    """Each is a whole page. With `duplex` their number is even, so that another side's sheet begins on new paper."""
    title = _title(sheet, game, look)
    room = tallest - title.height - _FOOT
    faces = _faces(sheet, look, room, pictures)
    if duplex and len(faces) % 2:
        faces.append([])
    names = (f"Sheet {place // 2 + 1}, {'back' if place % 2 else 'front'}" for place in range(len(faces)))
    return [
        Sheet((sheet.side, name), [title, *face, _ruled(room - total_height(face)), Band(_FOOT)], cut_out=False)
        for name, face in zip(names, faces, strict=True)
    ]


def _faces(sheet: BattleSheet, look: Look, room: float, pictures: Mapping[str, bytes]) -> list[_Face]:
    """The force on the front and the gunnery on the back, each as large as its page allows.

    To stay on one sheet the types' words grow brief, then the scenario card gives way, and then the force runs on to
    the back. What needs more sheets even so has every word.
    """
    front = cache(lambda sizes: type_blocks(sheet.types, sizes, look, pictures))
    back = cache(lambda sizes: _gunnery(sheet, sizes, look))
    scenario = cache(lambda sizes: [scenario_block(sheet.scenario, sizes)])

    def largest(*parts: _Part) -> tuple[int, _Face] | None:
        def face(sizes: Sizes) -> _Face:
            return [band for part in parts for block in part(sizes) for band in block]

        if total_height(face(BRIEF[-1])) > room:
            return None
        return next(
            (place, each) for place, each in enumerate(map(face, (*SIZES, *BRIEF))) if total_height(each) <= room
        )

    first, second = largest(front), largest(back)
    pairs = [(a, b) for a, b in ((largest(front, scenario), second), (first, largest(back, scenario))) if a and b]
    if pairs:
        return [face for _, face in min(pairs, key=lambda pair: max(pair[0][0], pair[1][0]))]
    if first and second:
        return [first[1], second[1]]
    for parts in ((front, back, scenario), (front, back)):
        if sum(total_height(block) for part in parts for block in part(BRIEF[-1])) <= 2 * room:
            for sizes in (*SIZES[2:], *BRIEF):
                if len(faces := _flowed([block for part in parts for block in part(sizes)], room)) <= 2:
                    return faces

    fewest = _flowed([*front(SIZES[-1]), *scenario(SIZES[-1]), *back(SIZES[-1])], room)
    apart = ([*_flowed([*front(sizes), *scenario(sizes)], room), *_flowed(back(sizes), room)] for sizes in SIZES[2:])
    return next((faces for faces in apart if len(faces) <= len(fewest) + len(fewest) % 2), fewest)


def _gunnery(sheet: BattleSheet, sizes: Sizes, look: Look) -> list[Block]:
    wanted = sheet.charts if sizes.extras else sheet.brief_charts
    charts = [block for chart in wanted for block in chart_blocks(chart, sizes, look)]
    return [*charts, modifier_block(sizes)] if charts else []


def _flowed(blocks: Sequence[Block], room: float) -> list[_Face]:
    """A block moves whole to the next page, unless it is tall. One that is broken repeats its headings."""
    faces: list[_Face] = [[]]
    for block in blocks:
        if total_height(faces[-1]) + total_height(block) > room and total_height(block) <= room / 3:
            faces.append([])
        title = list(takewhile(lambda band: band.heads, block))
        for headings, band, is_first in _under_headings(block):
            bands = [*headings, band] if is_first else [band]
            if total_height(faces[-1]) + total_height(bands) > room:
                faces.append([])
                bands = [*title, *(headings if headings != title else ()), band]
            faces[-1] += bands
    return [face for face in faces if any(band.marks for band in face)]


def _under_headings(block: Block) -> Iterator[tuple[list[Band], Band, bool]]:
    """Each strip that is no heading, with the headings above it, and whether it is the first under them."""
    headings: list[Band] = []
    is_first = True
    for band in block:
        if band.heads:
            headings = [*headings, band] if is_first else [band]
            is_first = True
        else:
            yield headings, band, is_first
            is_first = False


def _title(sheet: BattleSheet, game: str, look: Look) -> Band:
    name, about = Type(16, True), Type(8)
    names = name.wrap(sheet.side, 70)
    left = PAD + 9 + max(map(name.width, names)) + 4
    area = Rect(left, 0, INNER.right - left)
    upper, lower = (
        replace(about, bold=True).wrap(game, area.width),
        about.wrap(dotted(sheet.turn, sheet.standing), area.width),
    )
    tall = max(len(names) * name.leading + 2, len([*upper, *lower]) * about.leading + 1.4)
    top = (tall - len([*upper, *lower]) * about.leading) / 2
    marks: list[Mark] = [
        Box(Rect(0, 0, WIDTH, tall), look.ground(nation_of(sheet.nation).tint)),
        Stroke(((0, tall), (WIDTH, tall)), INK, 0.8),
        Art(Rect(PAD, (tall - 6.4) / 2, 6.4, 6.4), symbol(sheet.nation)),
        *written(names, name, Rect(PAD + 9, (tall - len(names) * name.leading) / 2, 0)),
        *written(upper, replace(about, bold=True), replace(area, y=top), 1),
        *written(lower, about, replace(area, y=top + len(upper) * about.leading), 1),
    ]
    return Band(tall + 0.4, marks)


def _ruled(tall: float) -> Band:
    """Lines to write on, where the page has room left."""
    count = int((tall - 3) / _RULING)
    if count < 2:
        return Band(max(0, tall))
    lines = [
        Stroke(((INNER.x, y), (INNER.right, y)), EDGE, 0.25) for y in (1 + _RULING * (n + 1) for n in range(count))
    ]
    return Band(tall, [TextMark(INNER.x, _RULING - 2.4, "Notes", SMALL_GREY), *lines])
