"""What a scenario card says besides its name, date and forces. All of it is public, and its texts are plain."""

from collections.abc import Mapping
from dataclasses import field

from cards_data.frozen import frozen
from tracker.asl.parts import Ground, Weather
from tracker.core.parts import GAME
from tracker.core.state import Sight

WEATHER: dict[Weather, str] = {
    "overcast": "Overcast",
    "rain": "Rain",
    "fog": "Fog or mist",
    "gusts": "Gusts",
    "falling-snow": "Falling Snow",
    "night": "Night",
}
GROUND: dict[Ground, str] = {"soft": "Soft ground", "mud": "Mud", "snow": "Ground Snow", "deep-snow": "Deep Snow"}


@frozen
class SideOnCard:
    san: int | None = None
    elr: int | None = None
    captions: tuple[str, ...] = ()
    """Where its units set up or enter."""


@frozen
class ScenarioCard:
    number: str = ""
    """Such as "ASL 23" or "J1". The scenario's name is the game's."""
    turns: int | None = None
    half_turn: bool = False
    """Whether the last of the turns ends after its first Player Turn: 7 turns with a half turn are "6½"."""
    victory: str = ""
    rules: tuple[str, ...] = ()
    weather: tuple[Weather, ...] = ()
    ground: Ground | None = None
    sides: Mapping[str, SideOnCard] = field(default_factory=dict)
    """By the side's name."""


def scenario_card(sight: Sight) -> ScenarioCard:
    """The game's scenario card. What nobody has given is empty or None."""
    sides = {
        sight.get(owner, "name"): SideOnCard(
            sight.get(owner, "san"), sight.get(owner, "elr"), sight.get(owner, "captions", ())
        )
        for owner in (f"side:{key}" for key in sight.ids("side"))
    }
    return ScenarioCard(
        number=sight.get(GAME, "number", ""),
        turns=sight.get(GAME, "turns"),
        half_turn=sight.get(GAME, "half_turn", False),
        victory=sight.get(GAME, "victory", ""),
        rules=sight.get(GAME, "special_rules", ()),
        weather=sight.get(GAME, "weather", ()),
        ground=sight.get(GAME, "ground"),
        sides=sides,
    )


def length_words(turns: int, half_turn: bool) -> str:
    """Such as "10", or "6½" for seven turns of which the last is a half."""
    return f"{turns - 1 or ''}½" if half_turn else str(turns)
