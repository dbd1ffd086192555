"""The one screen of play: the armies and who has won, a battle beside them, and the turn below."""

from tracker.waterloo.campaign import Campaign
from ui.nodes.actions import Go, Push
from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import Key
from ui.screens.bars import game_bar
from ui.screens.scene import Scene
from ui.screens.waterloo.armies import armies, news
from ui.screens.waterloo.battle import battle_answer, battle_keys
from ui.screens.waterloo.routes import Rulings, WaterlooPage, WaterlooSetup
from ui.screens.waterloo.turns import turn_keys


def waterloo_page(scene: Scene, route: WaterlooPage) -> Screen:
    campaign = Campaign.of(scene.sight)
    panes = (
        Pane("armies", tuple(armies(campaign)), (news(campaign),), width="half", upright="half"),
        Pane("battle", tuple(battle_keys(campaign, route)), head=(battle_answer(campaign, route),)),
    )
    strip = (*turn_keys(campaign), Key("Rulings", Push(Rulings())), Key("Set-up", Go(WaterlooSetup())))
    return Screen(game_bar(scene), panes, strip=strip)
