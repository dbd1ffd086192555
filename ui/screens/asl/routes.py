"""The pages and panels of an ASL game."""

from typing import Annotated, Literal

from pydantic import Field

from tracker.core.command import Command
from ui.nodes.routes import GamePage, Popup, route
from ui.screens.catalogue.routes import TypeSearch

LAST_LOG_PAGE = 9999


@route("asl.table:table_page", guests=True)
class ForceTable(GamePage):
    vehicle: str = ""
    """The one whose panel is docked beside the table."""


@route("asl.vehicle_panel:vehicle_popup", guests=True)
class VehiclePanel(Popup):
    """The same panel, over a page that has no dock."""

    vehicle: str


@route("asl.dice_pad:dice_popup", guests=True)
class DicePad(Popup):
    roll: Command
    """A `Roll` with no dice yet."""


@route("asl.dice_pad:follow_up_popup", guests=True)
class FollowUp(Popup):
    """The dice for a roll that the vehicle owes at once. It closes by itself if there is none."""

    vehicle: str
    after: str = ""
    """The check that has just been rolled."""


@route("asl.vehicle_panel:rolls_and_effects", guests=True)
class RollChoices(Popup):
    vehicle: str


@route("asl.vehicle_panel:status_choices", guests=True)
class StatusChoices(Popup):
    vehicle: str
    tracks: tuple[str, ...]


@route("asl.strip:clock_panel", guests=True)
class ClockChoices(Popup):
    pass


@route("asl.due:due_page", guests=True)
class DuePage(GamePage):
    pass


# The card


@route("asl.card.page:card_page", guests=True)
class CardPage(GamePage):
    key: str
    tab: Literal["status", "gunnery", "notes"] = "status"
    gunner: str = ""


@route("asl.card.choosers:vehicle_options", guests=True)
class VehicleOptions(Popup):
    """The rarer changes to a counter: its letter, side, secrecy, rules, notes and load."""

    vehicle: str


@route("asl.card.choosers:card_options", guests=True)
class CardOptions(Popup):
    key: str


@route("asl.card.choosers:letter_choices", guests=True)
class LetterChoices(Popup):
    vehicle: str


@route("asl.card.choosers:scenario_rules", guests=True)
class ScenarioRules(Popup):
    side: str
    card: str | None = None
    vehicle: str | None = None


# Attacks


@route("asl.attack.page:attack_page", guests=True)
class AttackPage(GamePage):
    """With nothing but `firer` given, it takes up that vehicle's last aim."""

    firer: str
    weapon: str = ""


@route("asl.attack.attacked:attacked_page", guests=True)
class AttackedPage(GamePage):
    vehicle: str


# The other pages


@route("asl.scenario.page:scenario_page", guests=True)
class ScenarioPage(GamePage):
    pass


@route("asl.points:points_page", guests=True)
class PointsPage(GamePage):
    pass


@route("asl.points:tally_choices", guests=True)
class TallyChoices(Popup):
    tally: str


Chart = Literal["movement", "ift", "close combat", "platoon"]
Aid = Literal["selection", "location", "majority", "aerial", "bombardment", "deluxe bombardment", "deluxe rules"]


@route("asl.aids.page:aids_page", guests=True)
class AidsPage(GamePage):
    """The charts, and the rarer aids."""

    aid: Literal[Chart, Aid] = "movement"
    dice: Annotated[tuple[Annotated[int, Field(ge=1, le=6)], ...], Field(max_length=12)] = ()
    sizes: tuple[int, int, int, int] = (0, 0, 0, 0)
    """The total of Unit Sizes for each type of squad."""
    hexes: int = 0
    vehicle: str = ""
    """Whose MP costs are shown."""


@route("asl.aids.charts:vehicles_panel", guests=True)
class ChartVehicles(Popup):
    vehicle: str


@route("asl.log:log_page", guests=True)
class LogPage(GamePage):
    secrets_only: bool = False
    game_over: bool = False
    """Show both sides' secrets. The game's own view stays as it was."""
    page: Annotated[int, Field(ge=0, le=LAST_LOG_PAGE)] = 0
    """From the newest. One beyond the oldest shows the oldest."""


@route("asl.log:confirm_game_over", guests=True)
class ConfirmGameOver(Popup):
    pass


@route("asl.setup:setup_page", guests=True)
class AslSetup(GamePage):
    search: TypeSearch = TypeSearch()


@route("asl.setup:add_panel", guests=True)
class AddChoices(Popup):
    """How many of a type to add. `nation` and `group` are the list's filters, which outlast its search."""

    card: str
    nation: str = ""
    group: str = ""


@route("asl.setup:theater_panel", guests=True)
class TheaterChoices(Popup):
    pass


@route("asl.attack.ift.page:overrun_page", guests=True)
class OverrunPage(GamePage):
    vehicle: str
