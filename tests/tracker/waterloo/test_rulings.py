"""Waterloo's rulings on battles, victory and the map."""

import pytest

from tracker import GameError
from tracker.core.state import TABLE
from tracker.formats.afvgame import decode, encode
from tracker.play.session import Memory, Session
from tracker.waterloo.battle import Battle, odds
from tracker.waterloo.campaign import Campaign, new_game, turn_words
from tracker.waterloo.commands import (
    FightBattle,
    MoveFactors,
    SetBlockedOut,
    SetDefault,
    SetFactors,
    SetLastTurn,
    SetPlayerTurn,
)
from tracker.waterloo.records import Defaults, PlayerTurn
from tracker.waterloo.rulings import look_up


class Field(Session):
    def __init__(self, french=20, paa=20, paa_to_arrive=0):
        super().__init__(Memory(new_game()))
        self.do(SetFactors(side="french", place="on_map", factors=french))
        self.do(SetFactors(side="paa", place="on_map", factors=paa))
        self.do(SetFactors(side="paa", place="to_arrive", factors=paa_to_arrive))

    @property
    def now(self):
        return Campaign.of(self.game.seen_by(TABLE))

    @property
    def winners(self):
        return self.now.verdict().winners

    def move(self, side, move, factors):
        self.do(MoveFactors(side=side, move=move, factors=factors))

    def fight(self, attack, defense, result, ground="clear", loss=None):
        battle = Battle(attack=attack, defense=defense, ground=ground)
        self.do(FightBattle(attacker="french", battle=battle, result=result, loss=loss))
        return self.now.french.eliminated, self.now.paa.eliminated


@pytest.mark.parametrize(
    ("attack", "defense", "column"),
    [(4, 4, "1-1"), (7, 4, "1-1"), (8, 4, "2-1"), (3, 4, "1-2"), (2, 5, "1-3"), (29, 4, "6-1"), (1, 9, "1-6")],
)
def test_odds_are_rounded_for_the_defender_and_end_at_six(attack, defense, column):
    found = odds(Battle(attack=attack, defense=defense), Defaults())
    assert found.column == column and bool(found.remark) == ((attack, defense) in ((29, 4), (1, 9)))


@pytest.mark.parametrize(
    ("ground", "column"),
    [
        pytest.param("hilltop", "1-1", id="IV.E all on the slope of his hilltop"),
        pytest.param("river", "1-1", id="V.A all on river hexes"),
        pytest.param("clear", "3-1", id="IV.C any attacker in clear terrain"),
        pytest.param("two rivers", "3-1", id="IV.D on a different river"),
    ],
)
def test_where_the_units_stand_doubles_the_defense_or_not(ground, column):
    assert odds(Battle(attack=12, defense=4, ground=ground), Defaults()).column == column


@pytest.mark.parametrize(
    ("result", "losses"), [("A elim", (9, 0)), ("A back 2", (0, 0)), ("D back 2", (0, 0)), ("D elim", (0, 4))]
)
def test_a_result_is_one_step_with_its_losses_as_printed(result, losses):
    field = Field()
    before = field.game
    assert field.fight(9, 4, result, "hilltop") == losses
    assert field.undo() == f"French attack at 1-1: {result}" and field.game == before


@pytest.mark.parametrize(
    ("attack", "defense", "ground", "loss", "losses"),
    [
        (9, 4, "clear", None, (4, 4)),
        (9, 4, "clear", 6, (6, 4)),
        (9, 4, "river", None, (8, 4)),
        (3, 8, "clear", None, (3, 3)),
        (7, 5, "hilltop", None, (7, 4)),
        (4, 4, "clear", None, (4, 4)),
    ],
)
def test_in_an_exchange_the_weaker_loses_all_and_the_other_at_least_as_much(attack, defense, ground, loss, losses):
    assert Field().fight(attack, defense, "Exchange", ground, loss) == losses


def test_losses_that_cannot_be_are_refused():
    field = Field(paa=3)
    with pytest.raises(GameError, match="from 3 to 9 factors"):
        field.fight(9, 3, "Exchange", loss=2)
    with pytest.raises(GameError, match="has 3 factors on the map, not 4"):
        field.fight(9, 4, "Exchange")
    with pytest.raises(GameError, match="Only the French exit"):
        field.move("paa", "exit", 1)
    assert (field.now.french.on_map, field.now.paa.on_map) == (20, 3)


