"""The arithmetic of a battle. The results table is the player's own: no source gave it."""

from math import ceil
from typing import Literal

from cards_data.base import Frozen
from cards_data.frozen import frozen
from tracker.waterloo.parts import Factors
from tracker.waterloo.records import Defaults

Ground = Literal["clear", "hilltop", "river", "two rivers"]
BattleResult = Literal["A elim", "A back 2", "Exchange", "D back 2", "D elim"]


@frozen
class GroundRuling:
    label: str
    detail: str
    doubled: bool
    reason: str


GROUNDS: dict[Ground, GroundRuling] = {
    "clear": GroundRuling(
        "Clear terrain",
        "any attacker",
        False,
        "Not doubled: at least one attacker is in clear terrain (IV.C, V.A).",
    ),
    "hilltop": GroundRuling(
        "Hilltop",
        "all on its slope",
        True,
        "Doubled: the defender is on a hilltop, and every attacker on that hill's slope, river or not (IV.E).",
    ),
    "river": GroundRuling(
        "From a river",
        "all on the river",
        True,
        "Doubled: every attacker is on a river hex, and the defender is not (implied by V.A).",
    ),
    "two rivers": GroundRuling(
        "Two rivers", "each on his own", False, "Not doubled: the defender is on a different river (IV.D)."
    ),
}


class Battle(Frozen):
    attack: Factors = 0
    defense: Factors = 0
    """As printed, before any doubling."""
    ground: Ground = "clear"

    @property
    def doubled(self) -> bool:
        return GROUNDS[self.ground].doubled

    @property
    def final_defense(self) -> int:
        return 2 * self.defense if self.doubled else self.defense


@frozen
class BattleOdds:
    column: str
    """Such as "3-1"."""
    remark: str = ""


def odds(battle: Battle, defaults: Defaults) -> BattleOdds | None:
    """None until both sides have factors."""
    attack, defense, longest = battle.attack, battle.final_defense, defaults.longest_odds
    if not (attack and defense):
        return None
    larger, smaller = max(attack, defense), min(attack, defense)
    if defaults.rounding == "nearest":
        ratio = (2 * larger + smaller) // (2 * smaller)
    elif attack >= defense:
        ratio = larger // smaller
    else:
        ratio = ceil(larger / smaller)
    if attack >= defense and ratio > longest:
        return BattleOdds(f"{longest}-1", f"{ratio}-1 is past the table's last column.")
    if attack >= defense:
        return BattleOdds(f"{ratio}-1")
    if ratio > longest:
        return BattleOdds(f"1-{longest}", f"1-{ratio} is below the table: see your rules for whether it may be fought.")
    return BattleOdds(f"1-{ratio}")


@frozen
class Exchange:
    """The weaker side loses all, and the stronger from `least` to `most`, as its units allow."""

    attacker_is_stronger: bool
    least: int
    most: int


def exchange(battle: Battle, defaults: Defaults) -> Exchange:
    """Which side an Exchange eliminates, and the least and most factors that the other may lose."""
    weight = 2 if battle.doubled and defaults.doubled_in_exchange else 1
    if battle.attack >= weight * battle.defense:
        return Exchange(True, weight * battle.defense, battle.attack)
    return Exchange(False, ceil(battle.attack / weight), battle.defense)
