"""Conflict of Heroes in the real window, by touch."""

import pytest
from PySide6.QtGui import QTransform

from tests.qt.test_window import shelving
from tests.support.paper import pages_of
from tests.support.touch_checks import assert_fit_all_the_way, assert_fit_for_fingers
from tests.tracker.coh.test_cap_track import Play
from ui.qt.screens.coh.screen import DICE

LANDSCAPE, PORTRAIT, SMALL = (1280, 800), (800, 1280), (1024, 768)


@pytest.fixture
def sit_down(open_app):
    DICE.seed(1)
    return lambda *game, size=LANDSCAPE, **more: open_app(size=size, game=shelving(Play(*game, **more).game))


def caps(finger):
    return [int(finger.reads(f"{name}: CAPs")) for name in ("German", "Soviet")]


def test_a_three_round_firefight(open_app, tmp_path):
    finger = open_app()
    finger.tap("New CoH game", "Counters", "Awakening the Bear", "Last round", "Last: 3")
    finger.tap("German: Allowance", "Allowance: 8", "Play ›", "Initiative", "Who starts: German", "Tracks")
    assert (finger.reads("Round"), caps(finger)) == ("Round 1 of 3", [8, 7])

    # A squad runs up to a tank, buys one more AP, and spends 2 CAPs on the shot.
    finger.tap("German: Activate", "German: AP 2", "Soviet: Stall", "German: Top up", "German: Attack")
    finger.tap("Attack: Adjacent +3", "Firepower: 4", "FP colour: The other: halved", "Front or flank DR: 12")
    assert "Hits on 7+ · 58%" in finger.reads("2 CAPs")
    finger.screenshot("coh-attack")
    finger.tap("2 CAPs", "Tracks")
    assert finger.reads("German: AP 3") == "3 AP"
    finger.tap("German: AP 0", "Soviet: Name loss", "Counts: Tank", "German: VP", "Score: +2")
    assert (caps(finger), finger.reads("Soviet: 7")) == ([5, 6], "7 Tank")
    finger.screenshot("coh-two-players")
    finger.tap("Soviet: Pass", "German: Pass")
    assert finger.reads("Status") == "Round 1 is over VP: German 2, Soviet 0"

    # The artillery kill and the bid come out of round 2's CAPs.
    finger.tap("Checklist", "Step: Thin out or remove smoke")
    assert finger.reads("German: CAPs") == "German CAPs in hand 5"
    finger.tap("Step: Reset CAPs", "Step: Resolve the artillery plotted before", "German: Unit lost")
    finger.screenshot("coh-checklist")
    finger.tap("Step: Initiative", "Soviet bids: 2", "German rolls: 8", "Soviet rolls: 7")
    assert finger.reads("Result") == "Soviet starts"
    finger.tap("Tracks")
    assert (finger.reads("Round"), caps(finger)) == ("Round 2 of 3", [7, 4])

    # A card, a truck, one CAP too many, and a slip of the finger.
    finger.tap("German: CAPs", "Gain: 3", "German: Name loss", "Does not count: Truck", "German: Unit lost")
    finger.tap("Soviet: 1", "Soviet: CAPs", "Spend: 2")
    assert finger.notice() == "Soviet has 1 CAP in hand, and cannot spend 2."
    finger.tap("Notice", "Soviet: VP", "Score: +3", "German: 0", "Undo")
    assert caps(finger) == [9, 1]
    finger.tap("German: Pass", "Soviet: Spend 1", "Soviet: Pass")
    assert "1 of 2 passes" in finger.reads("Status")
    finger.tap("German: Pass", "Start round 3")

    # The app is closed and opened again in mid-round.
    finger.tap("Soviet: AP 4")
    before = finger.screen()
    finger.window.close()
    finger = open_app()
    assert (finger.screen(), caps(finger)) == (before, [6, 6])
    finger.tap("German: Pass", "Soviet: Pass")
    assert finger.reads("Status") == "The last round is over: Soviet wins VP: German 2, Soviet 3"
    finger.print_to(tmp_path / "reference.pdf", "Print: Reference")
    hits, bear = pages_of((tmp_path / "reference.pdf").read_bytes(), "coh-reference")
    assert "Cowering" in hits and "Bogged Down" in bear


@pytest.mark.parametrize(
    ("edition", "after_each_loss", "after_each_reset"),
    [
        ("atb1", [5, 4, 3], [4, 3, 2]),
        *((key, [4, 3, 2], [4, 3, 2]) for key in ("sos1", "atb-sos", "2nd")),
        ("3rd", [4, 3, 3], [4, 3, 3]),
    ],
)
def test_four_players_wear_a_company_down_over_three_rounds(sit_down, edition, after_each_loss, after_each_reset):
    finger = sit_down(edition, 5, players=4)
    for felt, reset in zip(after_each_loss, after_each_reset, strict=True):
        finger.tap("German: Unit lost", "Soviet 2: VP", "Score: +1", "German: Pass", "Soviet: Pass")
        assert caps(finger)[0] == felt and "2 of 3 passes" in finger.reads("Status")
        finger.tap("German 2: Pass", "Checklist", "Step: Initiative", "Tracks")
        assert caps(finger) == [reset, 7]
    assert finger.reads("Round") == ("Turn 4" if edition == "atb1" else "Round 4")
    assert finger.reads("Status").endswith("Soviet side 3")


