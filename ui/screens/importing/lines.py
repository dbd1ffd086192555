"""A list in the preview: its questions, each line beside what it became, its columns, and correcting them."""

from collections.abc import Iterator

from cards_data.base import dotted
from tracker.imports.accounts import line_by_line
from tracker.imports.columns import ROLES
from tracker.imports.naming import trouble
from tracker.imports.order import Column, ListLine, Order
from ui.nodes.actions import Ask, Open
from ui.nodes.frame import Panel
from ui.nodes.nodes import Entry, Key, KeyGroup, Node, Shade, Text
from ui.screens.importing.draft import ImportDraft
from ui.screens.importing.routes import (
    AcceptReading,
    ColumnMeanings,
    CorrectLine,
    EntryOptions,
    LineOptions,
    SetColumn,
    TypeChoices,
)
from ui.screens.scene import Scene

_MOST_QUESTIONS, _MOST_LINES = 50, 300


def questions(order: Order) -> Iterator[Node]:
    """A box for each line or column that has questions."""
    asked: dict[str, list[str]] = {}
    for question in order.questions:
        asked.setdefault(question.where, []).append(question.text[0].upper() + question.text[1:])
    if asked:
        yield Text("Is this read right?", "heading")
    texts = {line.where: (line.text, dotted(line.where, became)) for line, became in line_by_line(order) if asked}
    columns = {column.where: column for column in order.columns}
    for where, sentences in list(asked.items())[:_MOST_QUESTIONS]:
        if where in columns:
            title, reading, change = _column_title(columns[where]), where, Open(ColumnMeanings(where))
        else:
            (title, reading), change = texts.get(where, ("", where)), Open(LineOptions(where))
        keys = (Key("Change", change, name=f"Change {where}"), Key("Yes", AcceptReading(where), name=f"Accept {where}"))
        yield Entry(title, " ".join(sentences), keys, tone="warn", small_print=reading, name=f"Question {where}")
    if len(asked) > _MOST_QUESTIONS:
        yield Text(f"And {len(asked) - _MOST_QUESTIONS} more, which follow as these are answered.", "strong")


def _column_title(column: Column) -> str:
    return f"{column.header or 'No header'}: {column.sample}".removesuffix(": ")


def columns_and_lines(order: Order) -> Iterator[Node]:
    """What each column and each line was taken for. A tap on one corrects it."""
    if order.columns:
        yield Text("Columns", "heading")
        keys = (
            Key(
                ROLES[each.role],
                Open(ColumnMeanings(each.where)),
                each.header or "No header",
                role="field",
                name=each.where,
                widest="Vehicle or Gun",
            )
            for each in order.columns[:_MOST_QUESTIONS]
        )
        yield KeyGroup("", tuple(keys))
    if not order.lines:
        return
    yield Text("Line by line", "heading")
    yield Text("Tap a line to correct it.", "aside")
    doubted = {each.where for each in order.questions}
    doubted |= {each.where for each in order.entries if trouble(each) and not each.infantry}
    for line, became in line_by_line(order)[:_MOST_LINES]:
        yield _line_entry(line, became, line.where in doubted)
    if len(order.lines) > _MOST_LINES:
        yield Text(f"And {len(order.lines) - _MOST_LINES} more lines, which are not listed here.", "strong")


def _line_entry(line: ListLine, became: str, is_doubted: bool) -> Entry:
    """A line in doubt is loud, and one that the game does not need is faint."""
    tone: Shade = "gone" if line.kind in ("unused", "infantry") else "quiet"
    correcting = Open(LineOptions(line.where))
    return Entry(
        line.text, dotted(line.where, became), action=correcting, tone="warn" if is_doubted else tone, name=line.where
    )


def line_options(scene: Scene, route: LineOptions) -> Panel:
    draft, where = scene.draft(ImportDraft), route.where
    line, order = draft.line(where), draft.order
    contents: list[Node] = [Text(line.text, "strong")]
    own = [(place, each) for place, each in enumerate(order.entries) if each.where == where][:12]
    if own:
        keys = (Key(each.title, Open(EntryOptions(place) if each.card else TypeChoices(place))) for place, each in own)
        contents.append(KeyGroup("Change", tuple(keys)))
    retyping = Ask(where, CorrectLine(where, ""), "text", line.text, "Such as: 3 x Pz IVH, A-C, turn 2")
    restoring = CorrectLine(where, None) if where in draft.corrections.lines else None
    contents.append(
        KeyGroup(
            "The line",
            (Key("Retype", retyping), Key("Leave out", CorrectLine(where, "")), Key("As in the file", restoring)),
        )
    )
    headings = (Key(f"{side.name} heading", CorrectLine(where, f"Side: {side.name}")) for side in order.sides)
    kinds = (
        Key("Title", CorrectLine(where, f"Title: {line.text}")),
        Key("Special rule", CorrectLine(where, f"SSR: {line.text}")),
    )
    contents.append(KeyGroup("Read it as", (*headings, *kinds)))
    return Panel(where, tuple(contents))


def column_choices(scene: Scene, route: ColumnMeanings) -> Panel:
    column = scene.draft(ImportDraft).column(route.where)
    keys = (Key(name, SetColumn(route.where, role), selected=role == column.role) for role, name in ROLES.items())
    return Panel(
        "What does this column hold?", (Text(_column_title(column), "strong"), KeyGroup("", tuple(keys), across=4))
    )
