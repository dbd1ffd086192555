"""What the player chooses for a shot at a vehicle. Each option carries the aim as it would be once it is tapped."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from cards_data.base import signed
from cards_data.frozen import frozen
from cards_data.gunnery.guns import Gun
from cards_data.gunnery.tables import RANGES
from tracker.asl.dice.check import Tick, toggled
from tracker.asl.dice.die import MOST_DRM
from tracker.asl.dice.gun_rules import OVERRUN_MORALE, SEEN_FAR, UNSEEN, fits_a_building
from tracker.asl.gunnery import cases
from tracker.asl.gunnery.acquisition import SetAcquisition, acquired_level, can_acquire
from tracker.asl.gunnery.armor import FACINGS, has_turret
from tracker.asl.gunnery.last_shot import has_just_moved, recalled_aim
from tracker.asl.gunnery.records import Aim
from tracker.asl.gunnery.shot import gun_named
from tracker.asl.gunnery.table import chart_band, range_words
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay
from tracker.asl.views.attack import armor_by_facing, brief_status
from tracker.asl.views.shot import usable
from tracker.core.command import Command
from tracker.core.view import Tone

CASES = {
    "turns-1": ("A", "turns"),
    "turns-2": ("A", "2 spines"),
    "turns-3": ("A", "3 spines"),
    "advancing": ("B", "Advancing"),
    "bounding": ("C", "moved"),
    "brief": ("C1", "3 MP in sight"),
    "briefer": ("C2", "2 MP or less"),
    "unstopped": ("C4", "not stopped"),
    "pinned": ("D", "pinned"),
    "intensive": ("F", "Intensive"),
    "immobilize": ("G", "to immobilize"),
    "bu": ("I", "BU"),
    "moving": ("J", "moving"),
    "moved": ("J", "moved, stopped"),
    "glimpsed": ("J1", "3 MP in sight"),
    "flash": ("J2", "1 MP or less"),
    "concealed": ("K", "concealed"),
    "bore-sighted": ("M", "bore-sighted"),
    "terrain-1": ("Q", ""),
    "terrain-2": ("Q", ""),
    "terrain-3": ("Q", ""),
    "woods": ("Woods", "or building"),
    "encircled": ("Encircled", ""),
    "hull-down": ("Hull down", ""),
    "ce": ("CE", "TK +1"),
    "cx": ("CX", ""),
    "seen-far": ("17 or more", "a 6 reveals"),
    "unseen": ("By nobody", "stays hidden"),
    "reaction": ("Reaction Fire", "after an overrun"),
    **{key: (f"Morale {morale}", "OVR Prevention") for key, morale in OVERRUN_MORALE.items()},
}
"""By a tick's key: its Case letter, or its name where it has none, and what that stands for."""
_FIRER = ("turns-1", "advancing", "bounding", "pinned", "bu")
_RARE_FIRER = ("turns-2", "turns-3", "woods", "brief", "briefer", "unstopped", "encircled")
_GUN = ("turns-1", "turns-2", "advancing", "pinned", "woods")
_RARE_GUN = ("turns-3", "cx", "encircled", *OVERRUN_MORALE, cases.REACTION)
_RARE_ENEMY = ("moved", "glimpsed", "flash", "immobilize")
_TERRAIN = ("terrain-1", "terrain-2", "terrain-3")


@frozen
class AimOption:
    """With neither an aim nor a command it is not on offer just now, and keeps its place."""

    label: str
    aim: Aim | None
    selected: bool = False
    name: str = ""
    """Where the label is not enough to tell it from the others."""
    detail: str = ""
    tone: Tone = "quiet"
    command: Command | None = None
    """For a choice that belongs to the game, and not to this shot alone."""


@frozen
class AimStepper:
    number: int
    less: Aim
    more: Aim


@frozen
class ShotChoices:
    """In a row of cases, None is one that this gun never has."""

    weapons: tuple[AimOption, ...]
    targets: tuple[tuple[str, tuple[AimOption, ...]], ...]
    """By type."""
    ranges: tuple[AimOption, ...]
    facings: tuple[AimOption, ...]
    """Front, side and rear."""
    turret: tuple[AimOption, ...]
    firer: tuple[AimOption | None, ...]
    rare_firer: tuple[AimOption, ...]
    enemy: tuple[AimOption | None, ...]
    rare_enemy: tuple[AimOption, ...]
    terrain: tuple[AimOption | None, ...]
    hindrance: AimStepper | None
    to_kill: AimStepper
    seen: tuple[AimOption, ...] = ()
    """From how far off the nearest enemy sees a Gun. They are on offer while it is hidden or concealed."""


