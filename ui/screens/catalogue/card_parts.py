"""The parts of a card that need no game: its head, its notes and its gunnery tables."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal

from cards_data.base import dotted
from tracker.asl.gunnery.table import EXTRAS, LEGEND, PARTS, GunTable, TableRow
from tracker.asl.views.card_type import TypeView
from ui.nodes.actions import Open
from ui.nodes.nodes import Cell, Columns, Key, KeyGroup, Node, Stack, Table, Text
from ui.screens.catalogue.head import card_head
from ui.screens.catalogue.routes import NoteTopics
from ui.screens.scene import Scene

__all__ = ["card_head", "card_notes", "gun_tables"]


def card_notes(scene: Scene, view: TypeView) -> tuple[Node, ...]:
    """The special rules with the player's own notes, the rulebook's traits and the sources, beside the full listing."""
    rules: list[Node] = [Text("Special rules", "heading")]
    rules += [Text(note) for note in view.rules] or [Text("None in our sources.", "aside")]
    rules.append(KeyGroup("", (Key("Write a note", Open(NoteTopics(view.card.id))),), snug=True))
    if traits := view.card_notes.traits:
        rows = tuple((Cell(each.title, role="strong"), Cell(each.words)) for each in traits)
        rules += (Text("By the rulebook", "heading"), Table((), rows, widths=(1, 3)))
        if view.card_notes.special:
            rules.append(Text("A special rule beats any of these (D.1).", "aside"))
    rules += (Text(note, "aside") for note in view.references)
    lines = tuple((Cell(each.caption, role="muted"), Cell(each.value)) for each in view.listing)
    listing = (Text("Full listing", "heading"), Table((), lines, widths=(1, 2)))
    return (Columns((Stack(tuple(rules)), Stack(listing))),)


def gun_tables(tables: Sequence[GunTable]) -> tuple[Node, ...]:
    """To Hit over To Kill for each gun, and a legend if any has To Kill numbers."""
    nodes = [node for table in tables for node in _gun_table(table)]
    if any(row.part == "TK" for table in tables for row in table.rows):
        nodes.append(Text(LEGEND, "aside"))
    return tuple(nodes)


def _gun_table(table: GunTable) -> Iterator[Node]:
    """Both parts have the same columns, so that a range stands in the same place in each. Shares are in letters."""
    yield Text(dotted(table.title, table.about), "heading")
    ranges = table.ranges or ("",)
    label = max(10, *(len(row.label) + 3 for row in table.rows))
    widths = (label, *(max(4, len(head) + 1) for head in ranges), *(max(5, len(head) + 1) for head in EXTRAS))
    for part, rows in groupby(table.rows, key=lambda row: row.part):
        extras = EXTRAS if part == "TK" else ("",) * len(EXTRAS)
        cells = tuple(tuple(_cells(table, row)) for row in rows)
        yield Table((PARTS[part], *ranges, *extras), cells, "figures", widths)
    yield Text(" ".join(table.remarks), "aside")


def _cells(table: GunTable, row: TableRow) -> Iterator[Cell]:
    name = f"{table.title}: {PARTS[row.part]}, {row.label}"
    yield Cell(row.label, role="struck" if row.struck else "strong", name=name)
    if row.cells:
        for head, text in zip(table.ranges, row.cells, strict=True):
            yield Cell(text, role=_role(row, text), name=f"{name}, {head}")
    else:
        yield Cell(row.words, role=_role(row, row.words), span=max(1, len(table.ranges)), name=f"{name}, ")
    if row.extras:
        for head, text in zip(EXTRAS, row.extras, strict=True):
            yield Cell(text, role=_role(row, text), name=f"{name}, {head}")
    else:
        yield Cell("", span=len(EXTRAS))


def _role(row: TableRow, text: str) -> Literal["plain", "red", "muted", "struck"]:
    if text == "–":
        return "muted"
    if row.struck:
        return "struck"
    return "red" if row.red else "plain"
