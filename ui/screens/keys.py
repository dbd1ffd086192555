"""Keys for the pieces that tracker's views are made of."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from tracker.core.command import Command
from tracker.core.view import Choice, Option
from ui.nodes.actions import Action, Ask, Close, Do, Reading, Stay
from ui.nodes.nodes import Dice, Key, KeyGroup
from ui.screens.scene import Scene

DONE = KeyGroup("", (Key("Done", Close()),))
"""The foot of a panel that stays open."""

Doing = Callable[[Command], Action]


def staying(command: Command) -> Action:
    """Give a command, and leave the panel open."""
    return Stay(Do(command))


def barred(scene: Scene, command: Command) -> str:
    """Why this device may not give the command, or nothing."""
    return command.barred(scene.sight) if scene.guest else ""


def option_key(option: Option, doing: Doing = Do) -> Key:
    return Key(option.label, doing(option.command), selected=option.selected, tone=option.tone)


def choice_group(scene: Scene, choice: Choice, *more: Key, doing: Doing = Do) -> KeyGroup:
    """A key for each option that this device may choose, and then `more`. With none, the group says why."""
    reasons = [barred(scene, option.command) for option in choice.options]
    keys = [option_key(option, doing) for option, reason in zip(choice.options, reasons, strict=True) if not reason]
    if reasons and not keys:
        return KeyGroup(choice.title, more, reasons[0])
    return KeyGroup(choice.title, (*keys, *more), choice.hint)


def choice_groups(scene: Scene, choices: Iterable[Choice], doing: Doing = Do) -> tuple[KeyGroup, ...]:
    return tuple(choice_group(scene, choice, doing=doing) for choice in choices)


def typing(question: str, now: str | int, command: Command, field: str, long: bool = False) -> Ask:
    """Have one field of a command typed. If it holds a number, a number is asked for."""
    reads: Reading = "number" if isinstance(now, int) else "text"
    return Ask(question, Do(command), f"command.{field}", str(now), long=long, reads=reads)


def dice(count: int, key_for: Callable[[tuple[int, ...]], Key]) -> Dice:
    """The grid for one die or two. `key_for` is given the dice, colored first. Its keys get names like "DR 3,4"."""
    faces = range(1, 7)
    if count == 1:
        return Dice((tuple(replace(key_for((face,)), name=f"dr {face}") for face in faces),))
    rows = []
    for colored in faces:
        rows.append(tuple(replace(key_for((colored, white)), name=f"DR {colored},{white}") for white in faces))
    return Dice(tuple(rows))
