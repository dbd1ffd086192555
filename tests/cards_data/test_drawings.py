"""The overhead drawings and the nationality symbols."""

import re
from itertools import pairwise
from math import isfinite
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards_data import VehicleType, all_cards, find_card
from cards_data.armament import Weapon
from cards_data.drawing import svg
from cards_data.drawing.chassis import CLASS_FILE, OUTLINE_FILES, chassis_of, class_of, families_in
from cards_data.drawing.shapes import Bounds, Drawing, bounds, box, line
from cards_data.drawing.symbols import symbol
from cards_data.drawing.vehicle import drawing_of
from cards_data.nations import NATIONS
from cards_data.schema import Armor, Facings, Movement
from print import style

CLASSES = families_in(CLASS_FILE)
OUTLINES = {key: family for file in OUTLINE_FILES for key, family in families_in(file).items()}
FAMILIES = CLASSES | OUTLINES
DOC = Path(__file__).parents[2] / "docs" / "drawings.md"

KEYS_IN_STORED_GAMES = """
    aerosled armored-car armored-car-6 armored-car-8 bt car carrier churchill elefant ft17 goliath half-track-tractor
    heavy-truck hetzer hotchkiss is2 is3 italian jagdpanzer4 jagdtiger kettenkrad kv kv2 kv85 lee long-truck lorraine
    m3-half-track matilda nashorn panther pz1 pz2 pz2-rear pz3 pz38 pz38-rear pz4 scout-car sherman smk somua spw250
    spw251 stuart stug su76 t26 t26-twin t28 t34 t34-43 t34-85 t35 t40 t70 tankette tiger tiger2 tractor truck valentine
"""


def edited(card_id: str, **changes: object) -> VehicleType:
    return find_card(card_id).model_copy(update=changes)


def gun(**figures: object) -> tuple[Weapon]:
    return (Weapon.model_validate({"id": "ma", "kind": "gun", "mount": "turret", "turret": "T"} | figures),)


def extent(card: VehicleType) -> Bounds:
    return bounds(drawing_of(card).shapes)


def assert_drawable(drawing: Drawing) -> None:
    shapes = drawing.fitted(10, 20, 300, 140)
    assert 0 < len(shapes) < 400
    assert all(len(shape.points) >= (3 if shape.fill else 2) for shape in shapes)
    assert all(isfinite(x + y) for shape in shapes for x, y in shape.points)
    left, top, right, bottom = bounds(shapes)
    assert left > 9.99 and top > 19.99 and right < 310.01 and bottom < 160.01


def test_every_card_draws():
    for card in all_cards():
        assert_drawable(drawing_of(card))


def test_every_card_names_a_family_with_its_running_gear():
    assert [card.id for card in all_cards() if chassis_of(card) is not FAMILIES.get(card.chassis or "")] == []


def test_every_outline_has_a_type_that_uses_it():
    assert set(OUTLINES) - {card.chassis for card in all_cards()} == set()


def test_the_docs_give_the_true_counts():
    stated = dict(re.findall(r"^\| (Own outline|Class drawing) \| (\d+ \| \d+) \|$", DOC.read_text("utf-8"), re.M))
    own = sum(card.chassis in OUTLINES for card in all_cards())
    assert stated == {
        "Own outline": f"{len(OUTLINES)} | {own}",
        "Class drawing": f"{len(CLASSES)} | {len(all_cards()) - own}",
    }


def test_the_keys_that_stored_games_hold_still_exist():
    assert set(KEYS_IN_STORED_GAMES.split()) - set(FAMILIES) == set()


def test_no_two_families_look_the_same():
    """Each is drawn for one card of its own, stripped of the equipment that could tell it apart."""
    cards = {card.chassis: card for card in all_cards() if card.chassis in OUTLINES}
    drawings = {drawing_of(card.model_copy(update={"equipment": (), "modes": ()})) for card in cards.values()}
    assert len(drawings) == len(OUTLINES)


