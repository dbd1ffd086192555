"""Each kind of attack by infantry or mines: its cases, the roll that it has reached, and the step that a roll makes."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Protocol

from cards_data.frozen import frozen
from cards_data.gunnery.antitank import LIGHT_WEAPONS
from tracker.asl.dice import crew_checks
from tracker.asl.dice.check import chosen
from tracker.asl.dice.die import throws
from tracker.asl.dice.rolls import dice_words
from tracker.asl.dice.ruling import Ruling
from tracker.asl.infantry import close_combat, demolition, flame, light_weapons, mines, panzerfaust, vehicle_attack
from tracker.asl.infantry.cases import Cases
from tracker.asl.infantry.commands import ASSAULT, SHOTS_FIRED, unfinished_assault
from tracker.asl.infantry.records import MOST_SHOTS, Assault, UnfinishedAssault
from tracker.asl.infantry.stages import Situation, Stage, chances
from tracker.asl.model.crew import crew_morale
from tracker.asl.model.force import Vehicle
from tracker.asl.rules.sniper import enemy_sniper_lines
from tracker.core.command import Plan, Write
from tracker.core.state import TABLE
from tracker.errors import GameError


class AttackRules(Protocol):
    """What the module of each kind of attack gives."""

    def offered(self, vehicle: Vehicle, assault: Assault) -> Cases:
        """The cases that the players can tick."""

    def cautions(self, s: Situation) -> Iterator[str]:
        """What looks against the rules."""

    def first_stage(self, s: Situation) -> Stage:
        """Raises GameError if the attack cannot be made."""


_RULES: dict[str, AttackRules] = {
    "cc": close_combat,
    "reaction": close_combat,
    "vehicle-cc": vehicle_attack,
    "sN": vehicle_attack,
    **dict.fromkeys(LIGHT_WEAPONS, light_weapons),
    "MOL": flame,
    "FT": flame,
    "DC": demolition,
    "mines": mines,
}
_NAMES = {"cc": "Close combat", "reaction": "Reaction Fire", "vehicle-cc": "Close combat", "mines": "Mines"}
BY_THE_VEHICLE = ("vehicle-cc", "sN")


def name_of(kind: str) -> str:
    return _NAMES.get(kind, kind)


def heading(vehicle: Vehicle, assault: Assault) -> str:
    """Such as "PF at T-34 M43 B"."""
    if assault.kind in BY_THE_VEHICLE:
        return f"{vehicle.name} {'fires its sN' if assault.kind == 'sN' else 'attacks in close combat'}"
    if assault.kind == "mines":
        return f"{vehicle.name} in a minefield"
    return f"{name_of(assault.kind)} {'against' if assault.kind == 'cc' else 'at'} {vehicle.name}"


def cases_of(vehicle: Vehicle, assault: Assault) -> Cases:
    """The cases that a player can tick for this kind of attack on the vehicle."""
    return _RULES[assault.kind].offered(vehicle, assault)


def as_things_stand(vehicle: Vehicle, assault: Assault) -> Assault:
    """The attack with its ticks spelled out, less those that the vehicle no longer offers."""
    offered = cases_of(vehicle, assault).every
    ticks = (tick.key for tick in offered if (tick.preset if assault.ticks is None else tick.key in assault.ticks))
    return assault.model_copy(update={"ticks": tuple(ticks)})


def _without(assault: Assault, keys: Sequence[str]) -> Assault:
    return assault.model_copy(update={"ticks": tuple(key for key in assault.ticks or () if key not in keys)})


def in_hand(vehicle: Vehicle, wish: Assault) -> Assault:
    """The attack that is rolled next: the wish, as far as the vehicle's unfinished attack leaves it free."""
    unfinished = unfinished_assault(vehicle)
    if not unfinished:
        return as_things_stand(vehicle, wish)
    free = not unfinished.rolls and wish.kind == unfinished.assault.kind
    assault = _without(as_things_stand(vehicle, wish if free else unfinished.assault), unfinished.passed)
    if assault.kind == "mines" and unfinished.passed:
        return assault.model_copy(update={"firepower": 0})  # It has come through the anti-personnel mines.
    return assault


def situation(vehicle: Vehicle, assault: Assault) -> Situation:
    """Raises GameError for a case that the attack lacks, or for two that exclude each other."""
    ticks = chosen(cases_of(vehicle, assault).every, assault.ticks, f"this attack on {vehicle.name}")
    return Situation(vehicle, assault, tuple(ticks))


