"""The parts of a Conflict of Heroes game, and the type of each. This table is the stored format."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt

from cards_data.base import Frozen
from tracker.parts import GAME, Count, Name, PartTypes

MOST_CAPS = 99

Caps = Annotated[StrictInt, Field(ge=0, le=MOST_CAPS)]
EditionKey = Literal["sos1", "atb-sos", "atb1", "2nd", "3rd"]


class Loss(Frozen):
    """A destroyed unit. Trucks and wagons do not count."""

    counts: StrictBool


PARTS: PartTypes = {
    GAME: {"edition": EditionKey, "round": Count},
    "commander": {"name": Name, "place": Count, "allowance": Caps, "caps": Caps, "losses": tuple[Loss, ...]},
}
