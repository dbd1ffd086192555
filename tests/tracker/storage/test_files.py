import errno
import json
import os
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from print.sheets import game_document
from tests.support.corruptions import slips
from tests.support.table import Table, played
from tracker import GameError
from tracker.asl.actions.add_pieces import AddVehicles
from tracker.core import limits
from tracker.core.state import EVERYTHING
from tracker.formats.afvgame import FORMAT, Record, copy_for, decode, encode
from tracker.formats.json_schema import game_schema
from tracker.play.by_mail import news, story
from tracker.play.session import Memory
from tracker.storage import files

ROOT = Path(__file__).parents[3]
SCHEMA = ROOT / "docs/afvgame.schema.json"
RECORD = played().record()
CONTENT = encode(RECORD)
TEXT = CONTENT.decode()


def reopened(content):
    record = decode(content, "game.afvgame")
    return Table(Memory(record.game, record.steps))


def test_a_file_gives_back_the_same_game_with_its_undo_and_redo():
    table = reopened(CONTENT)
    assert table.record() == RECORD
    assert encode(table.record()) == CONTENT
    assert (table.next_label("undo"), table.redo()) == ("T-34/85 B: Bogged", "T-34/85 B: Mired")


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n").encode(),
        json.dumps(json.loads(TEXT), sort_keys=True, indent=4).encode(),
    ],
    ids=["byte-order mark", "UTF-16", "CRLF", "reformatted"],
)
def test_how_an_editor_saved_it_changes_nothing(content):
    assert decode(content, "x") == RECORD


def test_a_game_plays_from_its_own_copy_of_a_card():
    table = reopened(TEXT.replace("german/pzkpfw-ivh", "german/unheard-of").replace('"mp": 13', '"mp": 21').encode())
    assert table.vehicle("PzKpfw IVH A").card.movement.mp == 21
    assert table.set("PzKpfw IVH B", "ammo.A", "depleted")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "is empty"),
        ("Dear opponent,", "is not an afvcards game"),
        ('{"format": 1}', "is not an afvcards game"),
        ("[" * 100_000, "is not an afvcards game"),
        (TEXT[:9], r"is damaged \(it is cut off at line 2"),
        (TEXT[: len(TEXT) // 2], r"is damaged \(it is (cut off|not valid JSON) at line"),
        (TEXT.replace(f'"format": {FORMAT}', '"format": 99, "novelty": 1'), "is too new: it has format 99"),
        (TEXT.replace('"kind": "asl"', '"kind": "asl", "extra": 1'), r"damaged \(extra: extra inputs"),
        (TEXT.replace('"kind": "asl"', '"kind": "asl", "kind": "coh"'), '"kind" is given twice'),
        (TEXT.replace('"1944-04", "name"', '"1944-13", "name"'), r"damaged \(game.date: "),
        (TEXT.replace('"mp": 13', '"mp": "fast"', 1), r"damaged \(card:german/.*movement.mp: "),
        (TEXT.replace('"track.mobility": "bogged"', '"track.mobility": "flying"'), 'cannot have "flying"'),
        (TEXT.replace('"letter": "B"', '"letter": "A"'), "there are two of"),
        (TEXT.replace('"card:russian/t-34-85"', '"card:russian/t-34"'), "its card russian/t-34-85 is missing"),
        (TEXT.replace('"kind": "undo"', '"kind": "oops"'), r"damaged \(history.5.kind"),
    ],
    ids=lambda value: value[:40] if len(value) < 60 else "",
)
def test_a_bad_file_gets_a_sentence_that_names_the_cause(text, complaint):
    with pytest.raises(GameError, match=f"game.afvgame .*{complaint}|game.afvgame {complaint}"):
        reopened(text.encode())


def test_undo_will_not_follow_a_damaged_history_into_a_broken_game():
    table = reopened(
        TEXT.replace('"before": null, "after": "bogged"', '"before": "flying", "after": "bogged"').encode()
    )
    with pytest.raises(GameError, match="history is damaged"):
        table.undo()
    assert table.game == RECORD.game


def places(data, path=()):
    children = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    return [place for key, child in children for place in [(*path, key), *places(child, (*path, key))]]


@settings(max_examples=400)
@given(
    st.sampled_from(range(len(places(json.loads(TEXT))))),
    st.sampled_from([..., None, True, -1, 0, 3, 10**30, 1.5, float("nan"), "", "ma", "\ud800", "x" * 500, [], {}]),
)
def test_any_one_slip_gives_a_game_that_works_or_a_clear_error(place, value):
    holder = data = json.loads(TEXT)
    *path, last = places(data)[place]
    for key in path:
        holder = holder[key]
    if value is ...:
        del holder[last]
    else:
        holder[last] = value
    with suppress(GameError):
        table = reopened(json.dumps(data).encode())
        assert game_document(table.game.seen_by(EVERYTHING)).pdf().pages
        assert reopened(encode(table.record())).game == table.game
        while table.undo():
            assert table.cards()


