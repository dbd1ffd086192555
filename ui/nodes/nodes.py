"""The general nodes. They name a role and a tone, never a pixel, a color or a CSS class.

`name` is the accessible name, by which tests find a node. No code branches on it.
"""

from typing import Literal

from cards_data.drawing.shapes import Drawing
from cards_data.frozen import frozen
from tracker.core.view import Tone
from ui.nodes.actions import Action, Fill

Shade = Tone | Literal["fair", "good", "best"]
"""A tone, or how welcome a result of the dice is."""


class Node:
    pass


# Content


@frozen
class Text(Node):
    """It wraps. With no words it takes no room."""

    text: str
    role: Literal["title", "heading", "lead", "body", "strong", "aside", "answer", "caution", "flag", "prompt"] = "body"
    """A `flag` stands in a box of its tone. A `prompt` has room for two lines, so that no key under it moves."""
    tone: Shade = "quiet"
    name: str = ""


@frozen
class Readout(Node):
    """A number or a word in large type, between its caption and its small print."""

    caption: str
    value: str
    detail: str = ""
    size: Literal["small", "large", "huge"] = "large"
    tone: Shade | None = None
    """With a tone it stands in a box."""
    name: str = ""
    action: Action | None = None


@frozen
class Picture(Node):
    art: Drawing | bytes
    """A line drawing, or a PNG or JPEG image."""
    name: str
    size: Literal["small", "large", "square"] = "large"
    """A `square` one, such as a QR code, is as high as there is width."""
    action: Action | None = None


@frozen
class Cell(Node):
    text: str
    detail: str = ""
    role: Literal["plain", "strong", "red", "muted", "struck"] = "plain"
    span: int = 1
    action: Action | None = None
    name: str = ""


@frozen
class Table(Node):
    """The first cell of a row is its label. A `list` is of words, which wrap. `figures` are centred."""

    heads: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    role: Literal["list", "figures"] = "list"
    widths: tuple[int, ...] = ()
    """Each column's share of the width, where the text should not decide that."""


# Input


@frozen
class Key(Node):
    """Without an action it is shown as unavailable, and keeps its place."""

    label: str
    action: Action | None
    detail: str = ""
    selected: bool = False
    tone: Shade = "note"
    """Its color while it is selected. A `tile` always has it."""
    role: Literal["plain", "primary", "faint", "tile", "letter", "field", "large"] = "plain"
    """`primary` is the way on, and `faint` a key that is seldom wanted. A `letter` is a counter's ID. A `field` is a
    setting, with `detail` as its caption; while selected it still wants an answer, and a `quiet` one is empty."""
    name: str = ""
    """The label, after its group's title, unless given."""
    widest: str = ""
    """Where the words change with the state: the longest that they can be, so that the key keeps its width."""
    repeats: bool = False
    """Every tap counts, however quick: + and −. Other keys ignore the second tap of a double tap."""


@frozen
class Die(Node):
    number: int
    shade: int = 0
    """From 0 (white) to 7 (black). `COLORED` is the colored die."""
    action: Action | None = None
    name: str = ""


COLORED = 5


@frozen
class KeyGroup(Node):
    """Keys in a line beside their title, on more lines if need be. The titles of neighbouring groups line up."""

    title: str
    keys: tuple[Key | Readout | Picture | Die | None, ...]
    """None leaves a place empty."""
    hint: str = ""
    across: int = 0
    """So many equal places to a line, which keeps each key still whatever it says. A phone may take fewer."""
    snug: bool = False
    """The keys are as wide as their words. The spare room stays empty, or goes to a boxed `Readout` before them."""
    tall: bool = False

    def name_of(self, key: Key) -> str:
        if key.name:
            return key.name
        return f"{self.title}: {key.label}" if self.title else key.label


@frozen
class Entry(Node):
    """A line of a list: a name over its particulars, and keys at its end."""

    title: str
    detail: str = ""
    keys: tuple[Key, ...] = ()
    action: Action | None = None
    tone: Shade = "quiet"
    nation: str = ""
    """Whose color marks its edge."""
    selected: bool = False
    small_print: str = ""
    name: str = ""
    heading: bool = False
    """It heads a page: its title is larger, and it has no box."""
    alarm: bool = False
    """Whether `detail` is a warning."""


@frozen
class Stepper(Node):
    """A number between − and +. Its keys are named after its title: "Other −"."""

    title: str
    value: str
    less: Action | None
    more: Action | None

    @property
    def group(self) -> KeyGroup:
        """What it is drawn as."""
        less = Key("−", self.less, name=f"{self.title} −", repeats=True)
        more = Key("+", self.more, name=f"{self.title} +", repeats=True)
        return KeyGroup(self.title, (less, Readout("", self.value, size="small", name=self.title), more), snug=True)


@frozen
class Dice(Node):
    """A key for each roll, which says what that roll would do: one row for a dr, or six by six for a DR.

    The colored die counts down, and the white one across. `ui.screens.keys.dice` makes one.
    """

    rows: tuple[tuple[Key, ...], ...]
    as_high_as_two: bool = False
    """For a dr among DRs. Except on a phone it takes their room, so that the keys around it keep their places."""


@frozen
class SearchField(Node):
    """Each keystroke sends `typed`. A screen has one at most, in the head of a pane."""

    text: str
    action: Action
    field: str
    placeholder: str = ""
    keys: tuple[Key, ...] = ()
    name: str = "Search"

    def typed(self, text: str) -> Fill:
        return Fill(self.action, self.field, text)


# Layout


@frozen
class Stack(Node):
    """Each under the last."""

    children: tuple[Node, ...]
    sheet: bool = False
    """On a white sheet of its own."""


@frozen
class Columns(Node):
    """Side by side, or each under the last where the page is narrow."""

    children: tuple[Node, ...]


@frozen
class Clusters(Node):
    """Small groups side by side, each under its title, on as many lines as they need."""

    title: str
    groups: tuple[KeyGroup, ...]


@frozen
class Tiles(Node):
    """Equal boxes, as many to a line as there is room for."""

    keys: tuple[Key, ...]
    size: Literal["small", "medium", "large"] = "medium"


@frozen
class LongList(Node):
    """Hundreds of rows, of which only those near the screen are drawn. It comes last, in a pane that is no sheet."""

    rows: tuple[Node, ...]


@frozen
class Divider(Node):
    """A rule, with room on both sides, that sets what follows apart."""
