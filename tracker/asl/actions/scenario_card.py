"""The commands that write a scenario card: its number, length, texts, conditions, SAN and ELR."""

from collections.abc import Iterator
from typing import Literal

from tracker.asl.actions.set_track import AslCommand
from tracker.asl.model.scenario_card import GROUND, WEATHER, ScenarioCard, length_words
from tracker.asl.model.sides import side_named, side_with_id
from tracker.asl.parts import LAST_TURN, MOST_TEXTS, Ground, Weather
from tracker.core.command import Plan, Write
from tracker.core.parts import GAME, clean_name, clean_text
from tracker.core.state import Sight
from tracker.errors import GameError

SideFigure = Literal["san", "elr"]
HIGHEST: dict[SideFigure, int] = {"san": 9, "elr": 5}


class SetNumber(AslCommand):
    """No text takes the scenario's number away."""

    do: Literal["scenario-number"] = "scenario-number"
    number: str

    def plan(self, sight: Sight) -> Plan:
        number = clean_name(self.number, "A scenario") if self.number.strip() else None
        return Plan(f"Scenario number {number or 'cleared'}", [Write(GAME, "number", number)])


class SetLength(AslCommand):
    """With `half`, the last of the turns has only its first Player Turn (A3.9)."""

    do: Literal["scenario-length"] = "scenario-length"
    turns: int | None
    half: bool = False

    def plan(self, sight: Sight) -> Plan:
        if self.turns is None:
            return Plan("Length cleared", [Write(GAME, "turns"), Write(GAME, "half_turn")])
        if not 1 <= self.turns <= LAST_TURN:
            raise GameError(f"A scenario has from 1 to {LAST_TURN} turns, not {self.turns}.")
        writes = [Write(GAME, "turns", self.turns), Write(GAME, "half_turn", self.half or None)]
        return Plan(f"Turns: {length_words(self.turns, self.half)}", writes)


class WriteVictory(AslCommand):
    """No text takes the victory conditions away."""

    do: Literal["write-victory"] = "write-victory"
    text: str

    def plan(self, sight: Sight) -> Plan:
        text = clean_text(self.text, "The victory conditions")
        return Plan(f"Victory conditions {'written' if text else 'removed'}", [Write(GAME, "victory", text or None)])


class _WriteInList(AslCommand):
    """Add a text to a list, or replace one. No text takes that one away."""

    text: str
    replacing: str | None = None
    """The text as it stands. A place in the list could be another's by the time that this arrives."""

    def writing(self, sight: Sight, owner: str, part: str, what: str) -> Plan:
        text, texts = clean_text(self.text, f"A {what}"), list(sight.get(owner, part, ()))
        if self.replacing is None:
            texts.append(text)
        elif self.replacing in texts:
            texts[texts.index(self.replacing)] = text
        else:
            raise GameError(f"That {what} has just been changed or removed.")
        kept = tuple(filter(None, texts))
        if len(kept) > MOST_TEXTS:
            raise GameError(f"There can be {MOST_TEXTS} {what}s at most.")
        return Plan(f"{what.capitalize()} {'written' if text else 'removed'}", [Write(owner, part, kept or None)])


class WriteSpecialRule(_WriteInList):
    do: Literal["write-special-rule"] = "write-special-rule"

    def plan(self, sight: Sight) -> Plan:
        return self.writing(sight, GAME, "special_rules", "special rule")


class WriteCaption(_WriteInList):
    """Where some of a side's units set up or enter."""

    do: Literal["write-caption"] = "write-caption"
    side: str

    def plan(self, sight: Sight) -> Plan:
        return self.writing(sight, f"side:{side_with_id(sight, self.side).id}", "captions", "set-up caption")


class SetSideFigure(AslCommand):
    """A side's SAN or ELR. None takes it away."""

    do: Literal["side-figure"] = "side-figure"
    side: str
    figure: SideFigure
    number: int | None

    def plan(self, sight: Sight) -> Plan:
        side, name = side_with_id(sight, self.side), self.figure.upper()
        if self.number is not None and not 0 <= self.number <= HIGHEST[self.figure]:
            raise GameError(f"The {name} is from 0 to {HIGHEST[self.figure]}, not {self.number}.")
        label = f"{side.name}: {name} {'cleared' if self.number is None else self.number}"
        return Plan(label, [Write(f"side:{side.id}", self.figure, self.number)])


class SetWeather(AslCommand):
    """Several kinds of weather can apply at once."""

    do: Literal["set-weather"] = "set-weather"
    weather: Weather
    applies: bool

    def plan(self, sight: Sight) -> Plan:
        before = sight.get(GAME, "weather", ())
        after = tuple(key for key in WEATHER if (self.applies if key == self.weather else key in before))
        label = f"{WEATHER[self.weather]} {'on' if self.applies else 'off'}"
        return Plan(label, [Write(GAME, "weather", after or None)])


class SetGround(AslCommand):
    """None is firm ground."""

    do: Literal["set-ground"] = "set-ground"
    ground: Ground | None

    def plan(self, sight: Sight) -> Plan:
        return Plan(GROUND[self.ground] if self.ground else "Firm ground", [Write(GAME, "ground", self.ground)])


def card_commands(sight: Sight, card: ScenarioCard) -> Iterator[AslCommand]:
    """The commands that write whatever the card gives. Raises GameError if it names a side that the game lacks."""
    if card.number:
        yield SetNumber(number=card.number)
    if card.turns is not None:
        yield SetLength(turns=card.turns, half=card.half_turn)
    if card.victory:
        yield WriteVictory(text=card.victory)
    if card.ground:
        yield SetGround(ground=card.ground)
    yield from (WriteSpecialRule(text=text) for text in card.rules)
    yield from (SetWeather(weather=weather, applies=True) for weather in card.weather)
    for name, given in card.sides.items():
        side = side_named(sight, name).id
        yield from (WriteCaption(side=side, text=text) for text in given.captions)
        if given.san is not None:
            yield SetSideFigure(side=side, figure="san", number=given.san)
        if given.elr is not None:
            yield SetSideFigure(side=side, figure="elr", number=given.elr)
