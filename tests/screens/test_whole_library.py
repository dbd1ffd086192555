"""The whole library out as one file, and back in on another device."""

import io
import json
import zipfile
from contextlib import closing

import pytest

from cards_data.catalogue import cards_of
from cards_data.notes import topics
from cards_data.ordnance.catalogue import all_guns
from tests.support.player import Player
from tracker.storage.library import Library, LibraryGame
from tracker.storage.own_cards import own_copy

CARD = cards_of("german")[0]
INDEX = "afvcards-library.json"


@pytest.fixture
def elsewhere(tmp_path):
    with closing(Library(tmp_path / "elsewhere")) as library:
        yield Player.at(library)


@pytest.fixture
def exported(player, tmp_path):
    """Two games and a deleted one, an own type, an own Gun, a note and a picture."""
    own = player.app.own
    own.change(lambda mine: mine.with_type(own_copy(CARD, mine)).with_note(next(iter(topics(CARD))), "Thin armor"))
    own.change(lambda mine: mine.with_type(own_copy(all_guns()[0], mine)))
    own.set_picture(CARD.id, b"a picture")
    player.tap("Try a demo game", "Menu", "Game: Library")
    for _ in range(2):
        player.app.library.duplicate(player.app.record_of(player.app.open_key()))
    LibraryGame(player.app.library, player.app.library.entries()[1].key).delete()
    player.tap("Export all")
    player.pick_file(path := tmp_path / "all.afvlibrary")
    assert "3 games, secrets included" in player.notice()
    return path


def contents(player):
    library, own = player.app.library, player.app.own
    listed = [(each, deleted) for deleted in (False, True) for each in library.entries(deleted)]
    games = [(each, deleted, LibraryGame(library, each.key).record()) for each, deleted in listed]
    return games, own.read().model_dump(), own.picture(CARD.id)


def bring_in(player, path):
    player.tap("Import")
    player.pick_file(path)
    return player.notice()


def rewritten(path, change):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    change(members)
    with zipfile.ZipFile(output := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    path.write_bytes(output.getvalue())
    return path


def test_one_import_restores_it_all_and_a_second_doubles_nothing(player, exported, elsewhere):
    assert "Restored 3 games" in bring_in(elsewhere, exported.rename(exported.with_name("renamed.zip")))
    assert contents(elsewhere) == contents(player)
    assert "already had 3 games" in bring_in(elsewhere, exported.with_name("renamed.zip"))
    assert contents(elsewhere) == contents(player)


def test_what_has_changed_since_is_never_replaced(player, exported):
    player.app.own.change(lambda mine: mine.with_note(next(iter(topics(CARD))), "Newer"))
    player.app.own.set_picture(CARD.id, b"a newer picture")
    player.tap("Back", "Clock", "Moves first: German", "Menu", "Game: Library")
    played, own = player.app.record_of(player.app.open_key()), contents(player)[1:]
    notice = bring_in(player, exported)
    assert "Restored 1 game" in notice and "2 differ here" in notice
    assert contents(player)[1:] == own and player.app.record_of(player.app.open_key()) == played


def test_a_damaged_game_keeps_back_no_other_and_a_strange_member_is_not_written(exported, elsewhere, tmp_path):
    def spoil(members):
        members[next(name for name in members if name.startswith("games/"))] = b"{"
        members["pictures/../../outside.png"] = b"no"

    notice = bring_in(elsewhere, rewritten(exported, spoil))
    assert "Restored 2 games" in notice and "Not restored: Demo" in notice
    assert not list(tmp_path.rglob("outside.png"))


def test_a_newer_or_cut_off_file_is_refused_and_changes_nothing(exported, elsewhere):
    rewritten(exported, lambda members: members.update({INDEX: json.dumps({"format": 2})}))
    assert "made by a newer afvcards" in bring_in(elsewhere, exported)
    exported.write_bytes(exported.read_bytes()[:2000])
    assert "all.afvlibrary is damaged" in bring_in(elsewhere, exported)
    assert elsewhere.app.games() == []
