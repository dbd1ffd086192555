"""The scenario card and the Guns of a vasl-templates scenario."""

import json

import pytest

from tests.support.vasl import order_from
from tracker.asl.model import pieces
from tracker.asl.model.scenario_card import ScenarioCard, SideOnCard, scenario_card
from tracker.core.state import TABLE
from tracker.imports.build import game_of
from tracker.imports.html_text import plain_text

CARD = {
    "SCENARIO_NAME": "Büssing’s Bridge",
    "SCENARIO_ID": "X 7",
    "TURN_TRACK": {"NTURNS": "6.5", "WIDTH": ""},
    "VICTORY_CONDITIONS": "<p>The Russians win with &ge; 3 <b>mobile</b> AFV <br>\nacross the bridge.</p>",
    "SSR": ["EC are Wet.<br>Kindling is NA.", "", "No <i>Bore Sighting</i>."],
    **{"PLAYER_1": "german", "PLAYER_1_SAN": "3", "PLAYER_1_ELR": "4"},
    **{"PLAYER_2": "russian", "PLAYER_2_SAN": 4, "PLAYER_2_ELR": "0"},
    "OB_SETUPS_1": [{"caption": "Set up west of the river", "width": ""}],
    "OB_NOTES_1": [{"caption": "One Gun may use HIP"}],
    "OB_ORDNANCE_1": [{"id": "ge/o:000", "name": "5cm leGrW"}, {"name": "7.5cm PaK 40"}],
    "OB_ORDNANCE_2": [{"id": "ru/o:008", "name": "A Gun"}],
}


def sight_of(scenario):
    return game_of(order_from(json=json.dumps(scenario))).seen_by(TABLE)


def test_a_scenario_fills_in_the_scenario_card():
    assert scenario_card(sight_of(CARD)) == ScenarioCard(
        number="X 7",
        turns=7,
        half_turn=True,
        victory="The Russians win with ≥ 3 mobile AFV across the bridge.",
        rules=("EC are Wet.\nKindling is NA.", "No Bore Sighting."),
        sides={
            "German": SideOnCard(3, 4, ("Set up west of the river", "One Gun may use HIP")),
            "Russian": SideOnCard(4, 0),
        },
    )


def test_a_scenario_brings_its_guns_and_names_its_support_weapons():
    assert [(each.card.nation, each.kind) for each in pieces.pieces(sight_of(CARD))] == [
        ("german", "gun"),
        ("russian", "gun"),
    ]
    assert order_from(json=json.dumps(CARD)).remarks == (
        "Support weapons have no card, and stay on the board: 5cm leGrW.",
    )


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("APCR is A5<sup>2</sup> on the 1<sup>st</sup> turn", "APCR is A5² on the 1st turn"),
        ("Either:<ul><li>exit<li>hold</ul>", "Either:\n• exit\n• hold"),
        ("within < 3 hexes & > 1", "within < 3 hexes & > 1"),
        ("<style>b {color: red}</style><script>go()</script>Mud<!-- or snow -->", "Mud"),
        ("<![if !word]>1.<![endif]> Mud<![odd]><!--[if ie]>x<![endif]-->", "1. Mud"),
        ("if CVP<EVP they <b>lose</b>", "if CVP<EVP they lose"),
        ("exit <s>10</s> 12 VP", "exit [struck out: 10] 12 VP"),
        ("a&nbsp;b\x1b[2J&#7;", "a b [2J"),
    ],
)
def test_markup_becomes_the_text_that_it_shows(markup, text):
    assert plain_text(markup) == text


@pytest.mark.parametrize(
    ("odd", "remark"),
    [
        ({"PLAYER_1_SAN": "high"}, 'Player 1\'s SAN "high" is left out'),
        ({"PLAYER_2_ELR": "7"}, 'Player 2\'s ELR "7" is left out'),
        ({"TURN_TRACK": {"NTURNS": "0"}}, 'The length "0" is left out'),
        ({"SSR": ["Rule"] * 100}, "Only the first 99 special rules"),
        ({"VICTORY_CONDITIONS": "word " * 3000}, "is cut short"),
    ],
)
def test_what_the_card_cannot_hold_is_told(odd, remark):
    order = order_from(json=json.dumps(CARD | odd))
    assert game_of(order) and remark in " ".join(order.remarks)


@pytest.mark.parametrize(
    ("nation", "vehicle", "card", "tracks"),
    [
        ("british", {"id": "br/v:008", "image_id": "1224/0"}, "british/a9", (("aamg", "ok"),)),
        ("british", {"id": "br/v:008", "image_id": "1226/0"}, "british/a9", ()),
        ("british", {"id": "br/v:008"}, "british/a9", ()),
        ("russian", {"id": "ru/v:083", "name": "Jeep(a)"}, "russian/quarter-ton-jeep-a", ()),
        ("russian", {"id": "ru/v:083", "name": "Jeep GPA(a)"}, "russian/jeep-gpa-a", ()),
        ("russian", {"id": "ru/v:083", "image_id": "7119/0"}, "russian/jeep-gpa-a", ()),
    ],
)
def test_the_chosen_picture_says_what_is_fitted(nation, vehicle, card, tracks):
    (entry,) = order_from(json=json.dumps({"PLAYER_1": nation, "OB_VEHICLES_1": [vehicle]})).entries
    assert (entry.card.id, entry.tracks) == (card, tracks)


def test_the_chinese_in_korea_are_named():
    order = order_from(json='{"PLAYER_1": "kfw-cpva", "PLAYER_2": "american"}')
    assert [side.name for side in order.sides] == ["Communist Chinese", "American"]


def test_of_a_repeated_key_the_last_holds_as_in_vasl_templates():
    assert order_from(json='{"PLAYER_1": "russian", "PLAYER_1": "finnish"}').sides[0].name == "Finnish"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_scenario_may_be_saved_again_by_any_editor(encoding):
    assert order_from(json=json.dumps(CARD, ensure_ascii=False).encode(encoding)).name == "Büssing’s Bridge"
