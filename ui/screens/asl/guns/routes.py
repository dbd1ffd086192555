"""The panels that only Guns have."""

from ui.nodes.routes import Popup, route


@route("asl.guns.panel:tow_panel", guests=True)
class TowChoices(Popup):
    gun: str


@route("asl.guns.placing:placing_panel", guests=True)
class GunPlacing(Popup):
    """How each of a side's Guns of one type sets up, hidden or not."""

    side: str
    card: str
