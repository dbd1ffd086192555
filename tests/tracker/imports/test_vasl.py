"""VASL saves and vasl-templates scenarios."""

import json
import lzma
import zlib
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards_data import find_card
from tests.support.corruptions import slips
from tests.support.references import SAMPLES, needs_samples
from tests.support.vasl import (
    PANZER,
    PASSWORD,
    SAVE,
    SCENARIO,
    T34,
    forces,
    joined,
    order_from,
    piece,
    saved_text,
    scrambled,
    vehicles_of,
    vsav,
    zipped,
)
from tracker import GameError
from tracker.core.state import TABLE
from tracker.formats.afvgame import Record, decode, encode
from tracker.imports import vsav as reader
from tracker.imports.build import game_of, remarks_on, seats_for
from tracker.imports.counters import HIDDEN_NOTICE, STATUS_NOTICE
from tracker.imports.naming import trouble
from tracker.imports.sides import matched

HUBE = {
    "German": {
        **{"PzKpfw IVH": 3, "PzKpfw VG": 1, "SPW 251/1": 3, "SPW 251/sMG": 1},
        **{"Opel 6700 (Blitz)": 6, "Buessing-NAG 4500": 6, "SdKfz 7": 4},
    },
    "Russian": {"T-34 M43": 6, "T-34/85": 3},
}


def sample(name):
    return (SAMPLES / name).read_bytes()


def test_a_save_gives_vehicles_counts_and_optional_weapons():
    order = order_from(vsav=SAVE)
    assert forces(order) == {"German": {"PzKpfw IVH": 3, "PzKpfw VG": 1}, "Russian": {"T-34/85": 4}}
    assert [each.status["aamg"] for each in vehicles_of(order)[:3]] == ["absent", "absent", "ok"]
    assert order.remarks == (HIDDEN_NOTICE, STATUS_NOTICE)


def test_an_unknown_counter_is_listed_and_can_be_matched():
    order = order_from(vsav=SAVE)
    assert trouble(order.entries[-1]) == '1 × German "GE MT" matches no card.'
    assert forces(matched(order, len(order.entries) - 1, find_card("PzKpfw IIF")))["German"]["PzKpfw IIF"] == 1


def test_ss_counters_are_offered_as_elite():
    order = order_from(vsav=SAVE)
    assert not any(each.when.elite for each in vehicles_of(order))
    assert [each.name for each in vehicles_of(order.with_ss_elite(True)) if each.when.elite] == ["PzKpfw VG A"]


def test_an_armor_leader_goes_where_the_player_says_and_is_a_secret():
    order = order_from(vsav=SAVE)
    (leader,) = order.leaders
    assert seats_for(order, leader) == ["PzKpfw IVH A", "PzKpfw IVH B", "PzKpfw IVH C", "PzKpfw VG A"]
    seated = order.with_leader(0, replace(leader, vehicle="PzKpfw VG A"))
    assert vehicles_of(seated)[3].status["leader"] == "9-1"
    assert "9-1" not in str(dict(game_of(seated).layers[TABLE]))


