"""The MC or PTC that an attack has brought on the infantry who man a Gun (A7.3, A10.3)."""

from collections.abc import Iterator

from cards_data.nations import side_nation
from tracker.asl.dice.check import DiceCheck, NumberInput
from tracker.asl.dice.ruling import Ruling
from tracker.asl.model.crew import elite_morale, first_line_morale
from tracker.asl.model.gun_tracks import GUN_OWES_MC
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.sides import side_with_id
from tracker.asl.model.statuses import BROKEN
from tracker.core.command import Write


def checks(gun: GunInPlay) -> Iterator[DiceCheck]:
    """The check that those who man it owe, if they owe one."""
    if gun.state(GUN_OWES_MC.key) == "no" or gun.state("manned") == "none":
        return
    title = f"Crew {gun.value(GUN_OWES_MC).label.removesuffix(' due')}"
    morale = NumberInput("Morale", range(5, 11), _morale(gun))
    hint = "A leader who has passed his own check lends his modifier: give it as another DRM (A10.21)."
    if _nation(gun) == "japanese":
        hint = "Japanese who fail an MC may lose a step in place of breaking (G1): settle that on the board."
    yield DiceCheck("owed-mc", title, GUN_OWES_MC.key, _settle, number=morale, hint=hint)


def _nation(gun: GunInPlay) -> str:
    """That of whoever has it."""
    captor = side_nation(side_with_id(gun.sight, gun.played_by).name) if gun.played_by != gun.side else None
    return captor or gun.nation


def _morale(gun: GunInPlay) -> int:
    """A crew is elite (A1.123), and other infantry are taken to be first-line."""
    nation = _nation(gun)
    other = first_line_morale(nation) if gun.state("manned") != "crew" else None
    return (other or elite_morale(nation)) + (gun.rules.morale or 0)


def _settle(r: Ruling[GunInPlay]) -> None:
    owed, broken = r.state(GUN_OWES_MC.key), r.state("broken") == "yes"
    r.set(GUN_OWES_MC.key, "no")
    r.mind_sniper()
    if owed not in ("ptc", "nmc"):
        r.add(int(owed[0]), owed.upper())
    roll = r.final()
    r.say(f"{roll} is {'within' if roll <= r.number else 'over'} their morale of {r.number} (A10.1).")
    if owed == "ptc":
        r.outcome = "passed"
        if roll > r.number:
            _pin(r, "Failing a PTC pins them (A7.305).")
    elif r.original == 12 and broken:
        r.conclude("crew lost", "An Original 12 eliminates a broken unit (A10.31).")
        lose_those_who_man_it(r)
    elif r.original == 12:
        _reduce(r, "An Original 12 is Casualty Reduction, and breaks any who are left (A10.31).")
    elif roll > r.number and broken:
        _reduce(r, "A broken unit that fails is reduced (A10.3).")
    elif roll > r.number:
        r.conclude("crew broken", "They break, and cannot use the Gun until they rally (A10.3).")
        r.set("broken", "yes")
    elif roll == r.number and not broken:
        _pin(r, "They pass on the highest DR that passes, which pins them (A7.8).")
    else:
        r.outcome = "passed"


def _pin(r: Ruling[GunInPlay], reason: str) -> None:
    r.conclude("pinned", reason)
    r.set("pin", "pinned")


def _reduce(r: Ruling[GunInPlay], reason: str) -> None:
    if r.state("manned") != "squad":
        r.conclude("crew lost", reason)
        lose_those_who_man_it(r)
        return
    r.conclude("broken HS", reason)
    r.set("manned", "half-squad")
    r.more_writes += [Write(r.vehicle.owner, BROKEN.part, "yes", r.audience)]  # A change of hands clears it.


def lose_those_who_man_it(r: Ruling[GunInPlay]) -> None:
    """Eliminate them. Captors who die with the Gun stay on its track, from which they are scored (A26.222)."""
    own_crew = r.state("manned") == "crew" and r.state("captured") == "no"
    if own_crew:
        r.set("crew_lost", "yes")
    if r.state("captured") == "no" or r.state("fate") != "eliminated":
        if not own_crew:
            r.say("They are not the Gun's own crew, so add their VP by hand.")
        r.set("manned", "none")
    for track in ("broken", "pin", GUN_OWES_MC.key):
        r.set(track, "no")