def shot_choices(firer: Piece, enemies: Sequence[Vehicle], aim: Aim) -> ShotChoices:
    """`enemies` include those out of play, so that a wreck keeps its place. The ticks must be spelled out."""
    gun = gun_named(firer, aim.weapon)
    target = next((each for each in enemies if each.id == aim.target), None)
    offered = [*cases.firer_ticks(gun, firer), *(cases.target_ticks(gun, target) if target else ())]
    ticks = {tick.key: tick for tick in offered}

    def case(key: str) -> AimOption | None:
        return _case(aim, offered, ticks[key]) if key in ticks else None

    def targets_case(key: str) -> AimOption | None:
        """Shown, though not yet on offer, before there is a target."""
        if target or not enemies:
            return case(key)
        tick = next((tick for tick in cases.target_ticks(gun, enemies[0]) if tick.key == key), None)
        return AimOption(_label(tick), None, name=tick.words, detail=CASES[key][1]) if tick else None

    is_gun = isinstance(firer, GunInPlay)
    acquired = _acquisition(firer, gun, target, aim)
    cover = targets_case("hull-down") or targets_case("ce")
    armor = armor_by_facing(target) if target else {}
    return ShotChoices(
        weapons=(*_weapons(firer, enemies, aim), *filter(None, [_intensive(aim, offered, ticks)])),
        targets=_targets(firer, gun, enemies, aim),
        ranges=tuple(
            AimOption(range_words(band), _with(aim, hexes=band[0]), aim.hexes in band) for band in range_bands(gun)
        ),
        facings=tuple(
            AimOption(each.title(), _with(aim, facing=each), each == aim.facing, detail=armor.get(each, ""))
            for each in FACINGS
        ),
        turret=_turret(aim) if target and gun.targets and has_turret(target.today.card) else (),
        firer=tuple(_cover(firer, case(key)) if key == "woods" else case(key) for key in (_GUN if is_gun else _FIRER)),
        rare_firer=tuple(filter(None, map(case, _RARE_GUN if is_gun else _RARE_FIRER))),
        enemy=(
            targets_case("moving"),
            targets_case("concealed"),
            _bore_sight(firer, case("bore-sighted")),
            acquired[0],
            cover,
        ),
        rare_enemy=tuple(filter(None, [*map(case, _RARE_ENEMY), acquired[1]])),
        terrain=tuple(map(targets_case, _TERRAIN)),
        hindrance=_stepper(aim, "drm") if gun.targets else None,
        to_kill=_stepper(aim, "to_kill"),
        seen=_seen(firer, aim) if SEEN_FAR.key in ticks else (),
    )


def _cover(firer: Piece, option: AimOption | None) -> AimOption | None:
    """Most large Guns may not be in a building (C2.7)."""
    if option and isinstance(firer, GunInPlay) and not fits_a_building(firer.card):
        return replace(option, detail="no building")
    return option


def _bore_sight(firer: Piece, option: AimOption | None) -> AimOption | None:
    """Whoever knows a Gun's bore sight is reminded of the Location."""
    if option and firer.state("bore_sighted") == "yes":
        return replace(option, detail=firer.parts.get("bore_sight", "recorded"), tone="note")
    return option


def _seen(firer: Piece, aim: Aim) -> tuple[AimOption, ...]:
    now = aim.ticks or ()
    others = tuple(key for key in now if key not in (SEEN_FAR.key, UNSEEN.key))
    matters = firer.hidden or firer.state("concealed") == "yes"
    kinds = (("Within 16", "5–6 reveals", ()), *((*CASES[tick.key], (tick.key,)) for tick in (SEEN_FAR, UNSEEN)))
    return tuple(
        AimOption(
            label,
            _with(aim, ticks=(*others, *keys)) if matters else None,
            matters and set(now) == {*others, *keys},
            f"Seen: {label}",
            detail,
        )
        for label, detail, keys in kinds
    )


def _with(aim: Aim, **changes: object) -> Aim:
    return aim.model_copy(update=changes)


def _label(tick: Tick) -> str:
    letter = CASES[tick.key][0]
    return f"{letter} {signed(tick.drm)}" if tick.drm else letter


def _case(aim: Aim, offered: Sequence[Tick], tick: Tick) -> AimOption:
    now = aim.ticks or ()
    after = _with(aim, ticks=toggled(offered, now, tick))
    if tick.group == "overrun" and tick.key not in now:
        after = _with(after, hexes=0)
    return AimOption(_label(tick), after, tick.key in now, tick.words, CASES[tick.key][1])


