"""The pages and panels of a game of Waterloo."""

from tracker.waterloo.battle import Battle
from tracker.waterloo.commands import Move
from tracker.waterloo.parts import ArmyKey
from ui.nodes.routes import GamePage, Popup, route

NO_BATTLE = Battle()


@route("waterloo.page:waterloo_page", guests=True)
class WaterlooPage(GamePage):
    battle: Battle = NO_BATTLE
    attacker: ArmyKey | None = None
    """None is the side whose turn it is."""


@route("waterloo.armies:how_many_panel", guests=True)
class HowManyFactors(Popup):
    side: ArmyKey
    move: Move


@route("waterloo.battle:exchange_panel", guests=True)
class ExchangeLoss(Popup):
    attacker: ArmyKey
    battle: Battle


@route("waterloo.turns:turn_panel", guests=True)
class TurnRecord(Popup):
    last: bool = False
    """Whether it is the last turn that is being chosen."""


@route("waterloo.setup:setup_page", guests=True)
class WaterlooSetup(GamePage):
    pass


@route("waterloo.rulings:rulings_screen", guests=True)
class Rulings(GamePage):
    hex: str = ""
