"""The panel for the theme, the size of text, full screen and staying awake."""

from ui.nodes.actions import Stay
from ui.nodes.frame import Panel
from ui.nodes.nodes import Key, KeyGroup
from ui.screens.keys import DONE
from ui.screens.requests import SetDisplay
from ui.screens.routes import DisplayChoices
from ui.screens.scene import Scene

_CHOICES: dict[str, tuple[str, dict[str, bool | int | str]]] = {
    "theme": ("Theme", {"Light": "light", "Dark": "dark"}),
    "text": ("Text", {"Normal": 100, "Large": 115, "Largest": 130}),
    "full_screen": ("Screen", {"Window": False, "Full screen": True}),
    "awake": ("In a game", {"Stay awake": True, "May sleep": False}),
}
_CANNOT_STAY_AWAKE = "This system will not let the app keep it awake. Lengthen its own screen timeout instead."


def display_panel(scene: Scene, route: DisplayChoices) -> Panel:
    host, groups = scene.host, []
    for name, (title, values) in _CHOICES.items():
        if name == "full_screen" and not host.can("full screen"):
            continue
        now = getattr(host.display, name)
        keys = (Key(label, Stay(SetDisplay(name, value)), selected=value == now) for label, value in values.items())
        groups.append(KeyGroup(title, tuple(keys)))
    lead = (_CANNOT_STAY_AWAKE,) if host.cannot_stay_awake else ()
    return Panel("Display", (*groups, DONE), lead)