@pytest.mark.parametrize(
    ("card_id", "chassis", "length", "width"),
    [
        ("german/pzkpfw-iiil", "pz3", 6.28, 2.95),
        ("german/pzkpfw-vg", "panther", 8.66, 3.42),
        ("german/pzkpfw-vie", "tiger", 8.45, 3.7),
        ("german/pzkpfw-vib", "tiger2", 10.29, 3.75),
        ("german/jgdpz-38-t", "hetzer", 6.27, 2.63),
        ("russian/t-34-m41", "t34", 6.68, 3),
        ("russian/t-34-85", "t34-85", 8.1, 3),
        ("russian/is-2", "is2", 9.83, 3.07),
        ("american/m4", "sherman", 5.89, 2.62),
        ("american/m26", "pershing", 8.65, 3.51),
        ("british/churchill-vii", "churchill", 7.44, 3.25),
        ("american/quarter-ton-jeep", "jeep", 3.36, 1.57),
    ],
)
def test_proportions_are_true_with_the_gun_forward(card_id, chassis, length, width):
    drawn = extent(edited(card_id, chassis=chassis))
    assert (drawn.width, drawn.height) == pytest.approx((length, width), rel=0.04)


def test_the_barrel_follows_the_gun():
    guns = [gun(caliber=88, barrel=barrel) for barrel in (None, "L", "LL")]
    reaches = [extent(edited("german/pzkpfw-ivf2", chassis="pz4", weapons=each)).right for each in guns]
    assert reaches == sorted(set(reaches))


def test_a_gun_that_fires_to_the_rear_points_there():
    card = edited("german/marder-ii", chassis=None, weapons=gun(caliber=88, barrel="LL", turret="NT", mount="rear"))
    assert extent(card).left < -1


def has_turret(card: VehicleType) -> bool:
    """A turret is the only broad thing that stands on a dark copy of itself."""
    shapes = drawing_of(card).shapes
    for shadow, walls in pairwise(shapes):
        below, above = bounds([shadow]), bounds([walls])
        if shadow.fill == "dark" and below.height > 1 and below.height == pytest.approx(above.height):
            return True
    return False


@pytest.mark.parametrize("chassis", ["pz4", "stug", None])
def test_the_turret_follows_the_card(chassis):
    assert has_turret(edited("german/pzkpfw-ivh", chassis=chassis))
    assert not has_turret(edited("german/stug-iiig", chassis=chassis))


@pytest.mark.parametrize(("card_id", "chassis"), [("german/pzkpfw-vg", "panther"), ("german/spw-251-1", "spw251")])
def test_the_roof_follows_the_card(card_id, chassis):
    def wells(open_top: bool) -> int:
        armor = Armor(hull=Facings(front=1), turret=Facings(), open_top=open_top)
        shapes = drawing_of(edited(card_id, chassis=chassis, armor=armor)).shapes
        return sum(shape.fill == "dark" and bounds([shape]).height > 1 for shape in shapes)

    assert wells(open_top=True) == wells(open_top=False) + 1


@pytest.mark.parametrize(
    ("movement", "gear"),
    [
        ("tracked", "tracks"),
        ("half-tracked", "half-tracks"),
        ("armored-car", "wheels"),
        ("truck", "wheels"),
        ("ski", "skis"),
        ("motorcycle", "motorcycle"),
        ("horse-drawn", "horses"),
    ],
)
def test_the_running_gear_follows_the_card(movement, gear):
    card = edited("german/pzkpfw-vie", chassis="tiger", movement=Movement(type=movement, mp=9))
    assert chassis_of(card).gear.kind == gear


