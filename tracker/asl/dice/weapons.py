"""A shot, and repairing a weapon."""

from collections.abc import Callable, Iterator
from functools import partial

from cards_data import wording
from cards_data.armament import Breakdown, Weapon
from cards_data.base import signed
from cards_data.catalogue import traits_of
from cards_data.resolve import Armament, Supply
from tracker.asl.dice import events, gun_rules
from tracker.asl.dice.check import DiceCheck, Tick
from tracker.asl.dice.ruling import Ruling
from tracker.asl.model import force
from tracker.asl.model.breakdown import UNQUALIFIED, Cut, cut_words, limits, standing_cuts
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.sides import attacker, clock_of

NEEDS_A_DATE = "changes with the date: give the game one"
_INTENSIVE = Tick("intensive", "Intensive Fire")
_TURNED = Tick(gun_rules.TURNS[0], "Turned for the shot")
_SUPPLIED = Tick("supplied", "Beside its ammo supply")
CAPTURE_PENALTY = {"yes": 1, "squad": 1, "half-squad": 2}
_MARKS = {"PFPh": "prep", "DFPh": "final"}


def checks(vehicle: Piece) -> Iterator[DiceCheck]:
    """For each weapon: a roll to fire it, one for each special round, and one to repair it."""
    for arm in vehicle.today.armament:
        weapon = arm.weapon
        state, title = vehicle.state(weapon.id), title_of(vehicle, weapon)
        if not state:
            continue
        refusal = "" if state == "ok" else f"its {title} is {'not fitted' if state == 'absent' else state}"
        if len({entry.effect for entry in arm.breakdown}) < len(arm.breakdown) or _dated(arm, vehicle):
            refusal = refusal or f"its B# {NEEDS_A_DATE}"
        ticks: tuple[Tick, ...] = (_INTENSIVE,) if weapon.kind in ("gun", "mortar") else ()
        if arm.circled:
            ticks += (_SUPPLIED,)
        if isinstance(vehicle, GunInPlay):
            ticks += (_TURNED, gun_rules.SEEN_FAR, gun_rules.UNSEEN)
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


def title_of(piece: Piece, weapon: Weapon) -> str:
    """Such as "MA". A Gun's weapon is "Gun"."""
    return "Gun" if isinstance(piece, GunInPlay) else wording.weapon_title(weapon)


def use_penalty(r: Ruling[Piece]) -> int:
    """How often Case H applies: once for capture, and once for a half-squad in a vehicle or infantry at a Gun."""
    return CAPTURE_PENALTY.get(r.state("captured"), 0) + (r.state("manned") in UNQUALIFIED)


def add_case_h(r: Ruling[Piece]) -> None:
    """Add the To Hit modifier of a weapon that is captured, or not in the hands of a crew (C5.8)."""
    r.add(2 * CAPTURE_PENALTY.get(r.state("captured"), 0), "captured")
    if r.state("manned") in UNQUALIFIED:
        r.add(2, "no crew")


def _is_closed(piece: Piece) -> bool:
    return isinstance(piece, Vehicle) and piece.closed_top


def _dated(arm: Armament, vehicle: Piece) -> bool:
    return vehicle.when.date is None and any(entry.start or entry.end for entry in arm.breakdown)


def ammo_key(vehicle: Piece, arm: Armament, supply: Supply) -> str:
    """The key of the track for this weapon's special round, or "" if it has none."""
    full = f"{arm.weapon.id}.ammo.{supply.code}"
    return next((track.key for track in vehicle.tracks if full in track.aliases), "")


def _shot(arm: Armament, supply: Supply | None, r: Ruling[Piece]) -> None:
    aimed = arm.weapon.kind not in ("mg", "flamethrower", "demolition") and not (supply and supply.code in ("C", "IR"))
    if fire(arm, supply, r, partial(_modify, r, arm, aimed)):
        r.fired_elsewhere.append(arm.weapon.id)


