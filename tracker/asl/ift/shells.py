"""A gun's shot on the Infantry or Area Target Type (C3.32-.53), and canister and flame, which need no hit."""

from collections.abc import Iterator
from dataclasses import replace

from cards_data.base import in_words
from cards_data.frozen import frozen
from cards_data.gunnery import tables
from cards_data.gunnery.guns import Gun, Round, smoke_of
from cards_data.resolve import Armament, Supply
from cards_data.wording import SUPPLY_NAMES
from tracker.asl.dice.check import Tick, chosen
from tracker.asl.dice.rolls import checks_of
from tracker.asl.dice.ruling import Ruling
from tracker.asl.gunnery import cases
from tracker.asl.gunnery.acquisition import acquired_level
from tracker.asl.gunnery.shot import gun_named, guns
from tracker.asl.ift import direct_fire
from tracker.asl.ift.attack import (
    FFMO,
    MOVEMENT,
    IftAttack,
    armor_of,
    concealed_tick,
    halved,
    movement_modifiers,
    result_cases,
    target_ticks,
    tem_of,
    with_ticks,
)
from tracker.asl.ift.records import INFANTRY, IftAim, Nature, Strike
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay
from tracker.errors import GameError

_NATURES: dict[str, Nature] = {"he": "he", "heat": "he", "ap": "ap", "flame": "flame"}
_BOUNDING_FIRST_FIRE = frozenset({"brief", "briefer", "unstopped"})
_MARSH = Tick("marsh", "In marsh")


@frozen
class Load:
    """A round as it serves against soft targets."""

    name: str
    nature: Nature
    firepower: int | None
    """None where no source gives it."""
    supply: Supply | None = None
    shell: Round | None = None
    """None where it needs no To Hit DR."""


def loads(gun: Gun) -> list[Load]:
    """Every round that it has for infantry, HE first."""
    found = []
    for shell in sorted(gun.rounds, key=lambda each: each.name != "HE"):
        aimed = "infantry" in gun.targets or gun.weapon.kind == "mortar"
        if shell.effect == "flame" or (aimed and shell.effect in _NATURES):
            hits_with = None if shell.effect == "flame" else shell
            found.append(Load(shell.name, _NATURES[shell.effect], shell.firepower, shell.supply, hits_with))
    for supply in gun.arm.ammo:
        name = SUPPLY_NAMES[supply.code]
        if supply.code == "C":
            found.append(Load(name, "bullets", tables.CANISTER.get(int(gun.weapon.caliber or 0)), supply))
        elif supply in smoke_of(gun.arm):
            shell = Round(name, "he", None, aim=tables.SMOKE)
            found.append(Load(name, "wp" if supply.code == "WP" else "smoke", 0, supply, shell))
    return found


def shell_guns(firer: Piece) -> list[Gun]:
    """The weapons that are fitted and have a round for infantry, including broken ones."""
    return [gun for gun in guns(firer) if loads(gun) and firer.state(gun.weapon.id) not in ("", "absent")]


def load_named(gun: Gun, name: str) -> Load:
    """Raises GameError if the gun has no such round."""
    for load in loads(gun):
        if load.name == name:
            return load
    names = in_words(each.name for each in loads(gun)) or "none"
    raise GameError(f'The {gun.title} has no round "{name}" for the IFT. It has {names}.')


def must_use_area(gun: Gun, load: Load) -> bool:
    """Whether only the Area Target Type is allowed: for a mortar, Smoke or WP."""
    return gun.weapon.kind == "mortar" or load.nature in ("smoke", "wp")


def may_use_area(gun: Gun, load: Load) -> bool:
    """Whether this gun can fire this round on the Area Target Type."""
    return must_use_area(gun, load) or ("area" in gun.targets and load.shell is not None and load.shell.effect == "he")


