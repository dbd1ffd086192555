"""Each side's combat factors, the defection that is owed, and who has won."""

from collections.abc import Iterator

from cards_data.base import counted
from tracker.waterloo.campaign import NAMES, Campaign
from tracker.waterloo.commands import MOVES, PLACES, PLACES_OF, Move, MoveFactors, Place, SetBlockedOut, SetFactors
from tracker.waterloo.parts import ArmyKey
from ui.nodes.actions import Do, Open
from ui.nodes.frame import Panel
from ui.nodes.nodes import Key, KeyGroup, Node, Readout, Text
from ui.screens.keys import typing
from ui.screens.scene import Scene
from ui.screens.waterloo.routes import HowManyFactors

_MOVE_KEYS: dict[ArmyKey, dict[str, Move]] = {
    "french": {"Arrive…": "arrive", "Lose…": "eliminate", "Exit…": "exit"},
    "paa": {"Arrive…": "arrive", "Lose…": "eliminate", "Defect…": "defect"},
}
_QUICK = 16


def armies(campaign: Campaign) -> Iterator[Node]:
    for side, name in NAMES.items():
        yield Text(name, "heading")
        yield KeyGroup("", tuple(_total(campaign, side, place) for place in PLACES_OF[side]), across=4)
        yield KeyGroup("", (_blocked_key(campaign) if side == "paa" else None, *_move_keys(side)), across=4)
    verdict = campaign.verdict()
    yield Readout("", verdict.headline, verdict.reason, tone="quiet", name="Victory")


def news(campaign: Campaign) -> Text:
    """One line, which stays in sight: who has won, or else the defection that is owed."""
    verdict, owed = campaign.verdict(), campaign.defection_owed
    if verdict.winners:
        return Text(verdict.headline, "flag", "best", name="News")
    if owed:
        return Text(f"{counted(owed, 'PAA factor')} must defect", "flag", "warn", name="News")
    return Text("No defection is owed", "flag", name="News")


def _total(campaign: Campaign, side: ArmyKey, place: Place) -> Readout:
    """A tap on it sets it directly."""
    now, caption = getattr(campaign.army(side), place), PLACES[place]
    asking = typing(f"{NAMES[side]} factors {caption}", now, SetFactors(side=side, place=place, factors=0), "factors")
    return Readout(caption.capitalize(), str(now), tone="quiet", action=asking, name=f"{NAMES[side]} {caption}")


def _move_keys(side: ArmyKey) -> Iterator[Key]:
    for label, move in _MOVE_KEYS[side].items():
        yield Key(label, Open(HowManyFactors(side, move)), name=f"{NAMES[side]}: {label.rstrip('…')}")


def _blocked_key(campaign: Campaign) -> Key:
    toggle = Do(SetBlockedOut(blocked=not campaign.blocked_out))
    return Key("Blocked out", toggle, selected=campaign.blocked_out, tone="warn", role="faint")


def how_many_panel(scene: Scene, route: HowManyFactors) -> Panel:
    campaign = Campaign.of(scene.sight)
    groups = [_counts(campaign, route.side, route.move, "Factors")]
    lead: tuple[str, ...] = ()
    if route.move == "defect":
        groups.append(_counts(campaign, route.side, "defect before arriving", "Not yet arrived"))
        lead = (f"{counted(campaign.defection_owed, 'factor')} owed.",)
    return Panel(f"{NAMES[route.side]} factors {MOVES[route.move][2]}", tuple(groups), lead, width="wide")


def _counts(campaign: Campaign, side: ArmyKey, move: Move, title: str) -> KeyGroup:
    there = getattr(campaign.army(side), MOVES[move][0])
    keys = []
    for factors in range(1, _QUICK):
        action = Do(MoveFactors(side=side, move=move, factors=factors)) if factors <= there else None
        keys.append(Key(str(factors), action))
    keys.append(Key("Other", typing("How many factors?", 0, MoveFactors(side=side, move=move, factors=0), "factors")))
    return KeyGroup(title, tuple(keys), across=8)
