"""The dice pad as a view: what a roll needs to be told, and what each result would do."""

from collections.abc import Iterator
from itertools import groupby, product

from cards_data.frozen import frozen
from tracker.asl.dice.check import DiceCheck, Tick, toggled
from tracker.asl.dice.rolls import MOST_DRM, Roll, check_named
from tracker.asl.dice.ruling import Ruling
from tracker.asl.model.breakdown import span
from tracker.asl.model.force import Vehicle
from tracker.asl.model.statuses import LEADER
from tracker.core.state import Sight, may_see


@frozen
class RollOption:
    """A key of the pad, and the roll as it would be once the key is tapped."""

    label: str
    roll: Roll
    selected: bool = False


@frozen
class Pad:
    title: str
    dice: int
    ticks: tuple[RollOption, ...]
    number_label: str
    numbers: tuple[RollOption, ...]
    drm: tuple[RollOption, RollOption]
    """One less, and one more."""
    wanting: str
    """What must be chosen before the dice count."""
    modifiers: str
    cautions: tuple[str, ...]
    results: tuple[tuple[str, str], ...]
    """Original rolls, and what they would do."""
    results_of: str
    """Which dice those rolls are of."""


def pad(sight: Sight, roll: Roll) -> Pad:
    """`roll` has no dice yet."""
    vehicle = roll.subject(sight)
    check = check_named(vehicle, roll.check)
    number = check.number.preset if check.number and roll.number is None else roll.number
    wanting = check.number.label if check.number and number is None else ""
    throws = [] if wanting else list(product(range(1, 7), repeat=check.dice))
    rulings = [roll.model_copy(update={"dice": dice}).ruling(vehicle, check) for dice in throws]
    results_of, results = _results(rulings)
    modifiers = rulings[0].terms if rulings else []
    waiting = check.leader and not roll.reveal and vehicle.is_secret(LEADER)
    standing_by = f"The {vehicle.state(LEADER.key)} is revealed if he changes the result (D3.41)." if waiting else ""
    return Pad(
        title=f"{vehicle.name}: {check.title}",
        dice=check.dice,
        ticks=(*(_tick(roll, check, tick) for tick in check.ticks), *_reveal(roll, check, vehicle)),
        number_label=check.number.label if check.number else "",
        numbers=tuple(
            RollOption(str(n), roll.model_copy(update={"number": n}), n == number)
            for n in (sorted({*check.number.usual, number} - {None}, key=lambda n: n or 0) if check.number else ())
        ),
        drm=(_stepped(roll, -1), _stepped(roll, 1)),
        wanting=wanting,
        modifiers=" ".join(filter(None, [f"Modifiers: {', '.join(modifiers)}." if modifiers else "", standing_by])),
        cautions=tuple(rulings[0].cautions) if rulings else (),
        results=results,
        results_of=results_of,
    )


def _stepped(roll: Roll, step: int) -> RollOption:
    drm = max(-MOST_DRM, min(MOST_DRM, roll.drm + step))
    return RollOption("+" if step > 0 else "−", roll.model_copy(update={"drm": drm}))


def _tick(roll: Roll, check: DiceCheck, tick: Tick) -> RollOption:
    now = roll.ticked(check)
    return RollOption(tick.words, roll.model_copy(update={"ticks": toggled(check.ticks, now, tick)}), tick.key in now)


def _reveal(roll: Roll, check: DiceCheck, vehicle: Vehicle) -> Iterator[RollOption]:
    """Offered on every AFV alike to a viewer who cannot know whether it has an Armor Leader."""
    known = vehicle.hidden or vehicle.sight.public(vehicle.owner, LEADER.part)
    if check.leader and vehicle.track(LEADER.key) and not known:
        own, name = may_see(vehicle.sight.viewer, vehicle.side), vehicle.state(LEADER.key)
        if not own or name != "none":
            label = f"Reveal the {name} and apply" if own else "Reveal any leader and apply"
            yield RollOption(label, roll.model_copy(update={"reveal": not roll.reveal}), roll.reveal)


def _results(rulings: list[Ruling]) -> tuple[str, tuple[tuple[str, str], ...]]:
    """By the total if that decides, else by the colored die, else not at all."""
    for name, by_total in (("DR", True), ("colored", False)):
        outcomes = sorted({(each.original if by_total else each.dice[0], each.outcome) for each in rulings})
        if outcomes and len(outcomes) == len(dict(outcomes)):
            runs = groupby(outcomes, key=lambda pair: pair[1])
            name = name if len(rulings[0].dice) == 2 else "dr"
            return name, tuple((span([roll for roll, _ in run]), outcome) for outcome, run in runs)
    return "", ()
