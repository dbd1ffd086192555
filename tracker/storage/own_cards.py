"""A player's own types, notes and pictures. They lie in plain files beside the library, and belong to no game."""

import json
import re
from collections.abc import Callable
from collections.abc import Collection as Several
from pathlib import Path
from typing import Annotated, Any, Literal, Self, cast

from pydantic import AfterValidator, Field, StrictInt, ValidationError, model_validator

from cards_data.base import Frozen, first_fault, plain_text
from cards_data.catalogue import Listed, all_cards
from cards_data.notes import Topic
from cards_data.ordnance.catalogue import all_guns
from cards_data.ordnance.schema import CardType, GunType
from cards_data.schema import Loan, VehicleType
from tracker.core.parts import new_id
from tracker.errors import GameError, os_reason
from tracker.formats.json_text import parse_json
from tracker.storage import files

OWN_FORMAT = 1
FORMAT_WITH_GUNS = 3
"""Written only while the player has a Gun of his own. An older app then leaves the file alone, and says why."""
LONGEST_NOTE = 10_000
_SIGNATURE = "afvcards own cards"


def _note(text: str) -> str:
    if not text.strip():
        raise ValueError("a note cannot be empty")
    return plain_text(text, LONGEST_NOTE)


class Collection(Frozen):
    file: Literal["afvcards own cards"] = "afvcards own cards"
    format: Annotated[StrictInt, Field(ge=1)] = OWN_FORMAT
    notes: dict[str, Annotated[str, AfterValidator(_note)]] = Field(default_factory=dict)
    """By the key of each one's topic."""
    types: tuple[VehicleType, ...] = ()
    guns: tuple[GunType, ...] = ()

    @model_validator(mode="after")
    def _ids_are_their_own(self) -> Self:
        ids = [card.id for card in self.types_and_guns]
        for card in self.types_and_guns:
            if not card.is_own or ids.count(card.id) > 1:
                raise ValueError(f'the id "{card.id}" must begin with "own/" and belong to one type')
        return self

    @property
    def types_and_guns(self) -> tuple[CardType, ...]:
        """Everything that the player has made."""
        return (*self.types, *self.guns)

    def every_type(self) -> tuple[CardType, ...]:
        """Every vehicle and then every Gun, the catalogue's before the player's own."""
        return (*self.with_catalogue(), *self.with_listed_guns())

    def with_listed_guns(self) -> tuple[GunType, ...]:
        """The catalogue's Guns, then the player's own."""
        return (*all_guns(), *self.guns)

    def with_catalogue(self) -> tuple[VehicleType, ...]:
        """The catalogue's vehicles, then the player's own."""
        return (*all_cards(), *self.types)

    def with_type(self, card: CardType) -> "Collection":
        """The collection with this type added, or in place of the one that has its id."""
        return self._holding({each.id: each for each in (*self.types_and_guns, card)}.values())

    def without_type(self, card_id: str) -> "Collection":
        """The collection without the type that has this id."""
        return self._holding([each for each in self.types_and_guns if each.id != card_id])

    def _holding(self, cards: Several[CardType]) -> "Collection":
        types = tuple(each for each in cards if isinstance(each, VehicleType))
        guns = tuple(each for each in cards if isinstance(each, GunType))
        return self.model_copy(update={"types": types, "guns": guns})

    def with_note(self, topic: Topic, text: str) -> "Collection":
        """No text takes the note away."""
        text = "\n".join(" ".join(line.split()) for line in text.strip().splitlines())
        try:
            notes = {**self.notes, topic.key: text and _note(text)}
        except ValueError as fault:
            raise GameError(f"That note cannot be kept: {fault}.") from None
        return self.model_copy(update={"notes": {key: text for key, text in notes.items() if text}})


def own_copy(card: Listed, taken: Collection) -> Listed:
    """A new type with the same figures. Its id is random, so that two players' types never clash in a game."""
    names = {each.name for each in taken.types_and_guns}
    stem = re.sub(r" copy( [0-9]+)?$", "", card.name)[:30]
    candidates = (f"{stem} copy" if n == 1 else f"{stem} copy {n}" for n in range(1, len(names) + 2))
    name = next(each for each in candidates if each not in names)
    # Its Chapter H notes stay the original's, whatever nation it is given.
    notes = {"note_number": card.note_number, "note_letters": card.note_letters, "footnotes": card.footnotes}
    loan = card.loan if card.loan and card.loan.note_number else Loan.model_validate({"card": card.id, **notes})
    left_behind = {*notes, "aliases", "users", "vasl_templates_id", "vasl_gpids"}
    figures = {**card.model_dump(exclude=left_behind), "id": f"own/{new_id()}", "name": name, "loan": loan}
    return cast(Listed, card.model_validate(figures))


class OwnCards:
    """The file. Each change is made to what it holds at that moment, so that two windows lose nothing."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "own-cards.json"
        self.now = Collection.model_construct()
        """As it was last read or written."""
        self._pictures: dict[str, bytes | None] = {}

    def read(self) -> Collection:
        """Raises GameError if the file is there and cannot be read. Such a file is never replaced."""
        if self.path.exists():
            self.now = decode_collection(files.read_bytes(self.path), str(self.path))
        else:
            self.now = Collection.model_construct()
        return self.now

    def change(self, how: Callable[[Collection], Collection]) -> None:
        """Read the file, apply `how` and write the result, all under a lock. Raises GameError."""
        _make_folder(self.path.parent)
        with files.locked(self.path):
            changed = how(self.read())
            content = changed.model_dump(mode="json", exclude_defaults=True, exclude={"format"})
            data = {"file": _SIGNATURE, "format": FORMAT_WITH_GUNS if changed.guns else OWN_FORMAT, **content}
            files.write_bytes(self.path, (json.dumps(data, ensure_ascii=False, indent=1) + "\n").encode())
        self.now = changed

    def _picture_file(self, card_id: str) -> Path:
        return self.path.parent / "pictures" / f"{card_id}.png"

    def picture(self, card_id: str) -> bytes | None:
        """The player's own picture for a type, as it lies in its file."""
        if card_id not in self._pictures:
            try:
                self._pictures[card_id] = self._picture_file(card_id).read_bytes()
            except OSError:
                self._pictures[card_id] = None
        return self._pictures[card_id]

    def set_picture(self, card_id: str, png: bytes | None) -> None:
        """Store the player's picture for a type, or with None remove it. Raises GameError."""
        path = self._picture_file(card_id)
        _make_folder(path.parent)
        if png:
            files.write_bytes(path, png)
        else:
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                raise GameError(f"Cannot remove {path}: {os_reason(error)}.") from None
        self._pictures[card_id] = png


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise GameError(f"Cannot keep your cards in {folder}: {os_reason(error)}.") from None


def decode_collection(content: bytes, path: str) -> Collection:
    """Raises GameError, naming `path`, if the content is damaged or too new."""
    try:
        data: Any = parse_json(content)
        if not isinstance(data, dict) or data.get("file") != _SIGNATURE:
            raise ValueError("it is not a file of a player's own cards")
        if isinstance(data.get("format"), int) and data["format"] > FORMAT_WITH_GUNS:
            raise GameError(f"Your own cards in {path} come from a newer afvcards. Update afvcards to use them.")
        return Collection.model_validate(data)
    except ValueError as fault:
        reason = first_fault(fault) if isinstance(fault, ValidationError) else fault
        raise GameError(f"Your own cards and notes cannot be read: {path} is damaged ({reason}).") from None
