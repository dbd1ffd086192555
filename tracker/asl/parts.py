"""The parts of an ASL game, and the type of each. These tables are the stored format."""

from functools import lru_cache
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StrictBool, StrictInt

from cards_data.base import Frozen
from cards_data.dates import Month, Theater
from cards_data.editing.overrides import Override
from cards_data.ordnance.schema import GunType
from cards_data.schema import CardId, VehicleType
from tracker.core.parts import GAME, Count, Id, Letter, LongText, Name, PartTypes, Text, part_family

LAST_TURN, MOST_POINTS, MOST_TEXTS = 99, 9999, 99

Turn = Annotated[StrictInt, Field(ge=1, le=LAST_TURN)]
Points = Annotated[StrictInt, Field(ge=-MOST_POINTS, le=MOST_POINTS)]
Adjustment = Annotated[StrictInt, Field(ge=-6, le=6)]
Phase = Literal["RPh", "PFPh", "MPh", "DFPh", "AFPh", "RtPh", "APh", "CCPh"]
MarkerKey = Literal["hatch", "motion", "hull_down", "acquisition", "fired", "pin"]
Weather = Literal["overcast", "rain", "fog", "gusts", "falling-snow", "night"]
Ground = Literal["soft", "mud", "snow", "deep-snow"]
San = Annotated[StrictInt, Field(ge=0, le=9)]
"""No more than 7 on a scenario card, but night raises it (A14.1). Below 2 a side has no Sniper."""
Elr = Annotated[StrictInt, Field(ge=0, le=5)]
Texts = Annotated[tuple[LongText, ...], Field(min_length=1, max_length=MOST_TEXTS)]


class Clock(Frozen):
    turn: Turn
    half: Annotated[StrictInt, Field(ge=1, le=2)]
    """Which Player Turn of the Game Turn."""
    phase: Phase

    @property
    def player_turn(self) -> int:
        """Counted through the whole game, from 1."""
        return 2 * self.turn + self.half - 2


class Rules(Frozen):
    """Scenario rules. None leaves a rule to the card, or to the side."""

    inexperienced: StrictBool | None = None
    shortage: StrictBool | None = None
    winter: StrictBool | None = None
    breakdown: Adjustment | None = None
    morale: Adjustment | None = None


@lru_cache(maxsize=256)
def _one_copy(card: VehicleType) -> VehicleType:
    """The first equal card that was read. Cards key caches, and two that are equal are slow to compare."""
    return card


_CARD = {"type": Annotated[VehicleType, AfterValidator(_one_copy)], "changes": tuple[Override, ...]}
_NOTES = {"note": Text, "note.": Text}
_GUN_CARD = {"gun_type": GunType, "changes": tuple[Override, ...]}
_PIECE = {
    "card": CardId,
    "side": Id,
    "letter": Letter,
    "place": Count,
    "elite": StrictBool,
    "rules": Rules,
    "entry": Turn,
}
_PIECE_IN_PLAY = {
    "track.": str,
    "aside.": str,
    "done.": Count,
    "acquired.": "tracker.asl.gunnery.records:Acquisition",
    "last_shot.": "tracker.asl.gunnery.records:LastShot",
    "hit": "tracker.asl.gunnery.records:WaitingHit",
    "ift": "tracker.asl.ift.records:WaitingAttack",
    "last_ift": "tracker.asl.ift.records:LastAttack",
}
_SCENARIO = {
    "number": Name,
    "turns": Turn,
    "half_turn": StrictBool,
    "victory": LongText,
    "special_rules": Texts,
    "weather": tuple[Weather, ...],
    "ground": Ground,
}
_SIDE_IN_SCENARIO = {"san": San, "elr": Elr, "captions": Texts}

LASTING_PARTS: PartTypes = {
    GAME: {"date": Month, "theater": Theater, "first": Id, "columns": tuple[MarkerKey, ...], **_NOTES, **_SCENARIO},
    "side": {
        "name": Name,
        "place": Count,
        "elite": StrictBool,
        "rules": Rules,
        "half_squads": "tracker.asl.infantry.records:HalfSquads",
        **_SIDE_IN_SCENARIO,
    },
    "card": {**_CARD, **_GUN_CARD, "elite.": StrictBool, "rules.": Rules},
    # A hidden piece keeps its own copy of its card, so that nothing which the table does can take it away.
    "vehicle": {**_PIECE, **_NOTES, **_CARD},
    "gun": {**_PIECE, **_NOTES, **_GUN_CARD, "bore_sight": Name},
    "tally": {"name": Name, "place": Count, "goal": Points},
}
"""The set-up, which outlives a game: Play again carries it over."""

PARTS_OF_PLAY: PartTypes = {
    GAME: {"clock": Clock},
    "side": {
        "casualty": Points,
        "exit": Points,
        "secrets_open": StrictBool,
        "pf_shots": "tracker.asl.infantry.records:ShotCount",
    },
    "vehicle": _PIECE_IN_PLAY | {"assault": "tracker.asl.infantry.records:UnfinishedAssault"},
    "gun": _PIECE_IN_PLAY | {"tow": Id},
    "tally": {"count": Points},
}
"""What happens in a game, and ends with it. Every part is declared in one of the two tables."""

PARTS: PartTypes = {
    kind: {**LASTING_PARTS.get(kind, {}), **PARTS_OF_PLAY.get(kind, {})} for kind in LASTING_PARTS | PARTS_OF_PLAY
}


def outlives_game(owner: str, name: str) -> bool:
    """Whether Play again carries this part over into the new game."""
    kind, family = part_family(owner, name)
    return family not in PARTS_OF_PLAY.get(kind, {})
