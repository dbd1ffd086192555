"""What the application answers a page, as raw messages."""

import json
import re
import subprocess
import sys
from collections.abc import Mapping
from contextlib import closing
from dataclasses import MISSING, fields
from random import Random
from typing import Literal, get_args, get_origin, get_type_hints

import pytest
from pydantic import BaseModel

from tests.support.crawl import all_routes
from tests.support.player import Player
from tests.support.table import Table, opening
from tests.tracker.asl.test_secrets import any_secret
from tests.web.pages import DEVICE, JOINING, Page, every_element, hosting, place_named
from tracker.asl.actions.add_pieces import AddVehicles, NewVehicle
from tracker.asl.actions.notes import MoveNote, WriteNote
from tracker.asl.actions.secrecy import HideVehicles, KeepSecret
from tracker.asl.actions.set_track import Reveal, SetTrack
from tracker.asl.dice.rolls import Roll
from tracker.coh import commands as coh
from tracker.core.command import Command, apply
from tracker.core.parts import new_id
from tracker.play.session import Memory
from tracker.storage.library import Library
from ui.app import performing
from ui.app.codec import to_data
from ui.nodes.actions import ACTIONS, Action, Close, Do, Go, Open, Push, Request, Stay, Then
from ui.nodes.routes import Popup
from ui.screens.scene import NOT_FOR_GUESTS
from ui.web.connection import Connection
from ui.web.elements import converter

OPENING = opening([(2, "PzKpfw IIIL"), (1, "SdKfz 7/1")], [(2, "T-34/85")])
PANZER = "PzKpfw IIIL A"
PANZER_ID = Table(Memory(OPENING)).vehicle(PANZER).id
BOGGED = SetTrack(vehicle=PANZER_ID, track="mobility", value="bogged")


def do(app, command, actor):
    """A step from no screen at all."""
    if step := apply(app.game.game, command, actor)[1]:
        app.attempt(app.owner, lambda: app.take(app.owner, step))


def any_tap(page, chance):
    """The message for any key that the page has been sent. Half the time it is one that makes a step."""
    keys = page.keys()
    steps = [key for key in keys if not key.get("navigates")]
    action = chance.choice(steps if steps and chance.random() < 0.5 else keys)["tap"]
    return page.message({**action, "text": "3"} if action["is"] == "Fill" else action)


def without_empty_children(elements):
    for element in every_element(elements):
        if element.get("children") == []:
            del element["children"]
    return elements


@pytest.mark.parametrize("seed", range(3))
def test_two_games_that_differ_only_in_german_secrets_send_the_russian_the_same(tmp_path, caplog, monkeypatch, seed):
    chance, same = Random(seed), Random()
    monkeypatch.setattr("secrets.token_hex", lambda size: same.randbytes(size).hex())
    monkeypatch.setattr(performing, "DICE", same)
    with closing(Library(tmp_path / "one")) as one, closing(Library(tmp_path / "other")) as other:
        plain, secretive = hosting(one, OPENING), hosting(other, OPENING)
        pages = [Page(app, "Russian" if seed else "Table") for app in (plain, secretive)]
        german = place_named(plain, "German")
        for _ in range(70):
            if chance.random() < 0.2:
                do(secretive, any_secret(secretive.game.game.seen_by(german), chance), german)
                assert pages[1].connection.news() is None
            message, ids, replies = any_tap(pages[0], chance), chance.random(), []
            for page in pages:
                same.seed(ids)
                replies.append(re.sub(r"\d\d:\d\d", "", json.dumps(page.send(message))))
            assert replies[0] == replies[1]
        assert len(secretive.game.session.history()) > len(plain.game.session.history()) > 5 and not caplog.records