def _intensive(aim: Aim, offered: Sequence[Tick], ticks: dict[str, Tick]) -> AimOption | None:
    if "intensive" not in ticks:
        return None
    option = _case(aim, offered, ticks["intensive"])
    return AimOption("Intensive", option.aim, option.selected, option.name, option.label)


def _weapons(firer: Piece, enemies: Sequence[Vehicle], aim: Aim) -> list[AimOption]:
    """Another weapon keeps the target, the range and the facings."""
    options = []
    for gun in usable(firer):
        weapon, after = gun.weapon.id, aim
        if weapon != aim.weapon:
            after = recalled_aim(firer, gun, [each for each in enemies if each.id == aim.target])
            hexes = max(gun.reach[0], min(aim.hexes, gun.reach[-1]))
            after = _with(after, hexes=hexes, facing=aim.facing, turret_facing=aim.turret_facing)
        state = firer.state(weapon)
        options.append(AimOption(gun.title, after, weapon == aim.weapon, detail="" if state == "ok" else state))
    return options


def _targets(
    firer: Piece, gun: Gun, enemies: Sequence[Vehicle], aim: Aim
) -> tuple[tuple[str, tuple[AimOption, ...]], ...]:
    """A new target keeps the firer's own cases, and brings its own markers in place of the last one's."""
    own = [tick.key for tick in cases.firer_ticks(gun, firer) if tick.group != "aim" and tick.key in (aim.ticks or ())]

    def option(each: Vehicle) -> AimOption:
        words, tone = brief_status(each)
        after = None
        if each.id == aim.target:
            after = aim
        elif each.in_play:
            ticks = (*own, *(tick.key for tick in cases.target_ticks(gun, each) if tick.preset))
            after = _with(aim, target=each.id, turret_facing=None, ticks=ticks)
            if aim.target:
                after = _with(after, drm=0)
        held = firer.parts.get(f"acquired.{aim.weapon}")
        if held and each.in_play and not words and acquired_level(firer, aim.weapon, each.id):
            words = "acq"
        return AimOption(each.letter, after, each.id == aim.target, each.name, words, tone)

    by_type = groupby(enemies, key=lambda each: each.card.title)
    return tuple((title, tuple(map(option, alike))) for title, alike in by_type)


def _acquisition(firer: Piece, gun: Gun, target: Vehicle | None, aim: Aim) -> tuple[AimOption | None, ...]:
    """The key that shows it and drops it, and the rarer one that sets the other level."""
    if not can_acquire(gun, firer):
        return None, None
    held = acquired_level(firer, aim.weapon, target.id) if target else 0

    def option(level: int, sets: int, name: str, detail: str, selected: bool = False) -> AimOption:
        command = None
        if target and not target.hidden:
            command = SetAcquisition(vehicle=firer.id, weapon=aim.weapon, target=target.id, level=sets)
        return AimOption(f"N {signed(-level)}", None, selected, name, detail, command=command)

    other = 1 if held == 2 else 2
    rare = option(other, other, f"Acquired {signed(-other)}", "acquired")
    if not held:
        return option(1, 1, "Acquired", "acquired"), rare
    ticks = aim.ticks or ()
    if any(key in ticks for key in cases.ACQUIRED_TICKS):
        return option(held, 0, "Acquired", "acquired", selected=True), rare
    if "bore-sighted" in ticks:
        return option(held, 0, "Acquired", "not with M"), rare
    return option(held, 0, "Acquired", "lost: moved" if has_just_moved(firer, gun, aim) else "acquired"), rare


def _turret(aim: Aim) -> tuple[AimOption, ...]:
    following = AimOption("Follows the hull", _with(aim, turret_facing=None), aim.turret_facing is None)
    turned = (AimOption(each.title(), _with(aim, turret_facing=each), each == aim.turret_facing) for each in FACINGS)
    return following, *turned


def _stepper(aim: Aim, field: str) -> AimStepper:
    now = getattr(aim, field)
    less, more = (_with(aim, **{field: max(-MOST_DRM, min(MOST_DRM, now + by))}) for by in (-1, 1))
    return AimStepper(now, less, more)


def range_bands(gun: Gun) -> list[list[int]]:
    """The charts' own bands, so that a key keeps its place from gun to gun, split where a gun needs it."""
    color = gun.coloring.colors[0]
    rows = [row for shell in gun.rounds for row in (gun.to_hit("vehicle", color, shell), gun.to_kill(shell))]
    reached = (hexes for hexes in RANGES if hexes in gun.reach)
    alike = groupby(reached, key=lambda hexes: (chart_band(hexes), *(row[hexes] for row in rows)))
    return [list(band) for _, band in alike]
