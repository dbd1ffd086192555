"""What only the real window can show: that cards fit, and how touches are taken."""

import pytest
from PySide6.QtCore import QPoint

from cards_data import all_cards
from tests.support.table import opening
from tests.support.touch_checks import assert_fit_for_fingers
from tracker.asl.actions.set_track import SetTrack
from tracker.asl.model import force
from tracker.asl.model.table_cards import vehicle_cards
from tracker.asl.new_game import demo_game
from tracker.core.command import set_up
from tracker.core.state import EVERYTHING
from tracker.formats.afvgame import Record
from ui.nodes.actions import Go
from ui.screens.asl.routes import CardPage

SIZES = pytest.mark.parametrize("size", [(1280, 800), (800, 1280)], ids=["landscape", "portrait"])
OUTSIDE = QPoint(2, 2)


def shelving(game):
    return lambda library: library.add(Record(game))


@pytest.fixture
def demo(open_app):
    return open_app(game=shelving(demo_game()))


@SIZES
@pytest.mark.parametrize("stride", [7, pytest.param(1, marks=pytest.mark.slow)], ids=["some", "all"])
def test_every_card_fits_even_with_everything_wrong(open_app, size, stride):
    finger = open_app(size=size, game=shelving(opening()))
    for card in all_cards()[::stride]:
        alone = opening([(2, card.id)], date=None)
        first = force.vehicles(alone.seen_by(EVERYTHING))[0]
        for key in [track.key for track in first.tracks if track.values and track.key != "fate"]:
            if track := force.vehicle(alone.seen_by(EVERYTHING), first.id).track(key):
                alone = set_up(alone, SetTrack(vehicle=first.id, track=key, value=track.values[-1].key))
        finger.app.game.session.game = alone
        finger.app.perform(finger.app.owner, Go(CardPage(vehicle_cards(alone.seen_by(EVERYTHING))[0].key)))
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
    finger.tap("German: PzKpfw IIIL", "PzKpfw IIIL F", "More")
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
    demo.tap("Russian: T-70")
    demo.drag(demo.rect(demo.find("T-70 A: MA")).center(), 4, steps=2)
    assert "MA: Disabled" in demo.names()


def test_a_tap_outside_a_chooser_only_closes_it(demo):
    demo.tap("Russian: T-70")
    before = demo.screen()
    elsewhere = demo.rect(demo.find("Menu")).center()
    demo.tap("T-70 A: MA")
    demo.tap_at(elsewhere)
    assert demo.screen() == before


def test_a_closing_chooser_hands_the_focus_to_no_other_target(demo):
    demo.tap("Russian: T-70", "T-70 B: Crew", "Recall: Recall")
    assert demo.window.focusWidget() is None


def test_no_key_of_the_start_screen_is_alone_on_its_line(open_app):
    finger = open_app()
    tops = [finger.rect(tap).top() for tap in finger.everything() if tap.action]
    assert len(tops) == 10 and all(tops.count(top) > 1 for top in tops)
