"""What counts as a tap: double taps, resting hands and touches that the system takes back."""

from random import Random

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QTouchEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.crawl import KINDS, crawl, game_in_progress, show
from tests.support.finger import touch_screen
from tests.support.pages_of_play import WAYS, keys_that_move
from tests.support.player import Player
from tracker.asl.actions.set_track import SetTrack
from tracker.asl.model import force
from ui.nodes.actions import Do, Request, ReverseStep, only_navigates


def at_a_game(open_app, kind="asl"):
    return open_app(game=lambda library: library.add(game_in_progress(kind)))


def steps(finger):
    return finger.app.game.stored.revision


def centre(finger, name):
    return finger.rect(finger.find(name)).center()


def double_tap(finger, point):
    finger.tap_at(point)
    finger.pause(0.15)
    finger.tap_at(point + QPoint(2, 1), pause=False)


def test_a_double_tap_on_next_phase_moves_the_clock_once(open_app):
    finger = at_a_game(open_app)
    before = steps(finger)
    double_tap(finger, centre(finger, "Next phase"))
    assert steps(finger) == before + 1


def test_a_key_that_repeats_counts_every_tap(open_app):
    finger = at_a_game(open_app, "coh")
    double_tap(finger, centre(finger, "German: Spend 1"))
    assert finger.reads("German: CAPs") == "5"


def test_a_double_tap_does_not_close_the_panel_that_it_opened(open_app):
    finger = at_a_game(open_app)
    double_tap(finger, centre(finger, "Clock"))
    assert finger.window.shown.panel


def test_a_key_that_has_just_changed_its_meaning_does_nothing(open_app):
    finger = at_a_game(open_app)
    tank = force.vehicles(Player(finger.app).sight)[0]
    point = centre(finger, "Undo")
    finger.pause()
    finger.app.perform(finger.app.owner, Do(SetTrack(vehicle=tank.id, track="mobility", value="bogged")))
    before = steps(finger)
    finger.tap_at(point, pause=False)
    assert steps(finger) == before
    finger.tap_at(point)
    assert steps(finger) == before + 1


def test_a_touch_that_the_system_cancels_is_no_tap(open_app):
    finger = at_a_game(open_app)
    before, point = steps(finger), centre(finger, "Next phase")
    finger.touch("press", point)
    QApplication.sendEvent(finger.window.windowHandle(), QTouchEvent(QEvent.Type.TouchCancel, touch_screen()))
    finger.touch("release", point)
    finger.settle()
    assert steps(finger) == before
    finger.tap("Next phase")
    assert steps(finger) == before + 1


@pytest.mark.parametrize("resting_on", ["Game", "Next Rally"])
def test_a_resting_finger_costs_no_tap_and_makes_none(open_app, resting_on):
    finger = at_a_game(open_app)
    before, handle = steps(finger), finger.window.windowHandle()
    rest, point = centre(finger, resting_on), centre(finger, "Next phase")
    sequence = QTest.touchEvent(handle, touch_screen(), False)
    finger.pause()
    sequence.press(0, rest, handle).commit()
    for _ in range(2):
        finger.pause(1)
        sequence.move(0, rest, handle).press(1, point, handle).commit()
        sequence.move(0, rest, handle).release(1, point, handle).commit()
    assert steps(finger) == before + 2
    sequence.release(0, rest, handle).commit()
    finger.settle()
    assert steps(finger) == before + 2


def double_tap_everything(finger, chance, keys_a_screen=None, only_here=False, share=slice(None)):
    """Yields the name of each key whose second tap did something, and counts the keys in `finger.tried`.

    `share` picks from each screen's keys. It does not change which screens are visited.
    """
    player, app, performed = Player(finger.app), finger.app, []
    perform, finger.tried = app.perform, 0
    app.perform = lambda client, action, *more: (performed.append(action), perform(client, action, *more))[1]
    for way in [()] if only_here else crawl(player, Random(chance.random()), each_route=1):
        place = app.owner.navigation
        if not app.pages(app.owner)[-1].in_game:
            continue
        finger.settle()
        names = [tap.accessibleName() for tap in finger.everything() if tap.action and not leaves_play(tap.action)]
        names = names[share]
        for name in chance.sample(names, min(len(names), keys_a_screen or len(names))):
            target, before = finger.find(name), steps(finger)
            finger.board_of(target).ensureWidgetVisible(target)
            item = target.item
            performed.clear()
            double_tap(finger, finger.rect(target).center())
            finger.tried += 1
            allowed = 2 if item.repeats else 1
            if not 1 <= len(performed) <= allowed or steps(finger) - before > allowed:
                yield (*way, name)
            take_back(app, perform, item.action, steps(finger) - before)
            show(player, place)
            finger.settle()


def leaves_play(action):
    return isinstance(action, Request)


def take_back(app, perform, action, count):
    assert not (count and only_navigates(action))
    kind = "redo" if isinstance(action, ReverseStep) and action.kind == "undo" else "undo"
    for _ in range(count):
        perform(app.owner, ReverseStep(kind, app.game.next_step(kind, app.viewer(app.owner)).id))


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "asl"])  # Its many screens are in the next test.
def test_a_double_tap_on_a_few_keys_of_each_screen_acts_once(open_app, kind):
    finger = at_a_game(open_app, kind)
    assert [*double_tap_everything(finger, Random(1), keys_a_screen=2)] == [] and finger.tried > 8


@pytest.mark.slow
@pytest.mark.parametrize("third", range(3))  # On a slow machine all of ASL's keys outlast the limit for a stuck test.
@pytest.mark.parametrize("kind", KINDS)
def test_a_double_tap_on_every_key_of_every_screen_of_play_acts_once(open_app, kind, third):
    finger = at_a_game(open_app, kind)
    assert [*double_tap_everything(finger, Random(2), share=slice(third, None, 3))] == [] and finger.tried > 10


@pytest.mark.slow
@pytest.mark.parametrize("page", WAYS)
def test_a_double_tap_on_every_key_of_each_attack_and_each_roll_that_follows_acts_once(open_app, page):
    finger = at_a_game(open_app)
    finger.tap(*WAYS[page])
    assert [*double_tap_everything(finger, Random(3), only_here=True)] == [] and finger.tried > 10


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1280, 800), (800, 1280)], ids=str)
@pytest.mark.parametrize("page", WAYS)
def test_no_key_moves_when_another_is_tapped(open_app, page, size):
    finger = open_app(size=size, game=lambda library: library.add(game_in_progress("asl")))
    finger.tap(*WAYS[page])

    def places():
        finger.settle()
        return {tap.accessibleName(): finger.rect(tap).getRect() for tap in finger.everything() if tap.action}

    assert [*keys_that_move(Player(finger.app), places)] == []
