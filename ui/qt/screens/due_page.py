"""The list of what is owed. Each line is done from here."""

from PySide6.QtCore import QSize

from cards_data.nations import nation_of
from print.style import INK, MUTED, RULE, TONES, WHITE
from tracker.asl.rules.due import Due
from tracker.asl.views.due import DueView
from ui.qt import looks
from ui.qt.board import Item
from ui.qt.face import Face, Line
from ui.qt.flow import Flow, Piece
from ui.qt.screens.asl import AslScreen


def due_page(screen: AslScreen, view: DueView, size: QSize) -> list[Item]:
    flow = Flow(14, 10, size.width() - 28)
    for line in view.notes:
        flow.text(line, 17, name="Game note")
    if view.all_clear:
        flow.heading(view.all_clear)
    flow.aside(view.hint)
    for heading, dues in view.sections:
        flow.y += 6
        flow.heading(heading)
        for due in dues:
            _line(screen, flow, due)
    return flow.items


def _line(screen: AslScreen, flow: Flow, due: Due) -> None:
    title, loud = due.title, due.pressing
    ground = TONES["warn"][0] if due.compulsory else WHITE
    lines = (Line(title, 18, loud), Line(due.why, 15, color=MUTED if ground == WHITE else INK, wrap=True))
    stripe = nation_of(due.nation).color if due.nation else None
    pieces = []
    for place, option in enumerate(due.options):
        face = looks.primary(option.label, size=18) if loud and place == 0 else looks.button(option.label)
        width = max(face.width + 4, 52 if len(option.label) < 3 else 96)
        pieces.append(Piece(face, screen.doing(option), f"{title}: {option.label}", width))
    flow.line(Face(lines, ground, RULE if ground == WHITE else None, pad=10, left=True, stripe=stripe), pieces, title)
