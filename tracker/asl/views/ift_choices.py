"""What the player chooses for an IFT attack. Each option carries the aim as it would be once it is tapped."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from cards_data.base import signed
from cards_data.frozen import frozen
from cards_data.gunnery import tables
from cards_data.gunnery.guns import Gun
from tracker.asl.dice.check import Tick, toggled
from tracker.asl.dice.die import MOST_DRM
from tracker.asl.dice.weapons import ammo_key
from tracker.asl.gunnery import cases
from tracker.asl.gunnery.table import chart_band, range_words
from tracker.asl.ift.attack import WITH, IftAttack
from tracker.asl.ift.machine_guns import firepower_at, printed_firepower, small_arms
from tracker.asl.ift.outside_fire import CHARGE_FIREPOWER, outsiders_for
from tracker.asl.ift.overrun_strength import firepower_words, overrun_parts, passenger_share
from tracker.asl.ift.recall import changed
from tracker.asl.ift.records import MOST_FIREPOWER, IftAim
from tracker.asl.ift.shells import load_named, loads, may_use_area, must_use_area
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.views.shot_choices import CASES
from tracker.core.state import Sight

_MOST_TEM = 9
_TO_HIT_CASES = {
    **CASES,
    "ffnam": ("J3", "FFNAM"),
    "ffmo": ("J4", "FFMO"),
    "hazardous": ("O", "Hazardous"),
    "acquired-1": ("N", "acquired"),
    "acquired-2": ("N", "acquired"),
}
_HALVING = "½ FP"
_OTHER_CASES = {
    "turns-1": ("A", "turns"),
    "turns-2": ("A", "2 spines"),
    "turns-3": ("A", "3 spines"),
    "woods": ("Woods", "doubles A"),
    "bounding": ("Moved", "AFPh too: ½"),
    "unstopped": ("Motion", _HALVING),
    "pinned": ("Pinned", _HALVING),
    "concealed": ("Concealed", _HALVING),
    "between": ("In between", _HALVING),
    "marsh": ("Marsh", _HALVING),
    "stopped-dead": ("Stopped dead", _HALVING),
    "hazardous": ("Hazardous", ""),
    "bore-sighted": ("BS", "bore-sighted"),
    "open-ground": ("Open", "Open Ground"),
    "in-motion": ("Motion", ""),
    "on-the-move": ("Moves", "fixed BMG +1"),
    "flame-only": ("FT alone", "no TEM"),
    "harassing": ("Harassing", "⅓ FP"),
    "critical": ("CH", "Critical Hit"),
    "ce": ("CE", "crew exposed"),
    "shield": ("Gunshield", "within its CA"),
    "emplaced": ("Emplaced", "TEM +2"),
    "stays": ("Ends MPh", "on the Gun"),
    "entrenched": ("Entrenched", ""),
    "seen-far": ("17 or more", "hexes away"),
    "unseen": ("By nobody", "stays hidden"),
    "unprotected": ("Unarmored", "facing"),
}
_FIRER = ("turns-1", "advancing", "bounding", "unstopped", "pinned", "bu", "spotted")
_RARE_FIRER = ("turns-2", "turns-3", "woods", "brief", "briefer", "encircled", "bore-sighted", "cx")
_ENEMY = (
    *("open-ground", "ffnam", "ffmo", "moving", "in-motion", "concealed", "ce", "shield", "emplaced", "unprotected"),
    *("acquired-1", "acquired-2", "between", "on-the-move", "hazardous", "moved", "glimpsed", "flash", "marsh"),
    *("stays", "entrenched"),
)
_IN_A_ROW = 5


@frozen
class IftOption:
    """With no aim it is not on offer just now, and keeps its place."""

    label: str
    aim: IftAim | None
    selected: bool = False
    name: str = ""
    detail: str = ""


@frozen
class IftStepper:
    name: str
    value: str
    detail: str
    less: IftAim
    more: IftAim


@frozen
class IftRow:
    title: str
    options: tuple[IftOption, ...]
    rare: tuple[IftOption, ...] = ()
    """Those that lie behind a key of their own."""
    across: int = 6
    stepper: IftStepper | None = None
    """It ends the row."""


def ift_rows(sight: Sight, attack: IftAttack) -> list[IftRow]:
    """The rows of choices below the weapon and the target."""
    aim, firer = attack.aim, attack.firer.vehicle if attack.firer else None
    if firer is None:
        rows = [_outsiders(sight, attack), _calibers(aim), _cases(attack, "Cases", ("harassing", "critical", *_ENEMY))]
    elif aim.kind == "overrun" and isinstance(firer, Vehicle):
        own = _cases(attack, "Vehicle", ("stopped-dead", "flame-only"))
        rows = [_cases(attack, "Enemy", _ENEMY), _terrain(attack), _weapons(attack, firer)]
        return [row for row in (*rows, replace(own, stepper=_passengers(aim, firer))) if row.options]
    else:
        rows = [_ranges(attack, firer), _target_types(aim, attack.gun) if attack.gun else _weapons(attack, firer)]
        usual = [key for key in _FIRER if key != "unstopped" or attack.to_hit is None]
        rows += [_cases(attack, "Firer", usual, (*_FIRER, *_RARE_FIRER))]
        rows += [_seen(attack, firer), _cases(attack, "Enemy", _ENEMY)]
    rows.append(_terrain(attack))
    return [row for row in rows if row.options]


def _with(aim: IftAim, **changes: object) -> IftAim:
    return aim.model_copy(update=changes)


def case_option(attack: IftAttack, tick: Tick) -> IftOption:
    """The key that turns one case on or off."""
    names = {**_OTHER_CASES, **_TO_HIT_CASES} if attack.to_hit is not None else _OTHER_CASES
    label, detail = names.get(tick.key, (tick.label, ""))
    now = attack.aim.ticks or ()
    ticks = toggled(attack.offered, now, tick)
    steady = attack.gun and attack.firer and cases.is_stabilized(attack.gun, attack.firer.vehicle)
    if cases.has_moved(ticks) and not cases.has_moved(now) and not steady:
        ticks = tuple(key for key in ticks if key not in cases.ACQUIRED_TICKS)  # C6.5, C6.55
    after = _with(attack.aim, ticks=ticks)
    return IftOption(f"{label} {signed(tick.drm)}" if tick.drm else label, after, tick.key in now, tick.words, detail)


def _cases(attack: IftAttack, title: str, keys: Sequence[str], rare: Sequence[str] = ()) -> IftRow:
    offered = {tick.key: tick for tick in attack.offered}
    shown = [key for key in keys if key in offered][:_IN_A_ROW]
    others = [key for key in dict.fromkeys((*keys, *rare)) if key in offered and key not in shown]
    near, far = (tuple(case_option(attack, offered[key]) for key in each) for each in (shown, others))
    return IftRow(title, near, far)


def _seen(attack: IftAttack, firer: Piece) -> IftRow:
    """It matters only to a Gun that firing may reveal. Afterwards its keys are dead, so that the rows keep still."""
    row = replace(_cases(attack, "Seen", ("seen-far", "unseen")), across=3)
    if firer.hidden or firer.state("concealed") == "yes":
        return row
    return replace(row, options=tuple(replace(each, aim=None, selected=False) for each in row.options))


def _weapons(attack: IftAttack, firer: Piece) -> IftRow:
    """A key for each weapon that can join in, with its share. One that is out of action says so."""
    options = []
    for tick in (tick for tick in attack.offered if tick.key.startswith(WITH)):
        key = tick.key.removeprefix(WITH)
        if firer.state(key) != "ok":
            options.append(IftOption(tick.label, None, detail="not fitted" if firer.state(key) == "absent" else "out"))
            continue
        if attack.aim.kind == "overrun" and isinstance(firer, Vehicle):
            share = sum(part.firepower for part in overrun_parts(firer, [key]) if part.arm)
        else:
            share = next(printed_firepower(firer, arm.weapon) for arm in small_arms(firer) if arm.weapon.id == key)
        option = case_option(attack, tick)
        options.append(IftOption(tick.label, option.aim, option.selected, detail=f"{firepower_words(share)} FP"))
    return IftRow("With", tuple(options))


def _passengers(aim: IftAim, firer: Vehicle) -> IftStepper | None:
    if firer.track("passengers") or firer.track("riders"):
        detail = f"aboard, × {firepower_words(passenger_share(firer))}"
        less, more = (_with(aim, firepower=max(0, min(MOST_FIREPOWER, aim.firepower + by))) for by in (-1, 1))
        return IftStepper("Passengers' FP", f"{aim.firepower} FP", detail, less, more)
    return None


def _hindrance(aim: IftAim) -> IftStepper:
    less, more = (_with(aim, drm=max(-MOST_DRM, min(MOST_DRM, aim.drm + by))) for by in (-1, 1))
    return IftStepper(
        "Hindrance, other DRM",
        signed(aim.drm) if aim.drm else "0",
        "other DRM" if aim.kind in ("oba", "overrun") else "hindrance",
        less,
        more,
    )


def _ranges(attack: IftAttack, firer: Piece) -> IftRow:
    gun, aim = attack.gun, attack.aim

    def figures(hexes: int) -> tuple[float, ...]:
        """What the ranges of one key have in common. It is empty beyond reach."""
        if gun is not None:
            return chart_band(hexes) if hexes in gun.reach else ()
        firepowers = tuple(firepower_at(firer, arm.weapon, hexes) for arm in small_arms(firer))
        return firepowers if any(firepowers) else ()

    bands = [list(band) for column, band in groupby(tables.RANGES, key=figures) if column]
    options = tuple(IftOption(range_words(band), _with(aim, hexes=band[0]), aim.hexes in band) for band in bands)
    return IftRow("Range", options, across=9) if len(options) <= 9 else IftRow("Range", options[:8], options[8:], 9)


def _target_types(aim: IftAim, gun: Gun) -> IftRow:
    load = load_named(gun, aim.round)
    plain = load.shell is not None and not must_use_area(gun, load)
    infantry = IftOption(
        "Infantry", _with(aim, area=False) if plain else None, plain and not aim.area, detail="TEM To Hit"
    )
    wide = _with(aim, area=True) if may_use_area(gun, load) else None
    area = IftOption("Area", wide, bool(wide and aim.area), detail="½ FP, TEM on the IFT")
    return IftRow("Type", (infantry, area) if gun.targets else (), across=4)


def round_options(sight: Sight, attack: IftAttack) -> list[IftOption]:
    """One for each round that the gun ever has, so that a depleted one keeps its place."""
    aim, gun, options = attack.aim, attack.gun, []
    assert gun
    assert attack.firer
    firer = attack.firer.vehicle
    was_free = not must_use_area(gun, load_named(gun, aim.round))
    for load in loads(gun):
        stock = load.supply.label if load.supply and load.supply.runs_out else ""
        gone = load.supply and firer.state(ammo_key(firer, gun.arm, load.supply)) == "depleted"
        after = None if gone else changed(sight, aim, round=load.name, area=aim.area and was_free)
        detail = (
            "depleted" if gone else " ".join(filter(None, [stock, f"{load.firepower} FP" if load.firepower else ""]))
        )
        options.append(IftOption(load.name, after, load.name == aim.round, f"Round: {load.name}", detail))
    return options


def _terrain(attack: IftAttack) -> IftRow:
    aim = attack.aim

    def option(tem: int, detail: str, offered: bool = True) -> IftOption:
        after = _with(aim, tem=0 if aim.tem == tem else tem) if offered else None
        return IftOption(signed(tem), after, aim.tem == tem, detail=detail)

    counts = attack.strike.nature != "flame"
    options = [option(1, "woods", counts), option(2, "wooden", counts), option(3, "stone", counts)]
    if attack.strike.indirect or attack.firer is None:
        options.append(option(-1, "Air Burst", attack.strike.indirect))
    rare = tuple(option(tem, "", counts) for tem in range(4, _MOST_TEM + 1))
    return IftRow("TEM", tuple(options), rare, len(options) + 4, _hindrance(aim))


def _outsiders(sight: Sight, attack: IftAttack) -> IftRow:
    assert attack.target
    aim, options = attack.aim, []
    for kind, name in outsiders_for(attack.target).items():
        after = changed(sight, aim, kind=kind, firepower=CHARGE_FIREPOWER if kind == "charge" else aim.firepower)
        options.append(IftOption(name, after, kind == aim.kind))
    return IftRow("Attack", tuple(options), across=len(options))


def _calibers(aim: IftAim) -> IftRow:
    """HE goes by its caliber, and anything else by its column."""
    options, by_column = [], aim.kind in ("small-arms", "charge")
    for caliber, column in tables.FIREPOWER.items():
        label, detail = (f"{column} FP", "") if by_column else (f"{caliber}+", f"{column} FP")
        options.append(IftOption(label, _with(aim, firepower=column), column == aim.firepower, detail=detail))
    return IftRow("Column" if by_column else "Caliber", tuple(options))
