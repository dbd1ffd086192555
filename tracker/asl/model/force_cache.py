"""The cards of a game from one step to the next. Only what a step touches is worked out again."""

from dataclasses import field, replace
from functools import cached_property
from typing import TypeVar

from cards_data.frozen import frozen
from tracker.asl.model import guns, pieces
from tracker.asl.model.card_copies import COPY_PARTS
from tracker.asl.model.force import Piece
from tracker.asl.model.guns import GunCard
from tracker.asl.model.table_cards import CardInPlay, PieceCard, vehicle_cards
from tracker.core.parts import GAME
from tracker.core.state import Sight, as_dict

_SEATING = ("card", "side", "letter", "place", *COPY_PARTS)
"""The parts that decide which card and row a piece has."""
_Row = TypeVar("_Row", bound=Piece)


@frozen
class ForceCache:
    """A piece or a card that is kept still has its older sight, so read neither the clock nor other pieces from it.

    A Gun in tow and its vehicle are the exception: a change to either renews both.
    """

    sight: Sight
    sheets: list[CardInPlay]
    seats: dict[str, int]
    """By its owner, the place of each vehicle among `sheets`, and of each Gun among `gun_cards`."""
    gun_cards: list[GunCard] = field(default_factory=list)

    @classmethod
    def of(cls, sight: Sight) -> "ForceCache":
        sheets, gun_cards = vehicle_cards(sight), guns.gun_cards(sight)
        numbered: list[tuple[int, PieceCard]] = [*enumerate(sheets), *enumerate(gun_cards)]
        return cls(sight, sheets, {each.owner: place for place, card in numbered for each in card.pieces}, gun_cards)

    @cached_property
    def cards(self) -> list[PieceCard]:
        """Each side's cards of vehicles, and then its cards of Guns."""
        return pieces.by_side(self.sight, [*self.sheets, *self.gun_cards]) if self.gun_cards else [*self.sheets]

    def after(self, sight: Sight) -> "ForceCache":
        """It has the same `seats` for as long as nothing but the clock and the pieces' status changes."""
        touched = _touched(self.sight, sight)
        if touched and GAME in touched and _only_the_clock_moved(self.sight, sight):
            touched.remove(GAME)
        if touched is None or not all(self._stays_seated(owner, sight) for owner in touched):
            return ForceCache.of(sight)
        touched |= self._partners(touched, sight)

        def renewed(rows: tuple[_Row, ...]) -> tuple[_Row, ...]:
            return tuple(replace(each, sight=sight) if each.owner in touched else each for each in rows)

        sheets, gun_cards = self.sheets.copy(), self.gun_cards.copy()
        for is_gun, place in {(owner.startswith("gun:"), self.seats[owner]) for owner in touched}:
            if is_gun:
                gun_cards[place] = replace(gun_cards[place], guns=renewed(gun_cards[place].guns))
            else:
                sheets[place] = replace(sheets[place], vehicles=renewed(sheets[place].vehicles))
        return ForceCache(sight, sheets, self.seats, gun_cards)

    def _partners(self, touched: set[str], sight: Sight) -> set[str]:
        """Both owners of each tow, before the step or after it, of which one is touched."""
        found: set[str] = set()
        for gun in (each for card in self.gun_cards for each in card.guns):
            pair = {gun.owner, *(f"vehicle:{each.get(gun.owner, 'tow')}" for each in (self.sight, sight))}
            if not touched.isdisjoint(pair):
                found |= {owner for owner in pair if owner in self.seats}
        return found

    def _stays_seated(self, owner: str, sight: Sight) -> bool:
        return owner in self.seats and all(
            self.sight.get(owner, part) is sight.get(owner, part)
            and self.sight.audience_of(owner, part) == sight.audience_of(owner, part)
            for part in _SEATING
        )


def _only_the_clock_moved(before: Sight, after: Sight) -> bool:
    """Of the game's own parts. A clock that starts or stops has done more than move."""
    old, new = before.parts_of(GAME), after.parts_of(GAME)
    return old.keys() == new.keys() and all(old[part] is new[part] for part in old if part != "clock")


def _touched(before: Sight, after: Sight) -> set[str] | None:
    """The owners whose parts differ, unless the two cannot be compared. A game shares whatever a step leaves alone."""
    if before.viewer != after.viewer or before.layers.keys() != after.layers.keys():
        return None
    touched = set()
    for old, new in zip(before.layers.values(), after.layers.values(), strict=True):
        if old is not new:
            get = as_dict(old).get
            touched |= {owner for owner, parts in new.items() if get(owner) is not parts}
            if len(old) != len(new) or not touched <= old.keys():
                touched |= old.keys() - new.keys()
    return touched
