"""The cards of a game from one step to the next. Only what a step touches is worked out again."""

from dataclasses import replace

from cards_data.frozen import frozen
from tracker.asl.model import force
from tracker.asl.model.force import CardInPlay
from tracker.core.state import Sight

_SEATING = ("card", "side", "letter", "place", "type", "changes")
"""The parts that decide which card and row a vehicle has."""


@frozen
class ForceCache:
    """A vehicle or a sheet that is kept still has its older sight, so read nothing of other vehicles from it."""

    sight: Sight
    sheets: list[CardInPlay]
    seats: dict[str, int]
    """The place among the sheets of each vehicle, by its owner."""

    @classmethod
    def of(cls, sight: Sight) -> "ForceCache":
        sheets = force.sheets(sight)
        seats = {each.owner: place for place, sheet in enumerate(sheets) for each in sheet.vehicles}
        return cls(sight, sheets, seats)

    def after(self, sight: Sight) -> "ForceCache":
        """It has the same `seats` for as long as nothing but vehicles' status changes."""
        touched = _touched(self.sight, sight)
        if touched is None or not all(self._stays_seated(owner, sight) for owner in touched):
            return ForceCache.of(sight)
        sheets = self.sheets.copy()
        for place in {self.seats[owner] for owner in touched}:
            crews = (replace(each, sight=sight) if each.owner in touched else each for each in sheets[place].vehicles)
            sheets[place] = replace(sheets[place], vehicles=tuple(crews))
        return ForceCache(sight, sheets, self.seats)

    def _stays_seated(self, owner: str, sight: Sight) -> bool:
        return owner in self.seats and all(
            self.sight.get(owner, part) is sight.get(owner, part)
            and self.sight.audience_of(owner, part) == sight.audience_of(owner, part)
            for part in _SEATING
        )


def _touched(before: Sight, after: Sight) -> set[str] | None:
    """The owners whose parts differ, unless the two cannot be compared. A game shares whatever a step leaves alone."""
    if before.viewer != after.viewer or before.layers.keys() != after.layers.keys():
        return None
    touched = set()
    for old, new in zip(before.layers.values(), after.layers.values(), strict=True):
        if old is not new:
            get = old.get
            touched |= {owner for owner, parts in new.items() if get(owner) is not parts}
            if len(old) != len(new) or not touched <= old.keys():
                touched |= old.keys() - new.keys()
    return touched
