"""Putting a client's screen together: its page, and the panel, notice and banner over that."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from cards_data.base import CardError
from tracker.core.history import Step
from tracker.core.state import EVERYTHING, Sight
from tracker.errors import GameError
from tracker.games.glossary import explained
from ui.app.client import Client
from ui.app.open_game import OpenGame
from ui.app.performing import require_allowed
from ui.nodes.actions import Explain, Remember
from ui.nodes.frame import Banner, Pane, Panel, Screen
from ui.nodes.nodes import Key, Text
from ui.nodes.routes import Route
from ui.nodes.walk import all_words
from ui.screens.bars import game_bar
from ui.screens.registry import GAMES, drawer, screens_of
from ui.screens.requests import ExportLibrary, SaveElsewhere
from ui.screens.scene import Scene, SeenGame

if TYPE_CHECKING:
    from ui.app.app import App

AWAY = "The host has another game open. This one carries on here when it is opened again."
_PARTING_READ = "parting read"
_HOST_CANNOT_SAVE = "The host cannot save just now: see its screen. Play can go on."


def screen(app: "App", client: Client) -> Screen:
    if client.seat and client.seat.game != app.open_key():
        return Screen(None, (), notice=client.notice, banner=Banner(AWAY))
    page = _page(app, client)
    panel, notice = _panel(app, client), client.notice
    if panel and panel.holds_news and notice and not notice.warning:
        news = Text(notice.headline, "strong", name="Result"), Text(" ".join(notice.lines), "aside")
        panel, notice = replace(panel, children=(*panel.children, *news)), None
    return replace(page, panel=panel, question=client.navigation.question, notice=notice, banner=_banner(app, client))


def scene(app: "App", client: Client) -> Scene:
    seen = _seen_game(app, app.game, client) if app.game else None
    pages, settings = app.pages(client), client.navigation.settings
    if client.seat:
        return Scene(pages, settings, app.own, client.drafts, seen, None, client.seat.place, client.device)
    return Scene(pages, settings, app.own, client.drafts, seen, app)


def _seen_game(app: "App", game: OpenGame, client: Client) -> SeenGame:
    def with_all_secrets() -> tuple[Sight, list[Step]]:
        return game.game.seen_by(EVERYTHING), game.session.history()

    viewer = app.viewer(client)
    sight = game.game.seen_by(viewer)
    may_see_all = not client.guest or screens_of(sight.kind).secrets_are_open(game.game)
    return SeenGame(
        sight=sight,
        newest_first=partial(game.steps_seen_by, viewer),
        undo=game.next_step("undo", viewer),
        redo=game.next_step("redo", viewer),
        saved=game.saved and not app.platform.storage_warning,
        first_frame=app.first_frame,
        settled=game.settled,
        cache=game.caches[viewer],
        with_all_secrets=with_all_secrets if may_see_all else None,
    )


def _drawn(client: Client, now: Scene, route: Route) -> Any:
    require_allowed(client, route)
    folder = route.drawn_by.partition(".")[0]
    if folder in GAMES and folder != now.sight.kind:
        raise GameError("That belongs to another kind of game.")
    return drawer(route.drawn_by)(now, route)


def _page(app: "App", client: Client) -> Screen:
    """A page that cannot be drawn, since its subject has left the game, gives way to the one beneath."""
    while True:
        now = scene(app, client)
        route = now.pages[-1]
        try:
            page: Screen = _drawn(client, now, route)
            return page
        except (CardError, GameError) as error:
            if not client.navigation.pages:
                bar = game_bar(now) if now.open_game else None
                return Screen(bar, (Pane("trouble", (Text(str(error), "caution"),)),))
            if len(now.pages) > 1:
                client.warn(str(error))
            client.back()


def _panel(app: "App", client: Client) -> Panel | None:
    if not (route := client.navigation.panel):
        return None
    now = scene(app, client)
    try:
        panel: Panel | None = _drawn(client, now, route)
    except (CardError, GameError) as error:
        client.navigation = client.navigation.closed()
        client.warn(str(error))
        return None
    if panel is None:
        client.navigation = client.navigation.closed()
        return None
    words = all_words(panel)
    if explained(words, now.sight.kind if now.pages[0].in_game else "asl"):
        return replace(panel, explain=Explain(words))
    return panel


def _banner(app: "App", client: Client) -> Banner | None:
    game = app.game
    if app.platform.storage_warning:
        return Banner(app.platform.storage_warning, Key("Export the library", ExportLibrary()))
    if not game:
        return Banner(f"{app.library.trouble} You can still play.") if app.library.trouble else None
    if client.guest and not game.saved:
        return Banner(_HOST_CANNOT_SAVE)
    if not client.guest and game.warning:
        return Banner(game.warning, Key("Save elsewhere", SaveElsewhere()))
    if game.parting and client.navigation.settings.get(_PARTING_READ) != game.parting_id:
        return Banner(game.parting, Key("OK", Remember(_PARTING_READ, game.parting_id), name="Warning: OK"))
    return None
