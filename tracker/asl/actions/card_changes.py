"""Changing a card for one game, and taking over a correction of it. Each is a step that can be undone."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from typing import Literal

from pydantic import Field, ValidationError

from cards_data.base import CardError, first_fault
from cards_data.editing.fields import RULES, differences, fields_of, with_field
from cards_data.editing.overrides import overridden, overrides_between
from cards_data.frozen import frozen
from cards_data.ordnance.catalogue import type_with_id
from cards_data.ordnance.schema import CardType, GunType
from cards_data.schema import VehicleType
from tracker.asl.actions.add_pieces import copy_part
from tracker.asl.actions.set_track import AslCommand
from tracker.asl.model import pieces
from tracker.asl.model.card_copies import card_holders, listed_type, type_of
from tracker.core.command import Plan, Write
from tracker.core.state import TABLE, Sight
from tracker.errors import GameError


def _rewriting(sight: Sight, card: CardType, part: str, value: object) -> Iterator[Write]:
    """Set a part of the game's copy, and clear each public status that `card`, the result, can no longer have."""
    for holder in card_holders(sight, card.id):
        yield Write(holder, part, value, sight.audience_of(holder, copy_part(card)))
    for vehicle in (each for each in pieces.pieces(sight.narrowed(TABLE)) if each.card.id == card.id):
        for name, held in vehicle.parts.items():
            if name.startswith("track.") and (name.removeprefix("track."), held) not in pieces.possible_values(card):
                yield Write(vehicle.owner, name)


def change_label(card: CardType, key: str) -> str:
    """What to call the step that has given a card's field its value."""
    field = next((field for field in fields_of(card) if field.key == key and field.section != RULES), None)
    return f"{card.title}: {key} {field.value}"[:200] if field else f"{card.title}: changed"


class _CardCommand(AslCommand):
    def barred(self, sight: Sight) -> str:
        return "Only the host can change a card."


class ChangeCard(_CardCommand):
    """Set one field of a card for this game alone. `text` is written as the card would show it."""

    do: Literal["change-card"] = "change-card"
    card: str
    field: str
    text: str

    def plan(self, sight: Sight) -> Plan:
        try:
            card = with_field(type_of(sight, self.card), self.field, self.text)
        except CardError as error:
            raise GameError(str(error)) from None
        changes = overrides_between(listed_type(sight, self.card), card)
        return Plan(change_label(card, self.field), [*_rewriting(sight, card, "changes", changes or None)])


class RestoreCard(_CardCommand):
    """Take back all of a card's changes."""

    do: Literal["restore-card"] = "restore-card"
    card: str

    def plan(self, sight: Sight) -> Plan:
        title = type_of(sight, self.card).title
        listed = listed_type(sight, self.card)
        return Plan(f"{title}: back as listed", [*_rewriting(sight, listed, "changes", None)])


class CorrectCards(_CardCommand):
    """Replace the game's copies of cards. The players' own changes to them stay in force."""

    do: Literal["correct-cards"] = "correct-cards"
    cards: tuple[VehicleType | GunType, ...] = Field(min_length=1)

    def plan(self, sight: Sight) -> Plan:
        writes: list[Write] = []
        for listed in self.cards:
            title = type_of(sight, listed.id).title
            if type(listed) is not type(listed_type(sight, listed.id)):
                raise GameError(f"{title} cannot be corrected from a Gun to a vehicle, or the other way.")
            try:
                card = overridden(listed, sight.get(card_holders(sight, listed.id)[0], "changes", ()))
            except ValidationError as error:
                reason = f"this game's changes to it would no longer make sense ({first_fault(error)})"
                raise GameError(f"{title} cannot be corrected: {reason}. Take them back first.") from None
            writes += _rewriting(sight, card, copy_part(card), listed)
        # The table is told only of the cards that it knows.
        told = [card for card in self.cards if sight.public(f"card:{card.id}", copy_part(card))] or self.cards
        what = told[0].title if len(told) == 1 else f"{len(told)} cards"
        return Plan(f"{what} corrected", writes)


@frozen
class Correction:
    held: CardType
    latest: CardType

    @property
    def words(self) -> str:
        """What would change: "MA ROF: 2 (was 1); newer notes"."""
        found = differences(self.held, self.latest)
        texts = ("notes", "footnotes", "loan", "uncertain", "doubts", "note_number", "note_letters")
        if any(getattr(self.held, name) != getattr(self.latest, name) for name in texts):
            found.append("newer notes")
        return "; ".join(found) or (
            "a new drawing" if _outline(self.held) != _outline(self.latest) else "minor details"
        )


def _outline(card: CardType) -> str | None:
    return card.carriage if isinstance(card, GunType) else card.chassis


def corrections(sight: Sight, own_types: Sequence[CardType] = ()) -> list[Correction]:
    """The game's cards that the catalogue, or the player's own collection, now has otherwise."""
    own = {card.id: card for card in own_types}
    held = (listed_type(sight, card.id) for card in pieces.types_in(sight))
    pairs = ((card, own.get(card.id) or type_with_id(card.id)) for card in held)
    return [Correction(card, latest) for card, latest in pairs if latest and latest != card]


def correcting(found: Iterable[Correction]) -> CorrectCards:
    """The command that takes the latest card of each of these corrections."""
    return CorrectCards(cards=tuple(each.latest for each in found))


def signature(found: Iterable[Correction]) -> str:
    """Tells one offer from another, so that one which was declined is not made again."""
    return sha256("".join(each.latest.model_dump_json() for each in found).encode()).hexdigest()[:16]
