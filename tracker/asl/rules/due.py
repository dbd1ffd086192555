"""The rolls and duties that are owed, for both sides. Every one is an offer, and can be skipped."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Literal

from cards_data import wording
from cards_data.base import DOT
from cards_data.frozen import frozen
from tracker.asl.actions.clock import EndPlayerTurn
from tracker.asl.actions.counters import Enter
from tracker.asl.actions.set_track import AslCommand, Reveal, SetTrack
from tracker.asl.dice import events
from tracker.asl.dice.crew_checks import is_radioless, survival_checks
from tracker.asl.dice.moving import rolls_to_start
from tracker.asl.dice.rolls import Roll
from tracker.asl.dice.ruling import Ruling
from tracker.asl.dice.weapons import repair_range
from tracker.asl.gunnery.waiting_hit import DropHit, RollToKill, waiting_hit
from tracker.asl.ift.waiting import DropIftAttack, RollIftNext, waiting_attack
from tracker.asl.infantry.commands import ContinueAssault, DropAssault, unfinished_assault
from tracker.asl.model import force, pieces
from tracker.asl.model.crew import LEADERS, has_crew, leader_is_lost
from tracker.asl.model.force import CardInPlay, Piece, PieceCard, Vehicle
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.statuses import LEADER, MARKERS
from tracker.asl.parts import Clock
from tracker.asl.rules.gun_effects import repair_words
from tracker.core.command import Command, Plan, Write
from tracker.core.memo import memoized
from tracker.core.state import Sight
from tracker.core.view import Option

Moment = Literal["at once", "rally", "movement", "entry", "turn end"]
Weight = Literal["must", "may", "reminder"]
MOMENTS: dict[Moment, str] = {
    "at once": "At once",
    "rally": "Rally Phase",
    "movement": "Its own Movement Phase",
    "entry": "Reinforcements",
    "turn end": "End of the Player Turn",
}
_UP_TO_MOVEMENT = ("RPh", "PFPh", "MPh")


class Skip(AslCommand):
    """Take a reminder off the list: for this Player Turn, or for good if it comes only once."""

    do: Literal["skip"] = "skip"
    vehicle: str
    reminder: str

    def plan(self, sight: Sight) -> Plan:
        vehicle, clock = pieces.piece(sight, self.vehicle), force.clock_of(sight)
        for due in _owed(vehicle):
            if due.key == self.reminder:
                stamp = clock.player_turn if clock else 0
                write = Write(vehicle.owner, f"done.{due.key}", stamp, vehicle.audience(f"track.{due.key}"))
                return Plan(f"{vehicle.name}: {due.what} skipped", [write])
        return Plan("Nothing skipped", [])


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


def due_list(sight: Sight, sheets: Sequence[PieceCard]) -> list[Due]:
    """What is due now, then the rest of this turn, each in the order of play. With no clock, all is due now."""
    found = [due for lines in _of_the_sheets(sight, sheets) for due in lines.dues]
    if _turn_must_be_ended(sight, sheets):
        why = "Stun becomes +1 and STUN becomes Recall +1 (D5.34). Fire markers, Pin and TI come off."
        found.append(
            Due("end", "End of turn", why, "turn end", "must", (Option("End it", EndPlayerTurn()),), "Both sides")
        )
    return sorted(found, key=_order_of_play)


def _order_of_play(due: Due) -> tuple[int, ...]:
    moment = [*MOMENTS].index(due.moment)
    return not due.now, not due.soon, moment, due.turn, due.key == "shock", due.weight == "reminder"


def count_now(sight: Sight, sheets: Sequence[PieceCard]) -> int:
    """How many lines of the list call for something now."""
    return sum(lines.now for lines in _of_the_sheets(sight, sheets)) + _turn_must_be_ended(sight, sheets)


def count_later(sight: Sight, sheets: Sequence[PieceCard]) -> int:
    """How many more lines will call for something before this Player Turn ends."""
    return sum(lines.later for lines in _of_the_sheets(sight, sheets))


def pressing_rolls(vehicle: Piece) -> list[Due]:
    """The lines on which the vehicle owes a roll now."""
    return [due for due in _of_the_vehicle(vehicle) if due.pressing and isinstance(due.options[0].command, Roll)]


def follow_up(vehicle: Piece, after: str = "") -> Roll | None:
    """The roll that the vehicle must make at once, if there is just one. It is never the check `after`."""
    for due in _of_the_vehicle(vehicle):
        rolls = [option.command for option in due.options if isinstance(option.command, Roll)]
        if due.moment == "at once" and due.compulsory and len(rolls) == 1 and rolls[0].check != after:
            return rolls[0]
    return None


def _of_the_vehicle(vehicle: Piece) -> Iterator[Due]:
    return _timed(vehicle, force.clock_of(vehicle.sight))


@frozen
class _Lines:
    """One card's lines, and how many of them call for something now and later in this Player Turn."""

    dues: list[Due]
    now: int
    later: int


