"""A shot, and repairing a weapon."""

from collections.abc import Callable, Iterator
from functools import partial

from cards_data import wording
from cards_data.armament import Breakdown
from cards_data.base import signed
from cards_data.catalogue import traits_of
from cards_data.resolve import Armament, Supply
from tracker.asl.dice import events
from tracker.asl.dice.check import DiceCheck, Tick
from tracker.asl.dice.ruling import Ruling
from tracker.asl.model import force
from tracker.asl.model.breakdown import Cut, cut_words, limits, standing_cuts
from tracker.asl.model.force import Vehicle

NEEDS_A_DATE = "changes with the date: give the game one"
_INTENSIVE = Tick("intensive", "Intensive Fire")
_SUPPLIED = Tick("supplied", "Beside its ammo supply")
CAPTURE_PENALTY = {"yes": 1, "squad": 1, "half-squad": 2}
_MARKS = {"PFPh": "prep", "DFPh": "final"}


def checks(vehicle: Vehicle) -> Iterator[DiceCheck]:
    """For each weapon: a roll to fire it, one for each special round, and one to repair it."""
    for arm in vehicle.today.armament:
        weapon = arm.weapon
        state, title = vehicle.state(weapon.id), wording.weapon_title(weapon)
        if not state:
            continue
        refusal = "" if state == "ok" else f"its {title} is {'not fitted' if state == 'absent' else state}"
        if len({entry.effect for entry in arm.breakdown}) < len(arm.breakdown) or _dated(arm, vehicle):
            refusal = refusal or f"its B# {NEEDS_A_DATE}"
        ticks: tuple[Tick, ...] = (_INTENSIVE,) if weapon.kind in ("gun", "mortar") else ()
        if arm.circled:
            ticks += (_SUPPLIED,)
        shot = partial(DiceCheck, ticks=ticks, leader=weapon.role == "ma")
        yield shot(f"fire:{weapon.id}", f"Fire {title}", weapon.id, partial(_shot, arm, None), refusal=refusal)
        for supply in arm.ammo:
            name, key = wording.SUPPLY_NAMES[supply.code], ammo_key(vehicle, arm, supply)
            lacking = f"its {name} is depleted" if vehicle.state(key) == "depleted" else ""
            lacking = lacking or (f"its {name} number {NEEDS_A_DATE}" if len(supply.numbers) > 1 else "")
            words = f"Fire {name}" if weapon.id == "ma" else f"Fire {title} {name}"
            settle = partial(_shot, arm, supply)
            yield shot(f"fire:{weapon.id}:{supply.code}", words, key, settle, refusal=refusal or lacking)
        sound = "" if state == "malfunctioned" else f"its {title} has not malfunctioned"
        sound = f"its {title} is disabled for good" if state == "disabled" else sound
        yield DiceCheck(f"repair:{weapon.id}", f"Repair {title}", weapon.id, partial(_repair, arm), 1, refusal=sound)


def _dated(arm: Armament, vehicle: Vehicle) -> bool:
    return vehicle.when.date is None and any(entry.start or entry.end for entry in arm.breakdown)


def ammo_key(vehicle: Vehicle, arm: Armament, supply: Supply) -> str:
    """The key of the track for this weapon's special round, or "" if it has none."""
    full = f"{arm.weapon.id}.ammo.{supply.code}"
    return next((track.key for track in vehicle.tracks if full in track.aliases), "")


def _shot(arm: Armament, supply: Supply | None, r: Ruling) -> None:
    aimed = arm.weapon.kind not in ("mg", "flamethrower", "demolition") and not (supply and supply.code in ("C", "IR"))
    if fire(arm, supply, r, partial(_modify, r, arm, aimed)):
        r.fired_elsewhere.append(arm.weapon.id)


def fire(arm: Armament, supply: Supply | None, r: Ruling, on_firing: Callable[[], None] = lambda: None) -> bool:
    """What a shot does to the firer. Returns whether a round was fired."""
    weapon, intensive = arm.weapon, "intensive" in r.ticks
    r.rests_on(weapon.id)
    events.warn_if_helpless(r, "fire", "D5.34, C7.42")
    r.warn(intensive and not weapon.intensive_fire, "This gun may not use Intensive Fire (C5.63).")
    r.warn(intensive and r.state("pin") == "pinned", "A pinned crew may not use Intensive Fire (C5.63).")
    fault = trouble(r, arm)
    lands, depletion = _round(r, arm, supply) if supply else (True, "")
    if lands:
        on_firing()
    if depletion:
        r.say(depletion)
    if not lands and not fault:
        r.no_shot = True
        r.outcome += ", no shot"
        r.say("The shot never happened: it may fire other ammunition, or move (C8.9).")
        return False
    r.mind_sniper()
    r.outcome = ", ".join(filter(None, [r.outcome, _break(r, arm, fault)])) or "fired"
    if fault == "disabled":
        events.disable(r, weapon.id)
    keeps_rof = lands and r.state(weapon.id) == "ok" and not intensive and rolls_for_rof(r, arm)
    mark_fired(r, keeps_rof, supply)
    return lands


def trouble(r: Ruling, arm: Armament) -> str:
    """What the roll does to the weapon: "disabled", "malfunctioned", "low" or ""."""
    supplied = "supplied" in r.ticks
    cuts = [*standing_cuts(r.vehicle, r.state("captured"))]
    if "intensive" in r.ticks:
        cuts.append(Cut(2, "Intensive Fire (C5.62)", lowers_x=False))
    entries = (Breakdown(number=12),) if supplied else arm.breakdown
    if not entries:
        r.warn(True, "No source gives this weapon's breakdown number: see its own rule, and set its box by hand.")
        return ""
    bounds = limits(entries, cuts, arm.circled and not supplied and r.state("low_ammo") == "yes")
    result = bounds.result(r.original)
    if result or cuts:
        rule = "E10.2" if supplied else "D3.71" if arm.circled else "A.11" if cuts else "D3.7"
        r.say(f"The {wording.weapon_title(arm.weapon)} {bounds.words} ({rule}){cut_words(cuts)}.")
    return result


