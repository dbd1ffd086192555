"""The dice pad as a view: what a roll needs to be told, and what each result would do."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import Literal

from cards_data.base import dotted
from cards_data.frozen import frozen
from tracker.asl.dice.check import DiceCheck, Tick, toggled
from tracker.asl.dice.die import throws
from tracker.asl.dice.rolls import MOST_DRM, Roll, check_named, checks_of
from tracker.asl.dice.ruling import Ruling
from tracker.asl.model.force import Piece
from tracker.asl.model.statuses import LEADER
from tracker.asl.rules.due import pressing_rolls
from tracker.asl.views.abbreviations import short_outcome
from tracker.asl.views.chance import percent
from tracker.core.state import Sight, may_see
from tracker.core.view import Choice, Option

_KINDS_OF_ROLL = {
    "Move": ("push", "bog", "unbog", "start", "esb", "hull-down", "radio", "motion", "flail"),
    "Crew": ("shock", "tc", "mc", "owed-mc", "possible-shock", "survival"),
    "Smoke": ("smoke",),
    "Repair": ("repair",),
    "Breakdown": ("fire",),
}
"""By the first word of a check's key."""
_MOST_ODDS = 5


@frozen
class RollOption:
    """A key of the pad, and the roll as it would be once the key is tapped."""

    label: str
    roll: Roll
    selected: bool = False


@frozen
class RollResult:
    """What one throw of the dice would do, in words that fit a small cell."""

    words: str
    more: str
    tone: Literal["quiet", "good", "warn", "bad"]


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
    results: dict[tuple[int, ...], RollResult]
    """By the dice, the colored one first. Empty while something is `wanting`."""
    odds: str = ""
    """The exact chance of each outcome, where there are few enough to read."""
    hint: str = ""


def pad(sight: Sight, roll: Roll) -> Pad:
    """What `roll`, which has no dice yet, offers. It reads no more than the viewer may see."""
    vehicle = roll.subject(sight)
    check = check_named(vehicle, roll.check)
    number = check.number.preset if check.number and roll.number is None else roll.number
    wanting = check.number.label if check.number and number is None else ""
    possible = [] if wanting else throws(check.dice)
    rulings = [roll.model_copy(update={"dice": dice}).ruling(vehicle, check) for dice in possible]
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
        results={each.dice: _result(each, rulings[0], rulings[-1]) for each in rulings},
        odds=_odds(rulings),
        hint=check.hint,
    )


def _odds(rulings: list[Ruling[Piece]]) -> str:
    ways = Counter(short_outcome(each.outcome) for each in rulings)
    if not 0 < len(ways) <= _MOST_ODDS:
        return ""
    return f"Odds: {dotted(*(f'{outcome} {percent(Fraction(n, len(rulings)))}' for outcome, n in ways.items()))}."


def _stepped(roll: Roll, step: int) -> RollOption:
    drm = max(-MOST_DRM, min(MOST_DRM, roll.drm + step))
    return RollOption("+" if step > 0 else "−", roll.model_copy(update={"drm": drm}))


def _tick(roll: Roll, check: DiceCheck, tick: Tick) -> RollOption:
    now = roll.ticked(check)
    return RollOption(tick.words, roll.model_copy(update={"ticks": toggled(check.ticks, now, tick)}), tick.key in now)


def _reveal(roll: Roll, check: DiceCheck, vehicle: Piece) -> Iterator[RollOption]:
    """Offered on every AFV alike to a viewer who cannot know whether it has an Armor Leader."""
    known = vehicle.hidden or vehicle.sight.public(vehicle.owner, LEADER.part)
    if check.leader and vehicle.track(LEADER.key) and not known:
        own, name = may_see(vehicle.sight.viewer, vehicle.side), vehicle.state(LEADER.key)
        if not own or name != "none":
            label = f"Reveal the {name} and apply" if own else "Reveal any leader and apply"
            yield RollOption(label, roll.model_copy(update={"reveal": not roll.reveal}), roll.reveal)


def _result(ruling: Ruling[Piece], lowest: Ruling[Piece], highest: Ruling[Piece]) -> RollResult:
    """Harm has the tone of the status that it sets. Short of that, what the lowest roll does is good."""
    words, *more = short_outcome(ruling.outcome).split(", ")
    tracks = ((ruling.vehicle.track(key), value) for key, value in ruling.changes.items())
    tones = {value.tone for track, key in tracks if track and (value := track.value(key))}
    tone: Literal["quiet", "good", "warn", "bad"] = "quiet"
    if tones & {"bad", "gone"}:
        tone = "bad"
    elif "warn" in tones:
        tone = "warn"
    elif ruling.outcome == lowest.outcome != highest.outcome:
        tone = "good"
    return RollResult(words, ", ".join(filter(None, [*more, ruling.bonus])), tone)


def roll_choices(vehicle: Piece) -> list[Choice]:
    """Every roll that makes sense just now, by kind. Those that are due are marked. Each still wants its dice."""
    owed = [option.command for due in pressing_rolls(vehicle) for option in due.options]
    groups: dict[str, list[Option]] = {title: [] for title in (*_KINDS_OF_ROLL, "Other")}
    for check in checks_of(vehicle):
        if not check.refusal:
            kind, roll = check.key.partition(":")[0], Roll(vehicle=vehicle.id, check=check.key)
            title = next((title for title, kinds in _KINDS_OF_ROLL.items() if kind in kinds), "Other")
            groups[title].append(Option(check.title, roll, roll in owed, "warn"))
    return [Choice(title, tuple(options)) for title, options in groups.items() if options]
