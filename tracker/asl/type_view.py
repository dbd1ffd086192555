"""One type of vehicle as a reader sees it on a date, with no game and no rows."""

from dataclasses import dataclass
from functools import lru_cache

from cards_data import listing, notes
from cards_data.dates import When
from cards_data.editing.fields import differences
from cards_data.listing import Figure
from cards_data.notes import NO_NOTES, OwnNotes
from cards_data.resolve import resolve
from cards_data.schema import VehicleType


@dataclass(frozen=True)
class TypeView:
    card: VehicleType
    title: str
    subtitle: str
    warning: str
    origin: str
    """Says so if the figures are not the catalogue's: "Changed for this game", "Player's own type"."""
    figures: tuple[Figure, ...]
    ammunition: tuple[Figure, ...]
    listing: tuple[Figure, ...]
    rules: tuple[str, ...]
    """The players' changes and own notes, then the special rules."""
    references: tuple[str, ...]
    """What is uncertain, and what to look up."""
    by_year: tuple[Figure, ...]
    """What the boxes cannot show by themselves: each year's numbers when there is no date, and other states."""

    @property
    def notes(self) -> tuple[str, ...]:
        return (*self.rules, *self.references)


def type_view(
    card: VehicleType, when: When, own_notes: OwnNotes = NO_NOTES, listed: VehicleType | None = None
) -> TypeView:
    """`listed` is the card before any changes for one game."""
    today = resolve(card, when)
    changed = listed is not None and listed != card
    return TypeView(
        card=card,
        title=card.title,
        subtitle=listing.subtitle(card),
        warning=listing.service_warning(card, when),
        origin="Changed for this game" if changed else "Player's own type" * card.is_own,
        figures=listing.headline(today),
        ammunition=tuple(listing.ammunition(today)),
        listing=listing.full_listing(today),
        rules=(*(_changes(listed, card) if changed else ()), *notes.own_lines(card, own_notes), *notes.rules(today)),
        references=tuple(notes.references(card)),
        by_year=(*([] if when.date else listing.supplies_by_date(today)), *listing.other_states(today)),
    )


@lru_cache(maxsize=64)
def _changes(listed: VehicleType, card: VehicleType) -> tuple[str, ...]:
    found = differences(listed, card) + ["the special rules"] * (listed.notes != card.notes)
    return (f"Changed for this game. {'; '.join(found)}.",) if found else ()
