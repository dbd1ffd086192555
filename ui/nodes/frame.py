"""The nodes that frame a screen: its bar and panes, and what lies over them."""

from typing import Literal

from cards_data.frozen import frozen
from ui.nodes.actions import Action, Ask
from ui.nodes.nodes import Entry, Key, Node


@frozen
class Bar(Node):
    title: str
    detail: str = ""
    menu: Action | None = None
    back: Action | None = None
    """In place of the menu."""
    keys: tuple[Key, ...] = ()
    undo: Key | None = None
    redo: Key | None = None
    alarm: bool = False
    """Whether `detail` is bad news."""
    name: str = "Title"


@frozen
class Pane(Node):
    """A part of the screen that scrolls by itself. Panes lie side by side, or in order down an upright screen."""

    key: str
    """What it shows. Under a new key it starts from the top."""
    children: tuple[Node, ...]
    head: tuple[Node, ...] = ()
    """These stay in sight above the rest."""
    sheet: bool = True
    """On white."""
    width: Literal["rest", "column", "half", "side", "dock"] = "rest"
    """A `column` is centred, and no wider than is good to read. A `dock` is a little narrower than a `side`."""
    upright: Literal["rest", "needed", "third", "half"] = "rest"
    """Its height on an upright screen."""
    close: Action | None = None
    """A phone has no room for a `dock`. It shows one only while it has this way to close it, over the other pane."""
    centred: bool = False
    """Where there is room to spare, some of it goes above."""
    turned: bool = False
    """Upside down, for the player across the table."""


@frozen
class Panel(Node):
    """It opens beside the key that was tapped. A tap outside closes it and does nothing else."""

    title: str
    children: tuple[Node, ...]
    lead: tuple[str, ...] = ()
    """Read before the keys."""
    width: Literal["fitted", "wide", "dock"] = "fitted"
    """A `dock` lies along the edge of the screen that is farthest from the finger."""
    turned: bool = False
    holds_news: bool = False
    """What the last step did is told at its foot, where a notice would lie over its keys."""
    explain: Action | None = None
    """For the key that spells out its abbreviations. `App` sets it."""


@frozen
class Notice(Node):
    """A few words over the screen. It never blocks play, and the next tap takes it away."""

    headline: str
    lines: tuple[str, ...] = ()
    warning: bool = False
    turned: bool = False
    name: str = "Notice"


@frozen
class Banner(Node):
    """A warning that takes room of its own, and stays for as long as it is true."""

    text: str
    key: Key | None = None
    name: str = "Warning"


@frozen
class Screen(Node):
    bar: Bar | None
    panes: tuple[Pane, ...]
    rail: tuple[Entry, ...] = ()
    """The list of pages, at the side or along the top."""
    strip: tuple[Key, ...] = ()
    """The keys along the foot."""
    notice_at_top: bool = False
    """For a page whose foot is full of keys and whose top is not."""
    notice_aside: bool = False
    """For a page whose left edge has the keys that are least wanted."""

    # A page leaves the rest to `App`.
    panel: Panel | None = None
    question: Ask | None = None
    notice: Notice | None = None
    banner: Banner | None = None
