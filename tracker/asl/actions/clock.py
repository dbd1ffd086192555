"""The turn and phase clock, and what happens by itself as phases end (A3)."""

from collections.abc import Callable, Iterator, Mapping
from typing import Literal, get_args

from cards_data.base import dotted
from cards_data.frozen import frozen
from tracker.asl.actions.set_track import AslCommand
from tracker.asl.dice.ruling import Ruling
from tracker.asl.model import pieces
from tracker.asl.model.force import Piece
from tracker.asl.model.scenario_card import length_words
from tracker.asl.model.sides import attacker, clock_of, side_with_id, sides_of
from tracker.asl.parts import LAST_TURN, Clock, Phase
from tracker.core.command import Plan, Write
from tracker.core.history import Step
from tracker.core.parts import GAME
from tracker.core.state import TABLE, Sight
from tracker.core.view import Choice, Option
from tracker.errors import GameError

PHASES: tuple[Phase, ...] = get_args(Phase)
PHASE_NAMES: dict[Phase, str] = {
    "RPh": "Rally",
    "PFPh": "Prep Fire",
    "MPh": "Movement",
    "DFPh": "Defensive Fire",
    "AFPh": "Advancing Fire",
    "RtPh": "Rout",
    "APh": "Advance",
    "CCPh": "Close Combat",
}
_TURN_ENDED = "Player Turn ended"
_CLEARED_AFTER: dict[str, Phase] = {"first": "DFPh", "final": "DFPh"}
"""When a fire marker comes off, if not after the Advancing Fire Phase."""


def _count(clock: Clock) -> int:
    """How many phases have ended."""
    return (clock.player_turn - 1) * len(PHASES) + PHASES.index(clock.phase)


