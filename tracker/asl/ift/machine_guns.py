"""A vehicle's MGs and IFE on the IFT, together or apart (D3.5-.53, C2.29)."""

from collections.abc import Iterator
from dataclasses import replace

from cards_data.armament import Breakdown, Weapon
from cards_data.base import in_words
from cards_data.catalogue import traits_of
from cards_data.gunnery.tables import MG_RANGE
from cards_data.resolve import Armament
from cards_data.wording import weapon_title
from tracker.asl.dice.check import Tick, chosen
from tracker.asl.dice.ruling import Ruling
from tracker.asl.ift import direct_fire
from tracker.asl.ift.attack import (
    MOVEMENT,
    WITH,
    IftAttack,
    concealed_tick,
    halved,
    result_cases,
    target_ticks,
    tem_of,
    with_ticks,
)
from tracker.asl.ift.overrun_strength import firepower_words, is_manned
from tracker.asl.ift.records import IftAim, Strike
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay

_IFE_RANGE, _ATR_RANGE, _LESSER_RANGE = 16, 12, 8


def _is_atr(firer: Piece, weapon: Weapon) -> bool:
    return weapon.kind == "atr" or (weapon.role == "ma" and traits_of(firer.card).atr)


def printed_firepower(firer: Piece, weapon: Weapon) -> int:
    """What it has on the IFT without a To Hit DR. An ATR has 1 (C13.24), and most guns 0."""
    if weapon.kind == "mg":
        return weapon.firepower or 0
    return weapon.ife or (1 if _is_atr(firer, weapon) else 0)


def small_arms(firer: Piece) -> list[Armament]:
    """Its MGs, IFE and ATRs, whether they work or not."""
    return [arm for arm in firer.today.armament if printed_firepower(firer, arm.weapon) and firer.state(arm.weapon.id)]


def arm_name(weapon: Weapon) -> str:
    return "IFE" if weapon.ife else weapon_title(weapon)


def firepower_at(firer: Piece, weapon: Weapon, hexes: int) -> float:
    """Tripled in its own hex, doubled next to it, and halved at long range (A7.21-.22)."""
    printed = printed_firepower(firer, weapon)
    if hexes <= 1:
        return printed * (3 - hexes)
    if not weapon.ife and _is_atr(firer, weapon):
        return printed if hexes <= _ATR_RANGE else 0
    noted = traits_of(firer.card).ma_range if weapon.id == "ma" else None
    normal = _IFE_RANGE if weapon.ife else noted or weapon.max_range or MG_RANGE.get(weapon.mount, _LESSER_RANGE)
    if hexes <= normal:
        return printed
    return printed / 2 if hexes <= 2 * normal else 0


def joining_ticks(firer: Piece) -> list[Tick]:
    """One for each weapon. Those that are manned and face forward are preset.

    Where the hatch is kept on the map, a vehicle that has nothing but an AAMG is taken to be CE.
    """
    weapons = [arm.weapon for arm in small_arms(firer)]
    forward = [weapon for weapon in weapons if weapon.role != "rmg"]
    usual = [weapon for weapon in forward if is_manned(firer, weapon)]
    if not usual and not firer.keeps_marker("hatch"):
        usual = forward
    return [Tick(WITH + weapon.id, arm_name(weapon), preset=weapon in usual) for weapon in weapons]


def ready_arms(firer: Piece, ticks: tuple[str, ...] | None = None) -> list[Armament]:
    """The weapons that work, of those that these ticks have join in, or with None the usual ones."""
    keys = [tick.key for tick in joining_ticks(firer) if tick.preset] if ticks is None else ticks
    return [arm for arm in small_arms(firer) if WITH + arm.weapon.id in keys and firer.state(arm.weapon.id) == "ok"]


