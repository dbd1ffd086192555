"""The rolls that harm a vehicle: To Kill, the IFT's vehicle line and the Unlikely Kill."""

from dataclasses import replace
from functools import partial

from cards_data.base import signed, with_minus
from cards_data.frozen import frozen
from cards_data.gunnery.ift import VehicleHarm, unlikely_kill
from tracker.asl.dice import events, hits
from tracker.asl.dice.hits import Harm
from tracker.asl.dice.ruling import Ruling
from tracker.asl.gunnery.armor import Blow
from tracker.asl.gunnery.records import Facing
from tracker.asl.infantry.exposed import Blast, attack_the_exposed
from tracker.asl.infantry.stages import Result, Situation, Stage, Term, final_roll, spelled, total
from tracker.asl.views.attack import HARMS, Reading, Throw

HARM_WORDS: dict[Harm, str] = {
    "burning": "Burning wreck",
    "wreck": "Wreck",
    "immobilized": "Immobilized",
    "shock": "Shock",
    "possible-shock": "possible Shock",
    "stun": "Stun",
    "none": "no effect",
    "dud": "dud",
}
_WORSE: tuple[VehicleHarm, ...] = ("none", "immobilized", "wreck", "burning")


def against_number(final: int, number: int) -> VehicleHarm:
    """Half the number or less burns, less wrecks and equal immobilizes, as a CCV or the vehicle line does."""
    if final >= number:
        return "immobilized" if final == number else "none"
    return "burning" if 2 * final <= number else "wreck"


def harmed(s: Situation, harm: VehicleHarm, said: tuple[str, ...], blast: Blast | None = None) -> Result:
    """The last result of an attack that needs no To Kill number."""
    return Result(HARMS[harm], HARM_WORDS[harm], said, events=(harm,), effect=partial(_inflict, s, harm, blast))


def _inflict(s: Situation, harm: VehicleHarm, blast: Blast | None, r: Ruling) -> None:
    close_combat = s.assault.kind in ("cc", "reaction")
    if harm == "burning":
        events.wreck(r, burning=True)
    elif harm == "wreck":
        events.wreck(r, survival=not close_combat)
        if close_combat:
            r.say("Nobody aboard survives a kill in close combat (A11.611).")
    elif harm == "immobilized":
        events.immobilize(r, by_fire=not close_combat)
        if close_combat:
            r.say("Close combat calls for no Immobilization TC (D5.5).")
    if blast and (harm == "immobilized" or s.assault.kind != "mines"):
        attack_the_exposed(s, blast, r)


@frozen
class UnlikelyKill(Stage):
    s: Situation
    so_far: VehicleHarm
    rule: str
    blast: Blast | None = None

    title, count = "Unlikely Kill", 1

    def readings(self) -> tuple[Reading, Reading]:
        return Reading("Rolled", "2"), Reading("So far", HARMS[self.so_far].words)

    def working(self) -> str:
        return (
            f"After an Original 2, a dr of 1 burns, 2 wrecks and 3 immobilizes. The better result counts ({self.rule})."
        )

    def after(self, dice: Throw) -> Result:
        harm = max(self.so_far, unlikely_kill(dice[0], self.s.has("hull-down")), key=_WORSE.index)
        return harmed(self.s, harm, (self.working(),), self.blast)


def or_unlikely_kill(
    s: Situation, dice: Throw, harm: VehicleHarm, said: tuple[str, ...], rule: str, blast: Blast | None = None
) -> Result:
    """The harm, or after an Original 2 that does not burn the vehicle, the dr that may better it."""
    if sum(dice) != 2 or harm == "burning":
        return harmed(s, harm, said, blast)
    cell = (
        replace(HARMS[harm], more="or better") if harm != "none" else replace(HARMS[harm], words="kill?", worth="fair")
    )
    reason = f"An Original 2 earns a third die ({rule})."
    return Result(cell, "an Original 2", (*said, reason), UnlikelyKill(s, harm, rule, blast))


@frozen
class VehicleLine(Stage):
    """An IFT DR against an unarmored vehicle (A7.308)."""

    s: Situation
    number: int
    firepower: int
    terms: tuple[Term, ...] = ()
    dud: int | None = None
    """The least Original DR on which a charge fails to go off."""

    title = "IFT"

    @property
    def wakes_sniper(self) -> bool:
        return True

    def readings(self) -> tuple[Reading, Reading]:
        return Reading("Kill number", str(self.number)), Reading("DRM", signed(total(self.terms)))

    def working(self) -> str:
        return f"Unarmored: {self.firepower} FP on the vehicle line, {spelled(self.terms)} (A7.308)."

    def after(self, dice: Throw) -> Result:
        if self.dud and sum(dice) >= self.dud:
            return _dud(self.dud)
        final = sum(dice) + total(self.terms)
        reason = f"{with_minus(final)} against a kill number of {self.number} on the vehicle line (A7.308)."
        harm, blast = against_number(final, self.number), Blast(self.firepower, dice, total(self.terms), bare=True)
        return or_unlikely_kill(self.s, dice, harm, (*final_roll(dice, self.terms), reason), "A7.309", blast)


def _dud(least: int) -> Result:
    return Result(HARMS["dud"], "dud", (f"The charge fails on an Original {least} or more (A23.4).",), events=("dud",))


@frozen
class ToKill(Stage):
    s: Situation
    struck: Blow
    facing: Facing
    firepower: int
    how: str
    """How the Final TK comes about."""
    drm: int = 0
    dud: int = 12

    title = "To Kill"

    def readings(self) -> tuple[Reading, Reading]:
        place = "turret" if self.struck.turret else "hull"
        return Reading(f"Hit, {self.facing}", place), Reading("Final TK", self.struck.figure)

    def working(self) -> str:
        if self.struck.meets_schuerzen(self.s.vehicle):
            return f"{self.how} Schuerzen: the lower die counts twice (D11.23)."
        return self.how

    def after(self, dice: Throw) -> Result:
        if self.dud <= sum(dice) < 12:
            return _dud(self.dud)
        struck, survival, final = self.struck, self.s.card.survival, sum(dice) + self.drm
        if struck.meets_schuerzen(self.s.vehicle):
            final += min(dice)
        red = survival is not None and survival.burns_easily
        harm = hits.harm(sum(dice), final, struck.to_kill or 0, struck.turret, struck.column, red)
        return Result(HARMS[harm], HARM_WORDS[harm], (self.how,), events=(harm,), effect=self._strike)

    def _strike(self, r: Ruling) -> None:
        struck = self.struck
        r.add(self.drm, "other")
        if struck.behind_schuerzen and r.state("schuerzen") == "fitted":
            r.add(min(r.dice), "the lower die again, for Schuerzen")
        hits.strike(r, struck.to_kill or 0, struck.turret, struck.column)
        if r.original < 12:
            attack_the_exposed(self.s, Blast(self.firepower, r.dice, bare=struck.column == "unarmored"), r)


def facing_struck(s: Situation, turret: bool) -> Facing:
    """Flame or a charge strikes the rear from the same hex, and so does anything after an overrun (D3.2, D7.22)."""
    if not s.assault.hexes or s.has("overrun"):
        return "rear"
    return (s.assault.turret_facing if turret else None) or s.assault.facing


def armor_factor(s: Situation, turret: bool, facing: Facing) -> int | None:
    """None where that face has no armor."""
    armor = s.card.armor
    return getattr(armor.turret if turret else armor.hull, facing) if armor else None
