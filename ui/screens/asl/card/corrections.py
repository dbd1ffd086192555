"""Offering the owner newer copies of the game's cards. This reads the catalogue, so it waits until the game shows."""

from collections.abc import Iterator

from cards_data.base import CardError, counted
from cards_data.frozen import frozen
from cards_data.ordnance.schema import CardType
from tracker.asl.actions.card_changes import Correction, correcting, corrections, signature
from tracker.errors import GameError
from ui.nodes.actions import Do, Open, Remember, Tell
from ui.nodes.frame import Panel
from ui.nodes.nodes import Entry, Key, KeyGroup
from ui.screens.asl.card.routes import CorrectionOffer
from ui.screens.asl.forces import forces
from ui.screens.scene import Scene

_DECLINED = "declined"


@frozen
class _Search:
    """It holds for as long as the cards and the player's own types stay as they are."""

    seats: dict[str, int]
    own_types: tuple[CardType, ...]
    found: tuple[Correction, ...]
    signature: str
    trouble: str = ""


def _search(scene: Scene) -> _Search:
    seats, own_types = forces(scene).seats, scene.own.now.types_and_guns
    last: _Search | None = scene.game.cache.get(_Search)
    if last and last.seats is seats and last.own_types == own_types:
        return last
    try:
        found = tuple(corrections(scene.sight, own_types))
        search = _Search(seats, own_types, found, signature(found))
    except CardError as error:  # A slip in a catalogue file must not stop the game.
        search = _Search(seats, own_types, (), "", str(error))
    scene.game.cache[_Search] = search
    return search


def corrections_of(scene: Scene, card_id: str = "") -> list[Correction]:
    """Those of one card, or with none named of all. Declined ones are among them."""
    return [each for each in _search(scene).found if card_id in ("", each.held.id)]


def correction_entries(scene: Scene) -> Iterator[Entry]:
    """For the rail: an offer that has not been declined, or why the catalogue cannot be read."""
    search = _search(scene)
    if search.trouble:
        yield Entry("Catalogue", "cannot be read", action=Tell(("", search.trouble)), tone="bad")
    elif search.found and search.signature != scene.setting(_DECLINED):
        count = f"for {counted(len(search.found), 'card')}"
        yield Entry("Corrections", count, action=Open(CorrectionOffer()), tone="warn")


def corrections_panel(scene: Scene, route: CorrectionOffer) -> Panel:
    found = corrections_of(scene, route.card)
    if not found:
        raise GameError("There is nothing to correct.")
    keys = (
        Key("Correct" if len(found) == 1 else f"Correct all {len(found)}", Do(correcting(found)), role="primary"),
        Key("Not now", Remember(_DECLINED, signature(found))),
    )
    hint = "Your changes for this game stay, and Undo takes the correction back."
    lead = tuple(f"{each.held.title}: {each.words}." for each in found)
    return Panel("This game has older copies of cards", (KeyGroup("", keys, hint),), lead)
