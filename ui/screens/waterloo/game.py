"""Waterloo, as the application knows it."""

from ui.screens.game_screens import GameScreens
from ui.screens.waterloo.routes import WaterlooPage, WaterlooSetup

SCREENS = GameScreens(
    new_game="tracker.waterloo.campaign:new_game",
    first_page=WaterlooPage(),
    setup_page=WaterlooSetup(),
    subtitle=lambda sight: "June 1815",
    sides=lambda sight: {"french": "French", "paa": "PAA"},
    sides_touched=lambda sight, changes: {change.part for change in changes} & {"french", "paa"},
    menu=lambda scene: (),
    downloads={"Sheet": {}},
    printing="waterloo.printing:print_offer",
)
