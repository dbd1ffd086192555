"""What each terrain costs one vehicle, worked out from the Terrain Chart for its movement type and its MP."""

import re
from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from cards_data.base import dotted
from cards_data.frozen import frozen
from cards_data.notes import completed
from cards_data.schema import Movement, MovementType
from tracker.asl.model.force import Vehicle
from tracker.core.parts import GAME

_COLUMNS: tuple[MovementType, ...] = ("tracked", "half-tracked", "armored-car", "truck", "motorcycle", "horse-drawn")
_CHART: dict[str, tuple[str, ...]] = {
    "Open Ground, orchard": ("1", "1", "3", "4", "3", "1"),
    "Grain, April to September": ("1", "1", "4", "5", "4", "1.5"),
    "Brush": ("2", "2", "4", "6", "4", "2"),
    "Woods": ("all B, 1/2 B", "all B", "all B", "all B", "", "all B"),
    "Light woods": ("all B, 1/3 B", "all B, 1/3 B", "all B", "all B", "", "all B"),
    "Building": ("1/2 B", "", "", "", "", ""),
    "Rubble": ("1/2 B", "", "", "", "", ""),
    "Wall": ("+1", "", "", "", "", ""),
    "Hedge": ("+1", "+2 B", "+3 B", "", "", ""),
    "Bocage": ("+1/2 B", "", "", "", "", ""),
    "Gully": ("+2", "+3", "+4", "+6 b", "+4", "all"),
    "Stream": ("+2 b", "+3 b", "+4 b", "+6 b", "+4 X", "all b"),
    "Shellholes": ("+0", "+0", "+2", "+4", "+2 X", "2"),
    "Foxholes": ("+0", "+0", "+2", "+4", "+2", "+1"),
    "Trench": ("+0 B", "", "", "", "", ""),
    "Wire": ("+2 B", "+4 B", "+4 B", "+4 B", "", ""),
    "Graveyard": ("1/2 B", "", "", "", "4", ""),
    "Debris": ("1/4 B", "", "", "", "", ""),
    "Vineyard": ("2 B", "2 B", "4 B", "6 B", "4", "2"),
    "Olive grove": ("2", "2", "6", "8", "6", "2"),
    "Cactus patch": ("3", "3", "9", "12", "9", "3"),
    "Elevated road, from the side": ("5", "5", "", "", "6 X", ""),
}
"""By `_COLUMNS`. A fraction is that share of its MP, "" is NA, and a letter is one of `_CHECKS`."""
_CHECKS = {"B": "Bog", "b": "Bog to leave", "X": "Wreck Check"}
_HASTE = {"Woods": 3, "Light woods": 1}
"""What the cheaper way in adds to the Bog Check (D8.21)."""
_BOG_DRMS = {"Building": "+3, stone +4; only BU", "Rubble": "+3", "Graveyard": "+3", "Wire": "+2", "Debris": "+1"}
_NOT_WITH_A_GUN = ("Wall", "Hedge", "Bocage", "Building", "Rubble")
_REVERSE = {"tracked": 4, "half-tracked": 4, "truck": 3, "armored-car": 2}
_TRACKED = ("tracked", "half-tracked")
_PARTS = {Fraction(1, 2): "½", Fraction(1, 3): "⅓", Fraction(2, 3): "⅔", Fraction(1, 4): "¼", Fraction(3, 4): "¾"}
_NOTES_ON_MOVING = ("D2.16", "D2.2", "D2.21", "D2.3")
_OTHER_NOTES = re.compile(r"hedges?\b|on movement")
NOT_ALLOWED = "NA"
NEVER = "Never marsh, a crag, a cliff, water or a roadblock, nor a sunken road or a bridge from the side."
_NEVER_AMPHIBIAN = "Never a crag, a cliff or a roadblock, nor a sunken road or a bridge from the side."
LEGEND = "+ is on top of the hex’s other terrain. Bog calls for a Bog Check (D8.2)."


@frozen
class Cost:
    what: str
    cost: str
    """Such as "2", "+1", "6½" or `NOT_ALLOWED`."""
    remark: str = ""


@frozen
class MovementChart:
    heading: str
    """Such as "13 MP, fully tracked"."""
    terrain: tuple[Cost, ...]
    """Empty where no source gives the costs of its movement type."""
    actions: tuple[Cost, ...]
    remarks: tuple[str, ...]


def movement_chart(vehicle: Vehicle) -> MovementChart:
    """For the vehicle as it stands: a Gun or trailer in tow bars some terrain."""
    movement = vehicle.today.card.movement
    if not movement:
        return MovementChart("It does not move", (), (), ())
    if movement.type not in _COLUMNS:
        remark = "An aerosan moves only on snow, by the table in D17.2. No source gives that table."
        return MovementChart(f"{movement.mp} MP, on skis", (), (), (remark,))
    kind = {"tracked": "fully tracked", "armored-car": "as an armored car", "truck": "as a truck"}
    unit = "MF" if movement.type == "horse-drawn" else "MP"
    terrain = [_road(vehicle, movement), *(_entering(vehicle, movement, name) for name in _CHART)]
    return MovementChart(
        f"{movement.mp} {unit}, {kind.get(movement.type, movement.type)}",
        tuple(terrain),
        tuple(_actions(vehicle, movement)),
        (*_remarks(vehicle, movement), _NEVER_AMPHIBIAN if movement.water_mp else NEVER, LEGEND),
    )


def _figure(cost: Fraction) -> str:
    whole, part = divmod(cost, 1)
    return f"{whole or ''}{_PARTS[part]}" if part else str(whole)


