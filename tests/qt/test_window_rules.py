"""Dice, the clock, points, secrets and the aids, by touch in the real window."""

from PySide6.QtTest import QTest

from tests.qt.test_window import SIZES, shelving
from tests.support.table import opening
from tracker.asl.model import force
from tracker.core.state import EVERYTHING
from ui.qt import curtain

GAME = opening([(3, "PzKpfw IIIL"), (1, "PzKpfw VG")], [(2, "T-34 M43"), (1, "SU-152")], "1944-04")


def begin(open_app, game=GAME, size=(1280, 800)):
    return open_app(size=size, game=shelving(game))


def status(finger, name):
    sight = finger.window.play.session.game.seen_by(EVERYTHING)
    return next(each for each in force.vehicles(sight) if each.name == name).status


def shoot(finger, name, size):
    finger.screenshot(f"{name}-{size[0]}")


@SIZES
def test_a_shot_depletes_and_breaks_and_undoes_as_one_step(open_app, size):
    finger = begin(open_app, size=size)
    finger.tap("German: PzKpfw IIIL", "PzKpfw IIIL A: APCR")
    shoot(finger, "ammo-box", size)
    finger.tap("Roll: Fire APCR", "Colored 6")
    shoot(finger, "fire-pad", size)
    finger.tap("White 6")
    shoot(finger, "fire-result", size)
    assert "APCR depleted, MA malfunctioned" in finger.notice()
    assert "C8.9" in finger.notice()
    assert (status(finger, "PzKpfw IIIL A")["ma"], status(finger, "PzKpfw IIIL A")["ammo.A"]) == (
        "malfunctioned",
        "depleted",
    )
    finger.tap("Undo")
    assert finger.window.play.session.game == GAME


@SIZES
def test_a_bog_check_takes_the_ticked_terrain(open_app, size):
    finger = begin(open_app, size=size)
    finger.tap("German: PzKpfw VG", "PzKpfw VG A: Mobility", "Roll: Bog Check", "Stone building +4", "Wire +2")
    shoot(finger, "bog-pad", size)
    assert "+1 normal ground pressure" in finger.reads("Modifiers")
    finger.tap("Colored 1", "White 4")
    assert status(finger, "PzKpfw VG A")["mobility"] == "bogged"


def test_the_app_can_roll(open_app):
    finger = begin(open_app)
    finger.tap("German: PzKpfw IIIL", "PzKpfw IIIL A: MA", "Roll: Fire MA", "Roll for me")
    assert "colored" in finger.notice()
    assert len(finger.window.play.session.history()) == 1


@SIZES
def test_the_clock_brings_up_what_both_sides_owe(open_app, size):
    finger = begin(open_app, size=size)
    finger.tap("Clock", "Moves first: Russian", "Next phase")
    finger.tap("PzKpfw IIIL B", "MA: Malfunctioned", "T-34 M43 A", "Shock: Shock", "SU-152 A", "Stun: Stun")
    finger.tap("T-34 M43 B", "Mobility: Bogged")
    assert finger.reads("Due now") == "Due now"
    finger.tap("Next Rally")
    shoot(finger, "turn-ended", size)
    assert status(finger, "SU-152 A")["stun"] == "+1"
    assert finger.reads("Due now") == "Due now: 2"
    finger.tap("Due now")
    shoot(finger, "due", size)
    finger.tap("PzKpfw IIIL B · Repair MA: Roll")
    shoot(finger, "repair-pad", size)
    finger.tap("dr 6")
    shoot(finger, "repair-result", size)
    assert "MA disabled, Recall" in finger.notice()
    finger.tap("T-34 M43 A · Shock roll: Roll", "dr 2")
    assert status(finger, "T-34 M43 A")["shock"] == "none"
    assert finger.reads("Due now") == "Due now"
    finger.tap("Clock")
    shoot(finger, "clock", size)
    finger.tap("Phase: Movement", "Log")
    shoot(finger, "log", size)
    told = " ".join(tap.face.text for tap in finger.everything())
    assert all(words in told for words in ("Turn 1, Russian", "Turn 1, German", "MA disabled, Recall"))


@SIZES
def test_points_run_and_tallies_count(open_app, size):
    finger = begin(open_app, size=size)
    finger.tap("T-34 M43 A", "Fate: Burning wreck", "PzKpfw IIIL C", "Fate: Exited", "Points")
    finger.tap("German: Casualty VP +2", "Add a tally")
    finger.type("Text", "<b>Vehicles</b> exited", enter=True)
    finger.tap("<b>Vehicles</b> exited: Change", "Goal: 10", "<b>Vehicles</b> exited +1")
    shoot(finger, "points", size)
    assert finger.reads("<b>Vehicles</b> exited") == "<b>Vehicles</b> exited: 1 of 10"
    assert finger.reads("German: Casualty VP").endswith("9")
    assert finger.reads("German: Exit VP").endswith("6")


