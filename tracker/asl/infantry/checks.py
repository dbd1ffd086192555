"""The rolls that infantry make before they attack: the PAATC, and the check for a weapon that has no counter."""

from dataclasses import replace
from typing import Literal

from cards_data.base import signed, with_minus
from cards_data.frozen import frozen
from tracker.asl.dice.check import Tick
from tracker.asl.infantry.stages import Result, Situation, Stage, Term, final_roll, spelled, total
from tracker.asl.views.attack import Outcome, Reading, Throw

HARDER_PAATC = Tick("1paatc", "1PAATC")
"""Of Italians and minor nations that are not elite (A25.65, A25.81, A25.91)."""
_SMALL_UNITS = {"crew": (1, "crew"), "half-squad": (1, "half-squad"), "smc": (2, "SMC")}


@frozen
class Paatc(Stage):
    s: Situation
    passed: Stage
    failed: Stage | None = None
    """The attack that a pinned unit must make all the same."""

    title = "PAATC"

    def _terms(self) -> list[Term]:
        harder = self.s.has("inexperienced") or self.s.has(HARDER_PAATC.key)
        return [(int(harder), "1PAATC"), (self.s.assault.leader or 0, "leader")]

    @property
    def wakes_sniper(self) -> bool:
        return self.s.assault.kind != "cc"  # That one is taken in the APh.

    def readings(self) -> tuple[Reading, Reading]:
        morale = self.s.assault.morale
        return Reading("Morale", str(morale)), Reading("Passes on", str(morale - total(self._terms())))

    def working(self) -> str:
        return f"PAATC: morale {self.s.assault.morale}, {spelled(self._terms())} (A11.6)."

    def after(self, dice: Throw) -> Result:
        morale, said = self.s.assault.morale, final_roll(dice, self._terms())
        if sum(dice) + total(self._terms()) <= morale:
            reason = f"That is within its morale of {morale} (A11.6)."
            return Result(Outcome("passes", "good"), "PAATC passed", (*said, reason), self.passed, passes="paatc")
        reason = f"That is over its morale of {morale}: it is pinned, and makes no attack (A11.6)."
        if self.failed:
            reason = f"That is over its morale of {morale}: it is pinned, but must still attack (D7.212)."
        return Result(Outcome("pinned"), "PAATC failed, the unit is pinned", (*said, reason), self.failed)


def after_paatc(s: Situation, attack: Stage, pinned: Stage | None = None) -> Stage:
    """The attack, behind a PAATC if that is ticked. An SMC is excused."""
    return Paatc(s, attack, pinned) if s.has("paatc") and s.assault.unit != "smc" else attack


def usual_check_terms(s: Situation) -> list[Term]:
    """What every check for a PF, a Molotov or an ATMM takes (C13.31, A22.611, C13.7)."""
    terms = [_SMALL_UNITS.get(s.assault.unit, (0, "")), (int(s.has("cx")), "CX")]
    return [*terms, (int(s.card.armor is None), "no AFV")]


@frozen
class WeaponCheck(Stage):
    """A dr to see whether the unit has the weapon to hand."""

    weapon: str
    needed: int
    terms: tuple[Term, ...]
    rule: str
    found: Stage
    lacking: Result
    on_a_six: Result | None = None
    passes: Literal["check"] | None = "check"
    """None where the roll that follows depends on this one, as an ATMM's does."""

    count = 1

    @property
    def title(self) -> str:
        return f"{self.weapon} Check"

    def readings(self) -> tuple[Reading, Reading]:
        highest = min(self.needed - total(self.terms), 5 if self.on_a_six else 6)
        return Reading("Has one on", with_minus(highest)), Reading("drm", signed(total(self.terms)))

    def working(self) -> str:
        return f"{self.title}: {self.needed} or less, {spelled(self.terms)} ({self.rule})."

    def after(self, dice: Throw) -> Result:
        if dice == (6,) and self.on_a_six:
            return self.on_a_six
        said = (*final_roll(dice, self.terms), f"It takes {self.needed} or less ({self.rule}).")
        if dice[0] + total(self.terms) <= self.needed:
            return Result(Outcome(self.weapon, "good"), f"{self.title} passed", said, self.found, passes=self.passes)
        return replace(self.lacking, said=(*said, *self.lacking.said))


def with_own_morale_check(s: Situation, dice: Throw, result: Result) -> Result:
    """A unit that is overrun under Final Fire takes its attack's Original DR as an NMC (D7.212, D7.221)."""
    if not s.has("fpf"):
        return result
    over = sum(dice) + (s.assault.leader or 0) - s.assault.morale
    if over > 0:
        fate = "breaks"
    elif over == 0:
        fate = "is pinned"
    else:
        fate = "passes"
    rule = "D7.212" if s.assault.kind == "reaction" else "D7.221"
    result = replace(result, said=(*result.said, f"The DR is also the unit's NMC: it {fate} ({rule})."))
    if over < 0:
        return result
    return with_mishap(result, "breaks" if over else "pins", f"the unit {fate}")


def with_mishap(result: Result, word: str, headline: str, reason: str = "") -> Result:
    """The result, with something that the same throw does to the attacker."""
    cell = result.cell
    more = ", ".join(filter(None, [cell.more, word]))
    return replace(
        result,
        cell=Outcome(cell.words, "bad" if cell.worth == "gone" else cell.worth, more),
        mishaps=(*result.mishaps, headline),
        said=(*result.said, reason) if reason else result.said,
    )
