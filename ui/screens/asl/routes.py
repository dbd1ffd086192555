"""The pages and panels of an ASL game."""

from typing import Literal

from tracker.core.command import Command
from ui.nodes.routes import GamePage, Popup, route
from ui.screens.catalogue.routes import TypeSearch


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


@route("asl.frame:clock_panel", guests=True)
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


@route("asl.points:points_page", guests=True)
class PointsPage(GamePage):
    pass


@route("asl.aids.page:aids_page", guests=True)
class AidsPage(GamePage):
    pass


@route("asl.log:log_page", guests=True)
class LogPage(GamePage):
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
