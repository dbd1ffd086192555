"""Routes: a page or a pop-up, named by data. Each one enters `ROUTES` where it is declared."""

from collections.abc import Callable
from typing import ClassVar, TypeVar, dataclass_transform

from cards_data.frozen import frozen


class Route:
    drawn_by: ClassVar[str]
    """The function that draws it, as "module:function" within `ui.screens`. It is imported on first use."""
    for_guests: ClassVar[bool] = False


class Page(Route):
    """It fills the screen. Its function returns a `Screen`."""

    in_game: ClassVar[bool] = False


class GamePage(Page):
    """A page of the open game, which goes when that is closed."""

    in_game = True


class Popup(Route):
    """It lies over a page. Its function returns a `Panel`, or None if it has nothing to show."""


ROUTES: dict[str, type[Route]] = {}
"""By `public_name`."""

_Route = TypeVar("_Route", bound=type[Route])


def public_name(cls: type) -> str:
    """What a route or an action is called in JSON: "asl.Due" for one that is declared in `ui/screens/asl`."""
    folder = cls.__module__.split(".")[2:-1]
    return ".".join([*folder, cls.__name__])


@dataclass_transform(frozen_default=True)
def route(drawn_by: str, guests: bool = False) -> Callable[[_Route], _Route]:
    """Declare a route, as a frozen dataclass. `App` refuses it to a guest unless `guests` is true."""

    def declare(cls: _Route) -> _Route:
        cls.drawn_by, cls.for_guests = drawn_by, guests
        ROUTES[public_name(cls)] = cls
        return frozen(cls)

    return declare
