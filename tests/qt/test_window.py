import pytest
from PySide6.QtCore import QPoint

from cards_data import all_cards
from tests.support.table import opening, played
from tests.support.touch_checks import assert_fit_for_fingers
from tracker.asl.actions.set_track import SetTrack
from tracker.asl.model import force
from tracker.asl.new_game import demo_game
from tracker.core.command import set_up
from tracker.core.state import EVERYTHING
from tracker.formats.afvgame import Record
from tracker.storage import files, linked_files

SIZES = pytest.mark.parametrize("size", [(1280, 800), (800, 1280)], ids=["landscape", "portrait"])
OUTSIDE = QPoint(2, 2)


def shelving(game):
    return lambda library: library.add(Record(game))


@pytest.fixture
def demo(open_app):
    return open_app(game=shelving(demo_game()))


@SIZES
def test_every_card_fits_even_with_everything_wrong(open_app, size):
    finger = open_app(size=size, game=shelving(opening()))
    for card in all_cards():
        alone = opening([(2, card.id)], date=None)
        first = force.vehicles(alone.seen_by(EVERYTHING))[0]
        for key in [track.key for track in first.tracks if track.values and track.key != "fate"]:
            if track := force.vehicle(alone.seen_by(EVERYTHING), first.id).track(key):
                alone = set_up(alone, SetTrack(vehicle=first.id, track=key, value=track.values[-1].key))
        finger.window.play.session.game = alone
        finger.window.play.go(card=force.sheets(alone.seen_by(EVERYTHING))[0].key)
        assert finger.find(first.name)
        assert_fit_for_fingers(finger)


def test_six_rows_fit_without_scrolling_and_survive_rotation(demo):
    demo.tap("German: PzKpfw IIIL", "PzKpfw IIIL A: Leader", "Leader: Reveal")
    demo.screenshot("card")
    for size in ((1280, 800), (800, 1280), (1280, 800)):
        demo.window.resize(*size)
        demo.settle()
        assert demo.window.rect().contains(demo.rect(demo.find("PzKpfw IIIL F")))
        assert_fit_for_fingers(demo)


def test_an_open_chooser_stays_in_sight_when_the_tablet_is_turned(open_app):
    finger = open_app(size=(800, 1280), game=shelving(demo_game()))
    finger.tap("German: PzKpfw IIIL", "PzKpfw IIIL F")
    finger.window.resize(1280, 800)
    finger.settle()
    assert finger.window.rect().contains(finger.rect(finger.find("Counter: Remove")))


def test_a_flick_coasts_and_the_touch_that_stops_it_taps_nothing(demo, qtbot):
    demo.tap("+ Add vehicles")
    board = demo.board_of(demo.find("Add German PzKpfw IIF"))
    middle = demo.rect(board).center()
    demo.drag(middle + QPoint(0, 200), -400)
    dragged = board.verticalScrollBar().value()
    assert demo.is_coasting(board) and dragged > 0
    qtbot.waitUntil(lambda: board.verticalScrollBar().value() > dragged)
    demo.tap_at(middle)
    assert not demo.is_coasting(board) and "Search" in [each.accessibleName() for each in demo.fields()]


def test_a_drag_that_starts_on_a_cell_changes_nothing(demo):
    demo.tap("German: PzKpfw IIIL")
    before = demo.screen()
    demo.drag(demo.rect(demo.find("PzKpfw IIIL C: MA")).center(), 25)
    assert demo.screen() == before


def test_a_finger_that_wobbles_still_taps(demo):
    demo.drag(demo.rect(demo.find("T-70 A")).center(), 4, steps=2)
    assert "MA: Disabled" in demo.names()


def test_a_tap_outside_a_chooser_only_closes_it(demo):
    before = demo.screen()
    elsewhere = demo.rect(demo.find("Menu")).center()
    demo.tap("T-70 A")
    demo.tap_at(elsewhere)
    assert demo.screen() == before


