"""The schema holds the odd vehicles of every nation, and the right tracks follow from it.

Those of nations that the catalogue lacks are cut down here to the figures that make them odd.
"""

import pytest

from cards_data import VehicleType, find_card, listing
from cards_data.dates import When
from cards_data.resolve import resolve
from print.sheets import game_pdf
from tests.paper import pages_of
from tests.table import Table
from tracker.asl.start import blank_card
from tracker.document import decode, encode
from tracker.session import Memory
from tracker.state import TABLE

PLATE = {"front": 1, "side": 1, "rear": 1}


def odd(name, **fields):
    usual = {"size": 0, "armor": {"hull": PLATE, "turret": PLATE}, "movement": {"type": "tracked", "mp": 12}}
    return VehicleType.model_validate({"id": "other/odd", "nation": "other", "name": name, **usual, **fields})


def gun(track, caliber, mount="turret", **more):
    return {"id": track, "kind": "gun", "mount": mount, "caliber": caliber, **more}


def mg(track, mount, firepower, **more):
    return {"id": track, "kind": "mg", "mount": mount, "firepower": firepower, **more}


def flame(mount, firepower, x):
    lost = [{"number": x, "effect": "disable"}]
    return {"id": "ma", "kind": "flamethrower", "mount": mount, "firepower": firepower, "breakdown": lost}


def ammo(code, *numbers):
    return {"code": code, "numbers": numbers}


def mode(track, first, second, **changes):
    states = [{"id": first, "name": first.title()}, {"id": second, "name": second.title(), **changes}]
    return [{"id": track, "name": track.title(), "states": states}]


B11 = [{"number": 11}]
GRANT = odd(
    "Grant",
    weapons=[
        gun("ma", 37, he=False, ammo=[ammo("HE", {"start": "1944-01"}), ammo("C", {"number": 5, "start": "1944-01"})]),
        gun("sa", 75, "bow", turret="NT", ammo=[ammo("s", {"number": 8})]),
    ],
)
A9 = odd("A9", weapons=[gun("ma", 40), mg("bmg", "bow", 4), mg("bmg2", "bow", 4), mg("cmg", "coaxial", 6)])
M11 = odd("M11/39", weapons=[mg("ma", "coaxial", 4, turret="1MT"), gun("sa", 37, "bow", breakdown=B11)])
POA = odd("POA", weapons=[flame("turret", 32, 12), gun("sa", 105, breakdown=[{"number": 9, "effect": "low-ammo"}])])
L3_LF = odd(
    "L3 Lf",
    weapons=[flame("bow", 32, 11), mg("bmg", "bow", 2, breakdown=B11)],
    modes=mode("trailer", "towed", "gone", without=["ma"], weapons=[mg("bmg", "bow", 2, breakdown=B11, rof=1)]),
)
LORRAINE = odd(
    "Lorraine 38L",
    survival={"number": 3, "crew": False, "trailer": 2},
    transport={"passengers": 6, "trailer_passengers": 8},
    modes=mode("trailer", "towed", "gone", transport={"passengers": 6}, movement={"type": "tracked", "mp": 13}),
)
KA_MI = odd(
    "KA-MI",
    weapons=[gun("ma", 37), mg("cmg", "coaxial", 4)],
    movement={"type": "tracked", "mp": 14, "water_mp": 3},
    modes=mode("pontoons", "on", "off", weapons=[mg("bmg", "bow", 2)], movement={"type": "tracked", "mp": 15}),
)
M12 = odd(
    "M12",
    weapons=[gun("ma", 155, "bow")],
    modes=mode("mode", "moving", "firing", movement={"type": "tracked", "mp": 0}),
)
HO_KI = odd("HO-KI", transport={"passengers": 17, "towing": 7})
BRIDGELAYER = odd(
    "Bridgelayer", equipment=[{"id": "bridge", "name": "Bridge", "breakdown": {"number": 12, "effect": "disable"}}]
)
CRAB = odd("Crab", weapons=[gun("ma", 75)], equipment=[{"id": "flail", "name": "Flail"}])
M3A1 = odd("M3A1", weapons=[mg("ma", "aa", 4, caliber=12.7, rof=2), mg("aamg", "aa", 2)])
BA_6 = odd(
    "BA-6",
    weapons=[
        gun(
            "ma",
            45,
            breakdown=[{"number": 11, "end": "1940-12"}, {"number": 11, "effect": "low-ammo", "start": "1941-01"}],
        )
    ],
)
NIMBUS = odd(
    "Nimbus",
    armor=None,
    movement={"type": "motorcycle", "mp": 24},
    weapons=[gun("ma", 20, "bow")],
    transport={"manhandling": 8},
)
COASTAL = odd(
    "Turret", movement=None, armor={"hull": {}, "turret": {"front": 2, "side": 2, "rear": 0}}, weapons=[gun("ma", 200)]
)
DODGE = odd("AM Dodge", armor={"hull": {}, "turret": {"front": 0, "side": 0, "rear": 0}}, weapons=[gun("ma", 37)])

CREW = {"stun", "recall", "shock", "abandoned"}
AFV = {"leader", "mobility", "fate", *CREW}


def table_for(card, date="1944-04", theater="eto"):
    return Table(Memory(blank_card(card, When(date, theater))))


