"""Browsing, copying and annotating Guns, with no toolkit."""

import json

from tracker.storage.own_cards import OwnCards


def test_a_gun_is_found_copied_changed_and_deleted(player):
    player.tap("Browse the cards")
    player.search("pak 40")
    player.tap("See German 7.5cm PaK 40", "Copy", "MA")
    player.answer("88L")
    own = player.app.own
    (mine,) = OwnCards(own.path.parent).read().guns
    assert (mine.name, mine.weapon.caliber, mine.loan.card) == ("7.5cm PaK 40 copy", 88, "german/7-5cm-pak-40")
    assert json.loads(own.path.read_text())["format"] == 3
    own.change(lambda now: now.without_type(mine.id))
    assert json.loads(own.path.read_text()) == {"file": "afvcards own cards", "format": 1}


def test_a_gun_takes_a_note(player):
    player.tap("Browse the cards", "Filter: Ordnance")
    player.search("6pdr")
    player.tap("See British OQF 6-Pounder 7-cwt", "Write a note", "A letter: Note B")
    player.answer("Portee only by SSR.")
    assert player.app.own.now.notes == {"British ordnance note B": "Portee only by SSR."}


def test_set_up_finds_a_gun_and_adds_it(player):
    player.tap("New ASL game")
    player.search("pak 40")
    player.tap("Add German 7.5cm PaK 40", "German: 2")
    assert "2 in the game" in player.reads("Add German 7.5cm PaK 40")
