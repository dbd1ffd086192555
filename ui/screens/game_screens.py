"""What the application and the shared screens need to know of a kind of game."""

from collections.abc import Callable, Sequence

from cards_data.frozen import frozen
from cards_data.ordnance.schema import CardType
from tracker.core.state import Change, Game, Sight
from ui.nodes.nodes import KeyGroup
from ui.nodes.routes import GamePage
from ui.screens.scene import Scene


def _never(game: Game) -> bool:
    return False


def _owners_sides(sight: Sight, changes: Sequence[Change]) -> set[str]:
    """The sides that own what was changed, or did until then."""
    sides = {sight.get(change.owner, "side") for change in changes}
    sides |= {change.before for change in changes if change.part == "side"}
    sides |= {change.owner.removeprefix("side:") for change in changes if change.owner.startswith("side:")}
    return {str(side) for side in sides if side is not None}


@frozen
class GameScreens:
    new_game: str
    """The function that makes one, as "module:function". It is imported on first use."""
    first_page: GamePage
    setup_page: GamePage
    subtitle: Callable[[Sight], str]
    """What the bar says under the game's name."""
    sides: Callable[[Sight], dict[str, str]]
    """The name of each side at which a tablet can join, by its id."""
    menu: Callable[[Scene], tuple[KeyGroup, ...]]
    """What this game adds to the menu."""
    downloads: dict[str, dict[str, str]]
    """The PDFs that a guest can fetch: a title, and the print options that choose it. Print opens on the first."""
    printing: str = ""
    """The function that makes its `PrintOffer`, as "module:function" within `ui.screens`."""
    card_of: Callable[[Sight, str], CardType] | None = None
    """The type with this id, whose drawing a guest can fetch. Raises GameError if the viewer knows of none."""
    sides_touched: Callable[[Sight, Sequence[Change]], set[str]] = _owners_sides
    """The sides that are told when another device makes these changes. The sight is that after them."""
    has_roster: bool = False
    has_secrets: bool = False
    """If not, every tablet has the table's view."""
    secrets_are_open: Callable[[Game], bool] = _never
    """Whether every side has said that the game is over, so that a guest may read all their secrets."""
