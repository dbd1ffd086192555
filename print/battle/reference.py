"""The words on a battle sheet that belong to no one type: the scenario and the To Hit modifiers."""

from collections.abc import Sequence
from dataclasses import replace

from print.battle.sizes import SMALL, SMALL_BOLD, SMALL_GREY, Block, Sizes, heading, stacked
from print.dimensions import EDGE, INNER
from print.marks import Band, Mark, Rect, Stroke, flowed, total_height, written
from print.typeface import Type
from tracker.asl.views.battle.to_hit import FIRER_MODIFIERS, TARGET_MODIFIERS
from tracker.asl.views.battle.to_kill import RESULTS

_COLUMNS, _BETWEEN, _CASE = 3, 3.0, 5.5


def scenario_block(paragraphs: Sequence[tuple[str, str]], sizes: Sizes) -> Block:
    """The scenario card, running on."""
    if not paragraphs:
        return []
    runs = []
    for title, text in paragraphs:
        runs += [(f"{title}:", Type(sizes.text, True)), (text if text.endswith(".") else f"{text}.", Type(sizes.text))]
    return [Band(sizes.gap + 0.6, heads=True), *flowed(runs, INNER.x, INNER.width)]


def modifier_block(sizes: Sizes) -> Block:
    """The common To Hit modifiers in three columns, and how to read a hit."""
    entries = [*FIRER_MODIFIERS, *TARGET_MODIFIERS]
    each, width = -(-len(entries) // _COLUMNS), (INNER.width - _BETWEEN * (_COLUMNS - 1)) / _COLUMNS
    columns = []
    for place in range(_COLUMNS):
        area = Rect(INNER.x + place * (width + _BETWEEN), 0, width)
        columns.append([_modifier(*entry, area, sizes) for entry in entries[place * each : (place + 1) * each]])
    table = Band(max(map(total_height, columns)), [mark for column in columns for mark in stacked(column)])
    runs = [run for title, text in RESULTS for run in ((f"{title}:", SMALL_BOLD), (text, SMALL))]
    legend = "The firer's (C5) in two columns, then the target's (C6)."
    return [*heading("To Hit DRM", legend, sizes), table, Band(0.8), *flowed(runs, INNER.x, INNER.width)]


def _modifier(case: str, words: str, drm: str, area: Rect, sizes: Sizes) -> Band:
    tall = max(SMALL.leading + 0.1, sizes.line - 0.9)
    area = replace(area, y=(tall - SMALL.leading) / 2)
    marks: list[Mark] = [
        *written([case], SMALL_GREY, area),
        *written([words], SMALL, replace(area, x=area.x + _CASE)),
        *written([drm], SMALL_BOLD, area, 1),
        Stroke(((area.x, tall), (area.right, tall)), EDGE, 0.2),
    ]
    return Band(tall, marks)