def shell_ticks(firer: Piece, gun: Gun, load: Load, target: Piece | None, hexes: int) -> list[Tick]:
    """The cases that a player can tick for this round at this range."""
    if load.shell:
        return list(_aimed_ticks(firer, gun, target, shielding=hexes > 0))
    ticks = list(direct_fire.firer_ticks(firer, [gun.weapon]))
    if load.nature != "flame":
        ticks += [Tick("bounding", "Moved"), Tick("intensive", "Intensive Fire"), Tick("between", "Hex in between")]
    return [*ticks, concealed_tick(target), *target_ticks(target, bullets=True, shielding=load.nature != "flame")]


def _aimed_ticks(firer: Piece, gun: Gun, target: Piece | None, shielding: bool) -> Iterator[Tick]:
    whom = target.id if target else INFANTRY
    if gun.weapon.kind == "mortar":  # It acquires a hex (C6.521), though it cannot acquire a vehicle.
        for level, key in enumerate(cases.ACQUIRED_TICKS, 1):
            yield Tick(key, "Acquired", -level, "aim", level == acquired_level(firer, gun.weapon.id, whom))
        yield Tick("spotted", "Spotted", 2)
    yield from (tick for tick in cases.firer_ticks(gun, firer, whom) if tick.group != "overrun")
    yield replace(concealed_tick(target), drm=2)
    yield _MARSH
    if isinstance(target, Vehicle):
        yield from (tick for tick in cases.target_ticks(gun, target) if tick.key in cases.MOVED_TARGET)
    yield from target_ticks(target, bullets=False, shielding=shielding)


def shell_attack(r: Ruling[Piece], target: Piece | None, aim: IftAim) -> IftAttack:
    """`r` is the firer's ruling, to which the DRM of the first roll are added."""
    firer = r.vehicle
    gun = gun_named(firer, aim.weapon)
    load = load_named(gun, aim.round)
    offered = shell_ticks(firer, gun, load, target, aim.hexes)
    ticks = chosen(offered, aim.ticks, f"this shot of {firer.name}")
    attack = IftAttack(
        with_ticks(aim, ticks),
        f"{gun.title}, {load.name}",
        r,
        target,
        tuple(offered),
        Strike(nature=load.nature, firepower=0, tem=tem_of(aim, ticks), cases=result_cases(ticks)),
        "",
        (gun.arm,),
        gun,
        load.supply,
    )
    attack = _aimed(attack, r, gun, load, ticks) if load.shell else _unaimed(attack, r, gun, load, ticks)
    return replace(attack, obstacle=_refusal(firer, gun, load) or attack.obstacle)


def _refusal(firer: Piece, gun: Gun, load: Load) -> str:
    key = f"fire:{gun.weapon.id}" + (f":{load.supply.code}" if load.supply else "")
    reason = next((check.refusal for check in checks_of(firer) if check.key == key), "it is not fitted")
    if not reason and load.firepower is None:
        return "No source gives this round's firepower"
    return reason[:1].upper() + reason[1:]


