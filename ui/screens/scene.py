"""All that a screen is drawn from. A guest's scene holds nothing of the host's, and no other side's secrets."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, ClassVar, Literal, Protocol, TypeVar

from cards_data.frozen import frozen
from tracker.core.history import Step
from tracker.core.state import Sight
from tracker.errors import GameError
from tracker.storage.library import GameSummary, Library
from tracker.storage.own_cards import OwnCards
from ui.nodes.routes import Page

NOT_FOR_GUESTS = "Only the host can do that."

Ability = Literal["linked files", "printer", "sharing", "full screen"]
"""What not every platform has. With linked files, a game can go on being saved to a file that the player chose."""


@frozen
class Display:
    theme: Literal["light", "dark"] = "light"
    text: Literal[100, 115, 130] = 100
    full_screen: bool = False
    awake: bool = True


@frozen
class Advice:
    """What the start screen says about this device."""

    headline: str
    detail: str
    urgent: bool = False


class Draft:
    """Work in progress that is too large for a route, such as an import's order. Only requests change one."""

    page: ClassVar[type[Page]]
    """It lasts for as long as a page of this type is open."""

    @property
    def busy(self) -> bool:
        """Whether leaving the page now would lose work."""
        return False

    def close(self) -> None:
        """Stop whatever it has under way."""


class Sharing(Protocol):
    """The server for the tablets."""

    host: str

    @property
    def on(self) -> bool: ...

    def networks(self) -> list[str]:
        """This device's own addresses, the likeliest first."""

    def addresses(self) -> list[tuple[str, str, str, int]]:
        """For the open game: each place, its name, its address and how many tablets have joined there."""

    def start(self, host: str) -> None: ...

    def invite(self, *revoking: str) -> None:
        """Give the open game its addresses. The places in `revoking` get new ones."""

    def stop(self) -> None: ...


class Host(Protocol):
    """What only the owner's screens may read."""

    library: Library
    display: Display
    cannot_stay_awake: bool
    sharing: Sharing | None
    """None until it is first asked for."""

    def can(self, ability: Ability) -> bool: ...

    def advice(self) -> tuple[Advice, ...]: ...

    def games(self) -> list[GameSummary]:
        """The last used first. The open game is among them even if the library cannot hold it."""

    def open_key(self) -> str | None:
        """The open game's key in the library."""

    def linked_file(self) -> Path | None:
        """The file that takes the open game's steps."""


@frozen
class SeenGame:
    """The open game, for one viewer."""

    sight: Sight
    newest_first: Callable[[], Iterator[Step]]
    """The steps that the viewer knows of. Read only his own labels and changes from them."""
    undo: Step | None
    redo: Step | None
    saved: bool
    first_frame: bool
    """True for the first screen of a start, which leaves out what is slow to load."""
    settled: bool
    """False just after opening, when a page leaves out what would need the catalogue."""
    cache: dict[type, Any]
    """What pages have worked out for this viewer, by its type. It outlasts a step."""
    with_all_secrets: Callable[[], tuple[Sight, list[Step]]] | None
    """The game and its history as one who sees everything, unless this is a guest who may not see that."""

    def history(self) -> list[Step]:
        """Oldest first."""
        return list(self.newest_first())[::-1]


_Draft = TypeVar("_Draft", bound=Draft)


@frozen
class Scene:
    pages: tuple[Page, ...]
    """Those that are open. The last one shows."""
    settings: Mapping[str, str]
    own: OwnCards
    drafts: Mapping[type[Draft], Draft]
    open_game: SeenGame | None
    owner: Host | None
    """None for a guest."""
    seat: str = ""
    """The side, or TABLE, at which a guest has joined."""
    device: str = ""
    """A guest's, as the ids of his steps begin."""

    @property
    def guest(self) -> bool:
        return self.owner is None

    @property
    def host(self) -> Host:
        """Raises GameError for a guest."""
        if self.owner is None:
            raise GameError(NOT_FOR_GUESTS)
        return self.owner

    @property
    def game(self) -> SeenGame:
        """Raises GameError if none is open."""
        if self.open_game is None:
            raise GameError("No game is open.")
        return self.open_game

    @property
    def sight(self) -> Sight:
        return self.game.sight

    def setting(self, name: str) -> str:
        """What `Remember` last kept under this name, or nothing. A guest's may be any text."""
        return self.settings.get(name, "")

    def draft(self, kind: type[_Draft]) -> _Draft:
        """Raises GameError if there is none, which closes the page."""
        found = self.drafts.get(kind)
        if not isinstance(found, kind):
            raise GameError("That page has been closed.")
        return found