@pytest.mark.parametrize("game", [OPENING, *(coh.new_game(edition=each) for each in ("sos1", "2nd", "3rd"))])
def test_any_key_can_be_tapped_and_the_changes_add_up_to_the_whole_screen(library, caplog, game):
    app, chance = hosting(library, game), Random(1)
    page = Page(app, "Table")
    for _ in range(80):
        page.send(any_tap(page, chance))
        whole = converter.Converter()(app.screen(app.guests[0]))
        assert without_empty_children(page.elements) == json.loads(json.dumps([whole]))
    assert len(app.game.session.history()) > 10 and not caplog.records


def test_a_step_converts_and_sends_only_what_it_changed_and_a_picture_comes_once(library, monkeypatch):
    app = hosting(library, OPENING)
    page, made, maker_for = Page(app, "German"), [], converter.maker_for
    monkeypatch.setattr(converter, "maker_for", lambda kind: made.append(kind) or maker_for(kind))
    converter.Converter()(app.screen(app.guests[0]))
    all_nodes = len(made)
    made.clear()
    reply = page.send(page.message(Do(BOGGED)))
    assert "Bogged" in page.text() and 0 < len(made) < all_nodes / 2
    assert "T-34/85" in json.dumps(page.joined["splices"]) and "T-34/85" not in json.dumps(reply)
    assert page.connection.news() is None
    named = {each["picture"] for each in every_element(page.elements) if "picture" in each}
    assert len(named) == 3 and named == set(page.joined["pictures"])
    page.tap("Log")
    assert "pictures" not in page.tap("Back") and "T-34/85" in page.text()


