"""Infantry attack a vehicle in close combat (A11.5-.61), in the CCPh or as Reaction Fire (D7.21)."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cached_property, partial

from cards_data.base import signed, with_minus
from cards_data.frozen import frozen
from cards_data.gunnery.antitank import issued_to
from tracker.asl.dice import events
from tracker.asl.dice.check import Tick
from tracker.asl.dice.ruling import Ruling
from tracker.asl.infantry import cases, checks
from tracker.asl.infantry.cases import Cases
from tracker.asl.infantry.damage import against_number, or_unlikely_kill
from tracker.asl.infantry.machine_guns import manned_machine_guns
from tracker.asl.infantry.records import Assault, UnitKind
from tracker.asl.infantry.stages import Effect, Result, Situation, Stage, Term, final_roll, spelled, total
from tracker.asl.model.crew import has_crew
from tracker.asl.model.force import Vehicle
from tracker.asl.model.sides import clock_of
from tracker.asl.views.attack import Outcome, Reading, Throw

CCV: dict[UnitKind, int] = {"squad": 5, "crew": 4, "half-squad": 3, "smc": 2}
UNIT_NAMES: dict[UnitKind, str] = {"squad": "squad", "crew": "crew", "half-squad": "half-squad", "smc": "SMC"}
_CCV_CHANGES = {"engineers": (1, "Assault Engineers"), "inexperienced": (-1, "Inexperienced")}


def _own_changes(assault: Assault, ticked: Collection[str]) -> list[Term]:
    changes = [change for key, change in _CCV_CHANGES.items() if key in ticked]
    if assault.leader is not None or ("hero" in ticked and assault.unit != "smc"):
        changes.append((1, "with an SMC"))
    return changes


def close_combat_value(assault: Assault) -> int:
    """The CCV with which the attacker defends. Its ticks must be spelled out."""
    ticked = assault.ticks or ()
    return CCV[assault.unit] + total(_own_changes(assault, ticked)) - int("pinned" in ticked)


def offered(vehicle: Vehicle, assault: Assault) -> Cases:
    """Reaction Fire begins with a PAATC, at a vehicle that has not stopped. So does an advance in the APh."""
    reaction, clock, r = assault.kind == "reaction", clock_of(vehicle.sight), Ruling(vehicle)
    feared = vehicle.card.armor is not None and vehicle.card.manned and vehicle.state("abandoned") != "yes"
    paatc = Tick("paatc", "PAATC", preset=feared and (reaction or (clock is not None and clock.phase == "APh")))
    atmm = Tick("atmm", "ATMM")
    steps, rare = [paatc], [Tick("hero", "Hero", -1), Tick("wire", "On wire", 1), checks.HARDER_PAATC]
    if "ATMM" in issued_to([assault.nation], vehicle.when):
        steps.append(atmm)
    else:
        rare.append(atmm)
    if assault.nation == "romanian":
        rare.append(Tick("first-line", "1st Line"))
    rare.append(Tick("concealed", "Concealed vehicle"))
    moving, third = cases.moving(vehicle, 2), Tick("pinned", "Pinned")
    if reaction:
        moving, third = replace(moving, preset=not cases.is_immobile(r)), Tick("fired", "Has fired")
        rare += [cases.FINAL_FIRE, Tick("pinned", "Pinned")]
    ambush = Tick("ambush", "Street Fighting" if reaction else "Ambush, street", -1, "ambush")
    if not reaction:
        rare.append(Tick("ambushed", "Ambushed", 1, "ambush"))
    escorts = (Tick(f"escort-{size}", "Escort", size, "escort") for size in (1, 2, 3, 4))
    infantry = (ambush, cases.CX, third, cases.INEXPERIENCED, Tick("engineers", "Engineers"))
    return Cases(tuple(steps), infantry, (moving, *cases.exposed(vehicle), *escorts), rare=tuple(rare))


def cautions(s: Situation) -> Iterator[str]:
    """What looks against the rules in this Close Combat."""
    reaction = s.assault.kind == "reaction"
    if reaction and s.has("pinned") and not s.has("fpf"):
        yield "A pinned unit cannot use Reaction Fire (D7.213)."
    if reaction and s.has("ambush") and (s.has("fired") or s.has("fpf")):
        yield "A unit that has fired cannot Street Fight (D7.211)."
    if s.has("atmm") and s.has("pinned"):
        yield "A pinned unit cannot use an ATMM (C13.7)."
    if s.has("atmm") and s.assault.nation == "romanian" and s.assault.unit in ("crew", "smc"):
        yield "Only a squad or HS has a Romanian ATMM (A25.87)."
    if s.has("hero") and s.assault.leader is not None and s.assault.unit != "smc":
        yield "Only one SMC may join the attack (A11.5)."


def first_stage(s: Situation) -> Stage:
    """The first roll: any PAATC, then any ATMM check, then the attack."""
    attack: Stage = CloseCombat(s, s.has("pinned"))
    if s.has("atmm"):
        attack = _atmm_check(s)
    return checks.after_paatc(s, attack, CloseCombat(s, pinned=True) if s.has("fpf") else None)


def _atmm_check(s: Situation) -> Stage:
    terms, worth, rule = checks.usual_check_terms(s), -3, "C13.7"
    if s.assault.nation == "romanian":
        early = s.date is not None and s.date < "1944"
        terms += [(int(s.has("first-line")), "1st Line"), (int(early), "before 1944")]
        worth, rule = -2, "A25.87"
    pinned = s.has("pinned")
    lacking = Result(Outcome("none", "quiet"), "no ATMM", ("It attacks without one.",), CloseCombat(s, pinned))
    reason = "An Original 6 pins the unit, which attacks with 1 less CCV (C13.7)."
    six = Result(Outcome("pinned", "bad"), "no ATMM, the unit is pinned", (reason,), CloseCombat(s, pinned=True))
    if s.assault.kind == "reaction" and not s.has("fpf"):
        six = replace(six, then=None, said=("An Original 6 pins the unit, which ends its Reaction Fire (D7.213).",))
    return checks.WeaponCheck("ATMM", 3, tuple(terms), rule, CloseCombat(s, pinned, worth), lacking, six, None)


def _vehicle_terms(s: Situation, r: Ruling) -> list[Term]:
    """What the vehicle's build and state add (A11.51, A11.61). The ruling then rests on the tracks that were read."""
    armor, terms = s.card.armor, []
    if armor is None:
        terms.append((-3, "unarmored"))
    elif armor.open_top or len(armor.hull.factors + armor.turret.factors) < 6:
        terms.append((-2, "open-topped" if armor.open_top else "partly armored"))
    elif r.state("abandoned") == "yes":
        terms.append((-1, "Abandoned"))
    elif cases.is_exposed(s.vehicle, s.keys):
        terms.append((-1, "CE"))
    if armor and cases.is_immobile(r):
        terms.append((-1, "Immobile"))
    if not manned_machine_guns(r, cases.is_exposed(s.vehicle, s.keys)):
        terms.append((-1, "no manned MG"))
    return terms


