"""What the scenario rules are called, and what they and the special rules mean for one vehicle."""

import re
from typing import Literal

from cards_data.base import DOT, dotted, signed
from cards_data.notes import OwnNotes
from cards_data.ordnance.schema import CardType
from tracker.asl.model.breakdown import limits, standing_cuts
from tracker.asl.model.crew import INEXPERIENCED, crew_morale
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.parts import Rules
from tracker.core.parts import GAME
from tracker.core.state import Sight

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


def rule_effects(vehicle: Piece, with_breakdown: bool = True) -> list[str]:
    """What its scenario rules come to, such as "morale 9" and "B11 X12". A figure that no source gives stays "+1"."""
    rules, effects = vehicle.rules, []
    if rules.inexperienced and isinstance(vehicle, Vehicle):
        effects.append(f"Inexperienced, {INEXPERIENCED.name}")
    if rules.morale and isinstance(vehicle, Vehicle):
        effects.append(f"morale {crew_morale(vehicle) or signed(rules.morale)}")
    if rules.shortage:
        effects.append(NAMES["shortage"])
    if rules.winter:
        effects.append(NAMES["winter"])
    if with_breakdown and (rules.breakdown or rules.winter):
        main, cuts = vehicle.today.main, standing_cuts(vehicle, "no")
        if main and main.breakdown and cuts:
            effects.append(limits(main.breakdown, cuts, low_ammo=False).label or "no breakdown")
        elif rules.breakdown:
            effects.append(setting_words("breakdown", rules.breakdown))
    return effects


def clipped(text: str, longest: int) -> str:
    """The text on one line, cut at a word if it is too long."""
    line = " ".join(text.split())
    return line if len(line) <= longest else f"{line[: longest + 1].rsplit(' ', 1)[0].removesuffix(DOT.rstrip())}…"


def special_rule_lines(sight: Sight, naming: str = "", longest: int = 200) -> list[str]:
    """The special rules in brief, as "SSR 2: …". With `naming`, only those that have this type's name."""
    name = rf"(?i)(?<![\w/-]){re.escape(naming)}s?(?![\w/(-])"
    rules = enumerate(sight.get(GAME, "special_rules", ()), 1)
    return [f"SSR {n}: {clipped(rule, longest)}" for n, rule in rules if not naming or re.search(name, rule)]


def own_note_lines(card: CardType, own: OwnNotes) -> list[str]:
    """The player's note on this type, in brief, or nothing."""
    note = own.get(card.id)
    return [f"Your note: {clipped(note, 200)}"] if note else []