def test_the_opponent_s_copy_holds_no_trace_of_a_secret():
    table = played()
    assert b"9-1" in encode(copy_for(table.record(), table.side("German")))
    assert b"9-1" not in (content := encode(copy_for(table.record(), table.side("Russian"))))
    assert reopened(content).status("T-34/85 B")["mobility"] == "bogged"


@pytest.mark.parametrize("failing", ["fsync", "replace"])
def test_a_full_disk_leaves_the_old_file_whole_and_no_litter(tmp_path, monkeypatch, failing):
    def full(*args):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "game.afvgame"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, failing, full)
    with pytest.raises(GameError, match="no space left on device"):
        files.write_game(path, RECORD)
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [("game.afvgame", b"old")]


@settings(max_examples=200)
@given(slips(CONTENT))
def test_a_cut_or_garbled_file_gives_a_game_or_a_clear_error(content):
    try:
        table = reopened(content)
    except GameError as error:
        assert re.fullmatch(
            r"game.afvgame is (empty|damaged \(.+\)|not an afvcards game|too new.*)\.", str(error), re.S
        )
    else:
        assert reopened(encode(table.record())).game == table.game


def test_a_kept_pair_of_mailed_games_of_format_2_still_knows_what_was_taken_in():
    mine, his = (files.read_game(ROOT / f"tests/fixtures/format-2-mailed-{whose}.afvgame") for whose in ("mine", "his"))
    assert news(mine, his) is None
    assert story(news(his, mine).theirs, "table") == ["T-70 A: Mired"]


def test_the_published_schema_is_current():
    assert json.loads(SCHEMA.read_bytes()) == game_schema(), (
        f"run: python -m tracker.formats.json_schema > docs/{SCHEMA.name}"
    )


def test_the_schema_takes_the_files_of_every_format_and_refuses_slips():
    Draft202012Validator.check_schema(schema := game_schema())
    validator, table = Draft202012Validator(schema), played()
    copy = reopened(encode(copy_for(table.record(), table.side("Russian"))))
    copy.set("T-34/85 A", "fate", "wreck")
    table.take(news(table.record(), copy.record()).step)
    fixtures = [path.read_bytes() for path in (ROOT / "tests/fixtures").glob("*.afvgame")]
    for content in (*fixtures, encode(table.record()), encode(copy.record())):
        validator.validate(json.loads(content))
    for old, new in [
        ('"mp": 13', '"mp": "fast"'),
        ('"letter"', '"latter"'),
        ('"undo"', '"oops"'),
        ('"side:', '"site:'),
    ]:
        assert not validator.is_valid(json.loads(TEXT.replace(old, new)))


@pytest.mark.parametrize(("limit", "most", "things"), [("MOST_VEHICLES", 5, "vehicles"), ("MOST_STEPS", 6, "steps")])
def test_a_game_at_a_limit_is_kept_and_one_past_it_is_neither_made_written_nor_read(
    monkeypatch, library, limit, most, things
):
    tables = [reopened(CONTENT), Table(library.add(RECORD))]
    monkeypatch.setattr(limits, limit, most)
    assert decode(encode(RECORD), "x") == RECORD
    for table in tables:
        with pytest.raises(GameError, match=f"would have too many {things}: {most + 1}, and the limit is {most}"):
            table.do(AddVehicles.some(1, "T-70", table.side("Russian")))
    monkeypatch.setattr(limits, limit, most - 1)
    for attempt in (lambda: encode(RECORD), lambda: reopened(CONTENT)):
        with pytest.raises(GameError, match=f"too many {things}"):
            attempt()


def test_a_file_past_the_size_limit_is_neither_read_nor_written(tmp_path, monkeypatch):
    with (path := tmp_path / "huge.afvgame").open("wb") as file:
        file.truncate(limits.LARGEST_FILE + 1)
    with pytest.raises(GameError, match="too large: the limit is 100 MB"):
        files.read_game(path)
    monkeypatch.setattr("tracker.formats.afvgame.LARGEST_FILE", len(CONTENT) - 1)
    with pytest.raises(GameError, match="too large for a file"):
        files.write_game(tmp_path / "game.afvgame", RECORD)


def test_a_game_that_could_not_be_read_back_is_not_written(tmp_path):
    with pytest.raises(GameError, match=r"Cannot write .*game.date"):
        files.write_game(tmp_path / "game.afvgame", Record(RECORD.game.with_parts([("table", "game", "date", "soon")])))
    assert not list(tmp_path.iterdir())
