"""What a list says of the scenario itself: its name, date, theater, length, rules, SAN and ELR."""

import re
from dataclasses import dataclass, field, replace

from tracker.asl.actions.scenario_card import HIGHEST
from tracker.asl.model.scenario_card import ScenarioCard, SideOnCard
from tracker.asl.parts import LAST_TURN, MOST_TEXTS
from tracker.core.parts import LONGEST_TEXT
from tracker.imports.details import Detail
from tracker.imports.order import tidy

_RULE = re.compile(
    r"(?:(?P<victory>victory conditions?|(?-i:VC))|(?:scenario )?special rules?|(?-i:SSRs?|SBRs?)|balance|house rules?)"
    r"(?: ?#?[0-9]{1,2})?\s*(?:$|[:.)–-]\s*(?P<text>.*))",
    re.IGNORECASE,
)
_LENGTH = re.compile(
    r"(?i)(?:(?:game )?length[: ]+)?([0-9]{1,2})(\.5|,5| ?½| 1/2)? (?:game )?turns\.?"
    r"|turns ?[:=] ?([0-9]{1,2})(\.5| ?½)?"
)
_NUMBER = re.compile(r"(?:ASL )?(?:Scenario|ASL) [A-Z]{0,4} ?[0-9]{1,3}", re.IGNORECASE)


def rule_label(line: str) -> tuple[bool, str] | None:
    """For "SSR 2: …" or "Victory Conditions": whether it is the latter kind, and the words after the label."""
    match = _RULE.fullmatch(line)
    return (bool(match["victory"]), match["text"] or "") if match else None


@dataclass
class CardFacts:
    """Gathers a scenario card. Each method returns what the words became, or nothing if it could not use them."""

    card: ScenarioCard = field(default_factory=ScenarioCard)

    def take_rule(self, text: str, is_victory: bool, runs_on: bool = False) -> str:
        """Keep a special rule or a victory condition. With `runs_on` it goes on from the last."""
        rules, text = self.card.rules, tidy(text, LONGEST_TEXT + 1)
        if is_victory:
            text = f"{self.card.victory} {text}".strip()
        elif runs_on and rules:
            rules, text = rules[:-1], f"{rules[-1]} {text}"
        if len(text) > LONGEST_TEXT or len(rules) >= MOST_TEXTS:
            return ""
        self.card = replace(self.card, victory=text) if is_victory else replace(self.card, rules=(*rules, text))
        return "Victory conditions" if is_victory else "A special rule"

    def take_length_or_number(self, line: str) -> str:
        """Reads "6½ turns" or "ASL 23", if that is all of the line."""
        if _NUMBER.fullmatch(line):
            self.card = replace(self.card, number=tidy(line))
            return "The scenario's number"
        if match := _LENGTH.fullmatch(line):
            half = bool(match[2] or match[4])
            turns = int(match[1] or match[3]) + (1 if half else 0)
            if 1 <= turns <= LAST_TURN:
                self.card = replace(self.card, turns=turns, half_turn=half)
                return "The scenario's length"
        return ""

    def take_figure(self, detail: Detail, side: str) -> str:
        """Give a side the SAN or ELR of a detail."""
        said, is_san = self.card.sides.get(side, SideOnCard()), detail.text.startswith("SAN")
        if not side or detail.number > HIGHEST["san" if is_san else "elr"]:
            return ""
        said = replace(said, san=detail.number) if is_san else replace(said, elr=detail.number)
        self.card = replace(self.card, sides={**self.card.sides, side: said})
        return f"{detail.text[:3]} {detail.number}"
