"""The parts of an ASL game, and the type of each. This table is the stored format."""

from pydantic import StrictBool

from cards_data.dates import Month, Theater
from cards_data.editing.overrides import Override
from cards_data.schema import CardId, VehicleType
from tracker.parts import GAME, Count, Id, Letter, Name, PartTypes

PARTS: PartTypes = {
    GAME: {"date": Month, "theater": Theater},
    "side": {"name": Name, "place": Count, "elite": StrictBool},
    "card": {"type": VehicleType, "changes": tuple[Override, ...], "elite.": StrictBool},
    "vehicle": {"card": CardId, "side": Id, "letter": Letter, "place": Count, "elite": StrictBool, "track.": str},
}
