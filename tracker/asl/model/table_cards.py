"""The cards on the table, each with up to six vehicles or Guns of one type and side."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TypeVar

from cards_data.frozen import frozen
from cards_data.nations import side_nation, wearing
from cards_data.ordnance.schema import CardType
from cards_data.schema import VehicleType
from tracker.asl.model.force import Piece, Vehicle, vehicles
from tracker.asl.model.sides import SideInPlay, sides_of
from tracker.core.state import Sight

ROWS_ON_A_CARD = 6
_Piece = TypeVar("_Piece", bound=Piece)


@frozen
class PieceCard:
    """One card on the table: up to six vehicles, or six Guns, of one type and one side."""

    side: SideInPlay
    card: CardType
    number: int
    of: int

    @property
    def pieces(self) -> tuple[Piece, ...]:
        raise NotImplementedError

    @cached_property
    def key(self) -> str:
        return f"{self.side.id}:{self.card.id}:{self.number}"

    @property
    def nation(self) -> str:
        """Whose symbol and color the card wears: a Sherman on a side called Canadian has the maple leaf."""
        return wearing(self.card, side_nation(self.side.name))

    @property
    def hidden(self) -> bool:
        return all(each.hidden for each in self.pieces)

    @cached_property
    def trucks(self) -> bool:
        return False

    @property
    def title(self) -> str:
        return self.card.title + (f" ({self.number} of {self.of})" if self.of > 1 else "")


@frozen
class CardInPlay(PieceCard):
    """A card of vehicles."""

    card: VehicleType
    vehicles: tuple[Vehicle, ...]

    @property
    def pieces(self) -> tuple[Vehicle, ...]:
        return self.vehicles

    @cached_property
    def trucks(self) -> bool:
        return all(each.is_truck for each in self.vehicles)


def seated(sight: Sight, everyone: Iterable[_Piece]) -> Iterator[tuple[SideInPlay, int, int, tuple[_Piece, ...]]]:
    """Each card's side, its number, how many cards its type has, and its rows, which go by letter."""
    groups: dict[tuple[str, str], list[_Piece]] = defaultdict(list)
    for each in everyone:
        groups[each.side, each.card.id].append(each)
    for owner in sides_of(sight):
        for group in (group for (side_id, _), group in groups.items() if side_id == owner.id):
            sixes = [group[start : start + ROWS_ON_A_CARD] for start in range(0, len(group), ROWS_ON_A_CARD)]
            for number, six in enumerate(sixes, 1):
                rows = tuple(sorted(six, key=lambda each: (len(each.letter), each.letter, each.hidden)))
                yield owner, number, len(sixes), rows


def vehicle_cards(sight: Sight) -> list[CardInPlay]:
    """The cards of vehicles by side. A vehicle stays on its card when re-lettered."""
    return [
        CardInPlay(side, rows[0].card, number, of, rows) for side, number, of, rows in seated(sight, vehicles(sight))
    ]
