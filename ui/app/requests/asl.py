"""Requests that begin an ASL game."""

from tracker.asl.new_game import demo_game
from ui.app.app import App
from ui.app.client import Client
from ui.app.requests import handle
from ui.screens.requests import StartDemo


@handle.register
def start_demo(request: StartDemo, app: App, client: Client) -> None:
    app.begin(demo_game(), fresh=True)
