"""A chart on a battle sheet's back: weapons down the side, and groups of columns across."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from print.battle.sizes import SHADE, SMALL, SMALL_BOLD, SMALL_GREY, Block, Sizes, heading, stacked
from print.dimensions import EDGE, INNER, Look
from print.marks import Band, Box, Mark, Rect, Stroke, TextMark, centred, flowed, total_height, written
from print.style import INK, RED
from print.typeface import Type
from tracker.asl.views.battle.chart import Chart, ChartEntry, ChartLine

_LEAST_NAMES, _MOST_NAMES = 27.0, 62.0
_WIDEST_COLUMN = 13.0
_AIR = 1.3
_Places = dict[int, Rect]
"""Where each group of columns stands, by its index in the chart."""


def chart_blocks(chart: Chart, sizes: Sizes, look: Look) -> list[Block]:
    """One table, or several where the groups are too many for the width."""
    style = Type(sizes.text)
    lines = [line for entry in chart.entries for line in entry.lines]
    labels = max(style.width(line.label) + 1.6 if line.label else 0 for line in lines)
    least = [_least_width(chart, place, lines, style) for place in range(len(chart.groups))]
    parts = _parts(least, INNER.width - _LEAST_NAMES - labels)
    if len(parts) > 1 and chart.narrower:
        return chart_blocks(chart.narrower, sizes, look)
    blocks: list[list[Band]] = []
    for part in parts:
        names, places = _spread(chart, part, least, labels, sizes)
        title = heading(f"{chart.title}, continued" if blocks else chart.title, chart.legend, sizes)
        rows = [_entry(entry, names, places, sizes, look) for entry in chart.entries]
        blocks.append([*title, _headings(chart, places, look), *rows])
    if chart.remarks:
        blocks[-1] += [Band(0.4), *flowed([run for each in chart.remarks for run in _runs(each)], INNER.x, INNER.width)]
    return list(blocks)


def _runs(remark: str) -> list[tuple[str, Type]]:
    about, colon, words = remark.partition(": ")
    return [(f"{about}:", SMALL_BOLD), (words, SMALL)] if colon else [(remark, SMALL)]


def _least_width(chart: Chart, place: int, lines: Sequence[ChartLine], style: Type) -> float:
    group = chart.groups[place]
    texts = [line.cells[place] for line in lines]
    figures = [style.width(cell) for cells in texts if len(cells) > 1 for cell in cells]
    column = max([*figures, *map(SMALL.width, group.headings)]) + _AIR
    return max(column * len(group.headings), min(SMALL_BOLD.widest_word(group.title), 24) + _AIR)


def _parts(least: Sequence[float], room: float) -> list[list[int]]:
    """The groups of each table: as few tables as will do, and evenly filled."""
    places = list(range(len(least)))
    for count in range(1, len(places) + 1):
        each = -(-len(places) // count)
        parts = [places[start : start + each] for start in range(0, len(places), each)]
        if all(sum(least[place] for place in part) <= room for part in parts):
            break
    return parts


def _spread(
    chart: Chart, part: list[int], least: Sequence[float], labels: float, sizes: Sizes
) -> tuple[float, _Places]:
    """The width of the names, and the groups' places. The names take what they need before the columns grow."""
    spare = INNER.width - labels - sum(least[place] for place in part)
    bold = Type(sizes.text, True)
    wanted = max((bold.width(e.name) + SMALL.width(e.detail) + 4) / min(2, len(e.lines)) for e in chart.entries)
    names = min(spare, max(_LEAST_NAMES, min(wanted + 4, _MOST_NAMES)))
    columns = sum(len(chart.groups[place].headings) for place in part)
    more = min((spare - names) / columns, _WIDEST_COLUMN - sum(least[place] for place in part) / columns)
    names = spare - max(0, more) * columns
    places, x = {}, INNER.x + names + labels
    for place in part:
        places[place] = Rect(x, 0, least[place] + max(0, more) * len(chart.groups[place].headings))
        x = places[place].right
    return names, places


def _columns(rect: Rect, count: int) -> list[Rect]:
    return [replace(rect, x=rect.x + n * rect.width / count, width=rect.width / count) for n in range(count)]


def _headings(chart: Chart, places: _Places, look: Look) -> Band:
    titles = {place: SMALL_BOLD.wrap(chart.groups[place].title, rect.width - 0.6) for place, rect in places.items()}
    above = max(map(len, titles.values())) * SMALL.leading + 0.3
    tall = above + SMALL.leading + 0.2
    marks: list[Mark] = [Box(replace(INNER, height=tall), look.ground(SHADE), INK, 0.5)]
    for place, rect in places.items():
        headings = chart.groups[place].headings
        marks += written(titles[place], SMALL_BOLD, replace(rect, y=above - len(titles[place]) * SMALL.leading), 0.5)
        for text, column in zip(headings, _columns(rect, len(headings)), strict=True):
            marks += written([text], SMALL, replace(column, y=above), 0.5)
        marks.append(Stroke(((rect.x, 0), (rect.x, tall)), INK, 0.5))
    return Band(tall, marks, heads=True)


def _entry(entry: ChartEntry, names: float, places: _Places, sizes: Sizes, look: Look) -> Band:
    about = _name(entry, names - 1.6, sizes)
    lines = [_line(line, INNER.x + names, places, sizes, look) for line in entry.lines]
    tall = max(total_height(lines), total_height(about) + 0.2)
    top = (tall - total_height(lines)) / 2
    marks = [
        *stacked(about, max(0, min(sizes.line - about[0].height, tall - total_height(about)) / 2)),
        *stacked(lines, top),
    ]
    for line in lines[:-1]:
        top += line.height
        marks.append(Stroke(((INNER.x + names, top), (INNER.right, top)), EDGE, 0.2))
    marks += [Stroke(((rect.x, 0), (rect.x, tall)), INK, 0.5) for rect in places.values()]
    return Band(tall, [Box(replace(INNER, height=tall), None, INK, 0.5), *marks])


def _name(entry: ChartEntry, width: float, sizes: Sizes) -> list[Band]:
    bold = Type(sizes.text, True)
    bands = flowed([(entry.name, bold), (entry.detail, SMALL_GREY)], INNER.x + 0.8, width)
    return [replace(band, marks=list(_on_one_baseline(band))) for band in bands]


def _on_one_baseline(band: Band) -> Iterator[Mark]:
    for mark in band.marks:
        assert isinstance(mark, TextMark)
        yield replace(mark, y=(band.height - mark.style.leading) * 0.8)


def _line(line: ChartLine, left: float, places: _Places, sizes: Sizes, look: Look) -> Band:
    style = Type(sizes.text)
    label = replace(style, color=RED) if line.red and not look.ink_saving else style
    spanning = {place: style.wrap(line.cells[place][0], rect.width - 0.6) for place, rect in places.items()}
    tall = max(sizes.line, *(len(lines) * style.leading for lines in spanning.values()))
    marks: list[Mark] = [*written([line.label], label, Rect(left + 0.4, (tall - style.leading) / 2, 0))]
    for place, rect in places.items():
        cells = line.cells[place]
        if len(cells) == 1:
            marks += centred([(spanning[place], style)], replace(rect, height=tall))
            continue
        for text, column in zip(cells, _columns(replace(rect, height=tall), len(cells)), strict=True):
            marks += centred([([text], style)], column)
    return Band(tall, marks)
