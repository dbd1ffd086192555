"""Which card an id means, on the page that shows."""

from cards_data.ordnance.catalogue import type_with_id
from cards_data.ordnance.schema import CardType
from tracker.asl.model.card_copies import type_of
from tracker.errors import GameError
from tracker.storage.own_cards import Collection
from ui.screens.scene import Scene


def listed_type(own: Collection, card_id: str) -> CardType | None:
    """The player's own type or the catalogue's, whatever any game has made of it."""
    return next((each for each in own.types_and_guns if each.id == card_id), None) or type_with_id(card_id)


def known_type(own: Collection, card_id: str) -> CardType:
    """As `listed_type`, but raises GameError if there is none."""
    card = listed_type(own, card_id)
    if not card:
        raise GameError("There is no such type.")
    return card


def shown_card(scene: Scene, card_id: str) -> CardType:
    """On a game's page, and always for a guest, the copy in his sight. Raises GameError if there is none."""
    if scene.guest or scene.pages[-1].in_game:
        return type_of(scene.sight, card_id)
    return known_type(scene.own.now, card_id)


def own_type(own: Collection, card_id: str) -> CardType:
    """Raises GameError unless the player has a type of his own with this id."""
    for card in own.types_and_guns:
        if card.id == card_id:
            return card
    raise GameError("You have no such type of your own. It may have been deleted.")
