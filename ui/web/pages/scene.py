"""What a page is drawn from, and the actions that its keys can have."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from tracker.asl.dice.rolls import Roll
from tracker.asl.gunnery.shot import Aim
from tracker.core.command import Command
from tracker.core.history import Step
from tracker.core.state import Sight
from tracker.core.view import Choice, Option
from tracker.play.remote_taps import barred
from tracker.storage.own_cards import OwnCards
from ui.web.pages.nodes import Action, Node, group, key, plain
from ui.web.protocol import Place


def go(**place: object) -> Action:
    return {"go": place}


def do(command: Command) -> Action:
    """A roll first asks for its dice."""
    return {"open": {"roll": plain(command)}} if isinstance(command, Roll) else {"do": plain(command)}


def ask(title: str, now: str | int, command: Command, into: str, long: bool = False) -> Action:
    """Have one field of a command typed. If it holds a number, a number is asked for."""
    question = {"title": title, "text": str(now), "number": isinstance(now, int), "field": into, "long": long}
    return {"ask": {**question, "command": plain(command)}}


@dataclass
class Scene:
    sight: Sight
    seat: str
    place: Place
    own: OwnCards
    aims: dict[str, Aim]
    """Each vehicle's last, on this tablet."""
    history: Callable[[], Sequence[Step]]
    """Everybody's steps: only for a view that itself picks the viewer's."""
    _choosers: dict[tuple[str, ...], Callable[[], Node]] = field(default_factory=dict)
    _within: tuple[str, ...] = ()

    def opens(self, name: str, build: Callable[[], Node]) -> Action:
        """A chooser is built only when it is open. Its name must find it again after the game has changed."""
        self._choosers[path := (*self._within, name)] = build
        return {"open": {"path": path}}

    def chooser(self, path: tuple[str, ...]) -> Node | None:
        """None if the key that opened it is gone."""
        found = None
        for depth in range(1, len(path) + 1):
            self._within = path[:depth]
            if not (build := self._choosers.get(self._within)):
                return None
            found = build()
        return found

    def option(self, option: Option, stay: bool = False) -> Node:
        action = {**do(option.command), **({"stay": True} if stay else {})}
        return key(option.label, action, option.selected, option.tone * option.selected)

    def group(self, choice: Choice, *more: Node, stay: bool = False) -> Node | None:
        reasons = [barred(self.sight, option.command) for option in choice.options]
        keys = [self.option(option, stay) for option, why in zip(choice.options, reasons, strict=True) if not why]
        if reasons and not keys:
            return group(choice.title, [key(reasons[0], None, look="barred")])
        return group(choice.title, [*more, *keys], choice.hint)

    def groups(self, choices: Iterable[Choice], stay: bool = False) -> list[Node | None]:
        return [self.group(choice, stay=stay) for choice in choices]
