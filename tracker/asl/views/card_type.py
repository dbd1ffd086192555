"""One type of vehicle or Gun as a reader sees it on a date, with no game and no rows."""

from dataclasses import field, replace
from functools import lru_cache

from cards_data import listing, notes
from cards_data.dates import When
from cards_data.doubts import with_doubts
from cards_data.frozen import frozen
from cards_data.listing import Figure
from cards_data.nations import wearing
from cards_data.notes import NO_NOTES, CardNotes, OwnNotes
from cards_data.ordnance.resolve import resolve_gun
from cards_data.ordnance.schema import CardType, GunType
from cards_data.resolve import resolve
from cards_data.slots import Slot, vehicle_slots


@frozen
class TypeView:
    card: CardType
    nation: str
    """Whose symbol and color it wears."""
    title: str
    subtitle: str
    warning: str
    origin: str
    """Says so if the figures are not the catalogue's: "Changed for this game", "Player's own type"."""
    figures: tuple[Figure, ...]
    ammunition: tuple[Figure, ...]
    listing: tuple[Figure, ...]
    remainder: tuple[Figure, ...]
    """What the full listing has beyond the headline figures."""
    rules: tuple[str, ...]
    """The players' changes and own notes, then the special rules."""
    references: tuple[str, ...]
    """The Sources line, if it has one."""
    card_notes: CardNotes = field(default=CardNotes(), kw_only=True)
    """The special rules again, with their short forms, and the rulebook's traits."""
    slots: tuple[Slot, ...] = field(default=(), kw_only=True)
    """The `figures` again, with the counter's signs and each in its fixed place."""

    @property
    def notes(self) -> tuple[str, ...]:
        """The special rules, the rulebook's traits and the Sources line."""
        return (*self.rules, *(trait.line for trait in self.card_notes.traits), *self.references)


def type_view(
    card: CardType,
    when: When,
    own_notes: OwnNotes = NO_NOTES,
    listed: CardType | None = None,
    user: str | None = None,
) -> TypeView:
    """`listed` is the card before any changes for one game. `user` is the nation that has it in hand."""
    return _type_view(card, when, tuple(notes.own_lines(card, own_notes)), listed, user)


@lru_cache(maxsize=32)
def _type_view(card: CardType, when: When, own: tuple[str, ...], listed: CardType | None, user: str | None) -> TypeView:
    if isinstance(card, GunType):
        from cards_data.ordnance import listing as gun_listing  # Keeps these out of start-up.
        from cards_data.ordnance.slots import gun_slots

        gun = resolve_gun(card, when)
        figures, ammunition, noted = gun_listing.headline(gun), gun_listing.ammunition(gun), notes.card_notes(gun)
        whole, remainder = gun_listing.full_listing(gun), gun_listing.remainder(gun)
        slots = gun_slots(gun)
    else:
        today = resolve(card, when)
        figures, ammunition, noted = listing.headline(today), listing.ammunition(today), notes.card_notes(today)
        whole, remainder = listing.full_listing(today), listing.remainder(today)
        slots = vehicle_slots(today)
    changed = listed is not None and listed != card
    if changed:
        origin = "Changed for this game"
    elif card.is_own:
        origin = "Player's own type"
    else:
        origin = ""
    return TypeView(
        card=card,
        nation=wearing(card, user),
        title=card.title,
        subtitle=listing.subtitle(card),
        warning=listing.service_warning(card, when),
        origin=origin,
        figures=figures,
        ammunition=tuple(replace(figure, detail=noted.doubt) for figure in ammunition),
        listing=(*whole, *notes.fine_print(card)),
        remainder=remainder,
        rules=(*(_changes(listed, card) if listed and changed else ()), *own, *(rule.line for rule in noted.special)),
        references=tuple(notes.references(card)),
        card_notes=noted,
        slots=with_doubts(slots, card, when),
    )


def _changes(listed: CardType, card: CardType) -> tuple[str, ...]:
    from cards_data.editing.fields import differences  # Keeps the editor out of start-up.

    found = differences(listed, card)
    if listed.notes != card.notes:
        found.append("the special rules")
    return (f"Changed for this game. {'; '.join(found)}.",) if found else ()