def _at(count: int) -> Clock:
    halves, phase = divmod(max(0, min(count, 2 * LAST_TURN * len(PHASES) - 1)), len(PHASES))
    return Clock(turn=halves // 2 + 1, half=halves % 2 + 1, phase=PHASES[phase])


def turn_words(sight: Sight, clock: Clock) -> str:
    """Such as "Turn 3, German"."""
    return f"Turn {clock.turn}, {attacker(sight, clock).name}"


def turn_of_length(sight: Sight, clock: Clock) -> str:
    """Such as "Turn 3 of 10, German". The same as `turn_words` if the scenario has no set length."""
    if _is_over(sight, clock):
        return dotted("Over", turn_words(sight, clock))
    turns = sight.get(GAME, "turns")
    length = f" of {length_words(turns, sight.get(GAME, 'half_turn', False))}" if turns else ""
    return f"Turn {clock.turn}{length}, {attacker(sight, clock).name}"


def _is_over(sight: Sight, clock: Clock | None) -> bool:
    """Whether the clock is past the scenario's last Player Turn."""
    turns, half_turn = sight.get(GAME, "turns"), sight.get(GAME, "half_turn")
    return bool(turns and clock and clock.player_turn > 2 * turns - (1 if half_turn else 0))


def clock_words(sight: Sight, clock: Clock) -> str:
    """The turn, the attacking side and the phase, in words."""
    return f"{turn_words(sight, clock)}: {PHASE_NAMES[clock.phase]}"


def _stun(r: Ruling[Piece], ended: list[Phase]) -> None:
    if "CCPh" in ended and r.state("stun") in ("stun", "stun-recall"):
        recalled = r.state("stun") == "stun-recall"
        r.say("STUN becomes Recall +1 (D5.341)" if recalled else "Stun becomes +1 (D5.34)")
        r.set("stun", "+1")
        if recalled:
            r.changes |= {"recall": "yes", "leader_lost": "yes"}  # Set even with no leader, to keep that secret.


def _fire_marker(r: Ruling[Piece], ended: list[Phase]) -> None:
    if _CLEARED_AFTER.get(r.state("fired"), "AFPh") in ended:
        r.set("fired", "none")


def _pin(r: Ruling[Piece], ended: list[Phase]) -> None:
    if "CCPh" in ended and not (r.state("pin") == "ti" and r.state("refill").isdigit()):
        r.set("pin", "no")


def _refill(r: Ruling[Piece], ended: list[Phase]) -> None:
    if not ("CCPh" in ended and r.state("refill").isdigit() and r.state("low_ammo") == "yes"):
        return
    left = int(r.state("refill")) - ended.count("CCPh")
    r.set("refill", str(left) if left > 0 else "no")
    if left <= 0:
        r.set("low_ammo", "no")
        r.changes |= {t.key: "available" for t in r.vehicle.tracks if "ammo." in t.key and t.part in r.vehicle.parts}
        r.say("replenished; its supply is empty on an Original DR of 12 (E10.3)")


_AT_PHASE_END: tuple[Callable[[Ruling[Piece], list[Phase]], None], ...] = (_stun, _fire_marker, _pin, _refill)


def _may_wear_off(parts: Mapping[str, object], turn_ends: bool) -> bool:
    """Those rules do nothing to a piece of which this is false in every layer."""
    if "track.fired" in parts:
        return True
    stunned = turn_ends and parts.get("track.stun") in ("stun", "stun-recall")
    return stunned or (turn_ends and ("track.pin" in parts or "track.refill" in parts))


def _marked_pieces(sight: Sight, ended: list[Phase]) -> list[Piece]:
    """Those in the game that the end of these phases may change, in the order of `pieces.pieces`."""
    layers, turn_ends = sight.layers.values(), "CCPh" in ended
    marked = {owner for layer in layers for owner, parts in layer.items() if _may_wear_off(parts, turn_ends)}
    if not (ended and marked):
        return []
    keys = (key for kind in pieces.KINDS for key in sight.ids(kind) if f"{kind}:{key}" in marked)
    return [each for each in (pieces.piece(sight, key) for key in keys) if not each.gone]


class _Passing(AslCommand):
    """Time passes for every vehicle and Gun, whoever moves the clock: each side's secrets follow in its own layer."""

    def ended(self, sight: Sight) -> list[Phase]:
        raise NotImplementedError

    def follow_up(self, sight: Sight) -> Plan:
        ended, lines, writes = self.ended(sight), [], []
        for vehicle in _marked_pieces(sight, ended):
            for rule in _AT_PHASE_END:
                rule(ruling := Ruling(vehicle), ended)
                if ruling.audience == sight.viewer:
                    lines += [f"{vehicle.name}: {reason}." for reason in ruling.reasons]
                    writes += [Write(w.owner, w.part, w.value, w.seen_by, beneath=True) for w in ruling.writes()]
        return Plan("\n".join(lines), writes)

    def passing(self, sight: Sight, label: str, *writes: Write) -> Plan:
        public = self.follow_up(sight.narrowed(TABLE))
        return Plan(f"{label}\n{public.label}".strip(), [*writes, *public.writes], told_to=None if writes else TABLE)


class SetClock(_Passing):
    """Going forward ends every phase on the way. Going back, starting and stopping change nothing else."""

    do: Literal["set-clock"] = "set-clock"
    clock: Clock | None
    leaving: Clock | None = None
    """Where the clock stood, for a step forward. It then does nothing once the clock has got that far."""

    def meaning(self, sight: Sight) -> object:
        """A step forward may cross any other that goes the same way."""
        return () if self.leaving else None

    def ended(self, sight: Sight) -> list[Phase]:
        now = clock_of(sight)
        counts = range(_count(now), _count(self.clock)) if now and self.clock else ()
        return [PHASES[count % len(PHASES)] for count in counts]

    def plan(self, sight: Sight) -> Plan:
        if self.leaving and self.clock:
            now = clock_of(sight)
            if not now or _count(now) < _count(self.leaving):
                raise GameError(f"Not done: the clock no longer stands at {clock_words(sight, self.leaving)}.")
            if _count(now) >= _count(self.clock):
                return Plan("", ())
        label = clock_words(sight, self.clock) if self.clock else "Clock stopped"
        if _is_over(sight, self.clock) and not _is_over(sight, clock_of(sight)):
            label += "\nThe scenario's last turn is over. Game over, in the Log, shows the secrets."
        return self.passing(sight, label, Write(GAME, "clock", self.clock))


class EndPlayerTurn(_Passing):
    """For players who ignore the clock."""

    do: Literal["end-player-turn"] = "end-player-turn"

    def ended(self, sight: Sight) -> list[Phase]:
        return list(PHASES)

    def done_by(self, step: Step, own: bool) -> bool:
        """With no clock, nothing but its name marks the step."""
        return step.label_for(TABLE) == _TURN_ENDED

    def plan(self, sight: Sight) -> Plan:
        return self.passing(sight, _TURN_ENDED)


class SetFirstPlayer(AslCommand):
    """Say which side moves first. A clock that is not running starts at the first Rally Phase."""

    do: Literal["first-player"] = "first-player"
    side: str

    def plan(self, sight: Sight) -> Plan:
        side = side_with_id(sight, self.side)
        writes = [Write(GAME, "first", side.id), Write(GAME, "clock", clock_of(sight) or _at(0))]
        return Plan(f"{side.name} moves first", writes)


def next_phase(clock: Clock) -> SetClock:
    """The command that moves the clock on by one phase."""
    return SetClock(clock=_at(_count(clock) + 1), leaving=clock)


def next_rally(clock: Clock) -> SetClock:
    """The command that moves the clock to the Rally Phase of the next Player Turn."""
    return SetClock(clock=_at(clock.player_turn * len(PHASES)), leaving=clock)


@frozen
class ClockView:
    turn: str
    phase: str
    steps: tuple[Option, ...]
    """The next phase and the next Rally Phase. None while the clock is not running."""
    choices: tuple[Choice, ...]


def clock_heading(sight: Sight) -> tuple[str, str]:
    """The turn and the phase in words, whether or not the clock has been started."""
    clock = clock_of(sight)
    return (turn_of_length(sight, clock), PHASE_NAMES[clock.phase]) if clock else ("Turn clock", "Start the clock")


def clock_view(sight: Sight) -> ClockView:
    """The clock's wording and choices, whether or not it has been started."""
    clock = clock_of(sight)
    first = attacker(sight, _at(0)) if clock else None
    sides = (Option(side.name, SetFirstPlayer(side=side.id), side == first) for side in sides_of(sight))
    starter = Choice("Moves first", tuple(sides))
    if not clock:
        return ClockView(*clock_heading(sight), (), (starter,))
    steps = (Option("Next phase", next_phase(clock)), Option("Next Rally", next_rally(clock)))
    return ClockView(*clock_heading(sight), steps, (*_jumps(sight, clock), starter, _STOP))


_STOP = Choice("Clock", (Option("Stop it", SetClock(clock=None)),))


def _jumps(sight: Sight, clock: Clock) -> Iterator[Choice]:
    def jump(label: str, **change: object) -> Option:
        target = clock.model_copy(update=change)
        return Option(label, SetClock(clock=target), target == clock)

    yield Choice("Phase", tuple(jump(PHASE_NAMES[phase], phase=phase) for phase in PHASES))
    halves = (clock.model_copy(update={"half": half}) for half in (1, 2))
    yield Choice("Player Turn", tuple(jump(attacker(sight, each).name, half=each.half) for each in halves))
    start = max(1, min(clock.turn - 3, LAST_TURN - 7))
    yield Choice("Turn", tuple(jump(str(turn), turn=turn) for turn in range(start, start + 8)))