def _round(r: Ruling, arm: Armament, supply: Supply) -> tuple[bool, str]:
    """Whether the special round is fired, and why."""
    number, name, key = supply.numbers[0], wording.SUPPLY_NAMES[supply.code], ammo_key(r.vehicle, arm, supply)
    r.rests_on(key)
    if number is None:
        return True, f"{name} has no Depletion Number (C8.1)."
    if r.original < number:
        return True, f"{r.original} is under {supply.label}, so there is more {name} (C8.9)."
    r.set(key, "depleted")
    r.outcome = f"{name} depleted"
    if r.original == number:
        r.outcome = f"fired, {r.outcome}"
        return True, f"{r.original} equals {supply.label}: that was the last {name} round (C8.9)."
    return False, f"{r.original} is over {supply.label}: there was no {name} to fire (C8.9)."


def _modify(r: Ruling, arm: Armament, aimed: bool) -> None:
    """The vehicle's own share of the To Hit or IFT modifiers."""
    events.add_stun(r)
    if arm.weapon.role == "ma":
        r.add_leader()
    if aimed:
        closed = r.vehicle.closed_top
        if "intensive" in r.ticks:
            r.add(2, "Intensive Fire")
        r.add(2 * CAPTURE_PENALTY.get(r.state("captured"), 0), "captured")
        if closed and r.follows("hatch") and r.state("hatch") == "bu":
            r.add(1, "BU")
        if not closed and r.state("pin") == "pinned":
            r.add(2, "pinned")
    r.final(name="To Hit DR" if aimed else "IFT DR")
    if aimed:
        colored, white = r.dice
        red = ", on the red To Hit numbers (A21.2)" if r.state("captured") in CAPTURE_PENALTY else ""
        r.say(f"If it hits a vehicle, it strikes the {'turret' if colored < white else 'hull'} (C3.9){red}.")


def _break(r: Ruling, arm: Armament, fault: str) -> str:
    if fault == "low":
        r.set("low_ammo", "yes")
        return "Low Ammo"
    if fault and arm.weapon.id == "ma":
        r.mark("acquisition", "none")
    if fault == "malfunctioned":
        r.set(arm.weapon.id, fault)
    return fault and f"{wording.weapon_title(arm.weapon)} {fault}"


def rolls_for_rof(r: Ruling, arm: Armament) -> bool:
    """Whether the colored die keeps the weapon its ROF, which the ruling then says."""
    if not arm.weapon.rof:
        return False
    penalty, colored = CAPTURE_PENALTY.get(r.state("captured"), 0), r.dice[0]
    rof = arm.weapon.rof - penalty
    if r.state("pin") == "pinned" and not r.vehicle.closed_top:
        r.say("A pinned crew has no ROF (A7.82).")
        return False
    captured = f", {signed(-penalty)} as captured" if penalty else ""
    verdict = "keeps" if colored <= rof else "loses"
    r.say(f"It {verdict} its ROF: a colored {colored} against ROF {arm.weapon.rof}{captured} (C2.24).")
    r.bonus = "ROF kept" if colored <= rof else ""
    return colored <= rof


def mark_fired(r: Ruling, keeps_rof: bool, supply: Supply | None) -> None:
    """Set the markers that a shot brings, where the card keeps them."""
    clock = force.clock_of(r.vehicle.sight)
    if supply and supply.code in ("s", "WP", "C"):
        r.mark("acquisition", "none")
    if "intensive" in r.ticks:
        r.mark("fired", "intensive")
    elif supply and supply.code == "IR":
        r.mark("fired", "no-fire")
    elif clock and not keeps_rof and clock.phase in (*_MARKS, "MPh"):
        moving = force.attacker(r.vehicle.sight, clock).id == force.holder(r.vehicle, r.state("captured"))
        r.mark("fired", _MARKS.get(clock.phase, "bounding" if moving else "first"))


def repair_number(vehicle: Vehicle, weapon: str) -> int:
    """The highest dr that repairs it."""
    return traits_of(vehicle.card).repair if weapon == "ma" else 1


def _repair(arm: Armament, r: Ruling) -> None:
    weapon, title = arm.weapon, wording.weapon_title(arm.weapon)
    r.rests_on(weapon.id)
    events.warn_if_helpless(r, "repair a weapon", "D3.7")
    r.warn(r.state("captured") in CAPTURE_PENALTY, "Captured weapons cannot be repaired (A9.72).")
    buttoned_up = weapon.mount == "aa" and r.follows("hatch") and r.state("hatch") == "bu"
    r.warn(buttoned_up, "Repairing the AAMG needs the crew CE, or a Hero riding outside (D3.7).")
    needed, roll = repair_number(r.vehicle, weapon.id), r.final()
    r.say(f"A dr of {'1' if needed == 1 else f'{needed} or less'} repairs it, and a 6 disables it (D3.7).")
    r.settled.append(weapon.id)
    if roll <= needed:
        r.set(weapon.id, "ok")
        r.outcome = f"{title} repaired"
    elif roll >= 6:
        r.outcome = f"{title} disabled"
        events.disable(r, weapon.id)
    else:
        r.outcome = "not repaired"
