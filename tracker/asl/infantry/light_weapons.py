"""A shot with a light anti-tank weapon (C13) or an MG (A9.61): its cases, its hit, and what it does to the firer."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from cards_data.base import dotted, signed, with_minus
from cards_data.frozen import frozen
from cards_data.gunnery import tables
from cards_data.gunnery.antitank import LIGHT_WEAPONS, PANZERFAUSTS, LightWeapon
from cards_data.gunnery.ift import column_of, ift_result, kill_number
from tracker.asl.dice import events
from tracker.asl.dice.check import Tick
from tracker.asl.dice.ruling import Ruling
from tracker.asl.gunnery.armor import FACINGS, Blow, blow
from tracker.asl.gunnery.records import Facing
from tracker.asl.infantry import cases, checks, panzerfaust
from tracker.asl.infantry.cases import Cases
from tracker.asl.infantry.damage import ToKill, VehicleLine, armor_factor, facing_struck
from tracker.asl.infantry.records import Assault
from tracker.asl.infantry.stages import Result, Situation, Stage, Term, final_roll, total
from tracker.asl.model.force import Vehicle
from tracker.asl.views.attack import HARMS, Outcome, Reading, Throw
from tracker.errors import GameError

PF_FIRED = "pf-fired"
"""The event that counts against the side's shots."""
_FRAIL = Tick("b11", "B11")
_UNSTOPPED = ("moving", "glimpsed", "flash")


def offered(vehicle: Vehicle, assault: Assault) -> Cases:
    """Never Case A, E, F or N (C13.1)."""
    weapon, one_shot = LIGHT_WEAPONS[assault.kind], assault.kind in PANZERFAUSTS
    firer = [Tick("advancing", "Advancing Fire", 2), Tick("pinned", "Pinned", 2), cases.CX]
    if weapon.is_machine_gun:  # What would halve its FP bars the shot (A9.61).
        firer = [cases.CX, _FRAIL]
    if weapon.backblast:
        firer += [Tick("building", "From a building", 2, "inside"), Tick("desperation", "Desperation", 0, "inside")]
    target = (
        cases.moving(vehicle, 2),
        Tick("glimpsed", "3 MP in sight", 3, "moving"),
        Tick("flash", "1 MP in sight", 4, "moving"),
        Tick("concealed", "Concealed", 2),
        Tick("hull-down", "Hull down", 0, "cover", vehicle.state("hull_down") == "yes"),
        *cases.exposed(vehicle),
    )
    rare = [Tick("moved", "Moved, stopped", 2, "moving"), cases.INEXPERIENCED, Tick("encircled", "Encircled", 1)]
    if weapon.name != "MOL-P":
        rare.append(Tick("hero", "Hero", -1))
    if weapon.name != "MOL-P" and not weapon.is_machine_gun:
        rare.append(Tick("immobilize", "To immobilize", 5))
    rare += panzerfaust.national_cases(assault) if one_shot else [replace(cases.CAPTURED_WEAPON, drm=2)]
    return Cases(
        (Tick("check", "PF Check", preset=True),) if one_shot else (),
        tuple(firer),
        target,
        tuple(Tick(f"terrain-{size}", "Terrain", size, "cover") for size in (1, 2, 3)),
        (*rare, cases.OVERRUN, cases.FINAL_FIRE),
    )


def cautions(s: Situation) -> Iterator[str]:
    """What looks against the rules in this shot."""
    if s.assault.kind in PANZERFAUSTS:
        yield from panzerfaust.cautions(s)
        if s.has("fpf") and s.has("check"):
            yield "No PF Check under Final Fire (C13.31)."
    if s.has("building") and s.has("pinned"):
        yield "Pinned indoors, it fires only in Desperation (C13.8)."
    if s.has("immobilize"):
        armor, basic = s.card.armor, LIGHT_WEAPONS[s.assault.kind].shell.basic or 0
        hopeless = not armor or basic <= min(armor.hull.factors, default=0) or s.assault.hexes > 6
        if hopeless or s.has("hull-down") or s.vehicle.state("mobility") == "immobilized":
            yield "It cannot be immobilized on purpose (C5.7-.71)."


def first_stage(s: Situation) -> Stage:
    """Raises GameError at a range that the weapon's table lacks."""
    shot = ToHit(s)
    if shot.hexes >= len(shot.weapon.to_hit):
        raise GameError(f"The {shot.weapon.name} is out of range ({shot.weapon.rule}).")
    require_a_target_for(shot)
    return panzerfaust.check(s, shot) if s.has("check") else shot


def require_a_target_for(shot: "ToHit") -> None:
    """Raises GameError for an MG at a vehicle that has no armor."""
    if shot.weapon.is_machine_gun and not shot.s.card.armor:
        raise GameError("An MG needs no hit on the unarmored: it fires on the IFT, as Small arms (A9.6).")