def _of_the_sheets(sight: Sight, sheets: Sequence[PieceCard]) -> list[_Lines]:
    """A card outlives the clock in its own sight. Its lines are kept for as long as the clock bears on them alike."""
    clock = force.clock_of(sight)
    timing, found = _timing(clock), []
    for sheet in sheets:
        kept = _kept_lines(sheet)
        if timing not in kept:
            kept.clear()
            kept[timing] = _of_the_sheet(sheet, clock)
        found.append(kept[timing])
    return found


def _of_the_sheet(sheet: PieceCard, clock: Clock | None) -> _Lines:
    lines, nation = chain(*(_timed(each, clock) for each in sheet.pieces), _of_the_card(sheet, clock)), sheet.nation
    dues = [replace(due, nation=nation) for due in lines]
    later = sum(due.soon and due.weight != "reminder" for due in dues)
    return _Lines(dues, sum(due.pressing for due in dues), later)


def _timing(clock: Clock | None) -> tuple[int, str]:
    """Nothing falls due in the phases after the Movement Phase, so they are all alike."""
    if not clock:
        return 0, ""
    return clock.player_turn, clock.phase if clock.phase in _UP_TO_MOVEMENT else ""


@memoized
def _kept_lines(sheet: PieceCard) -> dict[tuple[int, str], _Lines]:
    return {}


@memoized
def _all_owed(vehicle: Piece) -> list[Due]:
    """Whatever the clock says."""
    return [replace(due, who=vehicle.name) for due in _owed(vehicle)]


def _turn_must_be_ended(sight: Sight, sheets: Sequence[PieceCard]) -> bool:
    return not force.clock_of(sight) and any(map(_any_waits, sheets))


@memoized
def _any_waits(sheet: PieceCard) -> bool:
    return any(map(_waits_for_turn_end, sheet.pieces))


def _waits_for_turn_end(vehicle: Piece) -> bool:
    marked = any(track.part in vehicle.parts for track in MARKERS if track.key in ("fired", "pin"))
    return not vehicle.gone and (
        marked or vehicle.state("stun") in ("stun", "stun-recall") or vehicle.state("refill").isdigit()
    )


def _is_moving(vehicle: Piece, clock: Clock) -> bool:
    return force.attacker(vehicle.sight, clock).id == vehicle.played_by


def _has_yet_to_move(vehicle: Piece, clock: Clock) -> bool:
    return clock.phase in ("RPh", "PFPh") and _is_moving(vehicle, clock)


def _timed(vehicle: Piece, clock: Clock | None) -> Iterator[Due]:
    for due in _all_owed(vehicle):
        stamp, once = vehicle.parts.get(f"done.{due.key}"), due.moment == "at once"
        if once and stamp is not None:
            continue
        now, soon = True, False
        if clock and not once:
            # A Shock roll is compulsory, so it stays due if the clock skips its Rally Phase.
            rally = clock.phase == "RPh" or due.weight == "must"
            its_time = rally if due.moment == "rally" else clock.phase == "MPh" and _is_moving(vehicle, clock)
            now = its_time and stamp != clock.player_turn
            soon = due.moment == "movement" and _has_yet_to_move(vehicle, clock) and stamp != clock.player_turn
        skippable = (once or (clock and (now or soon))) and not due.key.startswith("owes_")
        skip = (Option("Skip", Skip(vehicle=vehicle.id, reminder=due.key)),) if skippable else ()
        yield replace(due, now=now, soon=soon, options=(*due.options, *skip))


