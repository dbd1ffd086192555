"""A card's Gunnery tab."""

from functools import partial

from tracker.asl.gunnery.table import NO_TABLES
from tracker.asl.model.force import CardInPlay
from tracker.asl.views.gun_tables import gunnery_view
from ui.qt import looks
from ui.qt.board import Item
from ui.qt.flow import Flow, Piece
from ui.qt.screens.asl import AslScreen
from ui.qt.screens.card_head import PAD
from ui.qt.screens.gun_tables import gun_tables

_KEY = 54


def gunnery_tab(screen: AslScreen, sheet: CardInPlay, width: int, top: int) -> list[Item]:
    play, flow = screen.play, Flow(PAD, top + 4, width - 2 * PAD)
    view = gunnery_view(sheet, play.place.get("gunner"))
    chosen = view.chosen
    letters = (
        Piece(looks.button(each.letter, each is chosen, size=20), partial(play.go, gunner=each.id), each.name, _KEY)
        for each in view.crews
    )
    shots = (Piece(looks.primary(key.label, size=18), key.action) for key in screen.choosers.shooting.keys(chosen))
    flow.keys([*letters, *shots], most=_KEY)
    gun_tables(flow, view.tables)
    if not view.tables:
        flow.aside(NO_TABLES)
    return flow.items
