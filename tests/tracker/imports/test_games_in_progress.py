"""What a VASL save brings besides the vehicles' types: Guns, wrecks, status, and what each picture shows."""

import pytest

from tests.support.vasl import PANZER, T34, forces, layer, marker, order_from, piece, stack, vehicles_of, vsav
from tracker.asl.model import pieces
from tracker.asl.rules.due import due_list
from tracker.core.state import EVERYTHING
from tracker.imports.accounts import entry_words
from tracker.imports.build import game_of, remarks_on
from tracker.imports.naming import trouble
from tracker.imports.sides import matched

GUN = ("PROP;gCVP;true,0,100,false", "2")
PAK = piece("75L AT PaK 40", "ss/gun/ssAT75L.svg", "90030", GUN, vehicle=False)
WRECK = piece("T-34/85 Wreck", "ru/veh/T3485b", "90031", vehicle=False)


def panzer(*traits, **secrecy):
    return piece("PzKw IVH", "ge/veh/pzivh.svg", "2584", *traits, **secrecy)


def howitzer(limber=1, malfunction=-1):
    """It has no picture of its own, but a layer with one for firing and one for limbered."""
    limbering = layer(limber, "Limber", ",Lmbd +", "ru/gun/ruAR122,ru/gun/ruAR122l")
    return piece("122 ART obr. 38", " ", "90032", layer(malfunction, "", "Malf +,Malf +"), limbering, vehicle=False)


def changes(*counters):
    """For each piece of the game, the tracks that are not as on a fresh card."""
    return {
        each.name: {
            track.key: each.value(track).key
            for track in each.tracks
            if track.values and each.value(track) != track.values[0]
        }
        for each in pieces.pieces(game_of(order_from(vsav=vsav(*counters))).seen_by(EVERYTHING))
    }


@pytest.mark.parametrize(
    ("picture", "gpid", "colors", "card", "side", "shown"),
    [
        ("br/veh/a9.svg", "1224", "br", "british/a9", "British", {"aamg": "ok"}),
        ("br/veh/a92.svg", "1226", "br", "british/a9", "British", {}),
        ("br/vehicles/matii2.gif", "1344", "br", "british/matilda-ii", "British", {"version": "fp6"}),
        ("ru/veh/T26M333", "557", "ru", "russian/t-26-m33", "Russian", {"cmg": "ok", "rmg": "ok"}),
        ("RU VALV.gif", "7434", "ru", "russian/valentine-v-b", "Russian", {"aamg": "ok"}),
        ("br/veh/jeep2.svg", "759", "ru", "russian/quarter-ton-jeep-a", "Russian", {"ma": "ok"}),
        ("br/veh/carrmmga2.svg", "90040", "ru", "russian/carrier-mmg-a", "Russian", {"sa": "ok"}),
        ("am/veh/M4ft.svg", "5735", "am", "american/m4", "American", {"bow": "flamethrower"}),
        ("am/veh/M12GMC.svg", "1008", "am", "american/m12-gmc", "American", {}),
        ("am/veh/M12GMC2.svg", "1011", "am", "american/m12-gmc", "American", {"mode": "firing"}),
        ("br/veh/churcroc0.svg", "90041", "br", "british/churchill-crocodile", "British", {"trailer": "gone"}),
        ("ax/veh/roUE2.svg", "90042", "ge", "romanian/malaxa-ue2", "Romanian", {"ma": "ok"}),
    ],
)
def test_a_counter_has_what_its_picture_shows_and_is_its_owner_s(picture, gpid, colors, card, side, shown):
    counter = piece("Any name", picture, gpid, colors=colors)
    order = order_from(vsav=vsav(counter))
    assert (order.entries[0].card.id, *forces(order), *changes(counter).values()) == (card, side, shown)


def test_a_lend_lease_tank_and_its_wreck_are_russian():
    matilda = piece("Matilda II", "br/veh/matii.svg", "716", colors="ru")
    wreck = piece("Matilda II Wreck", "br/veh/matiib", "717", colors="", vehicle=False)
    order = order_from(vsav=vsav(PANZER, matilda, wreck))
    assert forces(order) == {"German": {"PzKpfw IVH": 1}, "Russian": {"Matilda II(b)": 2}}


def test_a_counter_s_own_layers_give_its_status():
    battered = panzer(
        layer(2, "MA Malf"),
        layer(3, "CMG Malf"),
        layer(1, "BMG Malf"),
        layer(3, "Bog"),
        layer(2, "Schuerzen"),
        layer(2, "", "+ BU,+ CE"),
        ("PROP;ammoSmoke;true", "0"),
        ("PROP;ammoA;true", "1"),
    )
    assert changes(battered, panzer(layer(1, "", "+ BU,+ CE"), layer(-2, "Bog")), PANZER) == {
        "PzKpfw IVH A": {},
        "PzKpfw IVH B": {},
        "PzKpfw IVH C": {
            **{"ma": "malfunctioned", "cmg": "disabled", "ammo.s": "depleted"},
            **{"schuerzen": "fitted", "mobility": "mired", "hatch": "ce"},
        },
    }


def test_an_open_topped_vehicle_s_hatch_and_mg_are_read_by_their_names():
    halftrack = piece("SPW 251/1", "ge/veh/spw2511", "2688", layer(2, "BU", "+ CE,+ BU"), layer(2, "AAMG Malf"))
    assert changes(halftrack) == {"SPW 251/1 A": {"ma": "malfunctioned", "hatch": "bu"}}


