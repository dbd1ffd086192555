"""Requests that begin an ASL game."""

from tracker.asl.campaign import next_scenario
from tracker.asl.new_game import demo_game
from tracker.asl.play_again import play_again
from tracker.core.state import EVERYTHING, TABLE
from ui.app.app import App
from ui.app.client import Client
from ui.app.requests import handle
from ui.screens.asl.card.routes import PlayAgain
from ui.screens.asl.routes import AslSetup
from ui.screens.asl.scenario.routes import BeginNextScenario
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


@handle.register
def start_next_scenario(request: BeginNextScenario, app: App, client: Client) -> None:
    answers = {(vehicle, track): value for vehicle, track, value in request.answers}
    viewer = app.viewer(client)
    game = next_scenario(app.playing(client).game, request.date, answers, viewer)
    app.begin(game, EVERYTHING if viewer == EVERYTHING else TABLE)
    client.go(AslSetup())
    client.say("This is a new game with the survivors: add any reinforcements. The old one is on the start screen.")
