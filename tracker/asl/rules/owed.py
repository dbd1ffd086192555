"""The rolls and duties that one vehicle or Gun owes, whatever the clock says. `due` times and lists them."""

from collections.abc import Iterator
from typing import Literal

from cards_data import wording
from cards_data.base import DOT
from cards_data.frozen import frozen
from tracker.asl.actions.set_track import Reveal, SetTrack
from tracker.asl.dice import events
from tracker.asl.dice.crew_checks import survival_checks
from tracker.asl.dice.moving import rolls_to_start
from tracker.asl.dice.rolls import Roll
from tracker.asl.dice.ruling import Ruling
from tracker.asl.dice.weapons import repair_range
from tracker.asl.model.crew import LEADERS, has_crew, leader_is_lost
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.statuses import LEADER
from tracker.asl.rules.gun_effects import repair_words
from tracker.core.view import Option

Moment = Literal["at once", "rally", "movement", "entry", "turn end"]
Weight = Literal["must", "may", "reminder"]
_UNFINISHED = ("hit", "assault", "ift")
"""The parts that hold an attack which awaits a roll."""


@frozen
class Due:
    """An option whose command is a `Roll` still wants its dice."""

    key: str
    what: str
    why: str
    moment: Moment
    weight: Weight
    options: tuple[Option, ...]
    who: str = ""
    nation: str = ""
    now: bool = True
    soon: bool = False
    """Not now, but later in this Player Turn."""
    turn: int = 0
    """When reinforcements enter."""

    @property
    def title(self) -> str:
        return f"{self.who}{DOT}{self.what}"

    @property
    def pressing(self) -> bool:
        """Whether it calls for something now."""
        return self.now and self.weight != "reminder"

    @property
    def compulsory(self) -> bool:
        return self.now and self.weight == "must"


def roll_option(vehicle: Piece, check: str, label: str = "Roll") -> Option:
    """The option that rolls this check, still without its dice."""
    return Option(label, Roll(vehicle=vehicle.id, check=check))


def _setting(vehicle: Piece, label: str, track: str, value: str) -> Option:
    return Option(label, SetTrack(vehicle=vehicle.id, track=track, value=value))


def owed_by(vehicle: Piece) -> Iterator[Due]:
    """Everything that it owes, with unfinished attacks first. `who` and `nation` are left blank."""
    if not vehicle.parts.keys().isdisjoint(_UNFINISHED):
        from tracker.asl.rules.unfinished import unfinished_attacks  # Keeps the attacks' commands out of start-up.

        yield from unfinished_attacks(vehicle)
    if isinstance(vehicle, GunInPlay):
        yield from _of_a_gun(vehicle)
    elif isinstance(vehicle, Vehicle):
        yield from _owed_by_a_vehicle(vehicle)


def _of_a_gun(gun: GunInPlay) -> Iterator[Due]:
    state = gun.state
    if not gun.in_play:
        return
    if state("owes_mc") != "no" and state("manned") != "none":
        options = roll_option(gun, "owed-mc"), _setting(gun, "Skip", "owes_mc", "no")
        what = "Crew PTC" if state("owes_mc") == "ptc" else "Crew MC"
        yield Due("owes_mc", what, "An attack has reached those who man it (A7.3).", "at once", "must", options)
    able = state("manned") != "none" and state("broken") == state("captured") == "no" and state("carriage") != "hooked"
    if state("ma") == "malfunctioned" and able:
        yield Due("ma", "Repair", repair_words(gun), "rally", "may", (roll_option(gun, "repair:ma"),))
    if state("broken") == "yes" and state("manned") != "none":
        options = _setting(gun, "Rallied", "broken", "no"), _setting(gun, "Routed away", "manned", "none")
        why = "It rallies as infantry do, and a crew may try by itself (A10.63)."
        yield Due("broken", "Broken crew", why, "rally", "may", options)


def _owed_by_a_vehicle(vehicle: Vehicle) -> Iterator[Due]:
    if vehicle.gone:
        if vehicle.state("fate") == "wreck":
            yield from _of_a_wreck(vehicle)
        yield from _secret_leader(vehicle)
    elif vehicle.in_play and any(part.startswith("track.") for part in vehicle.parts):
        yield from _at_once(vehicle, Ruling(vehicle))
        yield from _each_turn(vehicle, Ruling(vehicle))


def _of_a_wreck(vehicle: Vehicle) -> Iterator[Due]:
    checks = [check for check in survival_checks(vehicle) if not check.refusal]
    if vehicle.state("survivors") == "unknown" and any(check.key == "survival" for check in checks):
        why = "Not after a kill in Close Combat or a failed UK roll (D5.6)."
        yield Due("survivors", "Crew survival", why, "at once", "must", (roll_option(vehicle, "survival"),))
    aboard = [roll_option(vehicle, c.key, c.title.removesuffix(" survival")) for c in checks if c.key != "survival"]
    if aboard:
        yield Due(
            "passengers", "Passenger survival", "Each unit rolls by itself (D6.9).", "at once", "must", tuple(aboard)
        )


def _secret_leader(vehicle: Vehicle) -> Iterator[Due]:
    """Only a viewer who knows of him is told."""
    leader = LEADERS.get(vehicle.state(LEADER.key))
    if leader and leader.points and vehicle.is_secret(LEADER):
        why = "He is still a secret, so the other side's count of points leaves him out (A26.2)."
        reveal = Option("Reveal", Reveal(vehicle=vehicle.id, track=LEADER.key))
        yield Due(LEADER.key, f"Reveal the {leader.name}", why, "at once", "may", (reveal,))


