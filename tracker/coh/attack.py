"""The arithmetic of an attack. It is no part of the game's state: the units stay on the map."""

from itertools import product
from typing import Literal

from cards_data.frozen import frozen
from tracker.coh.editions import Edition

Kind = Literal["normal", "adjacent", "long", "close", "mines"]

TO_DESTROY = 4
BEAR_MINES = 8
"""Their firepower, which is blue."""
SECOND_EDITION_MINES = 8
"""The number that they hit on."""
_RANGE = {"adjacent": ("adjacent", 3), "long": ("long range", -2)}


@frozen
class Attack:
    """What the players read off the counters and the map. What does not apply to the kind or edition is ignored."""

    kind: Kind = "normal"
    firepower: int | None = None
    weak_up_close: bool = False
    other_colour: bool = False
    """The only firepower is not of the color of the target's defence."""
    supporters: int = 0
    modifier: int = 0
    defence: int | None = None
    terrain: int = 0
    wall: Literal["none", "wall", "mortar"] = "none"
    vehicle: bool = False
    mine_number: int | None = None


def inputs(attack: Attack, rules: Edition) -> list[str]:
    """The fields that bear on this attack."""
    if attack.kind == "mines" and not rules.bear_counters:
        return ["kind", "modifier"] if rules.key == "2nd" else ["kind", "mine_number", "modifier"]
    if attack.kind == "mines":
        return ["kind", "other_colour", "defence", "terrain", "modifier"]
    close = attack.kind == "close"
    bare = close and rules.key == "3rd"
    applies = {
        "kind": True,
        "firepower": True,
        "weak_up_close": close,
        "other_colour": rules.bear_counters,
        "supporters": True,
        "modifier": True,
        "defence": True,
        "vehicle": bare,
        "terrain": not (bare and attack.vehicle),
        "wall": not close and rules.key != "sos1",
    }
    return [name for name, bears in applies.items() if bears]


@frozen
class Working:
    to_hit: int
    """On 2d6, before CAPs."""
    lines: tuple[str, ...]


def _sum(first: str, terms: list[tuple[str, int]]) -> str:
    return first + "".join(f" {'+' if value > 0 else '−'} {abs(value)} {what}" for what, value in terms if value)


def work_out(attack: Attack, rules: Edition) -> Working | None:
    """None until the numbers that only the counters can give are there."""
    asked = inputs(attack, rules)
    plain = Attack(**{name: getattr(attack, name) for name in asked})
    if "defence" not in asked:
        number = plain.mine_number if "mine_number" in asked else SECOND_EDITION_MINES
        if number is None:
            return None
        return Working(number - plain.modifier, (_sum(f"Mines hit on {number}", [("other", -plain.modifier)]),))
    firepower = BEAR_MINES if plain.kind == "mines" else plain.firepower
    if firepower is None or plain.defence is None:
        return None
    distance = ("close combat", -2 if plain.weak_up_close else 4) if plain.kind == "close" else _RANGE.get(plain.kind)
    gains = [distance or ("", 0), ("support", plain.supporters), ("other", plain.modifier)]
    walled = plain.wall == "wall" or (plain.wall == "mortar" and rules.bear_counters)
    cover = [("terrain", plain.terrain), ("wall", int(walled))]
    strength = (firepower + sum(value for _, value in gains)) // (2 if plain.other_colour else 1)
    defence = plain.defence + sum(value for _, value in cover)
    halved = ", halved and rounded down" if plain.other_colour else ""
    lines = (
        f"Attack {strength}: " + _sum(f"FP {firepower}", gains) + halved,
        f"Defence {defence}: " + _sum(f"DR {plain.defence}", cover),
    )
    return Working(defence - strength, lines)


def ways(number: int) -> int:
    """How many of the 36 throws of 2d6 reach the number."""
    return sum(one + other >= number for one, other in product(range(1, 7), repeat=2))
