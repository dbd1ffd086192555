"""The fitted node for the players' track sheets: numbered spaces with markers on them, and keys round those."""

from typing import Literal

from cards_data.frozen import frozen
from tracker.core.view import Tone
from ui.nodes.actions import Action
from ui.nodes.nodes import Node


@frozen
class SheetKey(Node):
    """A box of the sheet. Without an action it only shows its words."""

    name: str
    label: str
    detail: str = ""
    action: Action | None = None
    tone: Tone = "quiet"
    role: Literal["plain", "wide", "number", "result", "primary"] = "plain"
    """It decides the width, which never follows the words. A `number` is one of a row that stands in for a track, a
    `result` says what a die came to, and `primary` is the way on."""
    repeats: bool = False


@frozen
class SheetSpace(Node):
    """A printed space, and what lies on it."""

    name: str
    label: str
    text: str
    """What lies here, in words."""
    shorter: tuple[str, ...]
    """Ever shorter wordings of `text`, for a narrow space."""
    action: Action | None
    marker: bool = False
    covered: bool = False
    """By a counter."""
    start: bool = False
    beyond: bool = False
    """Past the start, where the marker seldom goes."""


@frozen
class PlayerSheet(Node):
    side: int
    """0 or 1. Allies have one color, and lie together."""
    count: SheetKey
    """The main track's number, in large type."""
    about: SheetKey
    facts: tuple[str, ...]
    """The parts of `about.detail`. Where they do not all fit, the first go."""
    keys: tuple[SheetKey, ...]
    corner_keys: tuple[SheetKey, ...]
    """These stay on the first line, however narrow the sheet."""
    track: tuple[SheetSpace, ...]
    second_line: tuple[SheetKey | SheetSpace, ...]
    last_keys: tuple[SheetKey, ...]


@frozen
class SheetNews(Node):
    """What must stay in sight: the count of rounds, and how the game stands."""

    counter: SheetKey
    status: SheetKey


@frozen
class TrackSheet(Node):
    """Every player's sheet, and a strip that they share. It is alone in its pane, and fills it."""

    sheets: tuple[PlayerSheet, ...]
    news: SheetNews
    keys: tuple[SheetKey, ...]
    far_sheets: tuple[PlayerSheet, ...] = ()
    """Upside down above the strip, for those across the table."""
    far_news: SheetNews | None = None
