"""Every command of a game of Waterloo."""

from typing import Any, ClassVar, Literal

from pydantic import StrictBool, StrictInt, ValidationError

from cards_data.base import counted
from tracker.core.command import Command, Plan, Write
from tracker.core.parts import GAME
from tracker.core.state import TABLE, Kind, Sight
from tracker.errors import GameError
from tracker.waterloo.battle import GROUNDS, Battle, BattleResult, exchange, odds
from tracker.waterloo.campaign import ENEMY, NAMES, Campaign, turn_words
from tracker.waterloo.parts import MOST_FACTORS, ArmyKey
from tracker.waterloo.records import Army, Defaults, PlayerTurn

Place = Literal["on_map", "to_arrive", "eliminated", "exited", "defected"]
Move = Literal["arrive", "eliminate", "exit", "defect", "defect before arriving"]

PLACES: dict[Place, str] = {
    "on_map": "on the map",
    "to_arrive": "still to arrive",
    "eliminated": "eliminated",
    "exited": "exited",
    "defected": "defected",
}
MOVES: dict[Move, tuple[Place, Place, str]] = {
    # From, to, and what the log calls it.
    "arrive": ("to_arrive", "on_map", "arrived"),
    "eliminate": ("on_map", "eliminated", "eliminated"),
    "exit": ("on_map", "exited", "exited"),
    "defect": ("on_map", "defected", "defected"),
    "defect before arriving": ("to_arrive", "defected", "defected before arriving"),
}
PLACES_OF: dict[ArmyKey, tuple[Place, ...]] = {
    "french": ("on_map", "to_arrive", "eliminated", "exited"),
    "paa": ("on_map", "to_arrive", "eliminated", "defected"),
}
DEFAULTS: dict[str, tuple[str, dict[str, Any]]] = {
    # What each field of `Defaults` is called, and its values by their names.
    "last_hour": ("A day's last turn", {"5 PM": 17, "7 PM": 19, "9 PM": 21}),
    "defection": ("Defect for each exit", {"1": 1, "2": 2, "3": 3}),
    "paa_wins_on_time": ("When time runs out", {"The PAA wins": True, "Nobody wins": False}),
    "longest_odds": ("Longest odds", {"4-1": 4, "5-1": 5, "6-1": 6, "7-1": 7}),
    "rounding": ("Odds are rounded", {"For the defender": "defender", "To the nearest": "nearest"}),
    "doubled_in_exchange": ("A doubled defender in an exchange", {"Counts double": True, "Counts once": False}),
}


class WaterlooCommand(Command):
    game_kind: ClassVar[Kind | None] = "waterloo"

    def occasion(self, sight: Sight) -> str:
        turn = sight.get(GAME, "player_turn", PlayerTurn())
        return f"the {NAMES[turn.side]} turn of {turn_words(turn)}"


def _with(side: ArmyKey, army: Army, place: Place, factors: int) -> Army:
    if place not in PLACES_OF[side]:
        raise GameError("Only the French exit, and only the PAA defects.")
    if not 0 <= factors <= MOST_FACTORS:
        raise GameError(f"A total must be from 0 to {MOST_FACTORS}, not {factors}.")
    return army.model_copy(update={place: factors})


def _moved(side: ArmyKey, army: Army, move: Move, factors: int) -> Army:
    source, target, _ = MOVES[move]
    if factors > (there := getattr(army, source)):
        raise GameError(
            f"The {NAMES[side]} side has {counted(there, 'factor')} {PLACES[source]}, not {factors}. "
            "Tap that total to correct it."
        )
    return _with(side, _with(side, army, source, there - factors), target, getattr(army, target) + factors)


class SetFactors(WaterlooCommand):
    """Enter an opening total, or correct one."""

    do: Literal["set-factors"] = "set-factors"
    side: ArmyKey
    place: Place
    factors: StrictInt

    def meaning(self, sight: Sight) -> object:
        """The total that it replaces."""
        return getattr(Campaign.of(sight).army(self.side), self.place)

    def plan(self, sight: Sight) -> Plan:
        army = _with(self.side, Campaign.of(sight).army(self.side), self.place, self.factors)
        return Plan(f"{NAMES[self.side]}: {self.factors} {PLACES[self.place]}", [Write(GAME, self.side, army)])


