"""The MC or PTC that a Collateral Attack has brought on a crew (D.8)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tracker.asl.dice import crew_checks
from tracker.asl.dice.check import DiceCheck
from tracker.asl.dice.ruling import Ruling
from tracker.asl.model.force import Vehicle
from tracker.asl.model.statuses import OWES_MC


def checks(vehicle: Vehicle) -> Iterator[DiceCheck]:
    """The check that the crew owes, if it owes one."""
    if vehicle.state(OWES_MC.key) in ("", "no"):
        return
    for usual in crew_checks.checks(vehicle):
        if usual.key == "mc":
            title = f"Crew {vehicle.value(OWES_MC).label.removesuffix(' due')}"
            yield replace(usual, key="owed-mc", title=title, box=OWES_MC.key, settle=partial(_settle, usual), ticks=())


def _settle(usual: DiceCheck, r: Ruling) -> None:
    owed, _, cover = r.state(OWES_MC.key).partition("-")
    r.set(OWES_MC.key, "no")
    if owed == "ptc":
        if crew_checks.passes(r):
            r.conclude("passed", "The crew is not pinned (A7.305).")
        else:
            _pin(r)
        return
    size = 0 if owed == "nmc" else int(owed[0])
    r.add(size, owed.upper())
    if cover:
        r.ticks |= {"unarmored"}
    usual.settle(r)
    as_rolled, one_higher = (
        crew_checks.passes(Ruling(r.vehicle, r.dice, number=r.number, drm=r.drm + size + more, reveal=r.reveal))
        for more in (0, 1)
    )
    if as_rolled and not one_higher and r.original < 12:
        r.say("It passes on the highest DR that passes, which pins it (A7.8).")
        _pin(r)


def _pin(r: Ruling) -> None:
    if r.vehicle.closed_top:
        r.conclude("BU", "A pinned CE crew of a closed-topped AFV must button up (A7.82).")
        r.mark("hatch", "bu")
    else:
        r.conclude("pinned", "A pinned crew fires its MGs at half FP, and its gun at +2 with no ROF (A7.82).")
        r.mark("pin", "pinned")