def fire(arm: Armament, supply: Supply | None, r: Ruling[Piece], on_firing: Callable[[], None] = lambda: None) -> bool:
    """What a shot does to the firer. Returns whether a round was fired."""
    weapon, intensive = arm.weapon, "intensive" in r.ticks
    r.rests_on(weapon.id)
    if isinstance(r.vehicle, GunInPlay):
        gun_rules.warn_before_firing(r, r.vehicle)
    else:
        events.warn_if_helpless(r, "fire", "D5.34, C7.42")
    r.warn(intensive and not weapon.intensive_fire, "This gun may not use Intensive Fire (C5.63).")
    r.warn(intensive and r.state("pin") == "pinned", "A pinned crew may not use Intensive Fire (C5.63).")
    fault = trouble(r, arm, supply)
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
    shaken = gun_rules.prevent_overrun(r)
    r.outcome = ", ".join(filter(None, [r.outcome, shaken]))
    able = lands and r.state(weapon.id) == "ok" and not intensive and not shaken
    mark_fired(r, able and rolls_for_rof(r, arm, supply), supply)
    if isinstance(r.vehicle, GunInPlay):
        _after_a_guns_shot(r, arm)
        gun_rules.give_away(r, r.vehicle)
    return lands


def _after_a_guns_shot(r: Ruling[Piece], arm: Armament) -> None:
    if "intensive" in r.ticks and gun_rules.prevention_morale(r.ticks):
        r.say("It is marked No Fire (C5.64).")
        r.mark("fired", "no-fire")
    elif not arm.weapon.rof and gun_rules.loses_rof_by_turning(r, arm):
        r.say("Having turned with no ROF to lower, it has no Intensive Fire in this Player Turn (C2.5).")
        r.mark("fired", "intensive")


def trouble(r: Ruling[Piece], arm: Armament, supply: Supply | None = None) -> str:
    """What the roll does to the weapon: "disabled", "malfunctioned", "low" or ""."""
    supplied = "supplied" in r.ticks
    cuts = [*standing_cuts(r.vehicle, r.state("captured"))]
    if "intensive" in r.ticks:
        cuts.append(Cut(2, "Intensive Fire (C5.62)", lowers_x=False))
    usual = gun_rules.breakdown_for(r.vehicle, arm, supply) if isinstance(r.vehicle, GunInPlay) else arm.breakdown
    entries = (Breakdown(number=12),) if supplied else usual
    if not entries:
        r.warn(True, "No source gives this weapon's breakdown number: see its own rule, and set its box by hand.")
        return ""
    is_gun = isinstance(r.vehicle, GunInPlay)
    runs_low, plain_rule = arm.circled or is_gun, "C2.28" if is_gun else "D3.7"
    bounds = limits(entries, cuts, runs_low and not supplied and r.state("low_ammo") == "yes")
    result = bounds.result(r.original)
    if result or cuts:
        if supplied:
            rule = "E10.2"
        elif arm.circled:
            rule = "D3.71"
        else:
            rule = "A.11" if cuts else plain_rule
        r.say(f"The {title_of(r.vehicle, arm.weapon)} {bounds.words} ({rule}){cut_words(cuts)}.")
    return result


def _round(r: Ruling[Piece], arm: Armament, supply: Supply) -> tuple[bool, str]:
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


def _modify(r: Ruling[Piece], arm: Armament, aimed: bool) -> None:
    """The vehicle's own share of the To Hit or IFT modifiers."""
    events.add_stun(r)
    if arm.weapon.role == "ma":
        r.add_leader()
    if aimed:
        closed = _is_closed(r.vehicle)
        if "intensive" in r.ticks:
            r.add(2, "Intensive Fire")
        add_case_h(r)
        if closed and r.follows("hatch") and r.state("hatch") == "bu":
            r.add(1, "BU")
        if not closed and r.state("pin") == "pinned":
            r.add(2, "pinned")
    r.final(name="To Hit DR" if aimed else "IFT DR")
    if aimed:
        colored, white = r.dice
        red = ", on the red To Hit numbers (A21.2)" if use_penalty(r) else ""
        r.say(f"If it hits a vehicle, it strikes the {'turret' if colored < white else 'hull'} (C3.9){red}.")


def _break(r: Ruling[Piece], arm: Armament, fault: str) -> str:
    if fault == "low":
        r.set("low_ammo", "yes")
        return "Low Ammo"
    if fault and arm.weapon.id == "ma":
        r.mark("acquisition", "none")
    if fault == "malfunctioned":
        r.set(arm.weapon.id, fault)
    return fault and _fault_words(r.vehicle, arm.weapon, fault)