@frozen
class CloseCombat(Stage):
    s: Situation
    pinned: bool
    atmm: int = 0
    """What the mine adds, if the unit has one."""

    title = "Close combat"

    @cached_property
    def _changes(self) -> list[Term]:
        s = self.s
        changes = _own_changes(s.assault, s.keys)
        if s.has("concealed"):
            changes.append((-1, "concealed vehicle"))
        if self.pinned:
            changes.append((-1, "pinned"))
        if s.has("fired") or s.has("fpf"):
            changes.append((-1, "has fired"))
        return changes

    @property
    def ccv(self) -> int:
        return CCV[self.s.assault.unit] + total(self._changes)

    @cached_property
    def terms(self) -> list[Term]:
        """All but the ATMM."""
        s = self.s
        return [*_vehicle_terms(s, Ruling(s.vehicle)), (s.assault.leader or 0, "leader"), *s.terms()]

    @property
    def drm(self) -> int:
        return total(self.terms) + self.atmm

    def readings(self) -> tuple[Reading, Reading]:
        return Reading("CCV", with_minus(self.ccv)), Reading("DRM", signed(self.drm))

    def _ccv_words(self) -> str:
        unit = self.s.assault.unit
        changes = f" {CCV[unit]}, {spelled(self._changes)}" if self._changes else ""
        return f"CCV {with_minus(self.ccv)} ({UNIT_NAMES[unit]}{changes})"

    def working(self) -> str:
        return f"{self._ccv_words()}, {spelled([*self.terms, (self.atmm, 'ATMM')])} (A11.5, A11.51, A11.61)."

    def after(self, dice: Throw) -> Result:
        s, boxcars = self.s, sum(dice) == 12
        terms = self.terms if boxcars else [*self.terms, (self.atmm, "ATMM")]
        final = sum(dice) + total(terms)
        said = [*final_roll(dice, terms), f"{with_minus(final)} against {self._ccv_words()} (A11.5)."]
        if boxcars and self.atmm:
            said.append("On an Original 12 the ATMM is a dud (C13.74).")
        if s.assault.kind == "reaction":
            said.append("The vehicle cannot answer Reaction Fire (D7.213).")
        result = or_unlikely_kill(s, dice, against_number(final, self.ccv), tuple(said), "A11.501")
        if boxcars and _has_small_arms(Ruling(s.vehicle)):
            reason = "On an Original 12 the crew's small arms reduce the attacker (A11.621)."
            result = checks.with_mishap(result, "reduced", "the attacker is reduced", reason)
        result = replace(result, effect=partial(self._settle, result.effect))
        return checks.with_own_morale_check(s, dice, result)

    def _settle(self, effect: Effect | None, r: Ruling) -> None:
        _vehicle_terms(self.s, r)  # This reveals any secret that the DRM rests on.
        if effect:
            effect(r)


def _has_small_arms(r: Ruling) -> bool:
    able = r.state("abandoned") != "yes" and not events.stunned(r) and not events.shocked(r)
    return has_crew(r.vehicle) and able
