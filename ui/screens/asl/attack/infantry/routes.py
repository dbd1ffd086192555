"""The page of an attack by infantry or mines, and its panels."""

from tracker.asl.infantry.records import Assault
from tracker.core.command import Command
from ui.nodes.actions import Request, request
from ui.nodes.routes import GamePage, Popup, route


@route("asl.attack.infantry.page:assault_page", guests=True)
class AssaultPage(GamePage):
    """While the vehicle has an unfinished attack, the page shows that in place of `assault`."""

    vehicle: str
    assault: Assault
    follow_up: Command | None = None
    answering: bool = False
    """It answers the attack that was rolled just now, whose result stays in view."""


@route("asl.attack.infantry.choices:rare_cases_panel", guests=True)
class RareAssaultCases(Popup):
    page: AssaultPage


@route("asl.attack.infantry.weapons:weapons_panel", guests=True)
class InfantryWeapons(Popup):
    vehicle: str
    like: Assault | None = None


@route("asl.attack.infantry.shot_count:shot_count_panel", guests=True)
class PanzerfaustCount(Popup):
    """That of the side which fires at this vehicle."""

    vehicle: str
    nation: str


@request("assault", guests=True)
class GoOnWithAssault(Request):
    """After a roll: stay for the next one, offer the vehicle its answer, or go on as after any attack."""

    page: AssaultPage
