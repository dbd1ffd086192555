"""The catalogue against the reference listings. Each card is written back in the listing's notation."""

import csv
import html
import json
import re
from pathlib import Path

import pytest

from cards_data import find_card, wording
from cards_data.catalogue import cards_of
from cards_data.dates import When
from cards_data.resolve import resolve

LISTINGS = Path(__file__).resolve().parents[2] / "shared" / "listings"
pytestmark = pytest.mark.skipif(not LISTINGS.is_dir(), reason="the reference listings are not beside this checkout")

LAST_LINE = {"german": 122, "russian": 87}
LADDER = [0, 1, 2, 3, 4, 6, 8, 11, 14, 18, 26]

# The columns in which a card deliberately differs from its row, and why.
DIFFERENT = {
    "T-27": {"gt", "ma", "rof_ife", "intensive_fire", "bmg"},  # The row's cells have slid to the left.
    "SU-76M": {"ma"},  # A bow gun, though listed with the turret prefix.
    "ZSU-37": {"ma"},  # A bow gun, listed with no prefix.
    "Sturmtiger": {"dates"},  # The same months, spelled with the year twice.
    "Goliath": {"ma"},  # The bracket is kept as a range.
    "mSPW S307(f)": {"ap"},  # The mortar lacks its overline.
    "T-44": {"red_cs"},  # Red on the counter.
    "GAZ-67B": {"small_cs"},  # An unarmed car has cs, as on the counter.
}


def bare(cell):
    return html.unescape(re.sub(r"<[^>]+>", "", re.sub(r"†+(<sup>\d</sup>)?", "", cell))).strip()


def rows(nation):
    with (LISTINGS / "chapter-h" / f"{nation}_vehicles.csv").open(encoding="utf-8") as file:
        listed = list(csv.DictReader(file))[1 : LAST_LINE[nation] - 1]
    return {bare(row["name"].partition("<i>")[0]): row for row in listed if not row["name"].startswith("(")}


def as_listed(row):
    plain = ["size", "af", "ta", "gp", "gt", "ma", "rof_ife", "breakdown", "intensive_fire", "bmg", "cmg", "aamg"]
    cells = {column: bare(row[column]) for column in [*plain, "mp", "cs", "bpv", "weight", "dates", "transport"]}
    if cells["af"].count("/") == 1 and len(set(cells["af"].split("/"))) == 1:
        cells["af"] = cells["af"].partition("/")[0]
    return cells | {
        "weight": float(cells["weight"]),
        "sa": bare(row["sa"]).removeprefix("T"),
        "open": "•" in row["ot"],
        "radio": row["radioless"],
        "red_mp": "<b>" in row["mp"],
        "red_cs": "<b>" in row["cs"],
        "small_cs": "<i>" in row["cs"],
        "circled": "<i>" in row["breakdown"],
        "ap": "overline" not in row["ma"],
        "he": "underline" not in row["ma"],
    }


def armor_cells(armor):
    if armor is None:
        return {"af": "★", "ta": ""}
    hull, turret = armor.hull, armor.turret
    af = [str(hull.front)] + [str(hull.side).replace("None", "★")] * (hull.side != hull.front)
    if hull.side is not None and turret.rear is None:
        af = [str(hull.front), str(hull.side), "★" if hull.rear is None else "★T"]
    steps = [
        0 if low is None else LADDER.index(high) - LADDER.index(low)
        for low, high in ((hull.front, turret.front), (hull.side, turret.side))
    ]
    front, side = ({1: "+", -1: "-", 0: ""}[step] for step in steps)
    ta = (
        f"{front}FSR"
        if front and front == side
        else "/".join(filter(None, [front and f"{front}F", side and f"{side}SR"]))
    )
    return {"af": "/".join(af), "ta": ta}


def mg_cell(card, mount):
    def figure(gun, prefix=""):
        return "Opt " * gun.optional + prefix + str(gun.firepower)

    guns = [gun for gun in card.weapons if gun.kind == "mg" and gun.mount == mount]
    rear = [figure(gun, "R") for gun in card.weapons if gun.mount == "turret-rear" and mount == "coaxial"]
    return (figure(guns[0]) + "×2" * (len(guns) - 1) if guns else "") + "".join(rear)


def gun_cell(gun):
    prefix = {"turret": "T", "bow": "B"}[gun.mount] if gun.kind in ("gun", "mortar") else ""
    return prefix + wording.weapon_label(gun)


def dates_cell(service):
    (y0, m0), (y1, m1) = ((month[2:4], int(month[5:])) for month in (service.start, service.end))
    if y0 == y1:
        return y0 if (m0, m1) == (1, 12) else f"{m0}/{y0}" if m0 == m1 else f"{m0}-{m1}/{y0}"
    return f"{m0}/" * (m0 != 1) + f"{y0}-" + f"{m1}/" * (m1 != 12) + y1