def _aimed(attack: IftAttack, r: Ruling[Piece], gun: Gun, load: Load, ticks: list[Tick]) -> IftAttack:
    aim, keys, mortar = attack.aim, attack.ticked, gun.weapon.kind == "mortar"
    area = must_use_area(gun, load) or (aim.area and may_use_area(gun, load))
    number = gun.to_hit("area" if area else "infantry", gun.coloring.colors[0], load.shell)[aim.hexes]
    hexes = max(aim.hexes, 3) if area else aim.hexes  # The Area row has no Case E or L (C3.331).
    target, own = attack.target, r.vehicle.card if isinstance(r.vehicle, GunInPlay) else None
    vehicle = target if isinstance(target, Vehicle) else None
    twice = cases.modify(r, gun, vehicle, hexes, [tick for tick in ticks if tick not in MOVEMENT])
    if isinstance(target, GunInPlay):
        r.add(target.today.size, "target size")
    if own and own.limbering == "RFNM":
        ticks = [tick for tick in ticks if tick != FFMO]  # C10.25
    movement = movement_modifiers(ticks) if aim.hexes else []  # C5.5
    r.modifiers += movement
    if not area:
        r.add(attack.strike.tem, "TEM")
    causes = [cause for cause, holds in (("Area", area), ("marsh", _MARSH in ticks)) if holds]
    full = load.firepower or 0
    firepower, working = halved(full, causes, f"{load.name} {full} FP")
    if area and own and own.area_firepower and full:
        firepower, working = halved(own.area_firepower, causes[1:], f"{own.area_firepower} FP on the Area row")
    heavy = max(0, int(gun.weapon.caliber or 0) - 200) // 50 if load.nature == "he" else 0
    figures = {"firepower": firepower, "full": full, "tem_on_hit": not area, "area": area, "indirect": mortar}
    strike = attack.strike.model_copy(
        update={
            **figures,
            "movement": sum(size for size, _ in movement),
            "modifiers": ((-heavy, "Heavy Payload"),) if heavy else (),
        }
    )
    obstacle = ""
    if area and not aim.hexes:
        obstacle = "The Area Target Type cannot be used at range 0 (C3.33)"
    elif number is None:
        obstacle = "Out of range"
    elif area and not keys.isdisjoint(_BOUNDING_FIRST_FIRE):
        obstacle = "The Area Target Type cannot be used in Bounding First Fire or in Motion (C3.33)"
    elif not area and armor_of(target):
        obstacle = "The Infantry Target Type cannot be used against an AFV (C3.32)"
    return replace(
        attack,
        aim=aim.model_copy(update={"area": area}),
        by=f"{attack.by}, {'Area' if area else 'Infantry'} Target Type",
        strike=strike,
        working=working if full else "",
        arms=(_with_its_rof(gun.arm, area, "spotted" in keys),),
        to_hit=number or 0,
        lower_die_twice=twice,
        obstacle=obstacle,
        remarks=tuple(_remarks(gun, load, area, "bounding" in keys)),
    )


def _with_its_rof(arm: Armament, area: bool, spotted: bool) -> Armament:
    """The Area Target Type takes the whole ROF of all but a mortar (C3.33), and a spotter one of that (C9.3)."""
    rof = arm.weapon.rof or 0
    if spotted:
        rof -= 1
    if area and arm.weapon.kind != "mortar":
        rof = 0
    return replace(arm, weapon=arm.weapon.model_copy(update={"rof": max(rof, 0) or None}))


def _remarks(gun: Gun, load: Load, area: bool, moved: bool) -> Iterator[str]:
    if load.nature in ("smoke", "wp"):
        yield "Smoke comes before all other fire of the phase, and is Dispersed unless that is Prep Fire (C8.5-.6)."
    elif area:
        yield "It attacks everything in the hex that is in sight, friends included (C3.33)."
    else:
        yield "One To Hit DR serves every target in the Location, each with its own TEM and size (C3.4)."
    if area and gun.weapon.kind != "mortar":
        yield "The Area Target Type takes the gun's whole ROF, so it must be its first shot (C3.33)."
    if area and moved:
        yield "After moving, it may use the Area Target Type only in the Advancing Fire Phase (C3.33)."
    if load.shell and load.shell.effect == "heat":
        yield "HEAT is only for a Gun, or for infantry behind a wall or in a building, rubble or a pillbox (C8.31)."


def _unaimed(attack: IftAttack, r: Ruling[Piece], gun: Gun, load: Load, ticks: list[Tick]) -> IftAttack:
    hexes, flame = attack.aim.hexes, load.nature == "flame"
    normal = 1 + gun.weapon.long_reach
    causes = direct_fire.halvings(ticks)
    if flame and hexes > normal:
        causes.insert(0, "long range")
    firepower, working = halved(load.firepower or 0, causes, f"{load.name} {load.firepower} FP")
    direct_fire.modify(r, ticks, led=gun.weapon.role == "ma")
    changes = {"firepower": firepower, "modifiers": tuple(r.modifiers), "tem": 0 if flame else attack.strike.tem}
    remark = "Canister strikes the three hexes round a vertex two hexsides off, and the hex in between (C8.4-.41)."
    return replace(
        attack,
        strike=attack.strike.model_copy(update=changes),
        working=working if load.firepower else "",
        obstacle="Out of range" if flame and hexes > normal + 1 else "",
        remarks=("No TEM counts against a flamethrower (A22.2)." if flame else remark,),
    )
