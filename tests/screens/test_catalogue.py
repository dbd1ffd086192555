"""Setting up, browsing, changing and annotating cards, with no toolkit."""

import pytest

from cards_data.editing.fields import with_field
from cards_data.search import find_card
from tests.support.paper import pages_of
from tests.support.player import Player
from tests.support.table import opening
from tracker.asl.actions.add_pieces import AddVehicles
from tracker.asl.actions.card_changes import ChangeCard, CorrectCards, RestoreCard
from tracker.asl.model import force
from tracker.asl.model.card_copies import card_of
from tracker.asl.model.sides import sides_of
from tracker.asl.model.table_cards import vehicle_cards
from tracker.formats.afvgame import Record
from ui.nodes.actions import Do, Open, Push
from ui.screens.catalogue import routes
from ui.screens.editor.routes import ChangeOwnType, GameCardEditor, GameFieldChoices, OwnFieldChoices, OwnTypeEditor
from ui.screens.requests import BrowseCards
from ui.screens.scene import NOT_FOR_GUESTS

IVH, TIGER = "german/pzkpfw-ivh", "german/pzkpfw-vie"


@pytest.fixture
def sit_down(library):
    return lambda *forces, **more: Player.at(library, library.add(Record(opening(*forces, **more))))


def add(player, words, name, answer):
    player.search(words)
    player.tap(f"Add {name}", answer)


def vehicles(player):
    return [each.name for each in force.vehicles(player.sight)]


def make_a_maus(player):
    player.tap("Browse the cards")
    player.search("king tiger")
    player.tap("See German PzKpfw VIB", "Copy", "Name")
    player.answer("Maus <i>")
    player.tap("MA")
    player.answer("128L")
    return player.app.own.now.types[0].id


# Set-up


def test_a_game_is_set_up(player):
    player.tap("New ASL game", "Name")
    player.answer("Hill 621")
    player.tap("Date", "Year: 1944", "Month: Jul", "Theater", "Theater: Pacific", "Russian: Rename")
    player.answer("Guards")
    add(player, "pz4h", "German PzKpfw IVH", "German: 2")
    player.tap("PzKpfw IVH: +", "PzKpfw IVH: +", "PzKpfw IVH D", "German: Elite")
    assert vehicles(player) == ["PzKpfw IVH A", "PzKpfw IVH B", "PzKpfw IVH C"]
    assert "3 in the game" in player.reads("Add German PzKpfw IVH")
    assert [player.find(name).label for name in ("Name", "Date", "Theater")] == ["Hill 621", "July 1944", "Pacific"]
    assert [(side.name, side.elite) for side in sides_of(player.sight)] == [("German", True), ("Guards", False)]


def test_an_empty_side_takes_the_name_of_its_first_nation(player):
    player.tap("New ASL game")
    add(player, "ha go", "Japanese Type 95 HA-GO", "Japanese: 2")
    add(player, "m4a2", "American M4A2", "American: 3")
    add(player, "matilda ii", "British Matilda II", "American: 1")
    player.tap("Play ›")
    cards = {(card.side.name, card.title) for card in vehicle_cards(player.sight)}
    assert cards == {("Japanese", "Type 95 HA-GO"), ("American", "M4A2"), ("American", "Matilda II")}


def test_the_search_starts_afresh_after_adding_and_keeps_its_nation(player):
    player.tap("New ASL game", "Nation", "Axis: German")
    add(player, "pz4h", "German PzKpfw IVH", "German: 1")
    assert player.find("Search").text == "" and player.reads("Nation") == "German"
    assert "Add German StuG IIIG" in player.names()
    player.search("matilda")
    assert "Tap Clear" in player.text()
    player.tap("Clear")
    assert "Add British Matilda II" in player.names()


def test_the_first_hidden_vehicle_brings_the_offer_to_hide_secrets(player):
    player.tap("New ASL game")
    add(player, "pz4h", "German PzKpfw IVH", "German, hidden: 1")
    assert "Hide secrets" in player.names()


def test_each_side_s_row_of_a_shared_type_has_its_own_keys(player):
    player.tap("New ASL game")
    add(player, "pz4h", "German PzKpfw IVH", "German: 1")
    add(player, "pz4h", "German PzKpfw IVH", "Russian: 1")
    player.tap("Russian PzKpfw IVH: +")
    assert [len(card.vehicles) for card in vehicle_cards(player.sight)] == [1, 2]


