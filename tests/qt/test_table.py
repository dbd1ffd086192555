"""The table, its dock and the dice grid, by touch in the real window."""

import pytest

from tests.support.big_force import GERMAN, RUSSIAN, big_force
from tests.support.table import opening
from tests.support.touch_checks import assert_fit_for_fingers
from tracker.asl.model import force
from tracker.core.state import TABLE
from tracker.formats.afvgame import Record

SIZES = pytest.mark.parametrize("size", [(1280, 800), (800, 1280)], ids=["landscape", "portrait"])


def begin(open_app, game, size=(1280, 800)):
    return open_app(size=size, game=lambda library: library.add(Record(game)))


def places(finger, names):
    return [finger.rect(finger.find(name)) for name in names]


@SIZES
def test_eleven_types_fit_and_nothing_moves_when_the_panel_opens(open_app, size):
    finger = begin(open_app, big_force(), size)
    names = [each.name for each in force.vehicles(finger.game.seen_by(TABLE))]
    assert (len(GERMAN + RUSSIAN), len(names)) == (11, 28)
    finger.screenshot(f"table-{size[0]}")
    assert_fit_for_fingers(finger)
    tiles = places(finger, names)
    finger.tap("PzKpfw IVH B")
    finger.screenshot(f"table-panel-{size[0]}")
    assert_fit_for_fingers(finger)
    assert places(finger, names) == tiles
    for name in (*names, "Fire", "Fate: Wreck"):
        assert finger.rect(finger.board_of(finger.find(name))).contains(finger.rect(finger.find(name))), name


@SIZES
def test_the_grid_keeps_still_while_terrain_is_ticked(open_app, size):
    finger = begin(open_app, big_force(), size)
    finger.tap("PzKpfw IVH A", "Bog Check")
    before = places(finger, ["DR 1,1", "Wire +2", "Roll for me"])
    finger.tap("Stone building +4", "Wire +2", "Other +")
    finger.screenshot(f"table-bog-{size[0]}")
    assert_fit_for_fingers(finger)
    assert places(finger, ["DR 1,1", "Wire +2", "Roll for me"]) == before
    finger.tap("DR 1,4")
    assert "Bogged" in finger.reads("PzKpfw IVH A")


@SIZES
def test_a_follow_up_roll_comes_in_the_same_place(open_app, size):
    finger = begin(open_app, big_force(), size)
    finger.tap("PzKpfw IVH A", "Roll")
    finger.screenshot(f"table-rolls-{size[0]}")
    finger.tap("Other: Hit: To Kill", "Final TK#: 8")
    finger.screenshot(f"table-kill-{size[0]}")
    assert_fit_for_fingers(finger)
    before = places(finger, ["DR 1,1", "DR 6,6"])
    finger.tap("DR 4,4")
    finger.screenshot(f"table-follow-up-{size[0]}")
    assert places(finger, ["DR 1,1", "DR 6,6"]) == before
    finger.tap("DR 6,6")
    assert "Abandoned" in finger.reads("PzKpfw IVH A")


@SIZES
def test_sixteen_trucks_do_not_bury_four_tanks(open_app, size):
    finger = begin(open_app, opening([(16, "Opel 6700"), (4, "PzKpfw IVH")], [(4, "T-34 M43")]), size)
    finger.tap("Opel 6700 (Blitz) C", "Aboard", "Passengers: Squad", "Opel 6700 (Blitz) E", "Mobility: Immobilized")
    finger.screenshot(f"table-trucks-{size[0]}")
    assert_fit_for_fingers(finger)
    tank, truck, last = places(finger, ["PzKpfw IVH A", "Opel 6700 (Blitz) A", "T-34 M43 D"])
    assert tank.top() < truck.top()
    assert truck.width() * truck.height() < 0.6 * tank.width() * tank.height()
    assert finger.rect(finger.board_of(finger.find("T-34 M43 D"))).contains(last)


def test_a_tap_lays_out_only_its_own_row_again(open_app):
    finger = begin(open_app, big_force())
    finger.tap("PzKpfw IVH A")
    before = finger.find("T-34 M43 A").item
    finger.tap("Shock: Shock")
    assert finger.find("T-34 M43 A").item is before


@pytest.mark.parametrize("card", ["american/m4a1", "american/m3-mt", "russian/t-28-m34"])
def test_the_panel_of_a_type_with_many_weapons_and_fittings_is_whole_on_the_screen(open_app, card):
    finger = begin(open_app, opening([], [(1, card)], "1944-10"))
    (tank,) = force.vehicles(finger.game.seen_by(TABLE))
    finger.tap(tank.name, "CMG: Malfunctioned")
    finger.screenshot(f"crowded-{card[-4:]}")
    assert_fit_for_fingers(finger)
    assert not finger.board_of(finger.find("Fate: Wreck")).verticalScrollBar().maximum()


@SIZES
def test_what_a_roll_did_is_told_over_no_tile_and_no_key_of_the_panel(open_app, size):
    finger = begin(open_app, big_force(), size)
    finger.tap("PzKpfw IVH A", "Bog Check", "Stone building +4", "DR 5,5")
    finger.screenshot(f"table-notice-{size[0]}")
    names = [each.name for each in force.vehicles(finger.game.seen_by(TABLE))]
    notice, *keys = places(finger, ["Notice", "Fate: Wreck", "Next phase", *names])
    assert "Bogged" in finger.notice() and not any(map(notice.intersects, keys))
