"""What a roll is: its dice, what the player says about it, and the rule that settles it."""

from collections.abc import Callable, Sequence
from typing import Any

from cards_data.base import in_words, signed
from cards_data.frozen import frozen
from tracker.asl.dice.ruling import Ruling
from tracker.errors import GameError


@frozen
class Tick:
    """Something that the app cannot know, such as terrain."""

    key: str
    label: str
    drm: int = 0
    group: str = ""
    """Ticks of one group exclude each other."""
    preset: bool = False

    @property
    def words(self) -> str:
        return f"{self.label} {signed(self.drm)}" if self.drm else self.label


def chosen(offered: Sequence[Tick], keys: Sequence[str] | None, subject: str) -> list[Tick]:
    """The ticks with these keys, or with None the presets."""
    ticks = [tick for tick in offered if (tick.preset if keys is None else tick.key in keys)]
    if unknown := sorted(set(keys or ()) - {tick.key for tick in ticks}):
        known = in_words(tick.key for tick in offered) or "nothing to tick"
        raise GameError(f'"{unknown[0]}" does not apply to {subject}, which has {known}.')
    for group in sorted({tick.group for tick in ticks} - {""}):
        if len(rivals := [tick.key for tick in ticks if tick.group == group]) > 1:
            raise GameError(f"Only one of {in_words(rivals)} can apply.")
    return ticks


def toggled(offered: Sequence[Tick], now: Sequence[str], tick: Tick) -> tuple[str, ...]:
    """The keys that are ticked once this one has been tapped."""
    rivals = [each.key for each in offered if each == tick or (tick.group and each.group == tick.group)]
    others = tuple(key for key in now if key not in rivals)
    return others if tick.key in now else (*others, tick.key)


@frozen
class NumberInput:
    """A figure that the player gives or may overrule."""

    label: str
    usual: range
    preset: int | None = None


@frozen
class DiceCheck:
    key: str
    title: str
    box: str
    """The key of the track whose box offers it. With none it is under the ID letter."""
    settle: Callable[[Ruling[Any]], None]
    """It is given a ruling of the vehicle or Gun whose check this is."""
    dice: int = 2
    ticks: tuple[Tick, ...] = ()
    number: NumberInput | None = None
    leader: bool = False
    """Whether an Armor Leader could change it."""
    refusal: str = ""
    """Why it makes no sense just now."""
    hint: str = ""
    """What the player is reminded of before he rolls."""
