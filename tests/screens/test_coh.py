"""Conflict of Heroes, played on its screens with no toolkit."""

from random import Random

import pytest

from tests.support.player import Player, named_nodes
from tests.tracker.coh.test_cap_track import EVERY_EDITION, Play
from tracker.formats.afvgame import Record
from ui.app import performing
from ui.nodes.actions import Open
from ui.nodes.walk import all_words

A_SHOT = ("Firepower: 4", "Front or flank DR: 12")


@pytest.fixture
def sit_down(library, monkeypatch):
    monkeypatch.setattr(performing, "DICE", Random(1))
    return lambda *game, **more: Player.at(library, library.add(Record(Play(*game, **more).game)))


def caps(player):
    return [int(player.reads(f"{name}: CAPs")) for name in ("German", "Soviet")]


def sheet(player):
    return player.screen().panes[0].children[0]


def test_a_three_round_firefight(player, library):
    player.tap("New CoH game", "Counters", "Awakening the Bear", "Last round", "Last: 3")
    player.tap("German: Allowance", "Allowance: 8", "Play ›", "Initiative", "Who starts: German", "Tracks")
    assert (player.reads("Round"), caps(player)) == ("Round 1 of 3", [8, 7])

    # A squad runs up to a tank, buys one more AP, and spends 2 CAPs on the shot.
    player.tap("German: Activate", "German: AP 2", "Soviet: Stall", "German: Top up", "German: Attack")
    player.tap("Attack: Adjacent +3", "FP color: The other: halved", *A_SHOT)
    assert player.reads("2 CAPs") == "2 CAPs: hits on 7+ · 58% destroys on\n11+ · 8%"
    player.tap("2 CAPs", "Tracks")
    assert player.reads("German: AP 3") == "3 AP"
    player.tap("German: AP 0", "Soviet: Name loss", "Counts: Tank", "German: VP", "Score: +2")
    assert (caps(player), player.reads("Soviet: 7")) == ([5, 6], "7 Tank")
    player.tap("Soviet: Pass", "German: Pass")
    assert player.reads("Status") == "Round 1 is over VP: German 2, Soviet 0"

    # The artillery kill and the bid come out of round 2's CAPs.
    player.tap("Checklist", "Step: Thin out or remove smoke")
    assert player.reads("German: CAPs") == "German CAPs in hand 5"
    player.tap("Step: Reset CAPs", "Step: Resolve the artillery plotted before", "German: Unit lost")
    player.tap("Step: Initiative", "Soviet bids: 2", "German rolls: 8", "Soviet rolls: 7")
    assert player.reads("Result") == "Soviet starts"
    player.tap("Tracks")
    assert (player.reads("Round"), caps(player)) == ("Round 2 of 3", [7, 4])

    # A card, a truck, one CAP too many, and a slip of the finger.
    player.tap("German: CAPs", "Gain: 3", "German: Name loss", "Does not count: Truck", "German: Unit lost")
    player.tap("Soviet: 1", "Soviet: CAPs", "Spend: 2")
    assert player.notice() == "Soviet has 1 CAP in hand, and cannot spend 2."
    player.tap("Notice", "Soviet: VP", "Score: +3", "German: 0", "Undo")
    assert caps(player) == [9, 1]
    player.tap("German: Pass", "Soviet: Spend 1", "Soviet: Pass")
    assert "1 of 2 passes" in player.reads("Status")
    player.tap("German: Pass", "Start round 3")

    # The app is closed and opened again in mid-round.
    player.tap("Soviet: AP 4")
    before = player.screen()
    player.app.close()
    player = Player.at(library)
    assert (player.screen(), caps(player)) == (before, [6, 6])
    player.tap("German: Pass", "Soviet: Pass")
    assert player.reads("Status") == "The last round is over: Soviet wins VP: German 2, Soviet 3"


@pytest.mark.parametrize(
    ("edition", "after_each_loss", "after_each_reset"),
    [
        ("atb1", [5, 4, 3], [4, 3, 2]),
        *((key, [4, 3, 2], [4, 3, 2]) for key in ("sos1", "atb-sos", "2nd")),
        ("3rd", [4, 3, 3], [4, 3, 3]),
    ],
)
def test_four_players_wear_a_company_down_over_three_rounds(sit_down, edition, after_each_loss, after_each_reset):
    player = sit_down(edition, 5, players=4)
    for felt, reset in zip(after_each_loss, after_each_reset, strict=True):
        player.tap("German: Unit lost", "Soviet 2: VP", "Score: +1", "German: Pass", "Soviet: Pass")
        assert caps(player)[0] == felt and "2 of 3 passes" in player.reads("Status")
        player.tap("German 2: Pass", "Checklist", "Step: Initiative", "Tracks")
        assert caps(player) == [reset, 7]
    assert player.reads("Round") == ("Turn 4" if edition == "atb1" else "Round 4")
    assert player.reads("Status").endswith("Soviet side 3")


