"""Finds games, routes and the functions that draw them. Each is imported on first use, so that start-up stays short."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from cards_data.frozen import frozen
from tracker.core.state import Kind
from ui.nodes.actions import ACTIONS, Action
from ui.nodes.routes import ROUTES, Route

if TYPE_CHECKING:
    from ui.screens.game_screens import GameScreens


@frozen
class Listed:
    """How a kind of game is offered on the start screen."""

    label: str
    detail: str
    foremost: bool = True
    """The others are under "Other games"."""


GAMES: dict[Kind, Listed] = {
    "asl": Listed("New ASL game", "Choose a date and the vehicles"),
    "coh": Listed("New CoH game", "A command sheet for each player"),
    "waterloo": Listed("Waterloo", "Avalon Hill's: the turn, the totals and battle odds", foremost=False),
}
"""Each has a folder of its name, with a `game.py` and a `routes.py`."""

FOLDERS = (
    *GAMES,
    "asl.attack",
    "asl.attack.infantry",
    "asl.attack.ift",
    "asl.card",
    "asl.guns",
    "asl.scenario",
    "catalogue",
    "editor",
    "importing",
    "library",
    "printing",
    "share",
)
"""Those whose `routes.py` declares routes and requests of their own."""


@cache
def screens_of(kind: Kind) -> "GameScreens":
    screens: GameScreens = import_module(f"ui.screens.{kind}.game").SCREENS
    return screens


@cache
def drawer(drawn_by: str) -> Callable[..., Any]:
    """The function that a route names."""
    module, name = drawn_by.split(":")
    function: Callable[..., Any] = getattr(import_module(f"ui.screens.{module}"), name)
    return function


def declared(name: str) -> type[Route] | type[Action] | None:
    """The route or action with this public name, if there is one."""
    folder = name.rpartition(".")[0]
    if folder in FOLDERS:
        import_module(f"ui.screens.{folder}.routes")
    return ROUTES.get(name) or ACTIONS.get(name)