def _rolling(vehicle: Piece, check: str, label: str = "Roll") -> Option:
    return Option(label, Roll(vehicle=vehicle.id, check=check))


def _setting(vehicle: Piece, label: str, track: str, value: str) -> Option:
    return Option(label, SetTrack(vehicle=vehicle.id, track=track, value=value))


def _owed(vehicle: Piece) -> Iterator[Due]:
    if hit := waiting_hit(vehicle):
        options = Option("Roll", RollToKill(vehicle=vehicle.id)), Option("Skip", DropHit(vehicle=vehicle.id))
        yield Due(
            "owes_kill", "To Kill roll", f"Its {hit.round} hit is still to be settled.", "at once", "must", options
        )
    if isinstance(vehicle, Vehicle) and unfinished_assault(vehicle) and vehicle.in_play:
        options = Option("Roll", ContinueAssault(vehicle=vehicle.id)), Option("Skip", DropAssault(vehicle=vehicle.id))
        yield Due("assault", "Unfinished attack", "It awaits its next roll.", "at once", "must", options)
    if attack := waiting_attack(vehicle):
        options = Option("Roll", RollIftNext(vehicle=vehicle.id)), Option("Skip", DropIftAttack(vehicle=vehicle.id))
        yield Due("owes_ift", "IFT attack", f"{attack.title}: it takes another roll.", "at once", "must", options)
    if isinstance(vehicle, GunInPlay):
        yield from _of_a_gun(vehicle)
    elif isinstance(vehicle, Vehicle):
        yield from _owed_by_a_vehicle(vehicle)


def _of_a_gun(gun: GunInPlay) -> Iterator[Due]:
    state = gun.state
    if not gun.in_play:
        return
    if state("owes_mc") != "no" and state("manned") != "none":
        options = _rolling(gun, "owed-mc"), _setting(gun, "Skip", "owes_mc", "no")
        what = "Crew PTC" if state("owes_mc") == "ptc" else "Crew MC"
        yield Due("owes_mc", what, "An attack has reached those who man it (A7.3).", "at once", "must", options)
    able = state("manned") != "none" and state("broken") == state("captured") == "no" and state("carriage") != "hooked"
    if state("ma") == "malfunctioned" and able:
        yield Due("ma", "Repair", repair_words(gun), "rally", "may", (_rolling(gun, "repair:ma"),))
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
        yield Due("survivors", "Crew survival", why, "at once", "must", (_rolling(vehicle, "survival"),))
    aboard = [_rolling(vehicle, c.key, c.title.removesuffix(" survival")) for c in checks if c.key != "survival"]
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
        options = _rolling(vehicle, "possible-shock"), _setting(vehicle, "Skip", "owes_ntc", "no")
        yield duty("owes_ntc", "Shock NTC", "It is Shocked unless it passes (C7.41).", *options)
    if state("owes_mc") not in ("", "no") and manned and has_crew(vehicle):
        options = _rolling(vehicle, "owed-mc"), _setting(vehicle, "Skip", "owes_mc", "no")
        what = "Crew PTC" if state("owes_mc") == "ptc" else "Crew MC"
        yield duty("owes_mc", what, "An attack has reached the exposed crew (D.8).", *options)
    if state("owes_start") == "yes" and state("mobility") == "mobile":
        starts = [_rolling(vehicle, "start")] if rolls_to_start(vehicle) else []
        skip = _setting(vehicle, "Skip", "owes_start", "no")
        yield duty("owes_start", "Start", "Its Motion attempt fails unless it starts (D2.401).", *starts, skip)
    if state("mobility") in events.STUCK and has_crew(vehicle) and not events.helpless(r):
        if state("owes_tc") == "yes":
            options = _rolling(vehicle, "tc"), _setting(vehicle, "Skip", "owes_tc", "no")
            yield duty("owes_tc", "Immobilization TC", "The crew Abandons it unless it passes (D5.5).", *options)
        elif state("mobility") == "immobilized" and state("recall") != "yes":
            why = "Only if gunfire, artillery, mines or a demolition charge did it (D5.5)."
            yield duty("mobility", "Immobilization TC", why, _rolling(vehicle, "tc"), weight="may")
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
            what, roll = f"Repair {wording.weapon_title(weapon)}", _rolling(vehicle, f"repair:{weapon.id}")
            yield Due(weapon.id, what, why, "rally", "may", (roll,))
    if events.shocked(r):
        uk = state("shock") == "uk"
        why = f"After repairs: {'1–3 recovers, 4–6 is a wreck' if uk else '1–2 recovers, 3–6 is UK'} (C7.42)."
        yield Due("shock", "UK roll" if uk else "Shock roll", why, "rally", "must", (_rolling(vehicle, "shock"),))
    if state("mobility") in ("bogged", "mired") and able:
        why = "At the start of its move, if it did not Prep Fire (D8.3)."
        yield Due("mobility", "Bog Removal", why, "movement", "may", (_rolling(vehicle, "unbog"),))
    if state("recall") == "yes" and state("mobility") == "mobile" and able:
        why = "It must make for a friendly edge, staying in Motion (D5.341)."
        yield Due("recall", "Recall", why, "movement", "must", (_setting(vehicle, "Exited", "fate", "exited"),))
    if state("broken") == "yes" and state("abandoned") == "no":
        options = _setting(vehicle, "Abandon", "abandoned", "yes"), _setting(vehicle, "Rallied", "broken", "no")
        yield Due(
            "broken", "Broken crew", "It leaves the vehicle in the Rout Phase (D5.311).", "at once", "must", options
        )