def _noted(vehicle: Vehicle) -> dict[str, str]:
    """Its notes that change a rule of movement, by that rule."""
    notes = (note for note in completed(vehicle.today.card).notes if note.covers(vehicle.when))
    return {note.rule: note.short or note.text for note in notes if note.rule and note.rule in _NOTES_ON_MOVING}


def _tows_a_gun(vehicle: Vehicle) -> bool:
    return vehicle.state("towing") == "gun"


def _tows(vehicle: Vehicle) -> bool:
    return _tows_a_gun(vehicle) or vehicle.state("trailer") == "towed"


def _road(vehicle: Vehicle, movement: Movement) -> Cost:
    if "D2.16" in _noted(vehicle):
        return Cost("Road", "see note", _noted(vehicle)["D2.16"])
    if movement.type == "horse-drawn" or vehicle.sight.get(GAME, "ground") in ("snow", "deep-snow"):
        return Cost("Road", "1")
    return Cost("Road", "½", "1 if BU" if vehicle.today.card.armor else "")


def _entering(vehicle: Vehicle, movement: Movement, terrain: str) -> Cost:
    entry = _CHART[terrain][_COLUMNS.index(movement.type)]
    if not entry:
        return Cost(terrain, NOT_ALLOWED)
    armor = vehicle.today.card.armor
    if terrain == "Building" and (not armor or armor.open_top):
        return Cost(terrain, NOT_ALLOWED, "closed-topped AFV only")  # B23.41
    if terrain == "Bocage" and not armor:
        return Cost(terrain, NOT_ALLOWED, "AFV only")  # B9.54
    if terrain in _NOT_WITH_A_GUN and _tows(vehicle):
        return Cost(terrain, NOT_ALLOWED, "while it tows")
    ways = [way.partition(" ") for way in entry.split(", ")]
    costs = [_amount(amount, movement.mp) for amount, _, _ in reversed(ways)]
    if len(costs) > 1:
        return Cost(terrain, " or ".join(costs), f"Bog, +{_HASTE[terrain]} at {costs[0]} MP")
    check = _CHECKS.get(ways[0][2], "")
    return Cost(terrain, costs[0], f"{check} {_BOG_DRMS[terrain]}" if check and terrain in _BOG_DRMS else check)


def _amount(amount: str, allotment: int) -> str:
    if amount == "all":
        return amount
    cost = Fraction(amount) * allotment if "/" in amount else Fraction(amount)
    return f"+{_figure(cost)}" if amount.startswith("+") else _figure(cost)


def _actions(vehicle: Vehicle, movement: Movement) -> Iterator[Cost]:
    wagon, noted = movement.type == "horse-drawn", _noted(vehicle)
    if _tows_a_gun(vehicle):
        yield Cost("Towing, each hex", "+1", "C10.1")
    if not wagon:
        yield Cost("Start, or stop", "1")
    yield Cost("Turn a hexspine", "1", "2 in an obstacle")
    yield Cost("Climb a level", "× 2", "") if wagon else Cost("Climb a level", "+4", "+2 by road")
    yield Cost("Smoke", "+1")
    if movement.type != "motorcycle":
        yield Cost("Each vehicle or wreck there", "+1", "+2 at the road rate")
    if _tows_a_gun(vehicle):
        yield Cost("Bypass a hexside", NOT_ALLOWED, "while it tows")
    else:
        open_ground = 2 * int(_CHART["Open Ground, orchard"][_COLUMNS.index(movement.type)])
        yield Cost("Bypass a hexside", str(open_ground), dotted("extras doubled too", noted.get("D2.3", "")))
    if _tows(vehicle) or movement.type == "motorcycle" or "D2.2" in noted:
        yield Cost("Reverse", NOT_ALLOWED, "while it tows" if _tows(vehicle) else "")
    elif "D2.21" in noted:
        yield Cost("Reverse", "see note", noted["D2.21"])
    elif not wagon:
        yield Cost("Reverse", f"× {_REVERSE[movement.type]}")
    if not wagon and movement.type != "motorcycle":
        yield Cost("Overrun", f"+{ceil(movement.mp / 4)}")
    if movement.type in _TRACKED:
        yield Cost("ESB gains up to", str(movement.mp // 4))
    yield Cost("Minimum Move", "all", "then in Motion")


def _remarks(vehicle: Vehicle, movement: Movement) -> Iterator[str]:
    ground, tracked = vehicle.sight.get(GAME, "ground"), movement.type in _TRACKED
    if ground == "mud":
        extra = "½ MF" if movement.type == "horse-drawn" else "1 MP"
        yield f"Mud: add {extra} for each hexside into Open Ground, which an unpaved road now is (E3.6-.65)."
    elif ground == "snow" and not tracked:
        yield "Ground Snow: add 1 for each hexside, unless it is a sledge (E3.724)."
    elif ground == "deep-snow":
        extra = "1 for each hexside, and none" if tracked else "2 for each hexside, and 1"
        yield f"Deep Snow: add {extra} on a plowed road. Brush is Open Ground (E3.73, E3.7331)."
    if ground in ("mud", "deep-snow") and movement.type != "motorcycle":
        yield "Off paved or plowed roads, the opponent makes one secret Bog Check for its whole MPh (D8.23)."
    if movement.water_mp:
        yield f"Water: 1 of its {movement.water_mp} amphibious MP a hex, and Bog as it lands (D16.21, D16.23)."
        yield "For marsh, see B16.42."
    if "rain" in vehicle.sight.get(GAME, "weather", ()):
        yield "Rain: add 1 for each level up or down, unless by a paved road (E3.54)."
    if _tows_a_gun(vehicle):
        yield "With a Gun in tow, it may not enter a deep stream (C10.1)."
    for note in vehicle.today.notes:
        if _OTHER_NOTES.search(note.text):
            yield f"Vehicle note, not counted: {note.text}"
