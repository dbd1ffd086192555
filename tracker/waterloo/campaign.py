"""A game of Waterloo as one value: its turn, its armies, the defection that is owed, and who has won."""

from cards_data.frozen import frozen
from tracker.core.parts import GAME, clean_name, new_id
from tracker.core.state import TABLE, Game, Sight
from tracker.waterloo.parts import LAST_DAY, ArmyKey
from tracker.waterloo.records import Army, Defaults, PlayerTurn

NAMES: dict[ArmyKey, str] = {"french": "French", "paa": "PAA"}
ENEMY: dict[ArmyKey, ArmyKey] = {"french": "paa", "paa": "french"}
_FIRST_HOUR = 7


def new_game(name: str = "Waterloo") -> Game:
    """At 7 AM on 16 June, with the opening totals still to be entered."""
    return Game(new_id(), "waterloo").with_parts([(TABLE, GAME, "name", clean_name(name, "A game"))])


@frozen
class Verdict:
    winners: tuple[ArmyKey, ...]
    """None while the game goes on, or if it has ended with no winner."""
    headline: str
    reason: str = ""


@frozen
class Campaign:
    french: Army
    paa: Army
    blocked_out: bool
    """Whether the PAA's reinforcements have no open road."""
    turn: PlayerTurn
    last_turn: PlayerTurn | None
    defaults: Defaults

    @classmethod
    def of(cls, sight: Sight) -> "Campaign":
        return cls(
            sight.get(GAME, "french", Army()),
            sight.get(GAME, "paa", Army()),
            sight.get(GAME, "blocked_out", False),
            sight.get(GAME, "player_turn", PlayerTurn()),
            sight.get(GAME, "last_turn"),
            sight.get(GAME, "defaults", Defaults()),
        )

    def army(self, side: ArmyKey) -> Army:
        return self.french if side == "french" else self.paa

    def next_turn(self) -> PlayerTurn | None:
        """The French move first in each turn of two hours. None at the end of the calendar."""
        turn = self.turn
        if turn.side == "french":
            return turn.model_copy(update={"side": "paa"})
        if turn.hour < self.defaults.last_hour:
            return turn.model_copy(update={"hour": turn.hour + 2, "side": "french"})
        return PlayerTurn(day=turn.day + 1) if turn.day < LAST_DAY else None

    def hours(self) -> range:
        """Those of a day's turns."""
        return range(_FIRST_HOUR, self.defaults.last_hour + 1, 2)

    @property
    def time_is_up(self) -> bool:
        last = self.last_turn
        return last is not None and (self.turn.day, self.turn.hour) > (last.day, last.hour)

    @property
    def defection_owed(self) -> int:
        """PAA factors that must still go for the French that have exited."""
        owed = self.defaults.defection * self.french.exited - self.paa.defected
        return max(0, min(owed, remaining(self.paa)))

    def verdict(self) -> Verdict:
        """Who has won by the rulings, and why."""
        if not (_total(self.french) and _total(self.paa)):
            return Verdict((), "Enter the opening totals", "Add up each side's combat factors from your box.")
        french_left, paa_left = remaining(self.french), remaining(self.paa)
        french_destroyed = not french_left and not self.french.exited
        if french_destroyed and not paa_left:
            return Verdict(("french", "paa"), "Both sides win", "One exchange removed the last of both (III.A).")
        if french_destroyed:
            return Verdict(("paa",), "The PAA wins", "Every French combat unit is eliminated (III.A).")
        if not paa_left and not self.paa.defected:
            return Verdict(("french",), "The French win", "Every PAA combat unit is eliminated (III.A).")
        if self.defection_owed == paa_left:
            return Verdict(("french",), "The French win", "Defection leaves the PAA no combat unit.")
        could_defect = self.defection_owed + self.defaults.defection * french_left
        if self.blocked_out and not self.paa.on_map and could_defect < paa_left:
            why = "Its reinforcements are blocked out, and the French cannot exit enough to win (III.C)."
            return Verdict(("paa",), "The PAA wins", why)
        if self.time_is_up and self.defaults.paa_wins_on_time:
            return Verdict(("paa",), "The PAA wins", "Time has run out (an unconfirmed default).")
        if self.time_is_up:
            return Verdict((), "Time has run out", "Neither side has won.")
        if self.french.exited:
            return Verdict(
                (), "Nobody has won yet", "French have exited, so the PAA cannot win by elimination (III.B)."
            )
        return Verdict((), "Nobody has won yet")


def remaining(army: Army) -> int:
    """On the map, or still to arrive."""
    return army.on_map + army.to_arrive


def _total(army: Army) -> int:
    return remaining(army) + army.eliminated + army.exited + army.defected


def hour_words(hour: int) -> str:
    """Such as "1 PM"."""
    return f"{hour} AM" if hour < 12 else f"{hour - 12} PM"


def turn_words(turn: PlayerTurn) -> str:
    """Such as "7 AM, 16 June"."""
    return f"{hour_words(turn.hour)}, {turn.day} June"