def final_to_kill(s: Situation, turret: bool, facing: Facing, critical: bool = False) -> Blow:
    """The Final TK of a hit on that face."""
    shell, hexes = LIGHT_WEAPONS[s.assault.kind].shell, ToHit(s).hexes
    if shell.effect != "flame" or armor_factor(s, turret, facing) is None:
        return blow(shell, hexes, s.card, turret, facing, critical)
    basic = (shell.basic or 0) * (2 if critical else 1)
    return Blow(basic + int(s.open_top) + int(facing == "rear"), "flame", turret)  # C13.54


@frozen
class ToHit(Stage):
    s: Situation

    title = "To Hit"

    @property
    def weapon(self) -> LightWeapon:
        return LIGHT_WEAPONS[self.s.assault.kind]

    @property
    def hexes(self) -> int:
        return 0 if self.s.has("overrun") else self.s.assault.hexes

    @property
    def _is_rifle(self) -> bool:
        """Whether it uses the To Hit table of ordnance, as an ATR and an MG do."""
        return self.weapon.shell.effect in ("ap", "mg")

    @cached_property
    def number(self) -> int:
        """The Basic TH. A captured ATR or MG takes the red one (C13.2, A9.6)."""
        number = self.weapon.to_hit[self.hexes]
        if self._is_rifle and self.s.has("captured"):
            black, red = (tables.TO_HIT["vehicle", color][self.hexes] or 0 for color in ("black", "red"))
            return number - black + red
        return number

    @cached_property
    def terms(self) -> list[Term]:
        s, terms = self.s, self.s.terms()
        if self._is_rifle and self.hexes in (1, 2) and s.keys.isdisjoint(_UNSTOPPED):
            terms.append((self.hexes - 3, "point blank"))
        if self.weapon.name != "MOL-P":
            terms.append((s.assault.leader or 0, "leader"))
        return [term for term in (*terms, (s.card.size, "target size")) if term[0]]

    @property
    def hits_on(self) -> int:
        return self.number - total(self.terms)

    @property
    def wakes_sniper(self) -> bool:
        return True

    def readings(self) -> tuple[Reading, Reading]:
        if not self.hexes and not self.s.has("overrun"):
            return Reading("Hits on", with_minus(self.hits_on)), Reading("Facing by", "die")
        hull, turret = (final_to_kill(self.s, each, facing_struck(self.s, each)).figure for each in (False, True))
        to_kill = Reading("Final TK", hull) if hull == turret else Reading("TK hull/turret", f"{hull}/{turret}")
        return Reading("Hits on", with_minus(self.hits_on)), to_kill

    def working(self) -> str:
        terms = (f"{signed(size)} {cause}" for size, cause in self.terms)
        words = f"{dotted(f'TH {self.number}', *terms)} = hits on {with_minus(self.hits_on)} ({self.weapon.rule})."
        if self.weapon.is_machine_gun:
            return f"{words} It must fire alone, within its normal range and at full FP. Its ROF is as usual."
        return words

    def after(self, dice: Throw) -> Result:
        s, original, (colored, white) = self.s, sum(dice), dice
        one_shot = self.weapon.name in PANZERFAUSTS
        fumbled = one_shot and original >= (11 if s.has("inexperienced") else 12)
        facing = None if self.hexes or s.has("overrun") else FACINGS[(6 - colored) // 2]  # D3.2
        if fumbled:
            reason = f"An Original {original} misses, and reduces the firer (C13.36)."
            result = checks.with_mishap(_miss(), "reduced", "the firer is reduced", reason)
        elif original == 2 and self.hits_on < (2 if self.weapon.is_machine_gun else 3):
            reason = "An Original 2 at long odds takes a third die (C3.6, C3.7)."
            cell = Outcome("hit?" if self.weapon.is_machine_gun else "CH?", "good" if self.hits_on == 2 else "fair")
            result = Result(cell, "an Original 2", (reason,), LongOdds(s, self.hits_on == 2, facing))
        elif original == 2:
            result = _hit(s, s.has("hull-down"), facing, critical=True)
        elif original <= self.hits_on:
            result = _hit(s, colored < white, facing)
        else:
            result = _miss()
        against = f"The {self.weapon.name} at range {self.hexes} has a TH# of {self.number} ({self.weapon.rule})."
        result = replace(result, said=(*final_roll(dice, self.terms), against, *result.said))
        if one_shot:
            result = replace(result, events=(*result.events, PF_FIRED))
        return checks.with_own_morale_check(s, dice, self._with_backblast(colored, self._with_fault(original, result)))

    def _with_fault(self, original: int, result: Result) -> Result:
        """A lowered B# makes the printed one an X# (A.11). The shot counts all the same."""
        weapon = self.weapon
        cut = 2 if self.s.has("captured") else 0
        if self.s.has("inexperienced"):
            cut += 1
        if self.s.has(_FRAIL.key):
            weapon = replace(weapon, malfunction=11)
        removal = weapon.malfunction if cut else None
        if weapon.removal:
            removal = weapon.removal - cut
        if removal and original >= removal:
            reason = f"An Original {removal} or more removes the {weapon.name} ({weapon.rule})."
            return checks.with_mishap(result, "X", f"the {weapon.name} is removed", reason)
        if weapon.malfunction and original >= weapon.malfunction - cut:
            repair = f" A dr of {weapon.repair} or less repairs it, and a 6 removes it." if weapon.repair else ""
            reason = f"It malfunctions on an Original {weapon.malfunction - cut} or more ({weapon.rule}).{repair}"
            return checks.with_mishap(result, "Malf", f"the {weapon.name} malfunctions", reason)
        return result

    def _with_backblast(self, colored: int, result: Result) -> Result:
        if not self.s.has("desperation"):
            return result
        blast = ift_result(1, colored)
        reason = f"Backblast, 1 FP on the colored die, at everyone in the firer's Location: {blast.label} (C13.81)."
        if blast.kind == "none":
            return replace(result, said=(*result.said, reason))
        return checks.with_mishap(result, blast.label, f"backblast {blast.label}", reason)


@frozen
class LongOdds(Stage):
    """The dr after an Original 2 that only just hits, or that falls short (C3.6, C3.7)."""

    s: Situation
    reaches: bool
    facing: Facing | None

    title, count = "After an Original 2", 1

    def readings(self) -> tuple[Reading, Reading]:
        return Reading("Rolled", "2"), Reading("Hits on", "6" if self.reaches else "3")

    def working(self) -> str:
        if LIGHT_WEAPONS[self.s.assault.kind].is_machine_gun:
            return "A dr of 1 or 3 is a hull hit, and 2 a turret hit. An MG has no Critical Hit (C3.6, C3.7)."
        rest = "anything else a plain hit (C3.7)" if self.reaches else "2 a turret hit and 3 a hull hit (C3.6)"
        return f"A dr of 1 is a Critical Hit, {rest}."

    def after(self, dice: Throw) -> Result:
        s, (die,) = self.s, dice
        if die == 1 or self.reaches:
            result = _hit(s, s.has("hull-down"), self.facing, critical=die == 1)
        else:
            result = _hit(s, die == 2, self.facing) if die <= 3 else _miss()
        return replace(result, said=(self.working(), *result.said))


def _miss(*said: str) -> Result:
    return Result(Outcome("miss"), "miss", said)


def _hit(s: Situation, turret: bool, facing: Facing | None, critical: bool = False) -> Result:
    """`facing` is given where the colored die chose it."""
    if s.has("hull-down") and not turret:
        return _miss("A hull hit on a hull-down vehicle is a miss (D4.2).")
    if s.has("immobilize"):
        return _deliberate(turret)
    weapon, facing, place = LIGHT_WEAPONS[s.assault.kind], facing or facing_struck(s, turret), "hull"
    firepower = weapon.firepower
    if weapon.is_machine_gun:
        critical, firepower = False, s.assault.firepower or firepower
    struck = final_to_kill(s, turret, facing, critical)
    cell = Outcome("hull", "fair")
    if turret:
        cell, place = Outcome("turret", "good"), "turret"
    where, headline = f" on the {place} {facing} (C3.9)", f"{place} hit"
    if not s.card.armor:
        cell, where, headline = Outcome("hit", "good"), "", "hit"
    if critical:
        cell, headline = Outcome("CH", "best"), "Critical Hit"
    then: Stage = ToKill(s, struck, facing, firepower, _how(weapon, struck, facing, critical))
    if weapon.shell.effect == "flame" and struck.column == "unarmored":
        then = VehicleLine(s, struck.to_kill or 0, weapon.firepower)  # C13.55
    elif struck.column == "unarmored" and weapon.is_machine_gun:
        then = VehicleLine(s, kill_number(firepower) or 0, column_of(firepower) or 0)  # A9.61
    said = f"{'A Critical Hit (C3.7)' if critical else 'A hit'}{where}."
    return Result(cell, headline, (said,), then, ("hit",))


def _how(weapon: LightWeapon, struck: Blow, facing: Facing, critical: bool) -> str:
    doubled = ", doubled for the Critical Hit" if critical else ""
    if struck.column == "unarmored":
        return f"Unarmored: TK {weapon.shell.unarmored}{doubled} (C7.311, C7.331)."
    place = "turret" if struck.turret else "hull"
    return f"Basic TK {weapon.shell.basic}{doubled}: Final TK {struck.figure} on the {place} {facing} (C7.11)."


def _deliberate(turret: bool) -> Result:
    said = ("Only a hull hit immobilizes on purpose (C5.7).",)
    if turret:
        return Result(Outcome("wasted"), "wasted", said, events=("hit",))

    def immobilize(r: Ruling) -> None:
        events.immobilize(r, by_fire=True)

    return Result(HARMS["immobilized"], "Immobilized", said, events=("hit", "immobilized"), effect=immobilize)
