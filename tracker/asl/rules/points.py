"""Victory points (A26.2): what a vehicle is worth, and each side's running totals."""

from collections.abc import Iterator, Sequence
from math import ceil

from cards_data.frozen import frozen
from tracker.asl.model.crew import LEADERS, has_crew, leader_is_lost
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.sides import SideInPlay, sides_of
from tracker.asl.model.table_cards import PieceCard
from tracker.asl.rules.gun_points import UNIT_POINTS, Kind, gun_gains, gun_worth
from tracker.core.memo import memoized
from tracker.core.state import Sight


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
        "aboard": sum(UNIT_POINTS.get(unit, 0) for unit in party) + officer,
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
    exited_captures: int = 0
    """Exit VP that count once more then too (A26.23)."""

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
    gains: list[tuple[Piece, Kind, str, int]] = []
    gains += [(each, *gain) for each in everyone if isinstance(each, GunInPlay) for gain in gun_gains(each)]
    gains += [(each, *gain) for each in everyone if isinstance(each, Vehicle) for gain in _vehicle_gains(each)]
    result = []
    for side in sides_of(sight):
        casualties: list[Gain] = []
        exits: list[Gain] = []
        doubled = {"capture": 0, "captor's exit": 0}
        for piece, kind, what, points in gains:
            if (piece.side == side.id) == (kind in ("exit", "captors lost")):
                (exits if kind in ("exit", "captor's exit") else casualties).append(Gain(piece.name, what, points))
                if kind in doubled:
                    doubled[kind] += points
        by_hand = {kind: sight.get(f"side:{side.id}", kind, 0) for kind in ("casualty", "exit")}
        result.append(
            SideScore(side, tuple(casualties), tuple(exits), by_hand, doubled["capture"], doubled["captor's exit"])
        )
    return result


def _vehicle_gains(vehicle: Vehicle) -> Iterator[tuple[Kind, str, int]]:
    """What has happened to it, with the points. Its captor keeps his if it is then eliminated (A26.222)."""
    state, points = vehicle.state, victory_points(vehicle)
    fate, held = state("fate"), state("captured") != "no"
    recalled = state("recall") == "yes" or state("stun") == "stun-recall"
    if fate in ("wreck", "burning"):
        survived = fate == "wreck" and state("survivors") == "survived"
        what = "burning wreck" if fate == "burning" else "wreck"
        yield "casualty", f"{what}, crew survived" if survived else what, points
        if held and has_crew(vehicle) and state("abandoned") == "no" and not survived:
            unit = "crew" if state("captured") == "yes" else state("captured")
            yield "captors lost", f"the {unit} that had captured it", UNIT_POINTS[unit]
    elif fate == "left" and not recalled:
        yield "casualty", "left the map", points
    elif held:
        yield "capture", "captured", points
        if fate == "exited" and not recalled:
            yield "captor's exit", "captured, and exited", points
    elif fate == "exited":
        yield ("exit", "Recalled", 0) if recalled else ("exit", "exited", points)
    if leader_is_lost(vehicle) and _leader_points(vehicle):
        yield "casualty", f"{state('leader')} leader, by Recall", _leader_points(vehicle)
