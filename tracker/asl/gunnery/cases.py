"""The To Hit modifiers of a shot at a vehicle (C5, C6): which the player can tick, and what they come to."""

from collections.abc import Collection, Iterator

from cards_data.gunnery.guns import Gun
from tracker.asl.dice import events, gun_rules
from tracker.asl.dice.check import Tick
from tracker.asl.dice.ruling import Ruling
from tracker.asl.dice.weapons import add_case_h
from tracker.asl.gunnery.acquisition import acquired_level, can_acquire
from tracker.asl.gunnery.records import LastShot
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.sides import clock_of

ACQUIRED_TICKS = ("acquired-1", "acquired-2")
REACTION = "reaction"
"""The tick of a Gun that fires at the vehicle which has just overrun it (D7.22)."""
MOVED_TARGET = ("moved", "moving", "glimpsed", "flash")
"""The ticks of Case J."""
_MOVED_FIRER = ("bounding", "brief", "briefer")
_UNSTOPPED_TARGET = ("moving", "glimpsed", "flash")
_CAUSES = {
    "bu": "BU",
    "cx": "CX",
    "advancing": "Advancing Fire",
    "intensive": "Intensive Fire",
    "moved": "target moved",
    "moving": "target moving",
    "flash": "1 MP in sight",
    "turns-2": "turns 2 spines",
    "turns-3": "turns 3 spines",
}
"""How a tick is named in the list of modifiers, where that is not its label with a small first letter."""


def _traverse(gun: Gun) -> str:
    weapon = gun.weapon
    return "AAMG" if weapon.mount == "aa" else weapon.turret or ("T" if weapon.mount in ("turret", "coaxial") else "NT")


def _moving_firer(gun: Gun, stabilized: bool) -> int:
    """Case C, with Case B in it."""
    return {"AAMG": 2, "NT": 5}.get(_traverse(gun), 3 if stabilized else 4)


def is_stabilized(gun: Gun, firer: Piece) -> bool:
    """Whether this is the MA of a vehicle with a gyrostabilizer."""
    return firer.state("gyro") == "yes" and gun.weapon.id == "ma"


def has_moved(ticked: Collection[str]) -> bool:
    """Whether these ticks say that the firer has changed hex (Case C)."""
    return any(key in ticked for key in (*_MOVED_FIRER, "unstopped"))


def firer_ticks(gun: Gun, firer: Piece, target: str | None = None) -> Iterator[Tick]:
    """The firer's modifiers that the player can tick. Those that its markers and acquisition call for are preset."""
    if not gun.targets:
        return
    if isinstance(firer, GunInPlay):
        yield from _ticks_of_a_gun(gun, firer, target)
    elif isinstance(firer, Vehicle):
        yield from _ticks_of_a_vehicle(gun, firer, target)


def _aim_ticks(gun: Gun, firer: Piece, target: str | None) -> Iterator[Tick]:
    """Cases N, M and A."""
    traverse = _traverse(gun)
    if can_acquire(gun, firer):
        held = acquired_level(firer, gun.weapon.id, target)
        for level, key in enumerate(ACQUIRED_TICKS, 1):
            yield Tick(key, "Acquired", -level, "aim", level == held)
    yield Tick("bore-sighted", "Bore-sighted", -2, "aim")
    for turns in range(0 if traverse == "AAMG" else 3):
        label = f"{turns + 1} spines" if turns else "Turns a spine"
        yield Tick(f"turns-{turns + 1}", label, {"T": 1, "NT": 3}.get(traverse, 2) + turns, "turns")


def _ticks_of_a_gun(gun: Gun, firer: GunInPlay, target: str | None) -> Iterator[Tick]:
    fixed = firer.card.limbering == "RFNM"
    yield from (tick for tick in _aim_ticks(gun, firer, target) if not (fixed and tick.group == "turns"))
    yield Tick("advancing", "Advancing Fire", 2, "when")
    yield Tick("woods", "In woods, building")
    yield Tick("intensive", "Intensive Fire", 2)
    yield Tick("pinned", "Pinned", 2, preset=firer.state("pin") == "pinned")
    yield Tick("cx", "CX", 1)
    yield Tick("encircled", "Encircled", 1)
    yield from (gun_rules.SEEN_FAR, gun_rules.UNSEEN)
    for key, morale in gun_rules.OVERRUN_MORALE.items():
        yield Tick(key, f"Overrun Prevention, morale {morale}", group="overrun")
    yield Tick(REACTION, "Reaction Fire after an overrun", group="overrun")


def _ticks_of_a_vehicle(gun: Gun, firer: Vehicle, target: str | None) -> Iterator[Tick]:
    traverse, closed, moving = _traverse(gun), firer.closed_top, firer.state("motion") == "yes"
    if closed and firer.track("hatch") and traverse != "AAMG":
        yield Tick("bu", "BU", 1, preset=firer.state("hatch") == "bu" or traverse in ("RST", "1MT"))
    yield from _aim_ticks(gun, firer, target)
    moved = _moving_firer(gun, is_stabilized(gun, firer))
    yield Tick("advancing", "Advancing Fire", 2, "when")
    yield Tick("bounding", "Moved", moved, "when", moving)
    yield Tick("brief", "Moved, 3 MP in sight", moved + 1, "when")
    yield Tick("briefer", "Moved, 2 MP", moved + 2, "when")
    yield Tick("unstopped", "Not stopped", preset=moving)
    yield Tick("woods", "In woods, building")
    if gun.weapon.kind == "gun":
        yield Tick("intensive", "Intensive Fire", 2)
    yield Tick("pinned", "Pinned", 2, preset=firer.state("pin") == "pinned" and not closed)
    yield Tick("encircled", "Encircled", 1)


