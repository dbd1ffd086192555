"""A battle: the factors and the ground give the odds column, and the player taps what his table says."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from tracker.waterloo.battle import GROUNDS, Battle, BattleResult, exchange, odds
from tracker.waterloo.campaign import ENEMY, NAMES, Campaign
from tracker.waterloo.commands import FightBattle
from tracker.waterloo.parts import MOST_FACTORS, ArmyKey
from ui.nodes.actions import Action, Ask, Do, Go, Open, Then
from ui.nodes.frame import Panel
from ui.nodes.nodes import Divider, Key, KeyGroup, Node, Readout, Text
from ui.screens.scene import Scene
from ui.screens.waterloo.routes import ExchangeLoss, WaterlooPage

_UNITS = (1, 2, 3, 4, 5, 6, 7, 8)
_LOSS_KEYS = 11


def battle_answer(campaign: Campaign, route: WaterlooPage) -> Node:
    battle, attacker = route.battle, route.attacker or campaign.turn.side
    column = odds(battle, campaign.defaults)
    doubling = f"{battle.defense} doubled" if battle.doubled else "basic"
    figures = (
        Readout("Attack", str(battle.attack), NAMES[attacker], name="Attack"),
        Readout("Odds", column.column if column else "–", size="huge", name="Odds"),
        Readout("Defense", str(battle.final_defense), doubling, name="Defense"),
    )
    return KeyGroup("", figures, across=3)


def battle_keys(campaign: Campaign, route: WaterlooPage) -> Iterator[Node]:
    battle, attacker = route.battle, route.attacker or campaign.turn.side

    def changed(**fields: object) -> Action:
        return Go(replace(route, battle=battle.model_copy(update=fields)))

    sides = (Key(name, Go(replace(route, attacker=side)), selected=side == attacker) for side, name in NAMES.items())
    yield KeyGroup(
        "Attacker", (*sides, Key("Start over", Go(WaterlooPage()), role="faint", name="Start over")), across=3
    )
    for title, field in (("Attack", "attack"), ("Defense", "defense")):
        now = getattr(battle, field)
        keys = [Key(f"+{unit}", changed(**{field: min(MOST_FACTORS, now + unit)}), repeats=True) for unit in _UNITS]
        asking = Ask(f"{title} factors", Go(route), f"route.battle.{field}", str(now), reads="number")
        yield KeyGroup(title, (*keys, Key("Type", asking, role="faint")), across=9)
    grounds = (Key(each.label, changed(ground=key), each.detail, key == battle.ground) for key, each in GROUNDS.items())
    yield KeyGroup("Ground", tuple(grounds), across=4)
    yield Divider()
    column = odds(battle, campaign.defaults)
    results = (
        Key(each, _result(campaign, attacker, battle, each) if column else None) for each in get_args(BattleResult)
    )
    yield KeyGroup("Result", tuple(results), tall=True)
    yield Text(GROUNDS[battle.ground].reason, name="Reason")
    yield Text(column.remark if column else "", "caution")
    yield Text("Add each unit's factor. Roll on the results table from your box, and tap what it says.", "aside")


def _fight(command: FightBattle) -> Action:
    return Then(Do(command), Go(WaterlooPage()))


def _result(campaign: Campaign, attacker: ArmyKey, battle: Battle, result: BattleResult) -> Action:
    terms = exchange(battle, campaign.defaults)
    if result == "Exchange" and terms.least < terms.most:
        return Open(ExchangeLoss(attacker, battle))
    return _fight(FightBattle(attacker=attacker, battle=battle, result=result))


def exchange_panel(scene: Scene, route: ExchangeLoss) -> Panel:
    """Units cannot be split, so the stronger side may have to lose more than the least."""
    terms = exchange(route.battle, Campaign.of(scene.sight).defaults)
    stronger = route.attacker if terms.attacker_is_stronger else ENEMY[route.attacker]
    command = FightBattle(attacker=route.attacker, battle=route.battle, result="Exchange")
    losses = range(terms.least, terms.most + 1)
    keys = [Key(str(loss), _fight(command.model_copy(update={"loss": loss}))) for loss in losses[:_LOSS_KEYS]]
    if len(losses) > _LOSS_KEYS:
        keys.append(Key("Other", Ask("How many factors?", _fight(command), "first.command.loss", reads="number")))
    lead = f"The {NAMES[ENEMY[stronger]]} side loses all, and the {NAMES[stronger]} at least {terms.least}."
    return Panel(f"Exchange: {NAMES[stronger]} factors lost", (KeyGroup("Loss", tuple(keys), across=6),), (lead,))
