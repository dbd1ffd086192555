"""APs, the Spent die, passing, the checklist, the initiative and victory points."""

from collections import Counter
from random import Random

import pytest

from tests.tracker.coh.test_cap_track import EVERY_EDITION, NAMES, Play, by_edition
from tracker import GameError
from tracker.coh import commands as do
from tracker.coh import initiative, rounds, victory
from tracker.coh.actions import Activate, Pass, SetAps, SpentCheck, Stall, TopUp, spent_percent
from tracker.coh.views.between import checklist, initiative_view

AP_EDITIONS = pytest.mark.parametrize("edition", ["atb1", "sos1", "atb-sos", "2nd"])


@AP_EDITIONS
def test_a_unit_has_7_aps_and_caps_buy_more_one_for_one(edition):
    game = Play(edition, 3)
    with pytest.raises(GameError, match="no active unit"):
        game.order(TopUp)
    game.order(Activate)
    for _ in range(3):
        game.order(TopUp)
    assert (game.german.aps, game.german.caps) == (10, 0)
    with pytest.raises(GameError, match="0 CAPs in hand"):
        game.order(TopUp)
    assert game.order(SetAps, aps=0) == f"German: APs 10 to 0, unit {'Used' if edition == 'atb1' else 'Spent'}"
    assert game.german.aps is None


@pytest.mark.parametrize(("edition", "aps"), by_edition(([None, 7], [4, 7], [4, 7], None)))
def test_who_has_an_active_unit(edition, aps):
    game = Play(edition)
    game.order(SetAps, aps=4)
    game.order(Activate, "Soviet")
    assert [who.aps for who in game.fight.commanders] == aps


def test_an_opportunity_action_leaves_the_enemy_s_unit_active():
    game = Play("atb1")
    assert game.order(SetAps, aps=4) == "German: unit activated, APs at 4"
    game.order(Pass, "Soviet")
    assert game.order(SetAps, "Soviet", aps=0) == "Soviet: a unit acted, and is Used"
    assert [who.aps for who in game.fight.commanders] == [4, None] and not game.fight.passes


class Loaded(Random):
    def __init__(self, *faces):
        super().__init__()
        self.faces = list(faces)

    def randint(self, least, most):
        return self.faces.pop(0)


@pytest.mark.parametrize(("system", "aps"), [("seven", 7), ("2d6", 9), ("3d6", 6), ("secret", 0)])
def test_variable_aps_go_with_any_edition(system, aps):
    game = Play("3rd", actions=system)
    game.do(Activate(commander=game.german.id).thrown(game.sight, Loaded(5, 4, 1)))
    assert game.german.aps == aps


def test_aps_rolled_in_secret_are_counted_upward():
    game = Play("2nd", actions="secret")
    game.order(Activate)
    game.order(Pass, "Soviet")
    game.order(SetAps, aps=3)
    assert not game.fight.passes
    game.order(Stall, pay="ap")
    game.order(TopUp)
    assert (game.german.aps, game.german.caps) == (4, 6)


@pytest.mark.parametrize("edition", ["sos1", "atb-sos", "2nd"])
def test_a_stall_costs_an_ap_or_a_cap_and_is_no_pass(edition):
    game = Play(edition)
    game.order(Activate)
    game.order(Pass, "Soviet")
    game.order(Stall, pay="ap")
    game.order(Stall, pay="cap")
    assert (game.german.aps, game.german.caps, game.fight.passes) == (6, 6, ())


@pytest.mark.parametrize(("edition", "why"), [("atb1", "has no stalling"), ("3rd", "takes a check")])
def test_where_a_stall_cannot_be_bought(edition, why):
    with pytest.raises(GameError, match=why):
        Play(edition).order(Stall, pay="cap")


@pytest.mark.parametrize(("spends", "aps"), [(True, None), (False, 7)])
def test_passing_spends_the_active_unit_unless_the_players_say_otherwise(spends, aps):
    game = Play(pass_spends=spends)
    game.order(Activate)
    game.order(Pass)
    assert (game.german.aps, game.german.caps) == (aps, 7)


def test_the_spent_die():
    assert [spent_percent(cost) for cost in range(9)] == [0, 20, 30, 50, 60, 80, 90, 100, 100]
    game, dice = Play("3rd"), Random(1)
    check, sight = SpentCheck(commander=game.german.id, cost=1), game.sight
    faces = Counter(check.thrown(sight, dice).roll for _ in range(2000))
    assert [round(faces[face] / 200) for face in range(1, 8)] == [2, 1, 2, 1, 2, 1, 1]


