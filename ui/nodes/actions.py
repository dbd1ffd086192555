"""What a key does. An action is data, and `App.perform` is the only code that interprets one.

Every action closes the open panel, except `Open`, `Stay`, `Explain` and `Dismiss`.
"""

from collections.abc import Callable
from typing import ClassVar, Literal, TypeVar, dataclass_transform

from cards_data.frozen import frozen
from tracker.core.command import Command
from ui.nodes.routes import Page, Popup, public_name

Reading = Literal["text", "number", "month"]
"""What typed text is taken for."""


class Action:
    pass


class Request(Action):
    """Work outside a game, such as deleting one or making a PDF."""

    topic: ClassVar[str]
    """The module of `ui.app.requests` that handles it. It is imported on first use."""
    for_guests: ClassVar[bool] = False


ACTIONS: dict[str, type[Action]] = {}
"""By `public_name`."""

_Action = TypeVar("_Action", bound=type[Action])
_Request = TypeVar("_Request", bound=type[Request])


@dataclass_transform(frozen_default=True)
def _action(cls: _Action) -> _Action:
    ACTIONS[public_name(cls)] = cls
    return frozen(cls)


@dataclass_transform(frozen_default=True)
def request(topic: str, guests: bool = False) -> Callable[[_Request], _Request]:
    """Declare a request, as a frozen dataclass. `App` refuses it to a guest unless `guests` is true."""

    def declare(cls: _Request) -> _Request:
        cls.topic, cls.for_guests = topic, guests
        return _action(cls)

    return declare


@_action
class Do(Action):
    """Make a step. One tap makes one at most."""

    command: Command
    quiet: bool = False
    """Put up no notice of what happened, since the page shows that itself."""
    turned: bool = False
    """A refusal faces the player across the table."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "command", self.command.without_new_ids())


@_action
class ReverseStep(Action):
    kind: Literal["undo", "redo"]
    step: str
    """The id of the step that the key named. If another is next by now, nothing is done."""


@_action
class Go(Action):
    """Show a page in place of the present one."""

    route: Page


@_action
class Push(Action):
    """Show a page over the present one, to which `Back` returns."""

    route: Page


@_action
class Back(Action):
    """Return to the page beneath, or else to the game's first page."""


@_action
class Open(Action):
    """Show a panel, in place of any that is open."""

    route: Popup


@_action
class Close(Action):
    """Close the panel or the question."""


@_action
class Stay(Action):
    """Do something, and leave the panel open."""

    action: Action


@_action
class Then(Action):
    """Do `first` and, unless that is refused, `second`."""

    first: Action
    second: Action


@_action
class Ask(Action):
    """Have text typed. OK sends `answered`; if that is refused, the question stays open."""

    question: str
    action: Action
    field: str
    """Where in `action` the text goes, such as "command.name"."""
    text: str = ""
    """What the field holds to begin with."""
    hint: str = ""
    long: bool = False
    reads: Reading = "text"

    def answered(self, text: str) -> "Fill":
        return Fill(self.action, self.field, text, self.reads)


@_action
class Fill(Action):
    """Do an action with typed text in one of its fields."""

    action: Action
    field: str
    text: str
    reads: Reading = "text"


@_action
class Throw(Action):
    """Do an action with `count` random dice added to the tuple in one of its fields, such as "command.dice"."""

    action: Action
    field: str
    count: int


@_action
class Remember(Action):
    """Keep a setting of this device for this game, such as who sits across the table. `Scene.setting` reads it."""

    name: str
    value: str


@_action
class Explain(Action):
    """Spell out the abbreviations in some text."""

    text: str


@_action
class Tell(Action):
    """Put up a notice: a headline, and the lines under it."""

    lines: tuple[str, ...]


@_action
class Dismiss(Action):
    """Take the notice away."""


@_action
class Download(Action):
    """A guest fetches a file from one of the host's download routes. His browser does this, not `App`."""

    address: str


def only_navigates(action: Action) -> bool:
    """Whether the action can change nothing but what this device shows."""
    if isinstance(action, Then):
        return only_navigates(action.first) and only_navigates(action.second)
    if isinstance(action, Stay | Fill | Throw):
        return only_navigates(action.action)
    return not isinstance(action, Do | ReverseStep | Request)
