"""The card page, and the panels that it opens."""

import pytest

from tests.support.opened import at_card, set_track, show_card, vehicle_of
from tests.support.table import opening
from tests.tracker.asl.test_card_changes import with_an_old_card
from tracker.asl.new_game import demo_game
from ui.app.performing import require_allowed
from ui.nodes.actions import Do, Go, Open, Push, Request, Stay
from ui.nodes.status_grid import StatusGrid
from ui.nodes.walk import walk
from ui.screens.asl.card.routes import BoxChooser, PlayAgain
from ui.screens.asl.routes import AttackedPage, AttackPage, VehicleOptions, VehiclePanel
from ui.screens.scene import NOT_FOR_GUESTS

GAME = opening([(3, "PzKpfw IIIL"), (2, "PzKpfw IVH")], [(2, "T-34 M43"), (1, "SU-152")], "1944-04")


@pytest.fixture
def owner(library):
    return at_card(library, GAME, "PzKpfw IIIL A")


def open_options(player, name):
    player.perform(Open(VehicleOptions(vehicle_of(player, name).id)))


def grid(player):
    (found,) = [node for _, node in walk(player.screen()) if isinstance(node, StatusGrid)]
    return found


def test_a_box_is_changed_in_two_taps_and_says_what_that_does(owner):
    owner.tap("PzKpfw IIIL B: Mobility", "Mobility: Bogged")
    assert owner.reads("PzKpfw IIIL B: Mobility") == "Bogged"
    owner.tap("PzKpfw IIIL B: Mobility")
    assert owner.find("Mobility: Bogged").selected and "D8" in " ".join(owner.screen().panel.lead)


def test_a_step_leaves_the_rows_of_other_vehicles_as_they_were(owner):
    before = grid(owner).rows
    owner.tap("PzKpfw IIIL B: MA", "MA: Malfunctioned")
    assert [old is new for old, new in zip(before, grid(owner).rows, strict=True)] == [True, False, True]


def test_the_letter_and_a_wreck_open_the_vehicles_panel(owner):
    panel = Open(VehiclePanel(vehicle_of(owner, "PzKpfw IIIL A").id))
    assert owner.find("PzKpfw IIIL A").action == panel
    open_options(owner, "PzKpfw IIIL A")
    assert {"Fate: Wreck", "Fate: Burning wreck", "Fate: Exited"} <= set(owner.names())
    owner.tap("Fate: Burning wreck")
    assert (owner.reads("PzKpfw IIIL A: Fate"), owner.find("PzKpfw IIIL A: Fate").action) == ("Burning wreck", panel)
    open_options(owner, "PzKpfw IIIL A")
    owner.tap("Fate: In play")
    assert owner.reads("PzKpfw IIIL A: MA") == "50L"


def test_a_weapons_box_leads_to_its_shot_and_its_rolls_ask_for_dice(owner):
    owner.tap("PzKpfw IIIL A: APCR")
    assert owner.find("Gunnery: Fire").action == Push(AttackPage(vehicle_of(owner, "PzKpfw IIIL A").id, "ma"))
    assert isinstance(owner.find("Roll: Fire APCR").action, Open)
    owner.close_panel()
    owner.tap("PzKpfw IIIL A: Mobility")
    assert "Gunnery: Fire" not in owner.names()


def test_a_box_that_the_vehicle_lacks_is_refused(owner):
    owner.perform(Open(BoxChooser(vehicle_of(owner, "PzKpfw IIIL A").id, "sail")))
    assert owner.screen().panel is None and owner.notice() == "PzKpfw IIIL A no longer has that box."


def test_vehicles_are_relettered_moved_added_and_removed_during_play(library):
    demo = at_card(library, demo_game(), "SU-152 A")
    open_options(demo, "SU-152 A")
    demo.tap("Counter: Change letter", "K")
    assert demo.reads("SU-152 K: Low Ammo") == "Low"
    open_options(demo, "SU-152 B")
    demo.tap("Counter: Move to German", "Options", "Add: 6")
    assert demo.reads("German: SU-152") == "SU-152 B"
    assert demo.reads("Russian: SU-152 (2 of 2)") == "SU-152 G"
    open_options(demo, "SU-152 G")
    demo.tap("Counter: Remove")
    assert demo.reads("Russian: SU-152") == "SU-152 A C D E F K"


def test_a_letter_can_be_typed_and_an_entry_turn_set(owner):
    open_options(owner, "PzKpfw IIIL C")
    owner.tap("Counter: Change letter", "Other")
    owner.answer("zz")
    open_options(owner, "PzKpfw IIIL ZZ")
    owner.tap("Scenario: Entry turn", "Turn: 3")
    assert owner.reads("PzKpfw IIIL ZZ") == "ZZ turn 3"


def test_the_tables_view_hides_an_armor_leader_also_from_undo(owner):
    owner.tap("PzKpfw IIIL A: Leader", "Leader: 8-1", "Hide secrets")
    assert "8-1" not in owner.text()
    owner.tap("Menu", "View: German")
    assert owner.reads("PzKpfw IIIL A: Leader") == "8-1 secret"