def test_the_spent_die_and_stress_are_two_taps(sit_down):
    player = sit_down("3rd")
    player.tap("German: Cost 3", "Any unit: 1 CAP: 30%")
    assert (player.reads("German: Check"), player.reads("German: Stress")) == ("Spent rolled 2, cost 2", "Stress +1")
    assert player.find("German: Check").tone == "warn"
    player.tap("German: Stall", "Same unit: Stress +1: 2 CAPs: no check")
    assert (player.reads("German: Check"), caps(player)) == ("No check cost 0", [4, 7])
    player.tap("German: Pass")
    assert player.reads("German: Stress") == "Stress none"


def test_the_app_throws_a_guests_dice(sit_down):
    guest = sit_down(actions="2d6").guest("Soviet")
    guest.tap("Soviet: Activate", "The app: Roll 2d6")
    assert guest.reads("Soviet: AP 7") == "7 AP"


def test_facing_turns_the_far_half_with_its_menus_refusals_and_attack_helper(sit_down):
    player = sit_down()
    player.tap("Facing", "Far side: Soviet")
    assert [each.about.label for each in sheet(player).far_sheets] == ["Soviet"]
    for name, turned in (("Soviet", True), ("German", False)):
        player.tap(f"{name}: 1", f"{name}: CAPs")
        assert player.screen().panel.turned == turned
        player.tap("Spend: 2")
        assert player.screen().notice.turned == turned
        player.tap(f"{name}: Attack")
        assert player.screen().panes[0].turned == turned
        player.tap("Tracks")
    player.tap("Soviet: Unit lost", "Soviet: Unit lost", "Soviet: Summary", "Earlier: 1. Unit")
    assert player.screen().panel.turned
    player.close_panel()
    player.tap("Facing", "Far side: Nobody")
    assert (sheet(player).far_sheets, sheet(player).far_news) == ((), None)


def test_the_far_player_reads_that_the_game_is_over_and_keeps_his_seat(sit_down, library):
    player = sit_down()
    player.tap("Facing", "Far side: Soviet", "Round", "Now: 2", "Far round", "Last: 2", "Soviet: VP", "Score: +1")
    player.tap("German: Pass", "Soviet: Pass")
    player.app.close()
    assert Player.at(library).reads("Far status").startswith("The last round is over: Soviet wins")


def test_a_guests_own_side_comes_first_and_facing_is_his_alone(sit_down):
    host = sit_down(players=4)
    guest = host.guest("Soviet side")
    assert [each.about.label for each in sheet(guest).sheets] == ["Soviet", "Soviet 2", "German", "German 2"]
    guest.tap("Facing", "Far side: German side")
    assert [each.about.label for each in sheet(host).sheets] == ["German", "German 2", "Soviet", "Soviet 2"]


def test_typed_numbers_and_names(sit_down):
    player = sit_down()
    player.tap("German: Correct", "Correct: Type the CAPs")
    for typed, complaint in (("many", "whole number"), ("100", "CAPs run from 0 to 99")):
        player.answer(typed)
        assert complaint in player.notice()
    player.answer(" 21 ")
    player.tap("German: Unit lost", "German: Summary", "Counts: Other")
    player.answer("<b>MG")
    assert (player.reads("German: 20"), player.reads("German: 7")) == ("20 CAP", "7 <b>MG")


def test_a_marker_beyond_its_track_adds_no_space(sit_down):
    player = sit_down()
    count = len(player.names())
    player.tap("German: Activate", "German: Top up", "German: Top up", *("German: CAPs", "Gain: 6") * 2)
    assert (len(player.names()), player.reads("German: AP 9"), player.reads("German: 17")) == (count, "9 AP", "17 CAP")
    player.tap("German: AP 9", "Move to: 7", "German: 17", "Move to: 16")
    assert (player.reads("German: AP 7"), caps(player)) == ("7 AP", [16, 7])


def test_only_spend_1_and_top_up_repeat(sit_down):
    repeating = {name for name, node in named_nodes(sit_down().screen()) if getattr(node, "repeats", False)}
    assert repeating == {"German: Spend 1", "German: Top up", "Soviet: Spend 1", "Soviet: Top up"}


def test_an_open_menu_follows_the_game(sit_down):
    host = sit_down()
    guest = host.guest("Soviet")
    host.tap("Soviet: CAPs")
    guest.tap("Soviet: Spend 1", "Menu", "Game: Set-up", "Soviet: Name")
    guest.answer("Guards")
    assert host.screen().panel.title == "Guards: 6 CAPs in hand"

    # It stays with its loss when a later one is recorded, and closes when that loss is gone.
    host.tap("Spend: 1", "German: Unit lost", "German: Summary")
    guest.tap("Play ›", "German: Unit lost")
    host.tap("Counts: Tank")
    assert (host.reads("German: 7"), host.reads("German: 6")) == ("7 Tank", "6 lost")
    host.tap("German: Summary")
    guest.tap("German: Correct", "Correct: Take back a loss")
    assert not host.screen().panel and "no longer open" in host.notice()


