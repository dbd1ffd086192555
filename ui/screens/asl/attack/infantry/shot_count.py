"""A side's count of Panzerfaust shots."""

from tracker.asl.infantry import panzerfaust
from tracker.asl.infantry.commands import SetShotsFired, SetSquads
from tracker.asl.infantry.records import MOST_HALF_SQUADS, MOST_SHOTS
from tracker.asl.model import force
from tracker.asl.model.force import Vehicle
from tracker.asl.model.sides import side_with_id
from ui.nodes.actions import Action, Open
from ui.nodes.frame import Panel
from ui.nodes.nodes import Key, KeyGroup, Stepper, Text
from ui.screens.asl.attack.infantry.routes import PanzerfaustCount
from ui.screens.keys import DONE, staying
from ui.screens.scene import Scene

_SQUAD_KEYS = range(24)


def shot_count_key(vehicle: Vehicle, nation: str) -> Key:
    count = panzerfaust.tally(vehicle, nation)
    spent = count.allowed is not None and count.fired >= count.allowed
    return Key("PF shots…", Open(PanzerfaustCount(vehicle.id, nation)), count.words, spent, "bad", name="PF shots")


def shot_count_panel(scene: Scene, route: PanzerfaustCount) -> Panel:
    vehicle = force.vehicle(scene.sight, route.vehicle)
    count = panzerfaust.tally(vehicle, route.nation)

    def infantry(half_squads: int) -> Action | None:
        if not 0 <= half_squads <= MOST_HALF_SQUADS:
            return None
        return staying(SetSquads(side=count.side, half_squads=half_squads))

    def fired(shots: int) -> Action | None:
        return staying(SetShotsFired(side=count.side, fired=shots)) if 0 <= shots <= MOST_SHOTS else None

    squads = (Key(str(n or "none"), infantry(2 * n), selected=count.half_squads == 2 * n) for n in _SQUAD_KEYS)
    limit = f"{count.words}. The limit follows from the side's squad-equivalents and the date (C13.31)."
    if not vehicle.when.date:
        limit = f"{count.words}. The limit needs the game's date."
    nodes = (
        KeyGroup("Squads", tuple(squads), across=8),
        Stepper(
            "By halves", f"{count.half_squads / 2:g}", infantry(count.half_squads - 1), infantry(count.half_squads + 1)
        ),
        Stepper("Fired", str(count.fired), fired(count.fired - 1), fired(count.fired + 1)),
        DONE,
        Text(limit, "aside", name="Limit"),
    )
    return Panel(f"{side_with_id(scene.sight, count.side).name} Panzerfaust shots", nodes, width="wide")
