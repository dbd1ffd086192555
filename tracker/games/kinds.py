"""The table of games. What only some runs need is named as "module:name", and imported on first use."""

from cards_data.frozen import frozen
from tracker.asl import parts as asl
from tracker.coh import parts as coh
from tracker.core.parts import PartTypes
from tracker.core.state import Kind
from tracker.waterloo import parts as waterloo


@frozen
class GameKind:
    parts: PartTypes
    commands: str
    """The union of its commands."""
    check: str = ""
    """A function that raises ValueError for a sight whose parts do not fit together, if any can fail to."""


KINDS: dict[Kind, GameKind] = {
    "asl": GameKind(asl.PARTS, "tracker.asl.all_commands:AnyAslCommand", "tracker.asl.integrity:check_force"),
    "coh": GameKind(coh.PARTS, "tracker.coh.all_commands:AnyCohCommand", "tracker.coh.track:check_commanders"),
    "waterloo": GameKind(waterloo.PARTS, "tracker.waterloo.commands:AnyWaterlooCommand"),
}