def example(hint):
    """Some value of the type."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return parts[0]
    if origin in (tuple, dict, Mapping):
        return () if origin is tuple else {}
    if parts:
        return example(parts[0])
    if issubclass(hint, Command):
        return BOGGED
    if issubclass(hint, BaseModel):
        return hint(
            **{name: example(each.annotation) for name, each in hint.model_fields.items() if each.is_required()}
        )
    if hint in (str, int, float, bool):
        return hint(1)
    if hint is Action:
        return Close()
    hints = get_type_hints(hint)
    needed = [each.name for each in fields(hint) if each.default is MISSING and each.default_factory is MISSING]
    return hint(**{name: example(hints[name]) for name in needed})


def test_a_guest_is_refused_every_route_and_request_that_is_not_declared_for_guests(library):
    app = hosting(library, OPENING)
    page, before = Page(app, "German"), app.owner.navigation
    routes = [example(each) for each in all_routes().values() if not each.for_guests]
    requests = [example(each) for each in ACTIONS.values() if issubclass(each, Request) and not each.for_guests]
    assert len(routes) > 15 and len(requests) > 30
    wishes = [way(route) for route in routes for way in ([Open] if isinstance(route, Popup) else [Go, Push])]
    for wish in (*wishes, *requests):
        for action in (wish, Stay(wish), Then(Close(), wish)):
            assert page.refusal(action) == NOT_FOR_GUESTS, action
    for route in routes:
        place = {"pages": [], "panel": None, "question": None, "settings": {}}
        place |= {"panel": to_data(route)} if isinstance(route, Popup) else {"pages": [to_data(route)]}
        sent = Page(app, "German", place).facts["navigation"]
        assert sent["pages"] == [] and sent["panel"] is None, route
    assert app.owner.navigation == before and app.game.game == OPENING and not app.closed


@pytest.mark.parametrize("seat", ["Russian", "Table"])
@pytest.mark.parametrize("leader", ["none", "9-1"])
def test_a_tablet_cannot_act_on_the_other_sides_secrets_nor_learn_of_them_by_trying(library, seat, leader):
    app = hosting(library, OPENING)
    german = place_named(app, "German")
    do(app, SetTrack(vehicle=PANZER_ID, track="leader", value=leader), german)
    before, page = app.game.game, Page(app, seat)
    for command in (
        SetTrack(vehicle=PANZER_ID, track="leader", value="8-1"),
        Reveal(vehicle=PANZER_ID, track="leader"),
        Roll(vehicle=PANZER_ID, check="mc", dice=(4, 5), reveal=True, openly=True),
        KeepSecret(vehicle=PANZER_ID, tracks=("ma",)),
        HideVehicles(vehicles=(PANZER_ID,)),
        WriteNote(secret_of=german, text="x"),
        MoveNote(side=german, reveal=True),
        AddVehicles.some(1, "PzKpfw VG", german, hidden=True),
    ):
        assert page.refusal(Do(command)).startswith("Only the German")
    assert app.game.game == before


def test_adding_a_vehicle_cannot_replace_one_that_has_gone_into_hiding(library):
    app = hosting(library, OPENING)
    do(app, HideVehicles(vehicles=(PANZER_ID,)), place_named(app, "German"))
    adding = AddVehicles(card="IS-2", side=place_named(app, "Russian"), vehicles=(NewVehicle(id=PANZER_ID),))
    Page(app, "Russian").refusal({"is": "Do", "command": to_data(adding)})
    table = Table(Memory(app.game.game))
    assert table.vehicle(PANZER).hidden and table.vehicle("IS-2 A").id != PANZER_ID


def test_a_tap_that_comes_again_after_a_restart_is_applied_once_and_the_guest_keeps_his_place(library):
    app = hosting(library, OPENING)
    page = Page(app, "German")
    page.tap("Points", "Menu")
    place, tap = page.facts["navigation"], page.message(Stay(Do(Roll(vehicle=PANZER_ID, check="fire", dice=(6, 6)))))
    page.send(tap)
    app.close()
    again = Player.at(library).app
    rejoined = Page(again, "German", place)
    assert rejoined.send(tap)["answer"] == {"id": tap["id"], "refused": ""}
    assert rejoined.text() == page.text() and "malfunctioned" in page.text() and "Download the game" in page.text()
    assert len(again.game.session.history()) == 1


@pytest.mark.parametrize(
    ("action", "more", "words"),
    [
        (Do(BOGGED), {"game": new_id()}, "another game"),
        (Do(BOGGED), {"seen": new_id()}, "another copy"),
        ({"is": "Do", "command": {"is": "command", "do": "format-the-disk"}}, {}, "not a command"),
        ({"is": "FormatTheDisk"}, {}, "not a message"),
        ({}, {}, "not a message"),
        (Do(coh.NextRound()), {}, "Conflict of Heroes"),
    ],
    ids=["game", "copy", "command", "action", "nothing", "kind"],
)
def test_a_tap_that_does_not_belong_is_refused_with_the_reason(library, action, more, words):
    app = hosting(library, OPENING)
    page = Page(app, "German")
    assert words in page.refusal(action, **more) and words in page.text() and app.game.game == OPENING


def test_a_tap_before_joining_is_a_fault_and_a_place_that_makes_no_sense_gives_way_to_the_first_page(library):
    app = hosting(library, OPENING)
    tap = {"say": "tap", "id": DEVICE + new_id(), "game": "", "seen": "", "action": to_data(Close())}
    assert "before its page had joined" in Connection(app).receive(json.dumps(tap))
    assert Page(app, "German", {"pages": [{"is": "Gone"}], "settings": 3}).text() == Page(app, "German").text()


def test_joining_again_or_leaving_leaves_no_guest_behind(library):
    app = hosting(library, OPENING)
    page = Page(app, "German")
    assert page.send(JOINING)["whole"] and len(app.guests) == 1
    page.connection.close()
    assert app.guests == app.watchers == []


def test_the_owner_can_be_the_client(player):
    page = Page(player.app, None)
    page.tap("Try a demo game", "Menu", "Game: Library")
    assert "Demo" in page.text() and "navigation" not in page.facts and page.facts["back"] == [{"is": "Back"}]


def test_the_connection_needs_no_server():
    code = "import sys, ui.web.connection, ui.web.page_files; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "ui.web.connection" in loaded and not {"aiohttp", "PySide6", "ui.web.server"} & set(loaded)
