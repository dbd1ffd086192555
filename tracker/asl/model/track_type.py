"""What a track is: one thing about a vehicle that can change, and the values that it takes."""

from functools import cached_property

from cards_data.frozen import frozen
from tracker.core.view import Tone

ABOARD = "Aboard"
"""The column of the tracks for what a vehicle carries or tows."""


@frozen
class Value:
    key: str
    label: str
    tone: Tone = "quiet"
    short: str | None = None
    """What the box shows, if not the label. Empty shows the track's figure."""


@frozen
class Track:
    key: str
    title: str
    values: tuple[Value, ...]
    """The first is the default. With none, the box only shows a figure that never changes."""
    figure: str = "–"
    """What the box shows while all is normal."""
    hint: str = ""
    column: str = ""
    """Tracks that name the same column share a box."""
    aliases: tuple[str, ...] = ()
    letters: tuple[str, ...] = ()
    secret: bool = False
    speaks_for_itself: bool = False
    """Whether a value is clear without the title: "Bogged" is, "Lost" is not."""
    rare: bool = False
    """Out of sight until it is used, or until the players ask for its column."""
    only_with: str = ""
    """The key of a track that must be off its default for this one to apply."""

    @cached_property
    def part(self) -> str:
        """The name under which a vehicle stores this track."""
        return f"track.{self.key}"

    def value(self, key: str | None) -> Value | None:
        return next((value for value in self.values if value.key == key), None)

    def text(self, value: Value) -> str:
        return value.label if value.short is None else value.short or self.figure
