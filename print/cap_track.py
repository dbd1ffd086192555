"""The Conflict of Heroes track sheets on paper, with spaces that take a one-inch counter."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cards_data.base import dotted
from print.dimensions import GREY, INNER, PAD, Look, look_for
from print.marks import Band, Box, Mark, Rect, centred, flowed
from print.options import Options
from print.pages import Sheet
from print.reference import reference_bands
from print.style import INK, WHITE
from print.typeface import Type
from tracker.coh.track import edition, round_number
from tracker.coh.views.paper import PaperSheet, Strip, paper_sheets
from tracker.coh.views.pieces import Space
from tracker.coh.views.reference import reference_pages
from tracker.core.state import Sight

_SPACE_HEIGHT = 27.0


def coh_sheets(sight: Sight, options: Options, only: Sequence[str]) -> tuple[str, list[Sheet]]:
    """The footer, and the track sheets or else the reference pages whose keys are in `only`."""
    rules, look = edition(sight), look_for(options)
    if chosen := [page for page in reference_pages(rules) if page.key in only]:
        sheets = [Sheet((page.title,), list(reference_bands(page, look))) for page in chosen]
    else:
        sheets = [Sheet((each.title,), list(track_bands(each, look))) for each in paper_sheets(sight, options.blank)]
    now = "" if options.blank or chosen else f"{rules.round_word} {round_number(sight)}"
    return dotted(rules.name, now, sight.name), sheets


def track_bands(sheet: PaperSheet, look: Look) -> Iterator[Band]:
    """A Conflict of Heroes sheet: its title, then each track."""
    yield Band(1)
    yield from flowed([(sheet.title, Type(20, True))], INNER.x, INNER.width)
    for strip in sheet.strips:
        yield from _strip(strip, look)
    yield Band(PAD)


def _strip(strip: Strip, look: Look) -> Iterator[Band]:
    heading = [Band(2), *flowed([(strip.heading, Type(11, True))], INNER.x, INNER.width), Band(1)]
    yield from (replace(band, heads=True) for band in heading)
    width = INNER.width / strip.across
    for start in range(0, len(strip.spaces), strip.across):
        marks = []
        for place, space in enumerate(strip.spaces[start : start + strip.across]):
            marks += _space(space, Rect(INNER.x + place * width, 0, width, _SPACE_HEIGHT), look)
        yield Band(_SPACE_HEIGHT, marks)
    yield Band(1.5 if strip.spaces else 0)
    for note in strip.notes:
        yield from flowed([(note, Type(10))], INNER.x, INNER.width)


def _space(space: Space, rect: Rect, look: Look) -> list[Mark]:
    box, ink = look.toned(rect, "bad" if space.loss else "quiet")
    if space.marker:
        box, ink = (Box(rect, None, INK, 3), INK) if look.ink_saving else (Box(rect, INK, INK), WHITE)
    elif space.start and not space.loss:
        box = Box(rect, None, INK, 2)
    ink = INK if ink == GREY and not space.above else ink
    small = Type(10, True, ink)
    caption = next(lines for text in space.captions if len(lines := small.wrap(text, rect.width - 3)) <= 2)
    return [box, *centred([([str(space.number)], Type(28, True, ink)), (caption, small)], rect)]