def cautions(s: Situation) -> list[str]:
    """What looks against the rules. The attack can be rolled all the same."""
    return list(_RULES[s.assault.kind].cautions(s))


def stage_after(s: Situation, rolls: Sequence[tuple[int, ...]] = ()) -> Stage:
    """The roll that follows these. Raises GameError if the attack cannot be made, or has no such roll any more."""
    stage: Stage | None = _RULES[s.assault.kind].first_stage(s)
    for dice in rolls:
        stage = stage.after(dice).then if stage and stage.count == len(dice) else None
    if not stage:
        raise GameError("The vehicle has changed since the attack began: drop it.")
    return stage


def obstacle(vehicle: Vehicle) -> str:
    """Why no roll can be made at it, or nothing."""
    if not vehicle.in_play:
        return f"{vehicle.name} is not in play."
    return "A hidden vehicle is revealed before the attack." if vehicle.hidden else ""


def rolled(vehicle: Vehicle, assault: Assault, before: tuple[tuple[int, ...], ...], dice: tuple[int, ...]) -> Plan:
    """The step of one roll. It is in the open, and reveals any secret track that it rests on."""
    if reason := obstacle(vehicle):
        raise GameError(reason)
    s = situation(vehicle, assault)
    stage = stage_after(s, before)
    if len(dice) != stage.count:
        raise GameError(f"{stage.title} takes {'one die' if stage.count == 1 else 'two dice, the colored one first'}.")
    result, r = stage.after(dice), Ruling(vehicle, dice, openly=True)
    r.outcome = result.headline
    if result.effect:
        result.effect(r)
    begun, unfinished = unfinished_assault(vehicle), None
    passed, assault = begun.passed if begun else (), as_things_stand(vehicle, assault)
    if result.passes:
        assault = mines.without_its_strength(assault) if assault.kind == "mines" else assault
        unfinished = UnfinishedAssault(assault=_without(assault, [result.passes]), passed=(*passed, result.passes))
    elif result.then:
        unfinished = UnfinishedAssault(assault=assault, rolls=(*before, dice), passed=passed)
    writes = [*r.writes(), Write(vehicle.owner, ASSAULT, unfinished)]
    sniper = enemy_sniper_lines(vehicle, dice) if stage.wakes_sniper else []
    lines = [*sniper, f"{stage.title}: {dice_words(dice)}.", *result.said, *r.reasons]
    if light_weapons.PF_FIRED in result.events:
        count = panzerfaust.tally(vehicle, assault.nation)
        writes.append(Write(f"side:{count.side}", SHOTS_FIRED, min(count.fired + 1, MOST_SHOTS)))
        limit = "" if count.allowed is None else f" of {count.allowed}"
        lines.append(f"That is the side's PF shot {count.fired + 1}{limit} (C13.31).")
    if not before:
        lines += [f"Against the rules? {caution}" for caution in cautions(s)]
    headline = ", ".join([r.outcome, *result.mishaps])
    if sniper:
        headline += ", Sniper dr"
    return Plan("\n".join([f"{heading(vehicle, assault)}: {headline}", *lines]), writes, told_to=TABLE)


@frozen
class AssaultOdds:
    """The exact chances of an attack on a vehicle, from some roll to its end."""

    hit: Fraction
    kill: Fraction
    """Burning included."""
    burn: Fraction
    stop: Fraction
    """Shocked, immobilized, or by an MG Stunned. A possible Shock is settled by its NTC."""


def odds(vehicle: Vehicle, stage: Stage) -> AssaultOdds:
    """The exact odds from this roll on. A possible Shock counts by the chance that the crew fails its NTC."""
    found = chances(stage)
    hit, wreck, burn, immobilized, shock, possible = (
        found.get(event, Fraction(0)) for event in ("hit", "wreck", "burning", "immobilized", "shock", "possible-shock")
    )
    if possible:
        morale = crew_morale(vehicle) or 0
        failures = sum(not crew_checks.passes(Ruling(vehicle, each, number=morale, reveal=True)) for each in throws(2))
        shock += possible * Fraction(failures, 36)
    return AssaultOdds(hit, wreck + burn, burn, immobilized + shock + found.get("stun", 0))