def written_back(card):
    guns = {gun.id: gun for gun in card.weapons}
    main, second, move, load = guns.get("ma"), guns.get("sa"), card.movement, card.transport
    numbers = [
        *(entry for gun in card.weapons for entry in gun.breakdown or ()),
        *(e.breakdown for e in card.equipment),
    ]
    return armor_cells(card.armor) | {
        "size": f"{card.size:+}" if card.size else "0",
        "open": bool(card.armor and card.armor.open_top),
        "mp": f"{move.mp}{move.water_mp or ''}" + {"truck": "t", "ski": "s"}.get(move.type, ""),
        "red_mp": move.unreliable,
        "gp": {"low": "L", "normal": "", "high": "H"}[move.ground_pressure],
        "gt": "-".join(dict.fromkeys(gun.turret for gun in card.weapons if gun.turret)),
        "ma": gun_cell(main) if main else "",
        "sa": gun_cell(second).removeprefix("T") + "×2" * ("sa2" in guns) if second else "",
        "ap": main.ap if main else True,
        "he": main.he if main else True,
        "rof_ife": f"{main.rof or ''}" + f" ({main.ife})" * bool(main.ife) if main else "",
        "breakdown": "X" * (numbers[0].effect == "disable") + str(numbers[0].number) if numbers else "",
        "circled": any(entry.effect == "low-ammo" for entry in numbers),
        "intensive_fire": "•" * bool(main and not main.intensive_fire),
        "bmg": mg_cell(card, "bow"),
        "cmg": mg_cell(card, "coaxial"),
        "aamg": mg_cell(card, "aa"),
        "cs": str(card.survival.number) if card.survival else "",
        "red_cs": bool(card.survival and card.survival.burns_easily),
        "small_cs": bool(card.survival and not card.survival.crew),
        "radio": {True: "", False: "•"}.get(card.radio, "•†"),
        "bpv": str(card.bpv or ""),
        "weight": card.weight,
        "dates": dates_cell(card.service),
        "transport": f"{load.passengers}PP" + f"/T{load.towing}" * (load.towing is not None) if load else "",
    }


@pytest.mark.parametrize(("nation", "count"), [("german", 119), ("russian", 85)])
def test_every_listed_type_has_its_listed_figures(nation, count):
    listed = rows(nation)
    assert len(listed) == count
    differences = {}
    for name, row in listed.items():
        ours, theirs = written_back(find_card(f"{nation}/{name}")), as_listed(row)
        if columns := {column for column in theirs if ours[column] != theirs[column]}:
            differences[name] = columns
    assert differences == {name: columns for name, columns in DIFFERENT.items() if name in listed}


def records(nation):
    paths = sorted((LISTINGS / "vasl-templates" / "vehicles").glob(f"{nation}*.json"), key=lambda path: len(path.name))
    return [record for path in paths for record in json.loads(path.read_text(encoding="utf-8"))]


@pytest.mark.parametrize("nation", LAST_LINE)
def test_every_vasl_templates_record_has_a_card(nation):
    assert {card.vasl_templates_id for card in cards_of(nation)} - {None} == {each["id"] for each in records(nation)}


def reported(nation, year):
    """Name to ammunition and dispensers, for January of that year."""
    lines = (
        (LISTINGS / "vasl-templates" / "vo-reports" / nation / f"{year}.txt").read_text(encoding="utf-8").splitlines()
    )
    spans = [match.span() for match in re.finditer("-+", lines[3])]
    found = {}
    for line in filter(None, lines[4:]):
        name, _, effective = (line[start:end] for start, end in spans[:3])
        found.setdefault(bare(name), set(re.findall(r"\b(?:IR|(?!CS)[A-Za-z]{1,2}\d+)", effective)))
    return found


RENAMED = {"Marder I": "Marder I(f)", "T-26 M37/39": "T-26S M37/39", "Jeep GPA(a)": "Jeep(a)", "DUKW(a)": "DUKW"}


@pytest.mark.parametrize("year", range(1940, 1946))
@pytest.mark.parametrize("nation", LAST_LINE)
def test_depletion_numbers_match_the_reports(nation, year):
    report = reported(nation, year)
    for card in (card for card in cards_of(nation) if card.vasl_templates_id):
        expected = report[RENAMED.get(card.name, card.name)]
        if year <= 1942:  # HEAT begins in May 1942 for Germans, in 1943 for Russians (C8.3).
            expected = {each for each in expected if not re.fullmatch(r"H\d", each)}
        if year == 1944 and not any(d.code == "sN" and not d.numbers[0].start for d in card.dispensers):
            expected = {each for each in expected if not each.startswith("sN")}  # A dated sN begins in July.
        if (card.name, year) == ("PzKpfw IVF2", 1943):  # As on the VASL counter.
            expected = expected | {"A4"}
        today = resolve(card, When(f"{year}-01"))
        ours = {supply.label for supply in (*(s for arm in today.armament for s in arm.ammo), *today.dispensers)}
        assert ours == expected, card.name
