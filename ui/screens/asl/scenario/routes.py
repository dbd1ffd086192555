"""The panels of the Scenario page and of set-up, and the campaign's page."""

from typing import Literal

from ui.nodes.actions import Request, request
from ui.nodes.routes import GamePage, Popup, route

RefitAnswers = tuple[tuple[str, str, str], ...]
"""A vehicle's id, a track and the value that it is to have."""


@route("asl.scenario.page:length_panel", guests=True)
class LengthChoices(Popup):
    pass


@route("asl.scenario.page:conditions_panel", guests=True)
class ConditionChoices(Popup):
    pass


@route("asl.scenario.page:figure_panel", guests=True)
class SideFigureChoices(Popup):
    side: str
    figure: Literal["san", "elr"]


@route("asl.scenario.page:texts_panel", guests=True)
class ScenarioTexts(Popup):
    side: str = ""
    """Whose set-up captions to change. With none, the special rules."""


@route("asl.scenario.setup_panels:entry_panel", guests=True)
class RowEntry(Popup):
    side: str
    card: str = ""
    """With none, all of the side's vehicles."""
    hidden: bool = False
    only: tuple[str, ...] = ()
    """The letters that the turn is for. With none, it is for all."""


@route("asl.scenario.setup_panels:equipment_panel", guests=True)
class RowEquipment(Popup):
    side: str
    card: str
    hidden: bool = False


@route("asl.scenario.campaign:next_scenario_page")
class NextScenarioPage(GamePage):
    date: str | None = None
    answers: RefitAnswers = ()


@request("asl")
class BeginNextScenario(Request):
    date: str | None
    answers: RefitAnswers
