"""The turn record."""

from collections.abc import Iterator

from tracker.waterloo.campaign import NAMES, Campaign, hour_words, turn_words
from tracker.waterloo.commands import SetLastTurn, SetPlayerTurn
from tracker.waterloo.parts import LAST_DAY
from tracker.waterloo.records import PlayerTurn
from ui.nodes.actions import Do, Open
from ui.nodes.frame import Panel
from ui.nodes.nodes import Key, KeyGroup
from ui.screens.scene import Scene
from ui.screens.waterloo.routes import TurnRecord

_USUAL_LAST_DAY = 20


def turn_keys(campaign: Campaign) -> Iterator[Key]:
    turn, last, following = campaign.turn, campaign.last_turn, campaign.next_turn()
    detail = f"{NAMES[turn.side]} to move"
    is_last = last is not None and (turn.day, turn.hour) == (last.day, last.hour)
    if is_last:
        detail += ", last turn"
    yield Key(turn_words(turn), Open(TurnRecord()), detail, name="Turn", widest="French to move, last turn")
    action = Do(SetPlayerTurn(turn=following)) if following and not campaign.time_is_up else None
    label = "End the game" if is_last and turn.side == "paa" else "Next ›"
    yield Key(label, action, name="Next", widest="End the game")


def turn_panel(scene: Scene, route: TurnRecord) -> Panel:
    campaign = Campaign.of(scene.sight)
    chosen = campaign.last_turn if route.last else campaign.turn
    last_day = min(LAST_DAY, max(_USUAL_LAST_DAY, chosen.day + 1 if chosen else 0))
    groups = []
    for day in range(16, last_day + 1):
        keys = []
        for hour in campaign.hours():
            turn = PlayerTurn.model_validate({"day": day, "hour": hour})
            command = SetLastTurn(turn=turn) if route.last else SetPlayerTurn(turn=turn)
            is_chosen = chosen is not None and (chosen.day, chosen.hour) == (day, hour)
            keys.append(Key(hour_words(hour), Do(command), selected=is_chosen))
        groups.append(KeyGroup(f"{day} June", tuple(keys), across=len(keys)))
    if route.last:
        groups.append(KeyGroup("", (Key("No last turn", Do(SetLastTurn(turn=None)), selected=not chosen),)))
        return Panel("The last turn", tuple(groups), width="wide")
    moving = []
    for side, name in NAMES.items():
        turn = campaign.turn.model_copy(update={"side": side})
        moving.append(Key(name, Do(SetPlayerTurn(turn=turn)), selected=side == campaign.turn.side))
    return Panel("Turn record", (*groups, KeyGroup("To move", tuple(moving))), width="wide")
