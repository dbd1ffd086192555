"""The list of what is owed. Each line is done from here."""

from itertools import groupby

from PySide6.QtCore import QSize

from cards_data.base import DOT
from cards_data.nations import nation_of
from print.style import INK, MUTED, RULE, TONES, WHITE
from tracker.asl import force
from tracker.asl.due import MOMENTS, Due
from tracker.asl.notes import note_lines
from ui.qt import looks
from ui.qt.board import Item
from ui.qt.face import Face, Line
from ui.qt.flow import Flow, Piece
from ui.qt.screens.asl import AslScreen


def due_page(screen: AslScreen, dues: list[Due], size: QSize) -> list[Item]:
    sight, flow = screen.play.sight, Flow(14, 10, size.width() - 28)
    running = force.clock_of(sight) is not None
    for line in note_lines(sight):
        flow.text(line, 17, name="Game note")
    if not any(due.now for due in dues):
        flow.heading("Nothing is due now")
    if not running:
        flow.aside(
            "With no clock running, this lists all that will be owed. Start the clock to see only what is due now."
        )
    for (now, moment), group in groupby(dues, key=lambda due: (due.now, due.moment)):
        flow.y += 6
        flow.heading(
            MOMENTS[moment]
            if now and (not running or moment == "at once")
            else f"{'Now' if now else 'Later'}: {MOMENTS[moment]}"
        )
        for due in group:
            _line(screen, flow, due)
    return flow.items


def _line(screen: AslScreen, flow: Flow, due: Due) -> None:
    title, loud = f"{due.who}{DOT}{due.what}", due.now and due.weight != "reminder"
    ground = TONES["warn"][0] if loud and due.weight == "must" else WHITE
    lines = (Line(title, 18, loud), Line(due.why, 15, color=MUTED if ground == WHITE else INK, wrap=True))
    stripe = nation_of(due.nation).color if due.nation else None
    pieces = []
    for place, option in enumerate(due.options):
        face = looks.primary(option.label, size=18) if loud and place == 0 else looks.button(option.label)
        width = max(face.width + 4, 52 if len(option.label) < 3 else 96)
        pieces.append(Piece(face, screen.doing(option), f"{title}: {option.label}", width))
    flow.line(Face(lines, ground, RULE if ground == WHITE else None, pad=10, left=True, stripe=stripe), pieces, title)