def machine_gun_ticks(firer: Piece, target: Piece | None, aim: IftAim) -> list[Tick]:
    """The cases that a player can tick for this MG or IFE attack."""
    weapons = [arm.weapon for arm in small_arms(firer)]
    ticks = [*joining_ticks(firer), *direct_fire.firer_ticks(firer, (arm.weapon for arm in _firing(firer, aim)))]
    ticks.append(Tick("bounding", "Moving or Advancing Fire"))
    if not (isinstance(firer, Vehicle) and firer.closed_top):
        ticks.append(Tick("pinned", "Pinned", preset=firer.state("pin") == "pinned"))
    if any(weapon.role == "ma" for weapon in weapons):
        ticks.append(Tick("bore-sighted", "Bore-sighted", -2))
    if any(weapon.role == "ma" and not _is_atr(firer, weapon) for weapon in weapons):
        ticks.append(Tick("intensive", "Sustained Fire"))
    if any(weapon.fixed for weapon in weapons):
        ticks.append(Tick("on-the-move", "Target moves"))
    return [*ticks, concealed_tick(target), *target_ticks(target, bullets=True, shielding=aim.hexes > 0)]


def _firing(firer: Piece, aim: IftAim) -> list[Armament]:
    """Only the MA can use Sustained Fire (A9.3)."""
    sustained = "intensive" in (aim.ticks or ())
    arms = (arm for arm in ready_arms(firer, aim.ticks) if arm.weapon.role == "ma" or not sustained)
    return [arm for arm in arms if firepower_at(firer, arm.weapon, aim.hexes)]


def machine_gun_attack(r: Ruling[Piece], target: Piece | None, aim: IftAim) -> IftAttack:
    """`r` is the firer's ruling, to which the DRM are added."""
    firer = r.vehicle
    offered = machine_gun_ticks(firer, target, aim)
    ticks = chosen(offered, aim.ticks, f"the MGs of {firer.name}")
    arms, keys = _firing(firer, aim), {tick.key for tick in ticks}
    shares = [(arm_name(arm.weapon), firepower_at(firer, arm.weapon, aim.hexes)) for arm in arms]
    total = sum(share for _, share in shares)
    working = f"{' + '.join(f'{name} {firepower_words(share)}' for name, share in shares)}"
    working += f" = {firepower_words(total)} FP" if len(shares) > 1 else " FP"
    firepower, working = halved(total, direct_fire.halvings(ticks), working)
    direct_fire.modify(r, ticks, led=bool(arms) and all(arm.weapon.role == "ma" for arm in arms))
    moving = "on-the-move" in keys or any(tick in MOVEMENT for tick in ticks)
    if moving and any(arm.weapon.fixed for arm in arms):
        r.add(1, "fixed BMG")
    obstacle = ""
    if not arms:
        obstacle = "Out of range" if _firing(firer, aim.model_copy(update={"hexes": 0})) else "No weapon is firing"
    strike = Strike(
        nature="bullets",
        firepower=firepower,
        modifiers=tuple(r.modifiers),
        tem=tem_of(aim, ticks),
        cases=result_cases(ticks),
    )
    return IftAttack(
        with_ticks(aim, ticks),
        in_words(name for name, _ in shares),
        r,
        target,
        tuple(offered),
        strike,
        working if arms else "",
        tuple(_as_it_fires(firer, arm) for arm in arms),
        obstacle=obstacle,
        remarks=tuple(_remarks(firer)),
    )


def _remarks(firer: Piece) -> Iterator[str]:
    if isinstance(firer, Vehicle):
        yield "MGs may fire together or at different targets, each once a Player Turn unless it is the MA (D3.5)."
    if any(weapon.ife for weapon in firer.today.card.weapons):
        yield "IFE has one less ROF, loses the gun its acquisition, and joins no other unit's fire (C2.29)."
        yield from (f"From its notes: {note.text}" for note in firer.today.notes if "IFE" in note.text)


def _as_it_fires(firer: Piece, arm: Armament) -> Armament:
    """IFE has one less ROF (C2.29), and on some Guns a B# of its own."""
    if isinstance(firer, GunInPlay) and firer.card.ife_breakdown:
        arm = replace(arm, breakdown=(Breakdown(number=firer.card.ife_breakdown),))
    weapon = arm.weapon
    if weapon.ife and weapon.rof:
        return replace(arm, weapon=weapon.model_copy(update={"rof": weapon.rof - 1 or None}))
    return arm
