"""Telling a player what was done on another device, where it might pass unnoticed."""

from typing import TYPE_CHECKING

from tracker.core.history import Step
from tracker.core.state import EVERYTHING, TABLE, Game, may_see
from tracker.errors import GameError
from tracker.play.remote_taps import device_of, news_of, steps_since
from ui.app.client import Client
from ui.screens.registry import screens_of

if TYPE_CHECKING:
    from ui.app.app import App


def announce(app: "App", maker: Client, step: Step, game: Game) -> None:
    """Tell every other client that is in the game. `game` is the state after the step."""
    for other in (app.owner, *app.guests):
        watching = other.seat.game == app.open_key() if other.seat else app.shows_the_game
        if other is not maker and watching:
            _tell(app, other, step, game, _side(app, maker))


def catch_up(app: "App", guest: Client, seen: str) -> None:
    """Tell a guest who joins again what he has missed since the step with this id."""
    try:
        game = app.playing(guest)
        missed = steps_since(seen, game.store)
    except GameError:
        return
    for step in missed:
        if device_of(step.id) != guest.device:
            _tell(app, guest, step, game.game, step.actor)


def _side(app: "App", client: Client) -> str:
    return client.seat.place if client.seat else app.viewer(client)


def _tell(app: "App", client: Client, step: Step, game: Game, by: str) -> None:
    viewer, side = app.viewer(client), _side(app, client)
    if not (story := step.story_for(viewer)):
        return
    changes = [change for change in step.changes if may_see(viewer, change.seen_by)]
    touched = screens_of(game.kind).sides_touched(game.seen_by(viewer), changes) - {by}
    shared_screen = side in (TABLE, EVERYTHING)  # Whoever has no tablet of his own plays there.
    concerned = side in touched or (shared_screen and bool(touched) and by not in (TABLE, EVERYTHING))
    if news := news_of(step, viewer):
        client.announce(news, concerned)
    elif concerned:
        client.announce(story, concerned)