def test_a_guest_sets_up_without_the_host_s_keys(sit_down):
    host = sit_down([(1, "PzKpfw IVH")])
    guest = host.guest("Russian")
    guest.tap("Menu", "Game: Set-up")
    assert "Search or choose a nation to see the other" in guest.text()
    guest.tap("Nation")
    assert "My own types" not in guest.names()
    guest.tap("Allies: Russian", "Add Russian T-70")
    assert "See the card" not in guest.names()
    guest.tap("Russian: 2", "T-70: +")
    assert vehicles(host) == ["PzKpfw IVH A", "T-70 A", "T-70 B", "T-70 C"]


# Browsing and own types


def test_a_card_is_browsed_without_starting_a_game(player, home):
    player.tap("Browse the cards", "Date", "Year: 1944", "Month: Aug")
    player.search("firefly")
    player.tap("See British Sherman VC(a)")
    assert player.reads("Ammunition").endswith("HE7 · sM8")
    player.tap("Date", "Year: 1943", "Month: May")
    assert "Not in service in May 1943" in player.reads("See British Sherman VC(a)")
    player.tap("Back")
    assert "Continue" not in player.names() and not (home / "own-cards.json").exists()


def test_a_card_is_seen_from_set_up_on_the_game_s_date(sit_down):
    player = sit_down(date="1943-05")
    player.tap("Menu", "Game: Set-up")
    add(player, "firefly", "British Sherman VC(a)", "See the card")
    assert "Not in service in May 1943" in player.reads("About the card")
    player.tap("Back")
    assert player.find("Search").text == "firefly"


def test_an_own_type_is_made_from_a_copy_and_played_after_a_restart(player, library):
    make_a_maus(player)
    later = Player.at(library)
    later.tap("New ASL game")
    add(later, "maus", "German Maus <i>", "German: 1")
    later.tap("Play ›", "German: Maus <i>")
    assert later.reads("Maus <i> A: MA") == "128L"


def test_changes_to_an_own_type_and_its_deletion_are_undone(player):
    make_a_maus(player)
    assert player.reads("Undo") == "Undo Maus <i>: MA 128L"
    player.tap("Undo")
    assert player.find("MA").label == "88LL"
    player.tap("Back", "Delete")
    assert "You have no types of your own" in player.text() and not player.app.own.read().types
    player.tap("Undo", "Edit")
    assert player.find("Name").label == "Maus <i>" and player.find("Undo").action is None


def test_a_game_s_card_is_copied_with_its_changes(sit_down):
    player = sit_down([(1, "PzKpfw IVH")])
    player.tap("German: PzKpfw IVH", "Options", "Figures: Change for this game", "Movement MP", "10", "Back")
    player.tap("Options", "Figures: Copy to my own types")
    assert (player.find("Name").label, player.find("Movement MP").label) == ("PzKpfw IVH copy", "10")


def test_damaged_own_cards_are_reported_and_the_game_goes_on(sit_down, home):
    (home / "own-cards.json").write_text("{", encoding="utf-8")
    player = sit_down([(1, "PzKpfw IVH")])
    assert "own-cards.json is damaged" in player.notice()
    player.tap("Menu", "Game: Set-up", "PzKpfw IVH: +")
    assert vehicles(player) == ["PzKpfw IVH A", "PzKpfw IVH B"]
    refusal = player.guest("German").perform(routes.WriteCardNote(IVH, IVH, "Mine"))
    assert refusal == "The host cannot keep notes just now."
    assert (home / "own-cards.json").read_text(encoding="utf-8") == "{"


# A game's cards


def test_a_card_is_changed_for_one_game(sit_down):
    player = sit_down([(2, "PzKpfw IVH")])
    player.tap("German: PzKpfw IVH", "Options", "Figures: Change for this game", "MA APCR", "A6", "Weight")
    player.answer("heavy")
    assert player.notice().startswith('Weight cannot be "heavy"')
    player.tap("Cancel", "Movement MP", "10")
    assert player.reads("Movement MP") == "10 MP (was 13)"
    player.tap("Undo", "Back")
    assert player.reads("PzKpfw IVH A: APCR") == "A6" and player.reads("MOVE").startswith("MOVE 13 MP")
    assert "Changed for this game" in player.reads("About the card")


