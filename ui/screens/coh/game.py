"""Conflict of Heroes, as the application knows it."""

from tracker.coh.firefight import SIDES, Firefight
from tracker.coh.track import edition
from tracker.core.state import Sight
from ui.screens.coh.routes import CohSetup, TracksPage
from ui.screens.game_screens import GameScreens


def _sides(sight: Sight) -> dict[str, str]:
    fight = Firefight.of(sight)
    return {str(side): fight.side_name(side) for side in SIDES}


SCREENS = GameScreens(
    new_game="tracker.coh.commands:new_game",
    first_page=TracksPage(),
    setup_page=CohSetup(),
    subtitle=lambda sight: edition(sight).name,
    sides=_sides,
    menu=lambda scene: (),
    downloads={"Track sheets": {}},
    printing="coh.printing:print_offer",
)
