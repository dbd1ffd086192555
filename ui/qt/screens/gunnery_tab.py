"""A card's Gunnery tab."""

from functools import partial

from tracker.asl.force import Sheet
from tracker.asl.gunnery.shot import guns
from tracker.asl.gunnery.table import gun_table
from ui.qt import looks
from ui.qt.board import Item
from ui.qt.flow import Flow, Piece
from ui.qt.screens.asl import AslScreen
from ui.qt.screens.card_head import PAD
from ui.qt.screens.gun_tables import gun_tables

_KEY = 54


def gunnery_tab(screen: AslScreen, sheet: Sheet, width: int, top: int) -> list[Item]:
    """The tables of one vehicle, whose ammunition, state and captor they follow."""
    play, flow = screen.play, Flow(PAD, top + 4, width - 2 * PAD)
    crews = [each for each in sheet.vehicles if not each.gone] or sheet.vehicles[:1]
    chosen = next((each for each in crews if each.id == play.place.get("gunner")), crews[0])
    letters = (
        Piece(looks.button(each.letter, each is chosen, size=20), partial(play.go, gunner=each.id), each.name, _KEY)
        for each in crews
    )
    shots = (Piece(looks.primary(key.label, size=18), key.action) for key in screen.choosers.shooting.keys(chosen))
    flow.keys([*letters, *shots], most=_KEY)
    gun_tables(flow, [gun_table(gun, [chosen]) for gun in guns(chosen)])
    flow.aside("It has no weapon with To Hit or To Kill numbers." * (not guns(chosen)))
    return flow.items