def _at_once(vehicle: Vehicle, r: Ruling) -> Iterator[Due]:
    def duty(key: str, what: str, why: str, *options: Option, weight: Weight = "must") -> Due:
        return Due(key, what, why, "at once", weight, options)

    state, manned = vehicle.state, vehicle.state("abandoned") == "no"
    if state("owes_ntc") == "yes" and manned:
        options = roll_option(vehicle, "possible-shock"), _setting(vehicle, "Skip", "owes_ntc", "no")
        yield duty("owes_ntc", "Shock NTC", "It is Shocked unless it passes (C7.41).", *options)
    if state("owes_mc") not in ("", "no") and manned and has_crew(vehicle):
        options = roll_option(vehicle, "owed-mc"), _setting(vehicle, "Skip", "owes_mc", "no")
        what = "Crew PTC" if state("owes_mc") == "ptc" else "Crew MC"
        yield duty("owes_mc", what, "An attack has reached the exposed crew (D.8).", *options)
    if state("owes_start") == "yes" and state("mobility") == "mobile":
        starts = [roll_option(vehicle, "start")] if rolls_to_start(vehicle) else []
        skip = _setting(vehicle, "Skip", "owes_start", "no")
        yield duty("owes_start", "Start", "Its Motion attempt fails unless it starts (D2.401).", *starts, skip)
    if state("mobility") in events.STUCK and has_crew(vehicle) and not events.helpless(r):
        if state("owes_tc") == "yes":
            options = roll_option(vehicle, "tc"), _setting(vehicle, "Skip", "owes_tc", "no")
            yield duty("owes_tc", "Immobilization TC", "The crew Abandons it unless it passes (D5.5).", *options)
        elif state("mobility") == "immobilized" and state("recall") != "yes":
            why = "Only if gunfire, artillery, mines or a demolition charge did it (D5.5)."
            yield duty("mobility", "Immobilization TC", why, roll_option(vehicle, "tc"), weight="may")
    if state("mobility") == "immobilized" and vehicle.is_truck and state("passengers") in ("", "none"):
        why = "Unarmed and unarmored, it is a wreck once unloaded (D8.1)."
        yield duty("fate", "Wreck", why, _setting(vehicle, "Wreck", "fate", "wreck"))
    if state("stun") == "stun" and events.any_stun_recalls(vehicle):
        why = "On this vehicle any Stun is a STUN (D5.34)."
        yield duty("stun", "STUN", why, _setting(vehicle, "STUN", "stun", "stun-recall"))
    if state("recall") == "no" and manned and state("ma") == "disabled" and events.is_disarmed(r):
        why = "It has no main or secondary armament left (D3.7)."
        yield duty("ma", "Recall", why, _setting(vehicle, "Recall", "recall", "yes"))
    if state("recall") == "yes" and manned and state("mobility") in events.STUCK:
        why = "It is Recalled and cannot move (D5.341)."
        yield duty("abandoned", "Abandon", why, _setting(vehicle, "Abandon", "abandoned", "yes"))
    leader = LEADERS.get(state("leader"))
    if state("recall") == "yes" and leader and leader.points and not leader_is_lost(vehicle):
        why = "Recall eliminates him (D5.341). Whether a disabled MA does is open: you decide."
        yield duty(
            "leader",
            f"Loss of the {leader.name}",
            why,
            _setting(vehicle, "Eliminate", "leader_lost", "yes"),
            weight="may",
        )


def _each_turn(vehicle: Vehicle, r: Ruling) -> Iterator[Due]:
    state, able = vehicle.state, not events.helpless(r)
    for weapon in (arm.weapon for arm in vehicle.today.armament if state(arm.weapon.id) == "malfunctioned"):
        # A Stun is over by the next Rally Phase, so only the clock's own turn can bar the repair.
        if state("captured") == "no" and (able or (events.helpless(r) == "stunned" and not events.shocked(r))):
            why = f"{repair_range(vehicle, weapon.id)} repairs it, 6 disables it (D3.7)."
            if weapon.mount == "aa" and vehicle.card.armor is not None:
                why += " The crew must be CE."
            what, roll = f"Repair {wording.weapon_title(weapon)}", roll_option(vehicle, f"repair:{weapon.id}")
            yield Due(weapon.id, what, why, "rally", "may", (roll,))
    if events.shocked(r):
        uk = state("shock") == "uk"
        why = f"After repairs: {'1–3 recovers, 4–6 is a wreck' if uk else '1–2 recovers, 3–6 is UK'} (C7.42)."
        yield Due("shock", "UK roll" if uk else "Shock roll", why, "rally", "must", (roll_option(vehicle, "shock"),))
    if state("mobility") in ("bogged", "mired") and able:
        why = "At the start of its move, if it did not Prep Fire (D8.3)."
        yield Due("mobility", "Bog Removal", why, "movement", "may", (roll_option(vehicle, "unbog"),))
    if state("recall") == "yes" and state("mobility") == "mobile" and able:
        why = "It must make for a friendly edge, staying in Motion (D5.341)."
        yield Due("recall", "Recall", why, "movement", "must", (_setting(vehicle, "Exited", "fate", "exited"),))
    if state("broken") == "yes" and state("abandoned") == "no":
        options = _setting(vehicle, "Abandon", "abandoned", "yes"), _setting(vehicle, "Rallied", "broken", "no")
        yield Due(
            "broken", "Broken crew", "It leaves the vehicle in the Rout Phase (D5.311).", "at once", "must", options
        )