def target_ticks(gun: Gun, target: Vehicle) -> Iterator[Tick]:
    """The target's modifiers that the player can tick. Those that its markers call for are preset."""
    if not gun.targets:
        if gun.weapon.kind == "flamethrower" and target.track("hatch"):
            yield Tick("ce", "CE: TK +1", preset=target.state("hatch") == "ce")
        return
    yield Tick("hull-down", "Hull down", 0, "cover", target.state("hull_down") == "yes")
    yield from (Tick(f"terrain-{size}", "Terrain", size, "cover") for size in (1, 2, 3))
    yield Tick("moved", "Moved, stopped", 2, "moving")
    yield Tick("moving", "Moving", 2, "moving", target.state("motion") == "yes")
    yield Tick("glimpsed", "3 MP in sight", 3, "moving")
    yield Tick("flash", "1 MP", 4, "moving")
    yield Tick("concealed", "Concealed", 2)
    if target.card.armor and gun.critical_hits:
        yield Tick("immobilize", "To immobilize", 5)


def modify(r: Ruling[Piece], gun: Gun, target: Vehicle | None, hexes: int, ticks: list[Tick]) -> bool:
    """Add every modifier to the firer's ruling. Returns whether the lower die counts twice."""
    keys = {tick.key for tick in ticks}
    woods, unstopped = "woods" in keys, "unstopped" in keys
    moved = has_moved(keys)
    stabilized = moved and r.state("gyro") == "yes" and gun.weapon.id == "ma"
    fixed = isinstance(r.vehicle, GunInPlay) and r.vehicle.card.limbering == "RFNM"
    for tick in ticks:
        if fixed and tick.key in MOVED_TARGET and hexes <= 6:
            r.add(2 * tick.drm, f"{_cause(tick)}, doubled for RFNM")  # C10.25
            continue
        void = (tick.key == "bore-sighted" and not hexes) or (tick.key.startswith("acquired") and "immobilize" in keys)
        void |= tick.key == "advancing" and unstopped
        void |= tick.group == "turns" and REACTION in keys
        if not void:
            r.add(2 * tick.drm if woods and tick.group == "turns" else tick.drm, _cause(tick))
    if unstopped and keys.isdisjoint(_MOVED_FIRER):
        r.add(_moving_firer(gun, stabilized), "moved")
    if woods and (moved or "advancing" in keys):
        r.add(1, "in woods or a building")
    if unstopped and stabilized:
        r.add(1, "not stopped")
    if not hexes:
        if REACTION not in keys:
            r.add(4 if woods else 2, "same hex")
    elif hexes <= 2 and gun.has_point_blank and not (unstopped or fixed) and keys.isdisjoint(_UNSTOPPED_TARGET):
        r.add(hexes - 3, "point blank")
    r.add(target.today.card.size if target else 0, "target size")
    add_case_h(r)
    events.add_stun(r)
    if gun.weapon.role == "ma":
        r.add_leader()
    r.add(r.drm, "hindrance or other")
    return unstopped and not stabilized


def cautions(gun: Gun, firer: Piece, ticked: Collection[str]) -> list[str]:
    """What the hatch, or a Gun's place, makes illegal about a shot with these ticks."""
    if isinstance(firer, GunInPlay):
        return list(_cautions_of_a_gun(firer, ticked))
    if not (isinstance(firer, Vehicle) and gun.targets and firer.track("hatch")):
        return []
    traverse, hatch = _traverse(gun), firer.state("hatch")
    if firer.closed_top and traverse in ("RST", "1MT") and (hatch == "ce" or "bu" not in ticked):
        turret, rule = ("restricted slow", "D1.321") if traverse == "RST" else ("one-man", "D1.322")
        return [f"A {turret} turret cannot fire while CE ({rule})."]
    if firer.closed_top or hatch != "bu" or (gun.weapon.kind == "mg" and gun.weapon.mount == "bow"):
        return []
    return ["While BU, an open-topped vehicle can fire only a bow MG or flamethrower (D5.2–.33)."]


def _cautions_of_a_gun(firer: GunInPlay, ticked: Collection[str]) -> Iterator[str]:
    if firer.card.type == "RCL" and "woods" in ticked:
        yield "A recoilless gun may fire from woods, but not from a building or rubble (C12)."
    last: LastShot | None = firer.parts.get("last_shot.ma")
    clock = clock_of(firer.sight)
    same_phase = last and (last.phase == f"{clock.player_turn} {clock.phase}" if clock else last.again)
    turns = any(key in ticked for key in gun_rules.TURNS) and REACTION not in ticked
    if last and same_phase and last.fired_from_cover and turns:
        yield "Having fired from woods, a building or rubble, it cannot turn again in this phase (C5.11)."


def _cause(tick: Tick) -> str:
    return _CAUSES.get(tick.key, tick.label[0].lower() + tick.label[1:])