def test_scenario_rules_notes_and_markers_show_on_the_card(owner):
    owner.tap("Menu", "Play: Optional columns", "Hatch", "Fired", "Done")
    owner.tap("Options", "Scenario: Rules", "Ammo Shortage: Yes", "B#: −1", "Done")
    open_options(owner, "PzKpfw IIIL B")
    owner.tap("Scenario: Notes", "German secret: Write")
    owner.answer("Bore-sighted on K7")
    owner.close_panel()
    assert "Bore-sighted on K7" in owner.reads("Remarks")
    assert "Ammo Shortage" in owner.reads("About the card")
    assert owner.reads("PzKpfw IIIL A: Hatch") == "BU"
    assert "B11 X12" in owner.reads("PzKpfw IIIL A: CMG")


def test_the_game_has_notes_of_its_own(owner):
    owner.tap("Menu", "Play: Game notes", "Note: Write")
    owner.answer("Mud from turn 3")
    tablet = show_card(owner.guest("Russian"), "T-34 M43 A")
    tablet.tap("Menu", "Play: Game notes")
    assert "Mud from turn 3" in tablet.text() and "German secret: Write" not in tablet.names()


def test_the_gunnery_tab_has_the_dates_numbers_and_strikes_out_what_is_gone(owner):
    set_track(owner, "PzKpfw IVH B", "ammo.A", "depleted")
    owner.tap("German: PzKpfw IVH", "Gunnery")
    assert owner.reads("MA 75L: To Hit, Vehicle, 13–18") == "9"
    assert owner.reads("MA 75L: To Kill, AP, 19–24") == "16"
    assert owner.find("MA 75L: To Hit, APCR").role != "struck"
    owner.tap("PzKpfw IVH B")
    assert owner.find("MA 75L: To Hit, APCR").role == "struck"
    chosen = vehicle_of(owner, "PzKpfw IVH B").id
    assert [owner.find(name).action for name in ("Fire", "Attacked")] == [
        Push(AttackPage(chosen)),
        Push(AttackedPage(chosen)),
    ]


def test_the_status_tab_has_the_chief_rules(owner):
    assert owner.reads("Chief rules").startswith("Schuerzen: HEAT doubles the lower TK die · sD")


def test_the_notes_tab_has_the_rules_and_the_listing(owner):
    owner.tap("Notes")
    assert {"Special rules", "Full listing", "Write a note"} <= set(owner.names())


def test_play_again_is_a_new_game_with_the_same_forces_and_its_secrets_hidden(owner, library):
    set_track(owner, "T-34 M43 A", "fate", "wreck")
    set_track(owner, "PzKpfw IIIL A", "leader", "10-2")
    owner.tap("View", "View: German", "Menu", "Play: Play again")
    assert vehicle_of(owner, "T-34 M43 A").status["fate"] == "in-play"
    assert sorted(entry.name for entry in library.entries()) == ["Test", "Test (again)"]
    assert show_card(owner, "PzKpfw IIIL A").reads("PzKpfw IIIL A: Leader") == "–"


def test_an_open_game_offers_a_correction_which_can_wait_and_be_undone(library):
    owner = at_card(library, with_an_old_card().game, "PzKpfw IVH A")
    assert "Corrections" not in owner.names()
    owner.wait(1)
    assert "Corrections" not in show_card(owner.guest("Table"), "PzKpfw IVH A").names()
    owner.tap("Corrections")
    assert "Movement MP: 13 (was 12)" in owner.text()
    owner.tap("Not now")
    assert "Corrections" not in owner.names()
    owner.tap("Options", "Figures: Correction", "Correct")
    assert "13 MP" in owner.reads("MOVE") and owner.reads("Undo") == "Undo PzKpfw IVH corrected"
    owner.tap("Undo")
    assert "12 MP" in owner.reads("MOVE")


def _assert_allowed(tablet, action):
    if isinstance(action, Stay):
        action = action.action
    if isinstance(action, Go | Push | Open):
        require_allowed(tablet.client, action.route)
    elif isinstance(action, Request):
        require_allowed(tablet.client, action)
    elif isinstance(action, Do):
        assert not action.command.barred(tablet.sight)


@pytest.mark.parametrize("seat", ["Russian", "Table"])
def test_a_guest_has_no_key_that_would_be_refused(owner, seat):
    tablet = show_card(owner.guest(seat), "PzKpfw IIIL A")
    boxes = [name for name in tablet.names() if name.startswith("PzKpfw IIIL A: ")]
    assert len(boxes) > 8
    for name in (*boxes, "Options", "Menu", "Gunnery", "Notes"):
        tablet.tap(name)
        for _, node in walk(tablet.screen()):
            _assert_allowed(tablet, getattr(node, "action", None))
        tablet.close_panel()
    assert tablet.perform(PlayAgain()) == NOT_FOR_GUESTS


def test_revealing_a_secret_makes_no_offer_to_hide_secrets(library):
    demo = at_card(library, demo_game(), "PzKpfw IIIL A")
    demo.tap("PzKpfw IIIL A: Leader", "Leader: Reveal")
    assert demo.reads("PzKpfw IIIL A: Leader") == "9-1"