@pytest.mark.parametrize(
    ("card", "tracks"),
    [
        ("SMK", {"ma", "sa", "bmg", "cmg", "cmg2", "rmg", "aamg", *AFV}),
        ("T-35", {"ma", "sa", "sa2", "bmg", "bmg2", "cmg", "aamg", "ammo.s", *AFV}),
        (A9, {"ma", "bmg", "bmg2", "cmg", *AFV}),
        (GRANT, {"ma", "sa", "ammo.C", "ammo.s", *AFV}),
        (M11, {"ma", "sa", *AFV}),
        ("OT-133", {"ma", "cmg", "rmg", *AFV}),
        ("SPW 251/16", {"ma", "ma2", "aamg", *AFV}),
        ("KV-8", {"ma", "sa", "bmg", "rmg", "aamg", "ammo.AP", *AFV}),
        (POA, {"ma", "sa", "low_ammo", *AFV}),
        (L3_LF, {"ma", "bmg", "trailer", *AFV}),
        ("SdKfz 7/1", {"ma", "trailer", "mobility", "recall", "abandoned", "fate"}),
        (LORRAINE, {"trailer", "mobility", "fate", *CREW}),
        ("37 FlaK/Pz IV", {"ma", "mode", *AFV}),
        (KA_MI, {"ma", "cmg", "pontoons", *AFV}),
        (M12, {"ma", "mode", *AFV}),
        (HO_KI, {"mobility", "fate", *CREW}),
        (BRIDGELAYER, {"bridge", "mobility", "fate", *CREW}),
        (CRAB, {"ma", "flail", *AFV}),
        ("T-40", {"ma", *AFV}),
        (M3A1, {"ma", "aamg", *AFV}),
        (BA_6, {"ma", "low_ammo", *AFV}),
        ("Goliath", {"ma", "mobility", "fate"}),
        (NIMBUS, {"ma", "mobility", "recall", "abandoned", "fate"}),
        (COASTAL, {"ma", "leader", "fate", *CREW}),
        (DODGE, {"ma", *AFV}),
    ],
    ids=lambda value: getattr(value, "name", value if isinstance(value, str) else ""),
)
def test_it_has_its_tracks_and_survives_a_file_and_the_printer(card, tracks):
    card = find_card(card) if isinstance(card, str) else card
    table = table_for(card)
    assert set(table.status(f"{card.name} A")) == tracks
    assert decode(encode(table.record()), "x") == table.record()
    assert card.name in pages_of(game_pdf(table.game.seen_by(TABLE)).pdf)[0]


def facts(card, date="1944-04"):
    return {line.caption: line.value for line in listing.full_listing(resolve(card, When(date)))}


def test_a_breakdown_number_stays_with_its_own_weapon():
    assert "B12" in facts(M11)["MA"] and "B11" in facts(M11)["SA"]
    assert "B12" in facts(find_card("KV-8"))["MA"] and "X10" in facts(find_card("KV-8"))["SA"]


def test_a_breakdown_number_can_depend_on_the_date():
    assert "low_ammo" not in table_for(BA_6, "1940-12").status("BA-6 A")
    assert "circled B11" in facts(BA_6, "1941-01")["MA"]


def test_ammunition_belongs_to_the_first_gun_that_has_it():
    smoke = [ammo("s", {"number": 8})]
    table = table_for(odd("Two", weapons=[gun("ma", 37, ammo=smoke), gun("sa", 75, ammo=smoke)]))
    table.set("Two A", "sa.ammo.s", "depleted")
    assert table.status("Two A").items() >= {"ammo.s": "available", "sa.ammo.s": "depleted"}.items()
    grant = table_for(GRANT)
    assert grant.set("Grant A", "sa.ammo.s", "depleted") == "Grant A: SA Smoke depleted"
    assert grant.status("Grant A")["ammo.s"] == "depleted"


def test_ammunition_can_belong_to_one_theater():
    card = odd("Pacific", weapons=[gun("ma", 37, ammo=[ammo("C", {"number": 7, "theater": "pto"})])])
    assert "ammo.C" not in table_for(card).status("Pacific A")
    assert table_for(card, theater="pto").row("Pacific A")["Canister"] == "C7"


def test_dropping_the_pontoons_frees_one_vehicle_s_bow_gun():
    table = table_for(KA_MI)
    columns = table.cards()[0].columns
    table.set("KA-MI A", "pontoons", "off")
    assert table.row("KA-MI A")["BMG"] == "2"
    assert "BMG" not in table.row("KA-MI B")
    assert table.cards()[0].columns == columns


def test_without_its_trailer_a_flak_half_track_is_faster_and_can_run_low():
    table = table_for(find_card("SdKfz 7/1"))
    table.set("SdKfz 7/1 A", "trailer", "gone")
    table.set("SdKfz 7/1 A", "low_ammo", "yes")
    assert "low_ammo" not in table.status("SdKfz 7/1 B")
    assert "circled B11" in (gone := facts(find_card("SdKfz 7/1"))["Trailer: gone"]) and "16 MP" in gone


def test_an_amphibian_is_slower_and_smaller_in_water():
    assert "2 MP in water" in facts(find_card("T-40"))["Movement"]
    assert facts(find_card("T-40"))["Target size"] == "+1 (+3 in water)"