def _fault_words(piece: Piece, weapon: Weapon, fault: str) -> str:
    removed = fault == "disabled" and isinstance(piece, GunInPlay)
    return f"{title_of(piece, weapon)} {'removed' if removed else fault}"


def rolls_for_rof(r: Ruling[Piece], arm: Armament, supply: Supply | None = None) -> bool:
    """Whether the colored die keeps the weapon its ROF, which the ruling then says."""
    if not arm.weapon.rof:
        return False
    is_gun = isinstance(r.vehicle, GunInPlay)
    if r.state("pin") == "pinned" and not _is_closed(r.vehicle):
        r.say(f"A pinned crew has no ROF ({'A7.81' if is_gun else 'A7.82'}).")
        return False
    bomb = is_gun and supply and any(ammo.code == supply.code == "H" and ammo.max_range for ammo in arm.weapon.ammo)
    cuts = (
        (use_penalty(r), "as captured"),
        (int(gun_rules.loses_rof_by_turning(r, arm)), "for turning (C2.5)"),
        (int(bool(bomb)), "for the muzzle-loaded bomb"),
    )
    colored, lower = r.dice[0], "".join(f", {signed(-size)} {cause}" for size, cause in cuts if size)
    keeps = colored <= arm.weapon.rof - sum(size for size, _ in cuts)
    r.say(
        f"It {'keeps' if keeps else 'loses'} its ROF: a colored {colored} against ROF {arm.weapon.rof}{lower} (C2.24)."
    )
    r.bonus = "ROF kept" if keeps else ""
    return keeps


def mark_fired(r: Ruling[Piece], keeps_rof: bool, supply: Supply | None) -> None:
    """Set the markers that a shot brings, where the card keeps them."""
    clock = clock_of(r.vehicle.sight)
    if supply and supply.code in ("s", "WP", "C"):
        r.mark("acquisition", "none")
    if "intensive" in r.ticks:
        r.mark("fired", "intensive")
    elif supply and supply.code == "IR":
        r.mark("fired", "no-fire")
    elif clock and not keeps_rof and clock.phase in (*_MARKS, "MPh"):
        moving = attacker(r.vehicle.sight, clock).id == force.holder(r.vehicle, r.state("captured"))
        r.mark("fired", _MARKS.get(clock.phase, "bounding" if moving else "first"))


def repair_number(vehicle: Piece, weapon: str) -> int:
    """The highest dr that repairs it."""
    return traits_of(vehicle.card).repair if weapon == "ma" else 1


def repair_range(vehicle: Piece, weapon_id: str) -> str:
    """The drs that repair the weapon: "1", or such as "1–2"."""
    highest = repair_number(vehicle, weapon_id)
    return "1" if highest == 1 else f"1–{highest}"


def _repair(arm: Armament, r: Ruling[Piece]) -> None:
    weapon, title, is_gun = arm.weapon, title_of(r.vehicle, arm.weapon), isinstance(r.vehicle, GunInPlay)
    r.rests_on(weapon.id)
    if is_gun:
        gun_rules.warn_of_its_crew(r, "be repaired", "A9.72")
        r.warn(r.state("carriage") == "hooked", "A Gun cannot be repaired while it is hooked up (A9.72).")
    else:
        events.warn_if_helpless(r, "repair a weapon", "D3.7")
    r.warn(r.state("captured") in CAPTURE_PENALTY, "Captured weapons cannot be repaired (A9.72).")
    buttoned_up = weapon.mount == "aa" and r.follows("hatch") and r.state("hatch") == "bu"
    r.warn(buttoned_up, "Repairing the AAMG needs the crew CE, or a Hero riding outside (D3.7).")
    needed, roll = repair_number(r.vehicle, weapon.id), r.final()
    six = "removes it (A9.72)" if is_gun else "disables it (D3.7)"
    r.say(f"A dr of {'1' if needed == 1 else f'{needed} or less'} repairs it, and a 6 {six}.")
    r.settled.append(weapon.id)
    if roll <= needed:
        r.set(weapon.id, "ok")
        r.outcome = f"{title} repaired"
    elif roll >= 6:
        r.outcome = _fault_words(r.vehicle, weapon, "disabled")
        events.disable(r, weapon.id)
    else:
        r.outcome = "not repaired"