def test_a_flamethrower_that_only_the_picture_gives_can_be_disabled():
    flamer = piece("M4 FT", "am/veh/M4ft.svg", "5735", layer(3, "SA Malf"), colors="am")
    assert changes(flamer) == {"M4 A": {"bow": "flamethrower", "sa": "disabled"}}


@pytest.mark.parametrize("weapon", ["BMG", "AAMG"])
def test_the_malfunction_of_a_weapon_that_it_lacks_is_told_and_left_out(weapon):
    t26 = piece("T-26 M33", "ru/veh/T26M332.svg", "555", layer(2, f"{weapon} Malf"), layer(2, "Immobilized"))
    assert changes(t26) == {"T-26 M33 A": {"cmg": "ok", "mobility": "immobilized"}}
    assert f'a T-26 M33 "{weapon} malfunctioned", but it has no' in remarks_on(order_from(vsav=vsav(t26)))[-1]


def test_only_what_a_real_game_has_shown_is_confirmed():
    (entry,) = order_from(vsav=vsav(panzer(layer(2, "Immobilized"), layer(2, "Bog"), layer(2, "MA Malf")))).entries
    assert entry_words(entry) == "1 × PzKpfw IVH · MA malfunctioned (unconfirmed) · Immobilized"


@pytest.mark.parametrize(
    ("counter", "status"),
    [
        (marker("Motion", layer(2, "Flip", ",Reverse +")), {"motion": "yes"}),
        (marker("Shock", layer(1, "Flip", ",UK")), {"shock": "shock"}),
        (marker("Shock", layer(2, "Flip", ",UK")), {"shock": "uk"}),
        (marker("stun +1", layer(1, "", "stun")), {"stun": "stun"}),
        (marker("stun +1", layer(-1, "", "stun")), {"stun": "+1"}),
        (marker("RECALL", layer(1, "", "STUN")), {"stun": "stun-recall"}),
        (marker("RECALL", layer(-1, "", "STUN")), {"recall": "yes"}),
        (marker("Aband."), {"abandoned": "yes"}),
        (marker("Immob."), {"mobility": "immobilized"}),
        (marker("Bog", layer(2, "Flip", ",Mired")), {"mobility": "mired"}),
        (marker("Blaze"), {"fate": "burning"}),
        (marker("Prep Fire"), {}),
    ],
    ids=lambda value: "".join(value.values()) if isinstance(value, dict) else "",
)
def test_a_marker_is_on_the_nearest_vehicle_below_it(counter, status):
    riders = piece("4-4-7", "ru/ru447S", "90050", vehicle=False)
    assert changes(counter, *stack(counter, PANZER, T34, riders, counter)) == {"PzKpfw IVH A": {}, "T-34/85 A": status}


def test_a_marker_on_a_concealed_vehicle_is_not_given_to_the_one_below():
    assert changes(*stack(T34, panzer(concealed=True), marker("Immob."))) == {"T-34/85 A": {}}


def test_hidden_pieces_in_a_stack_leave_no_trace():
    seen = order_from(vsav=vsav(*stack(PANZER, marker("Motion"))))
    secrets = panzer(layer(2, "MA Malf"), hidden=True), marker("Immob.", hidden=True)
    gun = piece("45L AT PTP obr. 32", "ru/gun/ruAT45L", "515", GUN, vehicle=False, hidden=True)
    assert order_from(vsav=vsav(gun, *stack(PANZER, *secrets, marker("Motion")))) == seen


def test_wrecks_come_after_the_living_and_burn_under_a_blaze():
    assert changes(*stack(WRECK, marker("Blaze")), *stack(WRECK, marker("Immob.")), T34) == {
        "T-34/85 A": {},
        "T-34/85 B": {"fate": "burning"},
        "T-34/85 C": {"fate": "wreck"},
    }


def test_the_rolls_that_were_made_online_are_not_asked_for_again():
    sight = game_of(order_from(vsav=vsav(WRECK, panzer(layer(2, "Immobilized"), layer(2, "MA Malf"))))).seen_by(
        EVERYTHING
    )
    assert [each.what for each in due_list(sight, pieces.cards(sight))] == ["Repair MA"]


def test_a_wreck_with_no_name_is_known_by_its_picture_or_else_asked_about():
    assert changes(piece("Wreck2", "ge/veh/pzivhb.gif", "90060", vehicle=False)) == {"PzKpfw IVH A": {"fate": "wreck"}}
    order = order_from(vsav=vsav(T34, marker("Burnt Out Wreck")))
    assert trouble(order.entries[1]) == '1 × "Burnt Out Wreck" matches no card.'
    assert [each.status["fate"] for each in vehicles_of(matched(order, 1, order.entries[0].card))] == [
        "in-play",
        "wreck",
    ]


def test_guns_come_with_their_status():
    towed = stack(piece("SdKfz 7", "ge/veh/sdkfz7", "2801"), PAK, marker("non-Empl Gun"), marker("Motion"))
    assert changes(*towed, howitzer(), howitzer(limber=2), *stack(howitzer(malfunction=1), marker("Low Ammo"))) == {
        "SdKfz 7 A": {"motion": "yes"},
        "7.5cm PaK 40 A": {"emplaced": "no"},
        "122mm G obr. 38 A": {},
        "122mm G obr. 38 B": {"carriage": "limbered"},
        "122mm G obr. 38 C": {"ma": "malfunctioned", "low_ammo": "yes"},
    }


def test_an_unknown_gun_is_offered_its_nation_s_guns_of_that_kind():
    order = order_from(vsav=vsav(piece("45L AT new", "ru/gun/new.svg", "90070", vehicle=False)))
    assert [card.id for card in order.entries[0].candidates] == ["russian/45mm-ptp-obr-32"]