def test_the_editor_sees_the_listed_card_of_a_type_that_is_all_hidden(player):
    player.tap("New ASL game")
    add(player, "pz4h", "German PzKpfw IVH", "German, hidden: 2")
    player.tap("Show everything", "PzKpfw IVH", "Figures: Change for this game")
    assert player.find("As listed").action is None
    assert player.find("Undo").action is None, "it would take away the vehicles"
    player.tap("Movement MP", "10")
    assert player.reads("Movement MP") == "10 MP (was 13)" and "Changed for" in player.reads("About the card")
    player.tap("Movement MP", "As listed")
    assert player.reads("Movement MP") == "13 MP"
    player.tap("Undo", "As listed")
    assert card_of(player.sight, IVH) == find_card("PzKpfw IVH")


def test_a_note_is_typed_once_and_shows_in_the_next_game_and_its_print(sit_down, tmp_path):
    player = sit_down([(1, "PzKpfw IVH")])
    player.tap("German: PzKpfw IVH", "Notes", "Write a note", "A letter: Note S")
    player.answer("Skirts rattle.")
    player = sit_down([(1, "StuG IIIG")])
    player.tap("German: StuG IIIG", "Notes")
    assert "Note S: Skirts rattle." in player.names()
    player.tap("Menu", "File: Print")
    player.wait(0)
    player.tap("Save PDF")
    player.pick_file(tmp_path / "cards.pdf")
    assert "Skirts rattle." in " ".join(pages_of((tmp_path / "cards.pdf").read_bytes()))


# Guests


def test_a_guest_writes_a_note_on_a_card(sit_down):
    host = sit_down([(1, "PzKpfw IVH")])
    guest = host.guest("Russian")
    guest.tap("German: PzKpfw IVH", "Notes", "Write a note", "This type: PzKpfw IVH")
    guest.answer("x" * 10_001)
    assert guest.notice().startswith("That note cannot be kept")
    guest.answer("Go for the side.")
    assert "Your note: Go for the side." in guest.names() and host.app.own.read().notes == {IVH: "Go for the side."}
    assert guest.perform(routes.WriteCardNote(IVH, TIGER, "Elsewhere")) == "PzKpfw IVH has no such note."


def test_a_guest_is_refused_the_editor_and_the_host_s_own_cards(player):
    maus = make_a_maus(player)
    player.tap("Back", "Back", "New ASL game")
    add(player, "pz4h", "German PzKpfw IVH", "German: 1")
    player.perform(Do(ChangeCard(card=IVH, field="Movement MP", text="9")))
    guest, game, own = player.guest("German"), player.game, player.app.own.read()
    fast_tiger = with_field(find_card(TIGER), "Movement MP", "20")
    for command in (
        ChangeCard(card=IVH, field="Movement MP", text="20"),
        RestoreCard(card=IVH),
        AddVehicles.some(1, TIGER, guest.client.seat.place).model_copy(update={"own_type": fast_tiger}),
        CorrectCards(cards=(card_of(player.sight, IVH),)),
    ):
        assert guest.perform(Do(command)) == "Only the host can change a card."
    for action in (
        *map(Push, (GameCardEditor(IVH), OwnTypeEditor(maus), routes.BrowsePage(maus))),
        *map(Open, (GameFieldChoices(IVH, "MA"), OwnFieldChoices(maus, "MA"), routes.PictureChoices(IVH))),
        *(BrowseCards(), routes.CopyToOwnTypes(IVH), routes.DeleteOwnType(maus), ChangeOwnType(maus, "MA", "37")),
        *(routes.PickPicture(IVH), routes.RemovePicture(IVH)),
    ):
        assert guest.perform(action) == NOT_FOR_GUESTS
    assert (player.game, player.app.own.read()) == (game, own)


def test_a_guest_cannot_tell_a_hidden_or_an_own_type_from_none(player):
    maus = make_a_maus(player)
    player.tap("Back", "Back", "New ASL game")
    guest = player.guest("Russian")
    guest.tap("Menu", "Game: Set-up")
    before = guest.screen().panes
    add(player, "tiger", "German PzKpfw VIE", "German, hidden: 1")
    assert guest.screen().panes == before

    def answers(card):
        guest.perform(Open(routes.NoteTopics(card)))
        return guest.screen(), guest.perform(routes.WriteCardNote(card, card, "Seen"))

    assert answers(TIGER) == answers(maus) == answers("no/such")
    assert not player.app.own.read().notes
