"""The Collateral Attack that each To Kill DR would bring (D.8A), shown on that roll's grid."""

from dataclasses import replace
from fractions import Fraction

from tracker.asl.dice.ruling import Ruling
from tracker.asl.ift.collateral import collateral
from tracker.asl.model.force import Vehicle
from tracker.asl.views.attack import HARMS, AttackRoll
from tracker.asl.views.shot import percent

_SPARED = (HARMS["none"], HARMS["possible-shock"], HARMS["immobilized"])
"""After any other result nobody inside is attacked."""


def with_collateral(roll: AttackRoll, target: Vehicle, firepower: int | None, unprotected: bool) -> AttackRoll:
    """The To Kill roll, with the exposed crew's result under each DR that gives one, and the odds of an MC."""
    outcomes, checks = dict(roll.outcomes), 0
    for dice, outcome in roll.outcomes.items():
        if firepower and outcome in _SPARED:
            r = Ruling(target, dice)
            result = collateral(r, firepower, sum(dice), r.state("hatch") == "ce", unprotected)
            if result.kind != "none":
                outcomes[dice] = replace(outcome, more=result.label)
            if result.kind in ("kia", "k", "mc"):
                checks += 1
    if outcomes == roll.outcomes:
        return roll
    odds = f" An MC or worse: {percent(Fraction(checks, len(outcomes)))}." if checks else ""
    remark = f"The small print is the Collateral Attack on those who are exposed, at {firepower} FP (D.8A).{odds}"
    return replace(roll, outcomes=outcomes, remarks=(*roll.remarks, remark))
