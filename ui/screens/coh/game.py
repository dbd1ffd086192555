"""Conflict of Heroes, as the application knows it."""

from collections.abc import Sequence

from tracker.coh.firefight import SIDES, Firefight
from tracker.coh.records import Initiative
from tracker.coh.track import commanders, edition
from tracker.core.state import Change, Sight
from ui.screens.coh.routes import CohSetup, TracksPage
from ui.screens.game_screens import GameScreens


def _sides(sight: Sight) -> dict[str, str]:
    fight = Firefight.of(sight)
    return {str(side): fight.side_name(side) for side in SIDES}


def _sides_touched(sight: Sight, changes: Sequence[Change]) -> set[str]:
    """A new round, and a change to an initiative that was decided, concern both sides."""
    owners = {change.owner for change in changes}
    touched = {who.side for who in commanders(sight) if who.owner in owners}
    for change in changes:
        if change.part == "round" or (
            change.part == "initiative" and change.before and change.before.first is not None
        ):
            touched.update(SIDES)
        elif change.part == "initiative":
            before, after = ((state or Initiative()).rolls for state in (change.before, change.after))
            touched.update(side for side in SIDES if before[side] != after[side])
    return set(map(str, touched))


SCREENS = GameScreens(
    new_game="tracker.coh.commands:new_game",
    first_page=TracksPage(),
    setup_page=CohSetup(),
    subtitle=lambda sight: edition(sight).name,
    sides=_sides,
    sides_touched=_sides_touched,
    menu=lambda scene: (),
    downloads={"Track sheets": {}},
    printing="coh.printing:print_offer",
)
