"""The pages and panels of an attack. `AttackPage` and `AttackedPage` in the folder above lead to them."""

from typing import Literal

from tracker.asl.dice.die import Modifier
from tracker.asl.gunnery.records import Aim, Facing
from tracker.core.command import Command
from ui.nodes.actions import Request, request
from ui.nodes.routes import GamePage, Popup, route


@route("asl.attack.page:shot_page", guests=True)
class VehicleShot(GamePage):
    """One vehicle fires at another."""

    aim: Aim
    shots: int = -1
    """How many the gun had tried when `aim` was chosen. After another, what the gun remembers takes its place."""
    round: str = ""
    follow_up: Command | None = None
    """A roll that the target owes, which is shown in place of the next shot."""


@route("asl.attack.shot_choices:more_panel", guests=True)
class MoreChoices(Popup):
    """The rarer choices of one row."""

    page: VehicleShot
    row: Literal["range", "turret", "firer", "enemy"]


@route("asl.attack.attacked:threat_page", guests=True)
class ThreatHit(GamePage):
    """A vehicle is hit by a weapon that is not in the game."""

    vehicle: str
    recent: tuple[str, ...] = ()
    """As they were when the page was opened, so that their keys keep still."""
    threat: str = ""
    hexes: int = 7
    round: str = ""
    facing: Facing = "front"
    turret: bool = False
    critical: bool = False
    drm: Modifier = 0
    follow_up: Command | None = None


@route("asl.attack.attacked:threats_panel", guests=True)
class AllThreats(Popup):
    page: ThreatHit


@request("attack", guests=True)
class AimNewGun(Request):
    """Once the page's Gun has been added to the game: open its shot at the page's vehicle."""

    page: ThreatHit


@request("attack", guests=True)
class GoOnWithAttack(Request):
    """After a roll: show the next one that the attack calls for, or leave the page if there is none."""

    page: GamePage
    target: str
    after: str = ""
    """The check that has just been rolled, if it was a follow-up."""
    later: bool = False
    """Leave the target's rolls on the Due list."""
