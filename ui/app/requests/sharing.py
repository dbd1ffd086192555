"""Sharing the open game with tablets."""

from tracker.errors import GameError
from ui.app.app import App
from ui.app.client import Client
from ui.app.requests import handle
from ui.screens.requests import ShowSharing
from ui.screens.routes import SharePage
from ui.screens.scene import Sharing
from ui.screens.share.routes import CopyAddress, RenewAddress, StartSharing, StopSharing

_NO_NETWORK = "This device is on no local network. Join the tablets' Wi-Fi, or a phone's hotspot, and try again."


def _sharing(app: App) -> Sharing:
    if app.sharing is None:
        app.sharing = app.platform.start_sharing(app)
    return app.sharing


@handle.register
def show_sharing(request: ShowSharing, app: App, client: Client) -> None:
    if app.sharing and app.sharing.on:
        app.sharing.invite()
    client.push(SharePage())


@handle.register
def start_sharing(request: StartSharing, app: App, client: Client) -> None:
    sharing = _sharing(app)
    if not (hosts := sharing.networks()):
        raise GameError(_NO_NETWORK)
    if request.host and request.host not in hosts:
        raise GameError("This device is no longer on that network.")
    sharing.start(request.host or hosts[0])


@handle.register
def stop_sharing(request: StopSharing, app: App, client: Client) -> None:
    _sharing(app).stop()


@handle.register
def renew_address(request: RenewAddress, app: App, client: Client) -> None:
    _sharing(app).invite(request.place)


@handle.register
def copy_address(request: CopyAddress, app: App, client: Client) -> None:
    for place, _, address, _ in _sharing(app).addresses():
        if place == request.place:
            app.platform.copy_text(address)
            client.say("The address is on the clipboard.")
