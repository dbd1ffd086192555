"""Changing a card for one game, and taking over a correction of it. Each is a step that can be undone."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Literal

from pydantic import Field, ValidationError

from cards_data.base import CardError, first_fault
from cards_data.catalogue import card_with_id
from cards_data.editing.fields import RULES, differences, fields_of, with_field
from cards_data.editing.overrides import overridden, overrides_between
from cards_data.schema import VehicleType
from tracker.asl import force
from tracker.asl.commands import AslCommand
from tracker.asl.tracks import every_value
from tracker.command import Plan, Write
from tracker.errors import GameError
from tracker.state import Sight


def _orphans(sight: Sight, card: VehicleType) -> Iterator[Write]:
    """Clear each status that the card can no longer have, such as that of a gun which is gone."""
    for vehicle in (each for each in force.vehicles(sight) if each.card.id == card.id):
        for name, value in sight.parts_of(vehicle.owner).items():
            if name.startswith("track.") and (name.removeprefix("track."), value) not in every_value(card):
                yield Write(vehicle.owner, name)


def change_label(card: VehicleType, key: str) -> str:
    """What to call the step that has given a card's field its value."""
    field = next((field for field in fields_of(card) if field.key == key and field.section != RULES), None)
    return f"{card.title}: {key} {field.value}"[:200] if field else f"{card.title}: changed"


class ChangeCard(AslCommand):
    """Set one field of a card for this game alone. `text` is written as the card would show it."""

    do: Literal["change-card"] = "change-card"
    card: str
    field: str
    text: str

    def plan(self, sight: Sight) -> Plan:
        owner = f"card:{self.card}"
        try:
            card = with_field(force.card_of(sight, self.card), self.field, self.text)
        except CardError as error:
            raise GameError(str(error)) from None
        changes = overrides_between(sight.get(owner, "type"), card)
        return Plan(change_label(card, self.field), [Write(owner, "changes", changes or None), *_orphans(sight, card)])


class RestoreCard(AslCommand):
    """Take back all of a card's changes."""

    do: Literal["restore-card"] = "restore-card"
    card: str

    def plan(self, sight: Sight) -> Plan:
        title = force.card_of(sight, self.card).title
        listed = sight.get(f"card:{self.card}", "type")
        return Plan(f"{title}: back as listed", [Write(f"card:{self.card}", "changes"), *_orphans(sight, listed)])


class CorrectCards(AslCommand):
    """Replace the game's copies of cards. The players' own changes to them stay in force."""

    do: Literal["correct-cards"] = "correct-cards"
    cards: tuple[VehicleType, ...] = Field(min_length=1)

    def plan(self, sight: Sight) -> Plan:
        writes = []
        for listed in self.cards:
            title = force.card_of(sight, listed.id).title
            try:
                card = overridden(listed, sight.get(f"card:{listed.id}", "changes", ()))
            except ValidationError as error:
                reason = f"this game's changes to it would no longer make sense ({first_fault(error)})"
                raise GameError(f"{title} cannot be corrected: {reason}. Take them back first.") from None
            writes += [Write(f"card:{listed.id}", "type", listed), *_orphans(sight, card)]
        what = self.cards[0].title if len(self.cards) == 1 else f"{len(self.cards)} cards"
        return Plan(f"{what} corrected", writes)


@dataclass(frozen=True)
class Correction:
    held: VehicleType
    latest: VehicleType

    @property
    def words(self) -> str:
        """What would change: "MA ROF: 2 (was 1); newer notes"."""
        found = differences(self.held, self.latest)
        texts = ("notes", "footnotes", "loan", "uncertain", "note_number", "note_letters")
        if any(getattr(self.held, name) != getattr(self.latest, name) for name in texts):
            found.append("newer notes")
        return "; ".join(found) or ("a new drawing" if self.held.chassis != self.latest.chassis else "minor details")


def corrections(sight: Sight, own_types: Sequence[VehicleType] = ()) -> list[Correction]:
    """The game's cards that the catalogue, or the player's own collection, now has otherwise."""
    own = {card.id: card for card in own_types}
    held = (sight.get(f"card:{card.id}", "type") for card in force.cards_in(sight))
    pairs = ((card, own.get(card.id) or card_with_id(card.id)) for card in held)
    return [Correction(card, latest) for card, latest in pairs if latest and latest != card]


def correcting(found: Iterable[Correction]) -> CorrectCards:
    return CorrectCards(cards=tuple(each.latest for each in found))


def signature(found: Iterable[Correction]) -> str:
    """Tells one offer from another, so that one which was declined is not made again."""
    return sha256("".join(each.latest.model_dump_json() for each in found).encode()).hexdigest()[:16]
