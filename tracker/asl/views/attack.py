"""What every kind of attack has in common: the roll that it is at, with its figures and what each throw would do."""

from collections.abc import Callable, Mapping
from dataclasses import field
from typing import Literal

from cards_data.frozen import frozen
from tracker.asl.dice.die import throws
from tracker.asl.dice.hits import Harm
from tracker.asl.dice.rolls import Roll, check_named
from tracker.asl.gunnery.armor import FACINGS, Facing
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.statuses import FATE
from tracker.asl.views.dice_pad import pad
from tracker.asl.views.tiles import tile_view
from tracker.core.command import Command
from tracker.core.state import Sight
from tracker.core.view import Tone

Worth = Literal["gone", "quiet", "fair", "good", "best", "warn", "bad"]
"""How welcome a throw is: of no use, neutral, three degrees of success, and two of trouble."""
Throw = tuple[int, ...]


@frozen
class Outcome:
    """What one throw would do, in words that fit a small cell."""

    words: str
    worth: Worth = "gone"
    more: str = ""


@frozen
class Reading:
    """One of the figures that answer the player's question."""

    caption: str
    value: str


@frozen
class AttackRoll:
    prompt: str
    readings: tuple[Reading, ...]
    command: Command | None = None
    """It has a field `dice`, still empty. None while the roll cannot be made, which `prompt` explains."""
    count: int = 2
    outcomes: Mapping[Throw, Outcome] = field(default_factory=dict)
    """By the dice, the colored one first."""
    remarks: tuple[str, ...] = ()
    alarm: bool = False
    """Whether `prompt` says that the attack is against the rules."""


HARMS: dict[Harm, Outcome] = {
    "burning": Outcome("burns", "best"),
    "wreck": Outcome("wreck", "good"),
    "immobilized": Outcome("immob.", "warn"),
    "shock": Outcome("Shock", "warn"),
    "stun": Outcome("Stun", "warn"),
    "possible-shock": Outcome("Shock?", "fair"),
    "none": Outcome("nothing"),
    "dud": Outcome("dud"),
}
_TONES: dict[str, Tone] = {"stopped": "bad", "trouble": "warn", "gone": "gone", "waiting": "gone"}
_TARGET_WORDS = {
    ("shock", "shock"): "shock",
    ("shock", "uk"): "UK",
    ("abandoned", "yes"): "aband.",
    ("mobility", "immobilized"): "immob.",
    ("stun", "stun"): "stun",
    ("stun", "stun-recall"): "STUN",
    ("recall", "yes"): "recall",
    ("broken", "yes"): "broken",
    ("manned", "none"): "no crew",
    ("carriage", "hooked"): "in tow",
    ("carriage", "portee"): "portee",
    ("carriage", "limbered"): "limb.",
    ("carriage", "dismantled"): "dm",
    ("mobility", "bogged"): "bog",
    ("mobility", "mired"): "mired",
    ("ma", "disabled"): "no MA",
    ("ma", "malfunctioned"): "malf",
    ("hull_down", "yes"): "HD",
    ("motion", "yes"): "Motion",
    ("fate", "wreck"): "wreck",
    ("fate", "burning"): "wreck",
    ("concealed", "yes"): "?",
    ("fate", "eliminated"): "lost",
    ("fate", "exited"): "exited",
    ("fate", "left"): "left",
    ("fate", "offboard"): "to come",
}


def every_throw(count: int, outcome: Callable[[Throw], Outcome]) -> dict[Throw, Outcome]:
    """The outcome of each way that one die or two can fall."""
    return {dice: outcome(dice) for dice in throws(count)}


def brief_status(vehicle: Piece) -> tuple[str, Tone]:
    """The one word that matters most about a vehicle in a fight, if any, and how loud its tile is."""
    tone = _TONES.get(tile_view(vehicle).look, "quiet")
    if not vehicle.in_play:
        return _TARGET_WORDS.get((FATE.key, vehicle.state(FATE.key)), ""), tone
    words = (word for (track, value), word in _TARGET_WORDS.items() if vehicle.state(track) == value)
    word = next(words, "")
    return (word, tone) if word else ("hidden" if vehicle.hidden else "", "quiet")


def armor_by_facing(vehicle: Vehicle) -> dict[Facing, str]:
    """Such as "hull 8 / turret 6". A star is no armor, as on the counters."""
    armor = vehicle.today.card.armor
    if not armor:
        return dict.fromkeys(FACINGS, "unarmored")
    words = {}
    for facing in FACINGS:
        factors = (getattr(place, facing) for place in (armor.hull, armor.turret))
        hull, turret = ("★" if factor is None else factor for factor in factors)
        words[facing] = f"hull {hull} / turret {turret}"
    words["rear"] = f"{hull} / {turret}, TK +1"
    return words


def follow_up_roll(sight: Sight, roll: Roll) -> AttackRoll:
    """A roll that an attack has brought on its target, such as the Immobilization TC or crew survival."""
    vehicle, view = roll.subject(sight), pad(sight, roll)
    outcomes = {dice: Outcome(each.words, each.tone, each.more) for dice, each in view.results.items()}
    passing = max((sum(dice) for dice, each in view.results.items() if each.tone == "good"), default=None)
    status = vehicle.value(FATE).label if vehicle.gone else brief_status(vehicle)[0] or "hit"
    readings = Reading(vehicle.name, status), Reading("Needs", str(passing or "–"))
    prompt = f"{check_named(vehicle, roll.check).title}: tap the dice that were rolled."
    return AttackRoll(
        prompt, readings, roll, view.dice, outcomes, (view.modifiers, view.odds, view.hint, *view.cautions)
    )