class MoveFactors(WaterlooCommand):
    do: Literal["move-factors"] = "move-factors"
    side: ArmyKey
    move: Move
    factors: StrictInt

    def plan(self, sight: Sight) -> Plan:
        if self.factors < 1:
            raise GameError("Give the number of factors: 1 or more.")
        army = _moved(self.side, Campaign.of(sight).army(self.side), self.move, self.factors)
        label = f"{NAMES[self.side]}: {counted(self.factors, 'factor')} {MOVES[self.move][2]}"
        return Plan(label, [Write(GAME, self.side, army)])


class SetBlockedOut(WaterlooCommand):
    do: Literal["set-blocked-out"] = "set-blocked-out"
    blocked: StrictBool

    def plan(self, sight: Sight) -> Plan:
        label = "PAA reinforcements blocked out" if self.blocked else "PAA reinforcements can enter"
        return Plan(label, [Write(GAME, "blocked_out", self.blocked or None)])


class SetPlayerTurn(WaterlooCommand):
    """It names the turn that it leads to, so that two players' taps on Next move the marker once."""

    do: Literal["set-player-turn"] = "set-player-turn"
    turn: PlayerTurn

    def plan(self, sight: Sight) -> Plan:
        stored = None if self.turn == PlayerTurn() else self.turn
        return Plan(f"{turn_words(self.turn)}: {NAMES[self.turn.side]}", [Write(GAME, "player_turn", stored)])


class SetLastTurn(WaterlooCommand):
    do: Literal["set-last-turn"] = "set-last-turn"
    turn: PlayerTurn | None

    def plan(self, sight: Sight) -> Plan:
        label = f"Last turn: {turn_words(self.turn)}" if self.turn else "No last turn"
        return Plan(label, [Write(GAME, "last_turn", self.turn)])


class SetDefault(WaterlooCommand):
    do: Literal["set-default"] = "set-default"
    name: str
    value: StrictBool | StrictInt | str

    def plan(self, sight: Sight) -> Plan:
        try:
            defaults = Defaults.model_validate({**dict(Campaign.of(sight).defaults), self.name: self.value})
        except ValidationError:
            raise GameError("There is no such default, or it cannot have that value.") from None
        title, values = DEFAULTS[self.name]
        words = next(words for words, value in values.items() if value == self.value)
        return Plan(f"{title}: {words}", [Write(GAME, "defaults", None if defaults == Defaults() else defaults)])


class FightBattle(WaterlooCommand):
    """The result that the player read from his table. Both sides' losses are one step, which a retreat is too."""

    do: Literal["fight-battle"] = "fight-battle"
    attacker: ArmyKey
    battle: Battle
    result: BattleResult
    loss: StrictInt | None = None
    """In an exchange, what the stronger side gives up. None is the least that it may."""

    def plan(self, sight: Sight) -> Plan:
        campaign, battle = Campaign.of(sight), self.battle
        if not (column := odds(battle, campaign.defaults)):
            raise GameError("A battle needs attack and defense factors.")
        lines = [
            f"{NAMES[self.attacker]} attack at {column.column}: {self.result}",
            f"{battle.attack} against {battle.final_defense}. {GROUNDS[battle.ground].reason}",
        ]
        writes = []
        for side, lost in zip((self.attacker, ENEMY[self.attacker]), self._losses(campaign), strict=True):
            if lost:
                writes.append(Write(GAME, side, _moved(side, campaign.army(side), "eliminate", lost)))
                lines.append(f"{NAMES[side]}: {counted(lost, 'factor')} eliminated.")
        return Plan("\n".join(lines), writes, told_to=TABLE)

    def _losses(self, campaign: Campaign) -> tuple[int, int]:
        """The attacker's, then the defender's."""
        battle = self.battle
        if self.result == "A elim":
            return battle.attack, 0
        if self.result == "D elim":
            return 0, battle.defense
        if self.result != "Exchange":
            return 0, 0
        terms = exchange(battle, campaign.defaults)
        loss = terms.least if self.loss is None else self.loss
        if not terms.least <= loss <= terms.most:
            raise GameError(f"In this exchange the stronger side loses from {terms.least} to {terms.most} factors.")
        return (loss, battle.defense) if terms.attacker_is_stronger else (battle.attack, loss)


AnyWaterlooCommand = SetFactors | MoveFactors | SetBlockedOut | SetPlayerTurn | SetLastTurn | SetDefault | FightBattle
