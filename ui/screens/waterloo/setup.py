"""The opening totals, the last turn and the defaults."""

from collections.abc import Iterator

from tracker.core.command import RenameGame
from tracker.waterloo.campaign import NAMES, Campaign, remaining, turn_words
from tracker.waterloo.commands import DEFAULTS, PLACES, SetDefault, SetFactors
from ui.nodes.actions import Do, Go, Open
from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import Key, KeyGroup, Node, Stack, Text
from ui.screens.bars import game_bar
from ui.screens.keys import typing
from ui.screens.scene import Scene
from ui.screens.waterloo.routes import TurnRecord, WaterlooPage, WaterlooSetup


def setup_page(scene: Scene, route: WaterlooSetup) -> Screen:
    campaign = Campaign.of(scene.sight)
    parts = (Stack(tuple(_game(scene, campaign))), Stack(tuple(_defaults(campaign))))
    bar = game_bar(scene, Key("Play ›", Go(WaterlooPage()), role="primary"))
    return Screen(bar, (Pane("set-up", parts, width="column"),))


def _game(scene: Scene, campaign: Campaign) -> Iterator[Node]:
    name, last = scene.sight.name, campaign.last_turn
    fields = (
        Key(name, typing("The game's name", name, RenameGame(name=name), "name"), "Name", role="field", name="Name"),
        Key(turn_words(last) if last else "None", Open(TurnRecord(True)), "Last turn", role="field", name="Last turn"),
    )
    yield KeyGroup("", fields, across=2)
    yield Text("Combat factors", "heading")
    yield Text("Add them up from the orders of battle in your box. Leave out headquarters.", "aside")
    for side, side_name in NAMES.items():
        army, keys = campaign.army(side), []
        for place in ("on_map", "to_arrive"):
            now, words = getattr(army, place), f"{side_name} {PLACES[place]}"
            asking = typing(words, now, SetFactors(side=side, place=place, factors=0), "factors")
            keys.append(Key(str(now), asking, words, selected=not remaining(army), role="field", name=words))
        yield KeyGroup("", tuple(keys), across=2)


def _defaults(campaign: Campaign) -> Iterator[Node]:
    yield Text("Unconfirmed defaults", "heading")
    yield Text("No source that we have confirms these. Check them against your rules.", "aside")
    for name, (title, values) in DEFAULTS.items():
        now = getattr(campaign.defaults, name)
        keys = (
            Key(words, Do(SetDefault(name=name, value=value)), selected=value == now) for words, value in values.items()
        )
        yield KeyGroup(title, tuple(keys), across=len(values))
