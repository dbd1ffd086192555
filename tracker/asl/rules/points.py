"""Victory points (A26.2): what a vehicle is worth, and each side's running totals."""

from collections.abc import Sequence
from math import ceil

from cards_data.frozen import frozen
from tracker.asl.model import force
from tracker.asl.model.crew import LEADERS, has_crew, leader_is_lost
from tracker.asl.model.force import Piece, PieceCard, SideInPlay, Vehicle
from tracker.asl.model.guns import GunInPlay
from tracker.asl.rules.gun_points import gun_gains, gun_worth
from tracker.core.memo import memoized
from tracker.core.state import Sight

_UNIT_POINTS = {"half-squad": 1, "crew": 2, "squad": 2}


def _leader_points(vehicle: Piece) -> int:
    leader = LEADERS.get(vehicle.state("leader"))
    return leader.points if leader else 0


def worth(vehicle: Piece) -> dict[str, int]:
    """The parts of its value as it stands, with those aboard whom the viewer knows of."""
    if isinstance(vehicle, GunInPlay):
        return gun_worth(vehicle)
    assert isinstance(vehicle, Vehicle)
    armor, state = vehicle.today.card.armor, vehicle.state
    crew_out = state("abandoned") == "yes" or state("captured") != "no"
    crewed = has_crew(vehicle) and not crew_out and (state("fate"), state("survivors")) != ("wreck", "survived")
    party = f"{state('passengers')}+{state('riders')}".split("+")
    officer = 0 if state("infantry_leader") in ("", "none") else 1 - int(state("infantry_leader"))
    parts = {
        "vehicle": 1,
        "MA": 1 if state("ma") == "ok" else 0,
        "armor": max(1, ceil(armor.strongest / 5)) if armor and armor.strongest is not None else 0,
        "crew": 2 if crewed else 0,
        "leader": _leader_points(vehicle) if crewed and not leader_is_lost(vehicle) else 0,
        "aboard": sum(_UNIT_POINTS.get(unit, 0) for unit in party) + officer,
        "gun": 2
        if state("towing") in ("gun", "mortar") and not vehicle.tows
        else 0,  # A Gun of the game scores itself.
    }
    return {name: points for name, points in parts.items() if points}


@memoized
def victory_points(vehicle: Piece) -> int:
    """The vehicle's VP value as it stands: the sum of `worth`."""
    return sum(worth(vehicle).values())


def worth_words(vehicle: Piece) -> str:
    """Such as "6 VP: vehicle 1, MA 1, armor 2, crew 2"."""
    return f"{victory_points(vehicle)} VP: {', '.join(f'{name} {points}' for name, points in worth(vehicle).items())}"


@frozen
class Gain:
    who: str
    what: str
    points: int


@frozen
class SideScore:
    side: SideInPlay
    casualties: tuple[Gain, ...]
    """What it has eliminated or captured."""
    exits: tuple[Gain, ...]
    by_hand: dict[str, int]
    captures: int
    """Counted once more at the end of the game (A26.222)."""

    @property
    def casualty(self) -> int:
        return sum(gain.points for gain in self.casualties) + self.by_hand["casualty"]

    @property
    def exit(self) -> int:
        return sum(gain.points for gain in self.exits) + self.by_hand["exit"]


@memoized
def scoring(sheet: PieceCard) -> list[Piece]:
    """Those of its vehicles or Guns that could bring either side any points."""
    return [
        each
        for each in sheet.pieces
        if each.gone
        or each.state("captured") != "no"
        or each.state("crew_lost") == "yes"
        or (leader_is_lost(each) and _leader_points(each))
    ]


def scores(sight: Sight, everyone: Sequence[Piece]) -> list[SideScore]:
    """Each side's Casualty and Exit VP. Damage, Shock and immobility score nothing (A26.221)."""
    result = []
    for side in force.sides(sight):
        casualties, exits, captures = [], [], 0
        for gun in (each for each in everyone if isinstance(each, GunInPlay)):
            for kind, what, points in gun_gains(gun):
                if kind == "exit" and gun.side == side.id:
                    exits.append(Gain(gun.name, what, points))
                elif kind != "exit" and gun.side != side.id:
                    casualties.append(Gain(gun.name, what, points))
                    captures += points if kind == "capture" else 0
        for each in (each for each in everyone if isinstance(each, Vehicle)):
            fate, held = each.state("fate"), each.state("captured") != "no"
            recalled = each.state("recall") == "yes" or each.state("stun") == "stun-recall"
            if each.side == side.id:
                if fate == "exited" and not held:
                    if recalled:
                        exits.append(Gain(each.name, "Recalled", 0))
                    else:
                        exits.append(Gain(each.name, "exited", victory_points(each)))
                continue
            destroyed = fate in ("wreck", "burning") or (fate == "left" and not recalled)
            if destroyed or held:
                what = (
                    {"wreck": "wreck", "burning": "burning wreck"}.get(fate, "left the map")
                    if destroyed
                    else "captured"
                )
                if fate == "wreck" and each.state("survivors") == "survived":
                    what += ", crew survived"
                casualties.append(Gain(each.name, what, victory_points(each)))
                if not destroyed:
                    captures += victory_points(each)
            if leader_is_lost(each) and _leader_points(each):
                casualties.append(Gain(each.name, f"{each.state('leader')} leader, by Recall", _leader_points(each)))
        by_hand = {kind: sight.get(f"side:{side.id}", kind, 0) for kind in ("casualty", "exit")}
        result.append(SideScore(side, tuple(casualties), tuple(exits), by_hand, captures))
    return result