def test_the_spent_die_and_stress_are_two_taps(sit_down):
    finger = sit_down("3rd")
    finger.tap("German: Cost 3", "Any unit: 1 CAP: 30%")
    assert (finger.reads("German: Check"), finger.reads("German: Stress")) == ("Spent rolled 2, cost 2", "Stress +1")
    finger.tap("German: Stall", "Same unit: Stress +1: 2 CAPs: no check")
    assert (finger.reads("German: Check"), caps(finger)) == ("No check cost 0", [4, 7])
    finger.tap("German: Pass")
    assert finger.reads("German: Stress") == "Stress none"


def test_facing_mode_turns_the_far_half_with_its_menus_and_refusals(sit_down):
    finger = sit_down()
    finger.tap("Facing", "Far side: Soviet")
    far, near = finger.find("Soviet: 7"), finger.find("German: 7")
    assert finger.rect(far).y() < finger.rect(finger.find("Round")).y() < finger.rect(near).y()
    assert finger.rect(finger.find("Soviet: 0")).x() > finger.rect(far).x()
    ink = [
        [(x, y) for x in range(image.width()) for y in range(image.height()) if image.pixelColor(x, y).value() < 128]
        for image in (near.grab().toImage(), far.grab().toImage().transformed(QTransform().rotate(180)))
    ]
    assert len(set(ink[0]) ^ set(ink[1])) < len(ink[0]) / 25
    finger.tap("Soviet: 1", "Soviet: CAPs")
    finger.screenshot("coh-facing")
    assert all(tap.face.turned for tap in finger.everything())
    finger.tap("Spend: 2")
    assert finger.find("Notice").face.turned
    finger.tap("Notice", "German: CAPs")
    assert not any(tap.face.turned for tap in finger.everything())
    finger.tap("Spend: 2", "Soviet: Attack")
    assert finger.find("Firepower: 4").face.turned
    finger.tap("Tracks", "Facing", "Far side: Nobody")
    assert caps(finger) == [5, 1] and not any(tap.face.turned for tap in finger.everything())


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT], ids=str)
def test_the_far_player_reads_that_the_game_is_over_and_keeps_his_seat(sit_down, open_app, size):
    finger = sit_down(size=size)
    finger.tap("Facing", "Far side: Soviet", "Round", "Now: 2", "Far round", "Last: 2", "Soviet: VP", "Score: +1")
    finger.tap("German: Pass", "Soviet: Pass")
    finger.screenshot(f"coh-over-{size[0]}")
    assert_fit_for_fingers(finger)
    finger.window.close()
    far = open_app(size=size).find("Far status").face
    assert far.turned and far.text.startswith("The last round is over: Soviet wins")


def test_in_a_low_window_the_far_player_s_attack_helper_opens_on_its_odds(sit_down):
    finger = sit_down(size=(720, 540))
    finger.tap("Facing", "Far side: Soviet", "Soviet: Attack")
    assert all(finger.window.rect().contains(finger.rect(finger.find(name))) for name in ("Tracks", "Odds"))


def test_typed_numbers_and_names(sit_down):
    finger = sit_down()
    finger.tap("German: Correct", "Correct: Type the CAPs")
    for typed, complaint in (("many", "whole number"), ("100", "CAPs run from 0 to 99")):
        finger.type("Text", typed, enter=True)
        assert complaint in finger.notice()
    finger.type("Text", " 21 ", enter=True)
    finger.tap("German: Unit lost", "German: Summary", "Counts: Other")
    finger.type("Text", "<b>MG", enter=True)
    assert (finger.reads("German: 20"), finger.reads("German: 7")) == ("20 CAP", "7 <b>MG")


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT, SMALL], ids=str)
@pytest.mark.parametrize(
    ("edition", "players", "actions"), [("atb1", 2, "2d6"), ("2nd", 4, "3d6"), ("3rd", 4, "die"), ("sos1", 3, "none")]
)
def test_all_tracks_are_in_sight_and_fit_for_fingers(sit_down, size, edition, players, actions):
    finger = sit_down(edition, players=players, actions=actions, size=size)
    finger.tap("German: Name loss", "Counts: Mortar", "German: 7", "Soviet: Pass")
    for far in ("", "1"):
        finger.window.play.go(far=far)
        finger.screenshot(f"coh-{edition}-{size[0]}{'-facing' * bool(far)}")
        assert_fit_for_fingers(finger)
        assert all(finger.window.rect().contains(finger.rect(tap)) for tap in finger.everything())


@pytest.mark.parametrize("size", [PORTRAIT, SMALL], ids=str)
def test_every_page_and_menu_is_fit_for_fingers(sit_down, size):
    finger = sit_down("atb-sos", players=4, size=size)
    tour = [
        *("German: Activate", "German: CAPs", "APs from a card: +2", "German: Stall", "Pay: 1 AP", "Round", "Last: 5"),
        *("German: Attack", "Attack: Close combat", "Firepower: 3", "Flank DR: 11", "Attack: Mines", "Tracks"),
        *("Reference", "Bear under SoS rules", "Tracks", "Checklist", "Step: Initiative", "German side rolls: Roll"),
        *("Menu", "Game: Set-up", "Action points", "Variable: 2d6", "Rules", "3rd edition", "VP marker"),
        *("Soviet side at: 2", "German: Side", "Merge with: German 2", "Play ›", "Tracks", "German: Activate"),
        *("The app: Roll 2d6", "German: VP", "Score: +2", "Checklist", "Tracks", "Reference", "Hit counters"),
    ]
    assert_fit_all_the_way(finger, tour, f"coh-tour-{size[0]}")
