"""What a roll is: its dice, what the player says about it, and the rule that settles it."""

from collections.abc import Callable
from dataclasses import dataclass

from tracker.asl.dice.ruling import Ruling


@dataclass(frozen=True)
class Tick:
    """Something that the app cannot know, such as terrain."""

    key: str
    label: str
    drm: int = 0
    group: str = ""
    """Ticks of one group exclude each other."""
    preset: bool = False


@dataclass(frozen=True)
class Number:
    """A figure that the player gives or may overrule."""

    label: str
    usual: range
    preset: int | None = None


@dataclass(frozen=True)
class Check:
    key: str
    title: str
    box: str
    """The key of the track whose box offers it. With none it is under the ID letter."""
    settle: Callable[[Ruling], None]
    dice: int = 2
    ticks: tuple[Tick, ...] = ()
    number: Number | None = None
    leader: bool = False
    """Whether an Armor Leader could change it."""
    refusal: str = ""
    """Why it makes no sense just now."""
