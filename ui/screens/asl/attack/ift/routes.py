"""The page of an IFT attack, and its panel. Fire, Overrun and Attacked lead to it."""

from tracker.asl.ift.records import IftAim
from tracker.core.command import Command
from ui.nodes.routes import GamePage, Popup, route


@route("asl.attack.ift.page:ift_page", guests=True)
class IftPage(GamePage):
    aim: IftAim
    made: int = -1
    """How many the firer had made when `aim` was chosen. After another, what it recalls takes its place."""
    follow_up: Command | None = None
    """A roll that the target owes, which is shown in place of the next attack."""


@route("asl.attack.ift.choices:rare_panel", guests=True)
class RareIftChoices(Popup):
    page: IftPage
    row: str
