"""Advanced Squad Leader, as the application knows it."""

from cards_data.base import dotted
from tracker.asl.model import force
from tracker.asl.new_game import new_game
from tracker.asl.views.force_summary import scenario_line
from tracker.core.state import Sight
from ui.nodes.nodes import Key, KeyGroup
from ui.screens.asl.routes import AslSetup, ForceTable
from ui.screens.game_screens import GameScreens
from ui.screens.requests import BrowseCards
from ui.screens.scene import Scene


def _subtitle(sight: Sight) -> str:
    return dotted(scenario_line(force.scenario(sight)), force.copy_remark(sight))


def _sides(sight: Sight) -> dict[str, str]:
    return {side.id: side.name for side in force.sides(sight)}


def _menu(scene: Scene) -> tuple[KeyGroup, ...]:
    if scene.guest:
        return ()
    return (KeyGroup("Cards", (Key("Browse the cards", BrowseCards()),)),)


SCREENS = GameScreens(
    new_game=new_game,
    first_page=ForceTable(),
    setup_page=AslSetup(),
    subtitle=_subtitle,
    sides=_sides,
    menu=_menu,
    downloads={"Cards": {}, "Roster": {"roster": "1"}, "Match-ups": {"matchups": "1"}},
    printing="asl.printing:print_offer",
    has_roster=True,
    has_secrets=True,
)
