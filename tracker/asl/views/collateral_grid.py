"""The Collateral Attack that each To Kill DR would bring (D.8A), shown on that roll's grid."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from tracker.asl.dice.ruling import Ruling
from tracker.asl.gunnery.landing import KillRoll
from tracker.asl.ift.collateral import collateral
from tracker.asl.model.force import Vehicle
from tracker.asl.views.attack import HARMS, AttackRoll, Throw
from tracker.asl.views.chance import percent

_SPARED = (HARMS["none"], HARMS["possible-shock"], HARMS["immobilized"])
"""After any other result nobody inside is attacked."""


def with_collateral(
    roll: AttackRoll, target: Vehicle, firepower: int | None, kept: Callable[[Throw], KillRoll]
) -> AttackRoll:
    """The To Kill roll, with the exposed crew's result under each DR that gives one, and the odds of an MC.

    `kept` gives the roll that counts after a throw. With several To Kill rolls, that may be an earlier one.
    """
    outcomes, checks = dict(roll.outcomes), 0
    for dice, outcome in roll.outcomes.items():
        if firepower and outcome in _SPARED:
            struck, counted = kept(dice)
            r = Ruling(target, counted)
            result = collateral(r, firepower, r.original, r.state("hatch") == "ce", struck.column == "unarmored")
            if result.kind != "none":
                outcomes[dice] = replace(outcome, more=result.label)
            if result.kind in ("kia", "k", "mc"):
                checks += 1
    if outcomes == roll.outcomes:
        return roll
    odds = f" An MC or worse: {percent(Fraction(checks, len(outcomes)))}." if checks else ""
    remark = f"The small print is the Collateral Attack on those who are exposed, at {firepower} FP (D.8A).{odds}"
    return replace(roll, outcomes=outcomes, remarks=(*roll.remarks, remark))
