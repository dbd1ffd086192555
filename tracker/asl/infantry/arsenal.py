"""Which attacks a vehicle's enemy can make on the game's date, and how each begins."""

from cards_data.gunnery.antitank import LIGHT_WEAPONS, PANZERFAUSTS, issued_to
from tracker.asl.gunnery.likely_threats import enemy_nations
from tracker.asl.infantry import vehicle_attack
from tracker.asl.infantry.close_combat import CCV, close_combat_value
from tracker.asl.infantry.flame import REACH
from tracker.asl.infantry.records import Assault
from tracker.asl.model import force
from tracker.asl.model.force import Vehicle
from tracker.core.memo import memoized
from tracker.core.state import TABLE

WEAPONS = (*LIGHT_WEAPONS, "MOL", "FT", "DC")
"""Every kind of attack that is made with a weapon."""
_USUAL_SQUAD_FP = 4


@memoized
def _enemy_nations(vehicle: Vehicle) -> list[str]:
    """As the table knows them, since an attack records its nation for all to see."""
    return enemy_nations(vehicle if vehicle.hidden else force.vehicle(vehicle.sight.narrowed(TABLE), vehicle.id))


def usual_weapons(vehicle: Vehicle) -> list[str]:
    """Those of the enemy's nations. Anyone may have an MG, flamethrower or charge; Molotovs need a scenario rule."""
    issued = issued_to(_enemy_nations(vehicle), vehicle.when)
    return [name for name in WEAPONS if name in issued or name in ("MG", "FT", "DC")]


def ranges_of(kind: str) -> list[range]:
    """The bands of range that differ for a weapon."""
    if kind in LIGHT_WEAPONS and LIGHT_WEAPONS[kind].shell.effect in ("ap", "mg"):
        bands = [range(1), range(1, 2), range(2, 3), range(3, 7), range(7, 13), range(13, 17)]
        return [band for band in bands if band[0] < len(LIGHT_WEAPONS[kind].to_hit)]
    farthest = len(LIGHT_WEAPONS[kind].to_hit) - 1 if kind in LIGHT_WEAPONS else REACH.get(kind, 1)
    return [range(hexes, hexes + 1) for hexes in range(farthest + 1)]


def new_assault(vehicle: Vehicle, kind: str, like: Assault | None = None) -> Assault:
    """An attack of this kind with its usual choices. It keeps the unit, range and facing of `like`."""
    nations = _enemy_nations(vehicle)
    if kind in ("cc", "reaction"):
        weapon = "ATMM"
    elif kind in PANZERFAUSTS:
        weapon = "PF"
    else:
        weapon = kind
    nation = issued_to(nations, vehicle.when).get(weapon) or next(iter(nations), "german")
    choices = like.model_dump(include={"unit", "morale", "hexes", "facing", "turret_facing"}) if like else {}
    choices["hexes"] = min(choices.get("hexes", 1), ranges_of(kind)[-1][-1])
    if like and kind == "vehicle-cc":
        choices["defense"] = CCV[like.unit]
    if kind == "MOL":
        choices["firepower"] = _USUAL_SQUAD_FP
    elif kind in LIGHT_WEAPONS and LIGHT_WEAPONS[kind].is_machine_gun:
        choices["firepower"] = LIGHT_WEAPONS[kind].firepower
    return Assault.model_validate({"kind": kind, "nation": nation, **choices})


def answer_to(vehicle: Vehicle, attack: Assault) -> Assault | None:
    """The attack that the vehicle may make in its turn (A11.31), in the same circumstances. None if it has none."""
    if not vehicle.in_play or not vehicle_attack.can_attack(vehicle):
        return None
    answer, ticked = new_assault(vehicle, "vehicle-cc", attack), attack.ticks or ()
    arms = [tick.key for tick in vehicle_attack.offered(vehicle, answer).steps]
    carried = {"ambush": "ambushed", "ambushed": "ambush", "cx": "cx", "ce": "ce"}
    if vehicle.state("mobility") == "mobile":
        carried["moving"] = "moving"
    defense = close_combat_value(attack)
    ticks = (*arms, *(carried[key] for key in ticked if key in carried))
    return answer.model_copy(update={"ticks": ticks, "defense": max(1, defense)})