@pytest.mark.parametrize("edition", ["3rd", "2nd"])
@pytest.mark.parametrize(
    ("check", "said", "caps"),
    [
        ({"cost": 3, "roll": 4}, "cost 3, rolled 4: Fresh", 7),
        ({"cost": 3, "roll": 3}, "cost 3, rolled 3: Spent", 7),
        ({"cost": 3, "roll": 4, "stressed": True}, "cost 4, rolled 4: Spent", 7),
        ({"cost": 5, "roll": 3, "caps": 3}, "cost 2, rolled 3: Fresh", 4),
        ({"cost": 2, "roll": 1, "caps": 3, "stressed": True}, "cost 0: No check", 4),
        ({"cost": 1, "roll": 1, "stall": True}, "stall, cost 1, rolled 1: Spent", 7),
    ],
)
def test_a_spent_check_stresses_the_unit_until_its_owner_passes(edition, check, said, caps):
    game = Play(edition, actions="die")
    assert game.order(SpentCheck, **check) == f"German: {said}"
    assert (game.german.caps, game.german.stress) == (caps, True)
    game.order(Pass)
    assert not game.german.stress


def test_players_who_roll_their_own_spent_die_are_told_the_number():
    game = Play("3rd", app_rolls=False)
    assert game.do(SpentCheck(commander=game.german.id, cost=3).thrown(game.sight, Random(1))).endswith("Fresh on 4+")
    with pytest.raises(GameError, match="3 CAPs at most"):
        game.order(SpentCheck, cost=3, caps=4)


@EVERY_EDITION
@pytest.mark.parametrize(("players", "needed"), [(2, 2), (3, 2), (4, 3)])
def test_the_passes_that_end_a_round(edition, players, needed):
    game = Play(edition, players=players)
    for name in NAMES[:needed]:
        assert not game.sheet.round_over
        game.order(Pass, name)
    assert game.sheet.status.text == f"{'Turn' if edition == 'atb1' else 'Round'} 1 is over"
    game.do(rounds.PlayOn())
    assert not game.sheet.round_over


def test_players_may_require_everyone_to_pass():
    assert Play("atb1", players=4, all_must_pass=True).fight.passes_needed == 4


@pytest.mark.parametrize(
    ("kind", "fields", "restarts"),
    [
        (do.SetCaps, {"caps": 5}, True),
        (do.SpendCaps, {"caps": 1}, True),
        (SetAps, {"aps": 5}, True),
        (SetAps, {"aps": 0}, True),
        (SetAps, {"aps": 7}, False),
        (Activate, {}, False),
        (do.LoseUnit, {}, False),
        (victory.Score, {"points": 1}, False),
    ],
)
def test_an_action_restarts_the_count_and_bookkeeping_does_not(kind, fields, restarts):
    game = Play("2nd")
    game.order(Pass, "Soviet")
    game.order(kind, **fields)
    game.order(Pass)
    assert game.sheet.round_over != restarts


def test_passing_twice_does_not_end_the_round():
    game = Play(players=4)
    for name in ("German", "Soviet", "German"):
        game.order(Pass, name)
    assert game.sheet.status.detail == "1 of 3 passes to end the round"


@pytest.mark.parametrize(("edition", "standing"), [("3rd", ["German"]), ("2nd", [])])
def test_only_in_the_3rd_edition_does_an_ally_s_action_leave_a_pass_standing(edition, standing):
    game = Play(edition, players=4)
    game.order(Pass, "Soviet")
    game.order(Pass)
    game.order(do.SpendCaps, "German 2", caps=1)
    assert [game.fight.commander(key).name for key in game.fight.passes] == standing
    game.order(do.SpendCaps, "Soviet 2", caps=1)
    assert not game.fight.passes


EARLY = "fresh smoke reset cards plot artillery reinforcements"
LATE = "score marker smoke heavy-smoke fresh reset cards reinforcements plot artillery"


@pytest.mark.parametrize(("edition", "order"), by_edition((EARLY, EARLY, EARLY, LATE)))
def test_the_checklist_resets_caps_in_its_place_and_only_once(edition, order):
    game = Play(edition)
    game.order(do.SetCaps, caps=1)
    seen = {}
    for step in checklist(game.sight).steps:
        game.do(step.answer.command)
        seen[step.answer.command.chore] = game.german.caps
        if step.answer.command.chore == "plot":
            game.order(do.SpendCaps, caps=2)
    assert list(seen) == order.split()
    assert (seen["smoke"], seen["fresh"], seen["reset"]) == (1, 1, 7)
    game.do(checklist(game.sight).last.answer.command)
    assert (game.fight.round, game.german.caps, game.sheet.round_over) == (2, 5, False)