def test_iii_a_eliminating_every_enemy_unit_wins_and_one_exchange_can_do_so_for_both():
    for result, winners in (("D elim", ("french",)), ("A elim", ("paa",)), ("Exchange", ("french", "paa"))):
        field = Field(4, 4)
        assert field.winners == ()
        field.fight(4, 4, result)
        assert field.winners == winners


def test_units_still_to_arrive_are_not_eliminated():
    field = Field(4, 4, paa_to_arrive=6)
    field.fight(4, 4, "D elim")
    assert field.winners == ()


def test_iii_b_after_an_exit_the_paa_cannot_win_by_elimination():
    field = Field(5, 20)
    field.move("french", "exit", 1)
    field.fight(4, 4, "A elim")
    assert field.winners == () and "III.B" in field.now.verdict().reason


def test_exits_make_the_paa_defect_and_the_french_win_when_none_is_left():
    field = Field(20, 9, paa_to_arrive=3)
    field.move("french", "exit", 4)
    assert field.now.defection_owed == 8
    field.move("paa", "defect", 9)
    assert (field.now.defection_owed, field.winners) == (0, ())
    field.move("french", "exit", 1)
    assert (field.now.defection_owed, field.winners) == (1, ())
    field.move("french", "exit", 1)
    assert (field.now.defection_owed, field.winners) == (3, ("french",))


@pytest.mark.parametrize(("french", "blocked", "winners"), [(4, True, ("paa",)), (5, True, ()), (4, False, ())])
def test_iii_c_a_paa_that_is_blocked_out_wins_if_too_few_french_can_exit(french, blocked, winners):
    field = Field(french, 2, paa_to_arrive=10)
    field.do(SetBlockedOut(blocked=blocked))
    assert field.winners == ()
    field.move("paa", "eliminate", 2)
    assert field.winners == winners


def test_the_french_move_first_in_turns_of_two_hours_and_the_paa_wins_when_time_runs_out():
    field, seen = Field(), []
    field.do(SetLastTurn(turn=PlayerTurn(day=17)))
    while not field.winners:
        seen.append(f"{turn_words(field.now.turn)} {field.now.turn.side}")
        field.do(SetPlayerTurn(turn=field.now.next_turn()))
    assert seen[:3] == ["7 AM, 16 June french", "7 AM, 16 June paa", "9 AM, 16 June french"]
    assert seen[13:] == ["7 PM, 16 June paa", "7 AM, 17 June french", "7 AM, 17 June paa"]
    assert field.winners == ("paa",)


def test_each_unconfirmed_default_can_be_changed_and_is_stored():
    field = Field()
    changes = {"last_hour": 21, "defection": 1, "paa_wins_on_time": False, "longest_odds": 4}
    for name, value in (changes | {"rounding": "nearest", "doubled_in_exchange": False}).items():
        field.do(SetDefault(name=name, value=value))
    field.do(SetPlayerTurn(turn=PlayerTurn(hour=19, side="paa")))
    field.do(SetLastTurn(turn=PlayerTurn(hour=17)))
    field.move("french", "exit", 3)
    now = field.now
    assert (now.next_turn().hour, now.defection_owed, now.verdict().headline) == (21, 3, "Time has run out")
    assert [odds(Battle(attack=attack, defense=4), now.defaults).column for attack in (7, 24)] == ["2-1", "4-1"]
    assert field.fight(9, 4, "Exchange", "hilltop") == (4, 4)
    assert decode(encode(field.record()), "x") == field.record()
    with pytest.raises(GameError, match="no such default"):
        field.do(SetDefault(name="defection", value=9))


@pytest.mark.parametrize("typed", ["UU15", "uu 15", " uu-015 "])
def test_a_hex_is_looked_up_however_it_is_typed(typed):
    assert look_up(typed) == ["UU15 is a bridge.", "UU15 is on a primary road."]


def test_a_look_up_says_what_is_doubtful_and_what_has_no_ruling():
    assert "garbled" in look_up("I23")[0] and "garbled" not in look_up("T20")[0]
    assert look_up("Y27") == look_up("Z26") == ["Z26 is no hilltop when attacked from Y27."]
    assert "no ruling on K9" in look_up("k9")[0] and "such as" in look_up("Wavre")[0] and look_up(" ") == []