def test_a_closing_chooser_hands_the_focus_to_no_other_target(demo):
    demo.tap("T-70 B", "Recall: Recall")
    assert demo.window.focusWidget() is None


def test_any_status_is_two_taps_from_all_vehicles(demo):
    demo.tap("T-70 B", "Recall: Recall", "StuG IIIG C", "Fate: Exited")
    assert [demo.reads(name) for name in ("T-70 B", "StuG IIIG C")] == ["B Recall", "C Exited"]


def test_the_id_letter_offers_the_fates_and_the_way_back(demo):
    demo.tap("Russian: T-70", "T-70 A")
    assert {"Fate: Wreck", "Fate: Burning wreck", "Fate: Exited"} <= set(demo.names())
    demo.tap("Fate: Burning wreck")
    assert demo.reads("T-70 A: Fate") == "Burning wreck"
    demo.tap("T-70 A: Fate", "Fate: In play")
    assert demo.reads("T-70 A: MA") == "45L"


def test_vehicles_are_relettered_moved_added_and_removed_during_play(demo):
    demo.tap("Russian: SU-152", "SU-152 A", "Counter: Change letter", "K")
    assert demo.reads("SU-152 K: Low Ammo") == "Low"
    demo.tap("SU-152 B", "Counter: Move to German", "Options", "Add: 6")
    assert demo.reads("German: SU-152") == "SU-152 B"
    assert demo.reads("Russian: SU-152 (2 of 2)") == "SU-152 G"
    demo.tap("Russian: SU-152 (2 of 2)", "SU-152 G", "Counter: Remove")
    assert demo.reads("Russian: SU-152") == "SU-152 A C D E F K"


def test_the_table_s_view_hides_an_armor_leader_also_from_undo(demo):
    demo.tap("Russian: T-70", "T-70 A: Leader", "Leader: 8-1", "Menu", "View: The table's")
    assert "8-1" not in str(demo.screen())
    demo.tap("Menu", "View: Russian")
    assert demo.reads("T-70 A: Leader") == "8-1 secret"


def test_an_impossible_date_is_explained_and_can_be_retyped(demo):
    demo.tap("+ Add vehicles", "Date", "Type a date")
    demo.type("Text", "1943-14", enter=True)
    assert "no month 14" in demo.notice()
    demo.type("Text", "3/45")
    demo.tap("OK")
    assert (demo.reads("Date"), demo.notice()) == ("Date March 1945", None)


def test_importing_a_damaged_file_is_explained_and_a_good_one_joins_the_library(demo, tmp_path):
    files.write_game(good := tmp_path / "good.afvgame", played().record())
    (bad := tmp_path / "bad.afvgame").write_bytes(good.read_bytes()[:900])
    demo.tap("Menu", "File: Import")
    demo.pick_file(bad)
    assert demo.notice().startswith("bad.afvgame is damaged") and demo.reads("Game").startswith("Demo")
    demo.tap("Menu", "File: Import")
    demo.pick_file(good)
    assert demo.reads("Game").startswith("Łódź")
    demo.tap("Menu", "Game: Start screen", "Demo: summer 1943")
    assert demo.reads("PzKpfw IIIL B") == "B MA malf"


def test_a_game_opened_from_a_file_is_written_back_soon_and_on_exit(open_app, tmp_path, qtbot):
    files.write_game(path := tmp_path / "game.afvgame", played().record())
    finger = open_app(game=lambda library: linked_files.open_file(library, path))
    finger.tap("T-34/85 A", "Fate: Wreck")
    qtbot.waitUntil(lambda: b"wreck" in path.read_bytes())
    finger.tap("T-34/85 A", "Fate: Exited")
    finger.window.close()
    assert b"exited" in path.read_bytes()


def test_a_game_that_was_begun_and_never_touched_is_not_kept(open_app):
    finger = open_app()
    finger.tap("New ASL game", "Menu", "Game: Start screen", "New CoH game", "Menu", "Game: Start screen")
    assert "CoH game" in finger.reads("Continue") and "Earlier games" not in finger.names()
