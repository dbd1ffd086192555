"""The keys that choose an attack by infantry or mines: on the Attacked page, and at the head of their own."""

from collections.abc import Iterator

from tracker.asl.infantry import panzerfaust, vehicle_attack
from tracker.asl.infantry.arsenal import WEAPONS, new_assault, usual_weapons
from tracker.asl.infantry.records import Assault
from tracker.asl.model import force
from tracker.asl.model.force import Vehicle
from ui.nodes.actions import Action, Go, Open, Remember, Then
from ui.nodes.frame import Panel
from ui.nodes.nodes import Key, KeyGroup, Node, Text
from ui.screens.asl.attack.infantry.routes import AssaultPage, InfantryWeapons
from ui.screens.asl.attack.infantry.shot_count import shot_count_key
from ui.screens.asl.attack.routes import ThreatHit
from ui.screens.scene import Scene

_RARE = "rare infantry weapon "
"""With a side's id, the setting that holds the last weapon that this device took from behind More against it."""


def _going(vehicle: Vehicle, kind: str, like: Assault | None = None) -> Action:
    return Go(AssaultPage(vehicle.id, new_assault(vehicle, kind, like)))


def _weapons(scene: Scene, vehicle: Vehicle) -> list[str]:
    usual, rare = usual_weapons(vehicle), scene.setting(_RARE + vehicle.played_by)
    return [*usual, rare] if rare in WEAPONS and rare not in usual else usual


def _more(vehicle: Vehicle, title: str, like: Assault | None = None) -> Key:
    return Key("more", Open(InfantryWeapons(vehicle.id, like)), role="faint", name=f"{title}: More")


def close_combat_keys(vehicle: Vehicle, now: Assault | None = None) -> list[Key]:
    """Both ways. Only a vehicle that has an sN on the date gets its key."""
    kinds = {"cc": "Close combat", "reaction": "Reaction Fire", "vehicle-cc": "Fights back"}
    if vehicle_attack.close_defense_number(vehicle):
        kinds["sN"] = "sN"
    return [
        Key(label, _going(vehicle, kind, now), selected=now is not None and now.kind == kind, name=label)
        for kind, label in kinds.items()
    ]


def infantry_rows(scene: Scene, vehicle: Vehicle, page: ThreatHit) -> Iterator[Node]:
    """For the Attacked page. A Panzerfaust has a key for each range, which saves its shot a tap."""
    keys = []
    for kind in _weapons(scene, vehicle):
        assault = new_assault(vehicle, kind)
        if kind != "PF":
            keys.append(Key(kind, Go(AssaultPage(vehicle.id, assault))))
            continue
        for hexes in range(panzerfaust.reach(kind, assault.nation, vehicle.when.date) + 1):
            shot = Go(AssaultPage(vehicle.id, assault.model_copy(update={"hexes": hexes})))
            away = {0: "own hex", 1: "1 hex"}.get(hexes, f"{hexes} hexes")
            keys.append(Key(kind, shot, away, name=f"Infantry: PF at {hexes}"))
    yield KeyGroup("Infantry", (*keys, _more(vehicle, "Infantry")), across=9)
    mines = Key("Mines", _going(vehicle, "mines"), name="Mines")
    yield KeyGroup("In its hex", (*close_combat_keys(vehicle), mines), across=6)


def weapon_row(scene: Scene, vehicle: Vehicle, now: Assault) -> KeyGroup:
    kinds = dict.fromkeys([*_weapons(scene, vehicle), now.kind])
    keys = (Key(kind, _going(vehicle, kind, now), selected=kind == now.kind) for kind in kinds)
    return KeyGroup("Weapon", (*keys, _more(vehicle, "Weapon", now)), across=9)


def weapons_panel(scene: Scene, route: InfantryWeapons) -> Panel:
    vehicle = force.vehicle(scene.sight, route.vehicle)
    usual, keys = usual_weapons(vehicle), []
    for kind in WEAPONS:
        action = _going(vehicle, kind, route.like)
        keys.append(Key(kind, action if kind in usual else Then(Remember(_RARE + vehicle.played_by, kind), action)))
    keys.append(shot_count_key(vehicle, new_assault(vehicle, "PF").nation))
    hint = "For a scenario rule or a captured weapon. A Korean War bazooka and a hit already made are under Guns."
    return Panel(
        "Every infantry weapon", (KeyGroup("Weapon", tuple(keys), across=5), Text(hint, "aside")), width="wide"
    )
