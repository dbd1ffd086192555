"""What of Conflict of Heroes needs the real window: how the sheets fit, and how they turn."""

import pytest
from PySide6.QtGui import QTransform

from tests.support.touch_checks import assert_fit_all_the_way, assert_fit_for_fingers
from tests.tracker.coh.test_cap_track import Play
from tracker.formats.afvgame import Record

LANDSCAPE, PORTRAIT, SMALL = (1280, 800), (800, 1280), (1024, 768)


@pytest.fixture
def sit_down(open_app):
    def start(*game, size=LANDSCAPE, **more):
        return open_app(size=size, game=lambda library: library.add(Record(Play(*game, **more).game)))

    return start


def in_sight(finger, taps):
    return all(finger.window.rect().contains(finger.rect(tap)) for tap in taps)


def places(finger):
    return sorted(finger.rect(tap).getRect() for tap in finger.everything() if finger.rect(tap).height() >= 48)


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
    assert all(tap.face.turned for tap in finger.everything() if tap.face.text)
    finger.tap("Spend: 2")
    assert finger.find("Notice").face.turned
    finger.tap("Notice", "German: CAPs")
    assert not any(tap.face.turned for tap in finger.everything())
    finger.tap("Spend: 2", "Soviet: Attack")
    assert finger.find("Firepower: 4").face.turned and finger.find("0 CAPs").face.turned
    finger.tap("Tracks", "Facing", "Far side: Nobody")
    assert not any(tap.face.turned for tap in finger.everything())


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT], ids=str)
def test_the_far_player_reads_that_the_round_is_over(sit_down, size):
    finger = sit_down(size=size)
    finger.tap("Facing", "Far side: Soviet", "German: Pass", "Soviet: Pass")
    finger.screenshot(f"coh-over-{size[0]}")
    assert_fit_for_fingers(finger)
    far = finger.find("Far status").face
    assert far.turned and far.text.startswith("Round 1 is over")


def test_in_a_low_window_the_far_player_s_attack_helper_opens_on_its_odds(sit_down):
    finger = sit_down(size=(720, 540))
    finger.tap("Facing", "Far side: Soviet", "Soviet: Attack")
    assert in_sight(finger, map(finger.find, ("Tracks", "0 CAPs", "Attack: In range")))


def test_spend_1_counts_both_taps_of_a_double_tap_and_a_menu_s_key_only_one(sit_down):
    finger = sit_down()
    for names, caps in ((["German: Spend 1"], "5"), (["German: CAPs", "Gain: 2"], "7")):
        finger.tap(*names[:-1])
        point = finger.rect(finger.find(names[-1])).center()
        finger.tap_at(point)
        finger.tap_at(point, pause=False)
        assert (finger.reads("German: CAPs"), finger.reads("Soviet: CAPs")) == (caps, "7")


def test_no_key_moves_in_play(sit_down):
    finger = sit_down("atb-sos")
    before = places(finger)
    finger.tap("German: Activate", "German: Top up", "Soviet: Unit lost", "German: Pass", "Soviet: Pass", "Soviet: 9")
    assert places(finger) == before
    finger.tap("German: Attack")
    names = ("Clear", "2 CAPs", "Attack: Mines", "Firepower: 13", "Terrain DM: +5", "Wall: None")
    before = [finger.rect(finger.find(name)) for name in names]
    for name in ("Firepower: 4", "Front or flank DR: 12", "2 CAPs", "Attack: Close combat", "Attack: Mines"):
        finger.tap(name)
        assert [finger.rect(finger.find(name)) for name in names] == before
    finger.tap("Tracks", "Menu", "Game: Set-up")
    before = places(finger)
    finger.tap("Action points", "Secret roll, counted up", "A loss costs 1 CAP at once", "Never")
    assert places(finger) == before


@pytest.mark.parametrize("size", [LANDSCAPE, PORTRAIT, SMALL], ids=str)
@pytest.mark.parametrize(
    ("edition", "players", "actions"), [("atb1", 2, "2d6"), ("2nd", 4, "3d6"), ("3rd", 4, "die"), ("sos1", 3, "none")]
)
def test_all_tracks_are_in_sight_and_fit_for_fingers(sit_down, size, edition, players, actions):
    finger = sit_down(edition, players=players, actions=actions, size=size)
    finger.tap("German: Name loss", "Counts: Mortar", "German: 7", "Soviet: Pass")
    for far in ("Nobody", "Soviet side" if players == 4 else "Soviet"):
        finger.tap("Facing", f"Far side: {far}")
        finger.screenshot(f"coh-{edition}-{size[0]}-{far}")
        assert_fit_for_fingers(finger)
        assert in_sight(finger, finger.everything())


@pytest.mark.parametrize("size", [PORTRAIT, SMALL], ids=str)
def test_every_page_and_menu_is_fit_for_fingers(sit_down, size):
    finger = sit_down("atb-sos", players=4, size=size)
    tour = [
        *("German: Activate", "German: CAPs", "APs from a card: +2", "German: Stall", "Pay: 1 AP", "Round", "Last: 5"),
        *("German: Attack", "Attack: Close combat", "Firepower: 3", "Flank DR: 11", "Attack: Mines", "Tracks"),
        *("Reference", "Bear under SoS rules", "Tracks", "Checklist", "Step: Initiative", "German side rolls: Roll"),
        *("Tracks", "Menu", "Game: Set-up", "Action points", "Variable: 2d6", "Rules", "3rd edition", "VP marker"),
        *("Soviet side at: 2", "German: Side", "Merge with: German 2", "Play ›", "German: Activate"),
        *("The app: Roll 2d6", "German: VP", "Score: +2", "Checklist", "Tracks", "Reference", "Hit counters"),
    ]
    assert_fit_all_the_way(finger, tour, f"coh-tour-{size[0]}")


def test_the_shared_keys_have_room_whichever_way_the_players_face(sit_down):
    finger = sit_down("2nd", size=LANDSCAPE)
    for far in ("Nobody", "Soviet"):
        finger.tap("Facing", f"Far side: {far}")
        assert min(finger.find(name).width() for name in ("Play on", "Initiative", "Reference", "Checklist")) >= 90