@pytest.mark.parametrize(
    ("counter", "card", "side", "tracks"),
    [
        (piece("M4A2", "am/veh/M4A2.svg", "90010", colors="fr"), "free-french/m4a2", "Free French", {}),
        (
            piece("Jeep HMG", "am/veh/Jeep4.svg", "90011", colors="fr"),
            "free-french/jeep",
            "Free French",
            {"version": "fp4"},
        ),
        (piece("PzKw IVH(g)", "hu/veh/huPzivH2.svg", "90012"), "axis-minor/pzkpfw-ivh-g", "Hungarian", {"aamg": "ok"}),
        (piece("SdKfz 7/1 w/o Trailer", "ss/veh/x.svg", "90013"), "german/sdkfz-7-1", "German", {"trailer": "gone"}),
        (piece("renumbered", "", "11524"), "hungarian/40m-nimrod", "Hungarian", {}),
        (piece("ISU-152", "ru/veh/ISU152", "90014"), "russian/isu-152", "Russian", {"aamg": "absent"}),
        (piece("M3 ht", "am/veh/M3ht", "967", vehicle=False), "american/m3-ht", "American", {}),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_counters_that_the_lists_miss_or_share_are_recognised(counter, card, side, tracks):
    order = order_from(vsav=vsav(counter))
    (vehicle,) = vehicles_of(order)
    assert (vehicle.card.id, *forces(order)) == (card, side)
    assert vehicle.status.items() >= tracks.items()


def test_a_weapon_that_only_some_letters_may_have_gets_those_letters():
    order = order_from(vsav=vsav(piece("PzKw IIIL", "", "2562"), *[piece("PzKw IIIL", "", "2564")] * 3))
    assert [(each.letter, each.status.get("aamg")) for each in vehicles_of(order)] == [
        *[("A", None), ("B", None), ("E", "ok"), ("F", "ok")]
    ]
    assert "Only PzKpfw IIIL E and F" in remarks_on(order)[-1]


def test_hidden_and_concealed_pieces_leave_no_trace():
    secrets = [
        piece("PzKw IVH", "ge/veh/pzivh", "2584", hidden=True),
        piece("SU-85", "ru/veh/SU85", "90020", concealed=True),
        piece("Unheard of", "it/veh/x", "90021", hidden=True),
        piece("10-2 AL", "ge/leader", "90022", vehicle=False, hidden=True),
    ]
    for beside in ({}, {"json": SCENARIO}):
        assert order_from(vsav=vsav(*secrets, T34, PANZER), **beside) == order_from(vsav=vsav(PANZER, T34), **beside)
    assert order_from(vsav=vsav(*secrets)) == order_from(vsav=vsav())


TEXT = saved_text(PANZER, T34)


@pytest.mark.parametrize(
    "saved",
    [
        TEXT,
        b"VOBS" + scrambled(TEXT),
        b"!VOBS" + scrambled(TEXT),
        b"!VOXZ" + scrambled(lzma.compress(TEXT)),
        b"!VCSZ" + scrambled(zlib.compress(TEXT)).hex().encode(),
        saved_text(piece("PzKw IVH", "", "2584", flat=True), T34),
        TEXT + b"\x1b" + joined("\x1b", "LOG\t" + joined("\x1b", "M/1", PANZER)).encode(),
    ],
    ids=["plain", "VOBS", "!VOBS", "XZ", "deflated", "flat traits", "log file"],
)
def test_each_way_that_vassal_saves_is_read(saved):
    assert forces(order_from(vsav=zipped(saved))) == {"German": {"PzKpfw IVH": 1}, "Russian": {"T-34/85": 1}}


def test_a_scenario_gives_name_date_theater_sides_types_and_elite():
    order = order_from(json=SCENARIO.replace(b"ETO", b"Burma"))
    assert (order.title, order.date, order.theater) == ("Mud & Steel", "1944-03", "pto")
    assert forces(order) == {"Russian": {"T-34/85": 1, "SU-85": 1}, "German": {"PzKpfw IVH": 1, "PzKpfw VG": 1}}
    assert [each.name for each in vehicles_of(order) if each.when.elite] == ["T-34/85 A"]
    assert {each.count for each in order.entries} == {None}


def test_a_scenario_s_oddities_are_told():
    odd = {
        "SCENARIO_DATE": "2001-01-01",
        "PLAYER_1": "partisan",
        "OB_VEHICLES_1": [{"id": "ge/v:803", "name": "Home-made"}, {"id": "ru/v:027", "custom_capabilities": ["x"]}],
        "SCENARIO_NOTES": [{"caption": "From a magazine"}],
    }
    order = order_from(json=json.dumps(odd))
    assert (order.date, forces(order)) == (None, {"Partisan": {"T-34/85": 1}})
    assert trouble(order.entries[0]) == '"Home-made" matches no card.'
    assert [words in " ".join(order.remarks) for words in ("2001-01-01", "capabilities", "notes")] == [True] * 3


def test_a_save_and_its_scenario_complete_each_other():
    order = order_from(vsav=SAVE, json=SCENARIO)
    assert (order.title, order.date) == ("Mud & Steel", "1944-03")
    assert forces(order) == {"Russian": {"T-34/85": 4, "SU-85": 1}, "German": {"PzKpfw IVH": 3, "PzKpfw VG": 1}}
    assert [each.title for each in order.entries if each.count is None] == ["SU-85"]
    assert sum(each.when.elite for each in vehicles_of(order)) == 4


def test_a_korean_scenario_makes_a_shared_counter_korean():
    scenario = json.dumps({"SCENARIO_THEATER": "Korea", "PLAYER_1": "american", "PLAYER_2": "kfw-kpa"})
    assert vehicles_of(order_from(vsav=vsav(piece("M3 ht", "am/veh/M3ht", "967")), json=scenario))[0].card.id == "un/m3"


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ({"vsav": SAVE[:300]}, "my.vsav is damaged .it is a zip file that is cut off"),
        ({"vsav": b"hello"}, "my.vsav is not a VASL save"),
        ({"vsav": zipped(b"!VNEW123")}, "my.vsav is too new"),
        ({"vsav": zipped(b"!VCSKzz")}, "cannot be unscrambled"),
        ({"vsav": zipped(b"!VCSK0041")}, "holds no saved game"),
        ({"vsav": zipped(TEXT, "Chess")}, 'a save of "Chess", not of VASL'),
        ({"vsav": vsav(piece("deep", layers=400, flat=True))}, "nested too deeply"),
        ({"vsav": zipped(b"begin_save\x1b" + b"\\" * 400 + b"\x1b")}, "nested too deeply"),
        ({"vsav": SAVE, "vlog": SAVE}, "one VASL save"),
        ({"json": b'{"name": "other"}'}, "neither an afvcards game nor a vasl-templates scenario"),
        ({"json": SCENARIO[:99]}, "my.json is damaged .it is cut off"),
        ({"json": b'{"OB_VEHICLES_1": [3]}'}, "OB_VEHICLES_1.0: is not a vehicle"),
        ({"json": b'{"PLAYER_1": ' + b"[" * 100_000}, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_a_sentence_that_names_the_cause(files, complaint):
    with pytest.raises(GameError, match=complaint):
        order_from(**files)


@pytest.mark.parametrize("saved", [b"begin_save" + b" " * 2000, b"!VOXZ" + scrambled(lzma.compress(b" " * 2000))])
def test_a_save_that_unpacks_past_the_limit_is_refused(monkeypatch, saved):
    monkeypatch.setattr(reader, "LARGEST_UNPACKED", 1000)
    with pytest.raises(GameError, match="too large when unpacked"):
        order_from(vsav=zipped(saved))


SECRETIVE = saved_text(PANZER, piece("SU-85", "ru/veh/SU85", "90020", hidden=True), T34)


@settings(max_examples=120)
@given(
    st.one_of(
        slips(SAVE).map(lambda content: {"vsav": content}),
        slips(SECRETIVE).map(lambda text: {"vsav": zipped(text)}),
        slips(SCENARIO).map(lambda content: {"json": content}),
    )
)
def test_a_cut_or_garbled_file_gives_a_game_or_a_clear_error_and_never_the_password(files):
    try:
        order = order_from(**files)
        content = encode(Record(game_of(order)))
    except GameError as error:
        assert str(error).startswith("my.") and str(error).endswith(".") and PASSWORD not in str(error)
    else:
        assert decode(content, "x") and PASSWORD not in f"{order}{content}"


@settings(max_examples=40)
@given(st.data())
def test_any_value_anywhere_in_a_scenario_gives_a_game_or_a_clear_error(data):
    scenario = json.loads(SCENARIO)
    holder = data.draw(st.sampled_from([scenario, scenario["OB_VEHICLES_1"][0], scenario["OB_VEHICLES_1"][1]]))
    values = [None, True, -1, 1.5, "", "table", "german", "\0\n", "x" * 500, [], [None], {}, [{"id": []}]]
    holder[data.draw(st.sampled_from(sorted(holder)))] = data.draw(st.sampled_from(values))
    with suppress(GameError):
        assert decode(encode(Record(game_of(order_from(json=json.dumps(scenario))))), "x")


@needs_samples
def test_the_samples_of_hube_s_pocket_give_the_known_answers():
    save, scenario = {"vsav": sample("hubes-pocket.vsav")}, {"json": sample("hubes-pocket.json")}
    assert forces(order_from(**save)) == forces(both := order_from(**save, **scenario)) == HUBE
    assert forces(order_from(**scenario)) == {side: dict.fromkeys(types, 1) for side, types in HUBE.items()}
    assert (both.date, [(each.nation, each.rating) for each in both.leaders]) == ("1944-04", [("german", "9-1")])


@needs_samples
def test_the_sample_with_hidden_vehicles_reads_as_an_empty_save():
    assert order_from(vsav=sample("hip-concealed.vsav")) == order_from(vsav=vsav())


@pytest.mark.slow
@needs_samples
@pytest.mark.parametrize(
    ("name", "side", "counters", "blanks", "not_in_the_catalogue"),
    [
        ("german", "German", 148, 6, 1),
        ("ss", "German", 119, 6, 0),
        ("french", "French", 117, 3, 3),
        ("hungarian", "Hungarian", 40, 3, 0),
    ],
)
def test_every_counter_of_the_displays_that_the_catalogue_has_is_matched(
    name, side, counters, blanks, not_in_the_catalogue
):
    order = order_from(vsav=sample(f"all-{name}.vsav"))
    unmatched = [each.text for each in order.entries if not each.card]
    assert sum(each.count for each in order.entries) == counters
    assert sum(forces(order)[side].values()) == counters - blanks - not_in_the_catalogue
    assert sum(text[:3] in ("GE ", "SS ", "FR ", "HU ") for text in unmatched) == blanks
    assert {each.ss for each in order.entries} == {name == "ss"}


@pytest.mark.slow
@needs_samples
def test_each_ss_counter_of_the_display_is_its_german_twin_with_the_same_weapons():
    german, ss = (
        {(each.card.id, each.tracks) for each in order_from(vsav=sample(f"all-{name}.vsav")).entries if each.card}
        for name in ("german", "ss")
    )
    assert ss < german
