"""What the scenario rules are called."""

from typing import Literal

from cards_data.base import dotted, signed
from tracker.asl.parts import Rules

RuleKey = Literal["inexperienced", "shortage", "winter", "breakdown", "morale"]
NAMES: dict[RuleKey, str] = {
    "inexperienced": "Inexperienced",
    "shortage": "Ammo Shortage",
    "winter": "Extreme Winter",
    "breakdown": "B#",
    "morale": "Morale",
}
EXPLANATION = (
    "Inexperienced crews have a built-in 6+1 leader (D3.45). An Ammunition Shortage circles the B# and takes 1 off it "
    "and off Depletion Numbers (A19.131). Extreme Winter lowers B# and X# by 1 for Russians before April 1941, "
    "and by 2 for the Axis, Finns excepted, before April 1942 (E3.741)."
)
ADJUSTMENTS = {"breakdown": (-3, -2, -1, 0, 1), "morale": (-2, -1, 0, 1, 2)}


def rule_words(rules: Rules) -> str:
    """Such as "Ammo Shortage · B# −1"."""
    chosen = ((key, getattr(rules, key)) for key in NAMES)
    return dotted(*(setting_words(key, value) for key, value in chosen if value))


def setting_words(key: RuleKey, value: bool | int) -> str:
    """One scenario rule in words: its name, with its adjustment or "off"."""
    if key in ADJUSTMENTS:
        return f"{NAMES[key]} {signed(value)}"
    return NAMES[key] if value else f"{NAMES[key]} off"
