"""A player's changes to a card, kept apart from it so that they outlast a correction of the card."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, cast

from pydantic import Field, JsonValue

from cards_data.base import Frozen
from cards_data.catalogue import Listed
from cards_data.ordnance.schema import CardType, GunType
from cards_data.schema import VehicleType

Outline = dict[str, Any]
"""A card as plain data in which each list of named things is a mapping, so that a path can name one."""

REWRITTEN: Outline = {"rank": "vital", "short": None, "rule": None}
"""A special rule in a player's own words comes first, and our short form no longer says the same."""

_NAMED_BY = {"weapons": "id", "equipment": "id", "modes": "id", "states": "id", "ammo": "code", "dispensers": "code"}
_ROW_ORDER = ("ma", "sa", "bmg", "cmg", "rmg", "side", "aamg")


class Override(Frozen):
    """One figure replaced. No value takes the thing away, or returns it to the schema's default."""

    path: tuple[str, ...] = Field(min_length=1)
    value: JsonValue = None


def note_key(note: Outline) -> str:
    """What identifies a note in an outline: its text, dates and theater."""
    return " ".join(note[name] for name in ("text", "start", "end", "theater") if note.get(name))


def outline_of(card: CardType) -> Outline:
    """The card as JSON data, with lists of named things as dicts, so that a path can reach each."""

    def keyed(data: Outline) -> Outline:
        for name, value in data.items():
            if name in _NAMED_BY:
                data[name] = {item[_NAMED_BY[name]]: keyed(item) for item in value}
            elif name in ("weapon", "alternate") and value:
                keyed(value)
        return data

    outline = keyed(card.model_dump(mode="json"))
    return {**outline, "notes": {note_key(note): note for note in outline["notes"]}}


def card_from(outline: Outline, known: Outline | None = None) -> CardType:
    """Raises pydantic's ValidationError. A weapon that `known` lacks takes its usual place in the row."""

    def listed(data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {
            name: [listed(item) for item in value.values() if item is not None]
            if name in (*_NAMED_BY, "notes") and isinstance(value, dict)
            else listed(value)
            for name, value in data.items()
            if value is not None
        }

    if "weapon" in outline:
        return GunType.model_validate(listed(outline))
    card = VehicleType.model_validate(listed(outline))
    if known is None or {weapon.id for weapon in card.weapons} <= known["weapons"].keys():
        return card
    places = {role: place for place, role in enumerate(_ROW_ORDER)}
    return card.model_copy(update={"weapons": tuple(sorted(card.weapons, key=lambda w: places.get(w.role, 99)))})


def overrides_between(listed: CardType, changed: CardType) -> tuple[Override, ...]:
    """The overrides that turn `listed` into `changed`."""

    def walk(path: tuple[str, ...], before: Any, after: Any) -> Iterator[Override]:
        if isinstance(before, dict) and isinstance(after, dict):
            for name in {**before, **after}:
                yield from walk((*path, name), before.get(name), after.get(name))
        elif before != after:
            yield Override(path=path, value=after)

    return tuple(walk((), outline_of(listed), outline_of(changed)))


def overridden(card: Listed, overrides: Sequence[Override]) -> Listed:
    """The card with the changes made. A change to something that the card no longer has is passed over.

    Raises pydantic's ValidationError if the result is not a card.
    """
    if not overrides:
        return card
    return cast(Listed, _overridden(card, json.dumps([(each.path, each.value) for each in overrides])))


@lru_cache(maxsize=256)
def _overridden(card: CardType, overrides: str) -> CardType:
    outline = outline_of(card)
    for (*parents, name), value in json.loads(overrides):
        holder: Any = outline
        for parent in parents:
            holder = holder.get(parent) if isinstance(holder, dict) else None
        if isinstance(holder, dict):
            holder[name] = value
            if parents[:1] == ["notes"] and name == "text":
                holder.update(REWRITTEN)
    return card_from({**outline, "id": card.id}, known=outline_of(card))
