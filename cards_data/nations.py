"""The nations of the catalogue. Each has a file of that name in `vehicles/`."""

from dataclasses import dataclass
from typing import Literal

from cards_data.base import CardError, in_words


@dataclass(frozen=True)
class Nation:
    name: str
    color: str
    tint: str
    """A pale ground of the same hue, on which black text reads well."""
    symbol: Literal["cross", "star", "disc"]
    other_names: tuple[str, ...] = ()


NATIONS = {
    "german": Nation("German", "#4f8fcb", "#cfe2f3", "cross", ("germany", "germans")),
    "russian": Nation("Russian", "#b9791f", "#f0dcb9", "star", ("russia", "russians", "soviet", "ussr")),
}


def nation_of(key: str) -> Nation:
    """The nation with that key, or a neutral one for a card that comes from elsewhere."""
    return NATIONS.get(key) or Nation(key.replace("-", " ").title(), "#7b8590", "#e2e5e9", "disc")


def named_nation(text: str) -> str | None:
    """The key of the nation that `text` names, if it names one."""
    text = text.strip().casefold()
    return next((key for key, nation in NATIONS.items() if text in (key, *nation.other_names)), None)


def find_nation(text: str) -> str:
    if key := named_nation(text):
        return key
    raise CardError(f'There is no nation "{text}" in the catalogue, which has {in_words(NATIONS)}.')
