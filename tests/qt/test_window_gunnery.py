"""The Gunnery tab, the shot view and "shot at by", by touch in the real window."""

import pytest
from PySide6.QtCore import QPoint

from tests.qt.test_window import SIZES
from tests.qt.test_window_rules import begin, shoot, status
from tests.support.table import opening
from tests.support.touch_checks import assert_fit_for_fingers
from tracker.asl.model import force
from tracker.core.state import EVERYTHING

GAME = opening(
    [(3, "PzKpfw IVH"), (1, "PzKpfw VIE"), (1, "Sturmtiger"), (1, "Opel 6700")],
    [(4, "T-34 M43"), (2, "SU-152"), (1, "Lee(a)"), (1, "OT-34")],
    "1943-08",
)


@SIZES
def test_the_tab_has_the_dates_numbers_and_strikes_out_what_is_gone(open_app, size):
    finger = begin(open_app, GAME, size)
    finger.tap("PzKpfw IVH B", "APCR: Depleted", "German: PzKpfw IVH", "Gunnery")
    assert finger.reads("MA 75L: To Hit, Vehicle, 13–18") == "9"
    assert finger.reads("MA 75L: To Kill, AP, 19–24") == "16"
    assert not finger.find("MA 75L: To Hit, APCR").face.lines[0].struck
    finger.tap("PzKpfw IVH B")
    assert finger.find("MA 75L: To Hit, APCR").face.lines[0].struck
    shoot(finger, "gunnery", size)
    finger.tap("Russian: Lee(a)", "Gunnery")
    shoot(finger, "gunnery-lee", size)
    assert_fit_for_fingers(finger)


@SIZES
def test_the_usual_shot_takes_five_taps_and_its_dice_are_one_step(open_app, size):
    finger = begin(open_app, GAME, size)
    finger.tap("PzKpfw IVH A", "Gunnery: Shoot at…", "Target: T-34 M43 B", "Range: 7–12", "Hull: Side")
    shoot(finger, "shot", size)
    assert_fit_for_fingers(finger)
    assert [finger.reads(f"AP: {head}") for head in ("Hits on", "TK hull", "TK turret")] == ["8", "11", "11"]
    finger.tap("Fire AP", "Colored 4", "White 3")
    shoot(finger, "shot-dice", size)
    finger.tap("Colored 3", "White 3")
    shoot(finger, "shot-result", size)
    assert "at T-34 M43 B: Wreck" in finger.notice()
    assert status(finger, "T-34 M43 B")["fate"] == "wreck"
    finger.tap("Undo")
    assert finger.window.play.session.game == GAME


def test_a_gun_that_keeps_its_rof_stays_on_the_target_with_acquisition(open_app):
    finger = begin(open_app, GAME)
    finger.tap("PzKpfw IVH A", "Gunnery: Shoot at…", "Target: SU-152 A", "Range: 25–30", "Enemy: Moving +2")
    finger.tap("Fire AP", "Colored 1", "White 6")
    assert "miss, ROF kept" in finger.reads("Last shot")
    assert "−1 acquired" in finger.reads("Modifiers")
    finger.screenshot("shot-again")
    assert_fit_for_fingers(finger)
    finger.tap("Undo")
    assert finger.window.play.session.game == GAME and "acquired" not in finger.reads("Modifiers")
    finger.tap("Fire AP", "Colored 5", "White 6", "PzKpfw IVH A", "Gunnery: Shoot at…")
    assert "−1 acquired" in finger.reads("Modifiers")


def test_a_stray_tap_loses_no_hit(open_app):
    finger = begin(open_app, GAME)
    finger.tap("PzKpfw IVH A", "Gunnery: Shoot at…", "Target: T-34 M43 A", "Fire AP", "Colored 4", "White 3")
    finger.tap_at(QPoint(2, 790))
    finger.tap("Fire AP")
    assert "A hit on the hull front" in finger.reads("So far")
    finger.tap("Start over")
    assert "So far" not in finger.names()


def test_a_shot_against_the_rules_is_pointed_out_before_the_dice(open_app):
    finger = begin(open_app, GAME)
    finger.tap("PzKpfw IVH A", "Shock: Shock", "PzKpfw IVH A", "Gunnery: Shoot at…", "Target: T-34 M43 A")
    assert "shocked cannot fire" in finger.reads("Caution")


def test_the_table_may_ask_for_the_firers_leader(open_app):
    finger = begin(open_app, GAME)
    finger.tap("PzKpfw VIE A", "Leader: 9-2", "View", "View: The table's")
    finger.tap("PzKpfw VIE A", "Gunnery: Shoot at…", "Target: T-34 M43 A")
    assert "leader" not in finger.reads("Modifiers")
    assert "Reveal any leader" in finger.names()
    finger.tap("Fire AP", "Reveal any leader and apply", "Colored 6", "White 5")
    assert "−2 9-2 leader" in finger.reads("So far")


@SIZES
def test_shot_at_by_gives_each_facing_and_remembers_the_choice(open_app, size):
    finger = begin(open_app, GAME, size)
    finger.tap("PzKpfw IVH A", "Schuerzen: Fitted", "PzKpfw IVH A", "Gunnery: Shot at by…", "Infantry: PIAT")
    assert finger.reads("PIAT: hull side") == "12 Schuerzen"
    finger.tap("Back", "PzKpfw IVH A", "Gunnery: Shot at by…", "Caliber: 76", "Range: 2")
    shoot(finger, "threat", size)
    assert_fit_for_fingers(finger)
    assert [finger.reads(f"{name}: hull front") for name in ("AP", "APCR", "HEAT", "HE")] == ["5", "8", "5", "−1"]
    finger.tap("APCR: hull front", "Colored 4", "White 4")
    assert status(finger, "PzKpfw IVH A")["mobility"] == "immobilized"
    assert "by 76L Russian APCR, hull" in finger.notice()
    finger.tap("Opel 6700 (Blitz) A", "Gunnery: Shot at by…")
    assert [name for name in finger.names() if name.startswith("Recent: ")] == ["Recent: 76L Russian", "Recent: PIAT"]
    finger.tap("HE: hull front", "Colored 4", "White 4")
    assert status(finger, "Opel 6700 (Blitz) A")["fate"] == "wreck"


@pytest.mark.parametrize(
    "card", ["Sturmtiger", "OT-34", "SPW 251/2", "Churchill AVRE", "Goliath", "PzKpfw IB", "40M Nimrod", "T-35"]
)
def test_odd_weapons_fit_the_tab_and_the_shot_view(open_app, card):
    game = opening([(1, card)], [(1, "Marder II")])
    finger = begin(open_app, game, (800, 1280))
    finger.window.play.go(card=force.sheets(game.seen_by(EVERYTHING))[0].key, tab="gunnery")
    finger.screenshot(f"odd-tab-{card[:4]}")
    assert_fit_for_fingers(finger)
    finger.tap("Shoot at…")
    finger.screenshot(f"odd-shot-{card[:4]}")
    assert_fit_for_fingers(finger)