def _entries(sheet: PieceCard, clock: Clock | None) -> Iterator[Due]:
    own_way = (each for each in sheet.pieces if not (isinstance(each, GunInPlay) and each.towed_by))
    waiting = [each for each in own_way if each.state("fate") == "offboard" and "entry" in each.parts]
    for turn in sorted({each.parts["entry"] for each in waiting}):
        group = [each for each in waiting if each.parts["entry"] == turn]
        now = not clock or (clock.turn >= turn and _is_moving(group[0], clock) and clock.phase in _UP_TO_MOVEMENT)
        enter: Command = Enter(vehicles=tuple(each.id for each in group))
        who = f"{sheet.card.title} {' '.join(each.letter for each in group)}"
        why = "Set up off board in the Rally Phase, and enter in Motion (A2.52)."
        if isinstance(group[0], GunInPlay):
            why = "It is pushed on, unless you hook it up to a vehicle first (C10)."
        weight: Weight = "may" if clock else "reminder"
        yield Due(
            "entry", f"Enter on turn {turn}", why, "entry", weight, (Option("Enter", enter),), who, now=now, turn=turn
        )


def _of_the_card(sheet: PieceCard, clock: Clock | None) -> Iterator[Due]:
    """What several vehicles of a type owe alike makes one line."""
    yield from _entries(sheet, clock)
    if not isinstance(sheet, CardInPlay) or (clock and clock.phase not in _UP_TO_MOVEMENT):
        return
    now = not clock or clock.phase == "MPh"
    for due, able in _reminders(sheet):
        if rolls := tuple(roll for each, roll in able if not clock or _is_moving(each, clock)):
            yield replace(due, options=rolls, now=now, soon=not now)


@memoized
def _reminders(sheet: CardInPlay) -> list[tuple[Due, list[tuple[Vehicle, Option]]]]:
    """The rolls that go with moving, each with the vehicles that would owe it."""
    found = []
    mobile = [each for each in sheet.vehicles if each.in_play and each.state("mobility") == "mobile"]
    for check, what, why, owes in (
        ("start", "Starting roll", "Each time that it starts (D2.51, and its notes).", rolls_to_start),
        ("radio", "Radioless NTC", "To move alone, or to leave its platoon (D14).", is_radioless),
    ):
        able = (each for each in mobile if owes(each) and not events.helpless(Ruling(each)))
        due = Due(check, what, why, "movement", "reminder", (), sheet.card.title)
        found.append((due, [(each, _rolling(each, check, each.letter)) for each in able]))
    return found
