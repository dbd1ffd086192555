"""The rolls and duties that are owed, for both sides. Every one is an offer, and can be skipped."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from cards_data.frozen import frozen
from tracker.asl.actions.clock import EndPlayerTurn
from tracker.asl.actions.counters import Enter
from tracker.asl.actions.set_track import AslCommand
from tracker.asl.dice import events
from tracker.asl.dice.crew_checks import is_radioless
from tracker.asl.dice.moving import rolls_to_start
from tracker.asl.dice.rolls import Roll
from tracker.asl.dice.ruling import Ruling
from tracker.asl.model import pieces
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.sides import attacker, clock_of
from tracker.asl.model.statuses import MARKERS
from tracker.asl.model.table_cards import CardInPlay, PieceCard
from tracker.asl.parts import Clock
from tracker.asl.rules.owed import (
    Due,
    Moment,
    Weight,
    owed_by,
    roll_option,
)
from tracker.core.command import Command, Plan, Write
from tracker.core.memo import last_memoized, memoized
from tracker.core.state import Sight
from tracker.core.view import Option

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
        vehicle, clock = pieces.piece(sight, self.vehicle), clock_of(sight)
        for due in owed_by(vehicle):
            if due.key == self.reminder:
                stamp = clock.player_turn if clock else 0
                write = Write(vehicle.owner, f"done.{due.key}", stamp, vehicle.audience(f"track.{due.key}"))
                return Plan(f"{vehicle.name}: {due.what} skipped", [write])
        return Plan("Nothing skipped", [])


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


def counts(sight: Sight, sheets: Sequence[PieceCard]) -> tuple[int, int]:
    """How many lines of the list call for something now, and how many more will before this Player Turn ends."""
    now, later = int(_turn_must_be_ended(sight, sheets)), 0
    for lines in _of_the_sheets(sight, sheets):
        now += lines.now
        later += lines.later
    return now, later


def count_now(sight: Sight, sheets: Sequence[PieceCard]) -> int:
    """How many lines of the list call for something now."""
    return counts(sight, sheets)[0]


def count_later(sight: Sight, sheets: Sequence[PieceCard]) -> int:
    """How many more lines will call for something before this Player Turn ends."""
    return counts(sight, sheets)[1]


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
    return _timed(vehicle, clock_of(vehicle.sight))


@frozen
class _Lines:
    """One card's lines, and how many of them call for something now and later in this Player Turn."""

    dues: list[Due]
    now: int
    later: int


def _of_the_sheets(sight: Sight, sheets: Sequence[PieceCard]) -> list[_Lines]:
    """A card outlives the clock in its own sight. Its lines are kept for as long as the clock bears on them alike."""
    clock = clock_of(sight)
    timing, found = _timing(clock), []
    for sheet in sheets:
        kept = _kept_lines(sheet)
        if timing not in kept:
            kept.clear()
            kept[timing] = _of_the_sheet(sheet, clock)
        found.append(kept[timing])
    return found


def _of_the_sheet(sheet: PieceCard, clock: Clock | None) -> _Lines:
    dues = [due for each in sheet.pieces for due in _of_a_row(each, clock, sheet.nation)]
    dues += [replace(due, nation=sheet.nation) for due in _of_the_card(sheet, clock)]
    later = sum(due.soon and due.weight != "reminder" for due in dues)
    return _Lines(dues, sum(due.pressing for due in dues), later)


@last_memoized
def _of_a_row(vehicle: Piece, clock: Clock | None, nation: str) -> list[Due]:
    return [replace(due, nation=nation) for due in _timed(vehicle, clock)]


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
    return [replace(due, who=vehicle.name) for due in owed_by(vehicle)]


def _turn_must_be_ended(sight: Sight, sheets: Sequence[PieceCard]) -> bool:
    return not clock_of(sight) and any(map(_any_waits, sheets))


@memoized
def _any_waits(sheet: PieceCard) -> bool:
    return any(map(_waits_for_turn_end, sheet.pieces))


def _waits_for_turn_end(vehicle: Piece) -> bool:
    marked = any(track.part in vehicle.parts for track in MARKERS if track.key in ("fired", "pin"))
    return not vehicle.gone and (
        marked or vehicle.state("stun") in ("stun", "stun-recall") or vehicle.state("refill").isdigit()
    )


def _is_moving(vehicle: Piece, clock: Clock) -> bool:
    return attacker(vehicle.sight, clock).id == vehicle.played_by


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
        found.append((due, [(each, roll_option(each, check, each.letter)) for each in able]))
    return found