def test_an_artillery_kill_comes_out_of_the_new_round_s_caps():
    game = Play()
    game.order(do.SetCaps, caps=0)
    game.do(rounds.TickOff(chore="artillery"))
    game.lose(1)
    assert game.now_and_next() == (6, 6)


def test_acting_after_the_reset_begins_the_round():
    game = Play()
    game.do(rounds.TickOff(chore="cards"))
    game.order(Activate)
    game.order(TopUp)
    assert (game.fight.round, game.german.aps) == (2, 8)
    assert game.now_and_next() == (6, 7)


def roll(game, side, total):
    game.do(initiative.RollInitiative(side=side, roll=total))
    return initiative_view(game.sight).result.text


@AP_EDITIONS
def test_both_sides_bid_and_roll_and_a_tie_needs_new_caps(edition):
    game = Play(edition, 6)
    assert "Soviet has more CAPs, and so bids first" in initiative_view(game.sight).rule
    game.order(initiative.Bid, caps=2)
    game.order(initiative.Bid, caps=1)
    assert (roll(game, 0, 7), game.german.caps) == ("Not decided", 5)
    with pytest.raises(GameError, match="before the dice"):
        game.order(initiative.Bid, "Soviet", caps=1)
    assert (roll(game, 1, 8), game.german.caps) == ("A tie: roll again", 5)
    game.order(initiative.Bid, "Soviet", caps=2)
    assert "the Soviet player bids first" not in initiative_view(game.sight).rule
    assert (roll(game, 0, 7), roll(game, 1, 6)) == ("Not decided", "Soviet starts")


def test_allies_share_the_limit_of_two_caps():
    game = Play("2nd", players=4)
    assert "the Soviet player bids first" in initiative_view(game.sight).rule
    game.order(initiative.Bid, caps=1)
    with pytest.raises(GameError, match="2 CAPs at most"):
        game.order(initiative.Bid, "German 2", caps=2)
    game.do(rounds.TickOff(chore="fresh"))
    with pytest.raises(GameError, match="Start the next round first"):
        game.order(initiative.Bid, "Soviet", caps=1)


@pytest.mark.parametrize(("total", "starts"), [(5, "Soviet starts"), (4, "German starts")])
def test_in_the_3rd_edition_the_side_behind_needs_7(total, starts):
    game = Play("3rd")
    assert not initiative_view(game.sight).rollers
    game.do(victory.PlaceVpMarker(side=0, points=1))
    with pytest.raises(GameError, match="behind on VP"):
        game.order(initiative.Bid, caps=1)
    game.order(initiative.Bid, "Soviet", caps=2)
    assert roll(game, 1, total) == starts


@EVERY_EDITION
@pytest.mark.parametrize(
    ("lead", "scorer", "points", "after"),
    [
        (1, "Soviet", 1, "Soviet 1"),
        (3, "Soviet", 5, "Soviet 3"),
        (3, "Soviet", 2, "German 1"),
        (3, "German", 2, "German 5"),
        (1, "German", -1, "Soviet 1"),
    ],
)
def test_the_shared_marker_has_no_0(edition, lead, scorer, points, after):
    game = Play(edition, victory="marker")
    game.do(victory.PlaceVpMarker(side=0, points=lead))
    game.order(victory.Score, scorer, points=points)
    assert game.sheet.status.text == f"VP marker: {after}"


@pytest.mark.parametrize(("edition", "tie"), [("2nd", "a tie, so both lose"), ("3rd", "level on VP")])
def test_separate_totals_add_up_by_side_and_decide_the_last_round(edition, tie):
    game = Play(edition, players=3, victory="totals")
    game.do(rounds.SetLastRound(number=1))
    for name, points in (("German", 1), ("German 2", 2), ("Soviet", 3)):
        game.order(victory.Score, name, points=points)
        game.order(Pass, name)
    if edition == "3rd":  # Hidden Destroyed counters may still change the result.
        assert (game.sheet.status.text, game.sheet.checklist_due) == ("Round 1 is over", True)
        game.do(rounds.TickOff(chore="score"))
    assert game.sheet.round_over and not game.sheet.checklist_due
    assert (game.sheet.status.detail, game.sheet.status.text) == (
        "VP: German side 3, Soviet 3",
        f"The last round is over: {tie}",
    )
    game.order(victory.SetVp, "Soviet", points=4)
    assert game.sheet.status.text.endswith("Soviet wins")
    with pytest.raises(GameError, match="VPs run from 0"):
        game.order(victory.Score, points=-2)
