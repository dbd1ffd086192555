"""Requests that begin an ASL game."""

from tracker.asl.new_game import demo_game
from tracker.asl.play_again import play_again
from tracker.core.state import EVERYTHING, TABLE
from ui.app.app import App
from ui.app.client import Client
from ui.app.requests import handle
from ui.screens.asl.card.routes import PlayAgain
from ui.screens.requests import StartDemo


@handle.register
def start_demo(request: StartDemo, app: App, client: Client) -> None:
    app.begin(demo_game(), fresh=True)


@handle.register
def start_again(request: PlayAgain, app: App, client: Client) -> None:
    session = app.playing(client).session
    viewer = EVERYTHING if app.viewer(client) == EVERYTHING else TABLE
    app.begin(play_again(session.game, session.history()), viewer)
    client.say("This is a new game with the same set-up. The old one is on the start screen.")