def test_a_sides_view_returns_to_the_tables_by_itself(open_app, monkeypatch, qtbot):
    finger = begin(open_app)
    finger.tap("German: PzKpfw VG", "View", "View: The table's")
    open_to_all = finger.screen()
    finger.tap("View", "View: German", "PzKpfw VG A: Leader", "Leader: 10-2")
    assert "10-2" in finger.reads("PzKpfw VG A: Leader")
    monkeypatch.setattr(curtain, "IDLE_MS", 30)
    finger.tap("PzKpfw VG A: Leader")
    qtbot.waitUntil(lambda: not finger.window.play.shows_a_side)
    QTest.qWait(10)
    assert finger.screen() == open_to_all


def test_after_the_game_the_log_has_the_secrets_and_the_rematch_has_them_hidden(open_app):
    finger = begin(open_app)
    finger.tap("PzKpfw VG A", "Leader: 10-2", "View", "View: The table's", "Log")
    assert "PzKpfw VG A: Leader 10-2" not in finger.names()
    finger.tap("Game over")
    assert "German secret" in finger.reads("PzKpfw VG A: Leader 10-2")
    finger.tap("Back", "Menu", "Play: Play again", "German: PzKpfw VG")
    assert finger.reads("PzKpfw VG A: Leader") == "–"


def test_the_table_may_ask_any_afv_to_reveal_its_leader(open_app):
    finger = begin(open_app)
    finger.tap("German: PzKpfw IIIL", "PzKpfw IIIL A: Leader", "Leader: 9-2", "View", "View: The table's")
    for letter, answer in (("B", "no Armor Leader"), ("A", "9-2 Armor Leader is revealed")):
        finger.tap(f"PzKpfw IIIL {letter}: MA", "Roll: Fire MA", "Reveal any leader and apply", "Colored 4", "White 4")
        assert answer in finger.notice()
    assert finger.reads("PzKpfw IIIL A: Leader") == "9-2"


def test_scenario_rules_notes_and_markers_show_on_the_card(open_app):
    finger = begin(open_app)
    finger.tap("Menu", "Play: Optional columns", "Hatch", "Fired")
    finger.screenshot("columns")
    finger.tap("Done", "German: PzKpfw IIIL", "Options", "Scenario: Rules", "Ammo Shortage: Yes", "B#: −1")
    finger.screenshot("rules")
    finger.tap("Done", "PzKpfw IIIL B")
    finger.screenshot("vehicle")
    finger.tap("Scenario: Notes", "German secret: Write")
    finger.write("Bore-sighted on K7")
    finger.screenshot("card-with-rules")
    assert "Bore-sighted on K7" in finger.reads("Remarks")
    assert finger.reads("PzKpfw IIIL A: Hatch") == "BU"
    assert "B11 X12" in finger.reads("PzKpfw IIIL A: CMG")
    finger.tap("PzKpfw IIIL A: Crew")
    finger.screenshot("crew")


def test_play_again_is_a_new_game_with_the_same_forces(open_app, library):
    finger = begin(open_app)
    finger.tap("T-34 M43 A", "Fate: Wreck", "Menu")
    finger.screenshot("menu")
    finger.tap("Play: Play again")
    assert status(finger, "T-34 M43 A")["fate"] == "in-play"
    assert sorted(entry.name for entry in library.entries()) == ["Test", "Test (again)"]


@SIZES
def test_sixteen_trucks_do_not_bury_four_tanks(open_app, size):
    game = opening([(16, "Opel 6700"), (4, "PzKpfw IVH")], [(4, "T-34 M43")])
    finger = begin(open_app, game, size)
    finger.tap("Opel 6700 (Blitz) C", "Passengers: Squad", "Opel 6700 (Blitz) E", "Mobility: Bogged")
    shoot(finger, "trucks", size)
    tank, truck = (finger.rect(finger.find(name)) for name in ("PzKpfw IVH A", "Opel 6700 (Blitz) A"))
    assert tank.top() < truck.top()
    assert 3 * truck.width() * truck.height() < 1.2 * tank.width() * tank.height()
    assert finger.rect(finger.find("T-34 M43 D")).bottom() < finger.rect(finger.find("Due now")).top()
    finger.tap("German: Opel 6700 (Blitz) (1 of 3)")
    shoot(finger, "truck-card", size)


def test_the_aids_answer(open_app):
    finger = begin(open_app)
    finger.tap("Aids", "Roll for 4")
    finger.screenshot("aid-selection")
    assert finger.reads("Answer").endswith("from the left")
    for aid, taps, answer in (
        ("Random Location", ["Die 5", "Die 2"], "2 hexes in direction 5"),
        ("Majority Squad Type", ["Elite: HS, crew", "First line: Squad"], "First line"),
        ("Aerial Range", ["Hexes: 7"], "Aerial Range 14"),
        ("Bombardment", [f"Die {n}" for n in (2, 2, 5, 1, 4, 6)], "Spared: hexes numbered 0, 2, 5, 7 and 10"),
    ):
        finger.tap(aid, *taps)
        finger.screenshot(f"aid-{aid.split()[-1].lower()}")
        assert finger.reads("Answer") == answer
    finger.tap("Deluxe Bombardment", "Die 6", "Die 3", "Die 1")
    finger.screenshot("aid-deluxe")
    assert finger.reads("Board 1 spares") == "Spared: hexes numbered 1 and 3"
    finger.tap("Deluxe rules")
    finger.screenshot("aid-reference")
    assert any("J2.23" in tap.face.text for tap in finger.everything())