@pytest.mark.parametrize(
    ("card_id", "expected"),
    [
        ("german/pzkpfw-vib", "heavy-tank"),
        ("german/pzkpfw-iif", "light-tank"),
        ("german/stug-iiig", "assault-gun"),
        ("german/marder-ii", "open-gun"),
        ("german/spw-251-1", "half-track"),
        ("german/psw-222", "armored-car"),
        ("german/2cm-flak-lkw", "gun-truck"),
        ("german/kfz-1", "car"),
    ],
)
def test_an_unknown_family_is_drawn_as_its_class(card_id, expected):
    card = edited(card_id, chassis="never-heard-of-it")
    assert class_of(card) == expected
    assert drawing_of(card) == drawing_of(edited(card_id, chassis=expected))


def test_blades_and_trailers_are_drawn():
    dozer, crocodile = find_card("american/m4-tankdozer"), find_card("british/churchill-crocodile")
    assert extent(dozer).right > extent(edited(dozer.id, equipment=())).right + 0.5
    assert extent(crocodile).left < extent(edited(crocodile.id, modes=())).left - 2


def _values(field: str, model=Weapon):
    return st.from_type(model.model_fields[field].annotation)


_WEAPONS = st.builds(
    Weapon,
    id=st.sampled_from(["ma", "ma2", "sa", "bmg", "aamg"]),
    kind=_values("kind"),
    mount=_values("mount"),
    turret=_values("turret"),
    barrel=_values("barrel"),
    caliber=st.floats(0, 999, exclude_min=True),
    firepower=st.integers(1, 999),
    optional=st.booleans(),
)
_CARDS = st.builds(
    VehicleType,
    id=st.just("mine/odd"),
    nation=st.just("mine"),
    name=st.just("Odd"),
    chassis=st.none() | st.sampled_from(["unknown", *FAMILIES]),
    size=st.integers(-3, 3),
    weight=st.none() | st.floats(0.01, 999),
    armor=st.none() | st.builds(Armor, hull=st.just(Facings()), turret=st.just(Facings()), open_top=st.booleans()),
    movement=st.none() | st.builds(Movement, type=_values("type", Movement), mp=st.just(9)),
    weapons=st.lists(_WEAPONS, max_size=4, unique_by=lambda weapon: weapon.id).map(tuple),
)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(_CARDS)
def test_any_card_that_a_player_can_make_draws(card):
    assert_drawable(drawing_of(card))


@pytest.mark.parametrize("weapons", [(), gun(caliber=999), gun(caliber=0.1, turret="NT", mount="rear")])
def test_every_family_takes_an_odd_gun_or_none(weapons):
    for card in {card.chassis: card for card in all_cards()}.values():
        assert_drawable(drawing_of(card.model_copy(update={"weapons": weapons})))


def test_every_nation_has_a_symbol_of_its_own():
    symbols = [symbol(key) for key in [*NATIONS, "ruritanian"]]
    assert len(set(symbols)) == len(NATIONS) + 1
    for each in symbols:
        assert_drawable(each)


def test_svg_holds_the_same_geometry():
    drawing = drawing_of(find_card("german/pzkpfw-vg"))
    root = ElementTree.fromstring(svg.svg_of(drawing, 300, 140))
    assert (root.tag, root.get("viewBox")) == ("{http://www.w3.org/2000/svg}svg", "0 0 300 140")
    for element, shape in zip(root[0], drawing.fitted(0, 0, 300, 140), strict=True):
        numbers = [float(number) for number in re.split("[ ,]", element.attrib["points"])]
        assert numbers == pytest.approx([number for point in shape.points for number in point], abs=1)


def test_svg_fills_polygons_and_leaves_lines_open():
    drawing = Drawing((box(0, 2, 0, 1, "dark"), line((0, 0), (1, 0.5), (2, 0))))
    elements = ElementTree.fromstring(svg.svg_of(drawing, 40, 20))[0]
    drawn = [(element.tag.partition("}")[2], element.get("fill")) for element in elements]
    assert drawn == [("polygon", svg.FILLS["dark"]), ("polyline", "none")]


def test_svg_has_the_colours_of_screen_and_paper():
    assert (svg.FILLS, svg.INK) == (style.FILLS, style.INK)