@EVERY_EDITION
def test_each_key_opens_a_menu_of_its_own_for_a_guest(sit_down, edition):
    guest = sit_down(edition, players=3).guest("Table")
    guest.tap("German: Unit lost", "Soviet: Unit lost")
    for way in ((), ("Menu", "Game: Set-up")):
        guest.tap(*way)
        actions = [getattr(node, "action", None) for name, node in named_nodes(guest.screen()) if name != "Menu"]
        menus = [action for action in actions if isinstance(action, Open)]
        panels = set()
        for action in menus:
            guest.perform(action)
            panels.add(repr(guest.screen().panel))
            guest.close_panel()
        assert len(panels) == len(menus) > 10 and "None" not in panels


def test_each_attack_starts_clean(sit_down):
    player = sit_down()
    player.tap("German: Attack")
    clean = player.screen().panes
    player.tap("Attack: Adjacent +3", "Terrain DM: +2", *A_SHOT, "Tracks", "German: Attack")
    assert player.screen().panes == clean
    player.tap(*A_SHOT, "Clear")
    assert player.screen().panes == clean


def test_a_roll_is_paid_for_once_unless_that_is_undone(sit_down):
    player = sit_down()
    player.tap("German: Attack", *A_SHOT, "2 CAPs", "Terrain DM: +1")
    assert player.reads("2 CAPs").startswith("Paid: hits on 7+")
    assert (player.find("1 CAP").action, player.find("2 CAPs").action) == (None, None)
    player.tap("Undo", "1 CAP", "Clear", *A_SHOT, "1 CAP", "Tracks")
    assert caps(player) == [5, 7]


def test_a_slow_tablet_cannot_pay_twice(sit_down):
    guest = sit_down().guest("German")
    guest.tap("German: Attack", *A_SHOT)
    paying, first, second = guest.find("2 CAPs").action, guest.origin(), guest.origin()
    assert not guest.perform(paying, first)
    assert "Not spent" in guest.perform(paying, second)
    guest.tap("Tracks")
    assert caps(guest) == [5, 7]


def test_only_caps_in_hand_can_be_paid(sit_down):
    player = sit_down()
    player.tap("German: 1", "German: Attack", *A_SHOT)
    assert player.find("1 CAP").action and not player.find("2 CAPs").action


@EVERY_EDITION
def test_the_attack_helper_keeps_its_keys_and_its_odds_stay_in_sight(sit_down, edition):
    def shape():
        return [len(group.keys) for group in player.screen().panes[0].children[0].children]

    player = sit_down(edition)
    player.tap("German: Attack")
    before = shape()
    player.tap("Front or flank DR: 12", "Firepower: Other")
    player.answer("14")
    player.tap("Attack: Close combat")
    assert (shape(), player.reads("Firepower: Other")) == (before, "14")
    assert "0 CAPs: hits on any roll destroys on\nany roll" in " ".join(map(all_words, player.screen().panes[0].head))
    player.tap("Attack: Mines")
    assert shape() == before


def test_a_number_that_no_counter_has_is_refused_and_the_rest_is_kept(sit_down):
    player = sit_down()
    player.tap("German: Attack", "Firepower: 4", "Front or flank DR: Other")
    player.answer("500")
    assert "run from" in player.reads("Title") and player.find("Firepower: 4").selected
    player.tap("Front or flank DR: 12")
    assert "8+ · 42%" in player.reads("0 CAPs")


def test_the_helper_of_a_commander_who_has_left_is_closed(sit_down):
    host = sit_down(players=3)
    host.tap("German 2: Attack")
    host.guest("Soviet").tap("German 2: Correct", "Correct: Remove commander")
    assert "Round" in host.names() and "no longer in the game" in host.notice()


def test_the_set_up_says_unconfirmed_once(player):
    player.tap("New CoH game")
    assert player.text().lower().count("unconfirmed") == 1 and "Most CAPs on one roll" in player.reads("Doubts")
    player.tap("Most CAPs on one roll", "3")
    assert "Most CAPs on one roll" not in player.reads("Doubts")
    player.tap("Rules", "2nd edition")
    assert "unconfirmed" not in player.text().lower()


def test_the_reference_has_two_pages(sit_down):
    player = sit_down()
    player.tap("Reference")
    assert "Cowering" in player.text()
    player.tap("Bear under SoS rules")
    assert "Bogged Down" in player.text()
