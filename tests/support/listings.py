"""Reading the reference listings, and writing a card back in their notation so that the two can be compared."""

import csv
import html
import json
import re
from functools import cache

from cards_data import wording
from tests.support.references import LISTINGS

LADDER = [0, 1, 2, 3, 4, 6, 8, 11, 14, 18, 26]

# For each table: its last line, and our lists that come from it.
TABLES = {
    "german": (122, ["german"]),
    "russian": (87, ["russian"]),
    "american": (65, ["american"]),
    "british": (129, ["british"]),
    "italian": (43, ["italian"]),
    "japanese": (27, ["japanese"]),
    "chinese": (23, ["chinese"]),
    "french": (52, ["french"]),
    "finnish": (34, ["finnish"]),
    "allied": (58, ["polish", "belgian", "yugoslavian", "danish", "dutch", "allied-minor"]),
    "axis": (74, ["romanian", "hungarian", "slovakian", "croatian", "bulgarian", "axis-minor"]),
    "un": (72, ["un", "commonwealth"]),
    "communist": (11, ["north-korean"]),
}


def bare(cell):
    return html.unescape(re.sub(r"<[^>]+>", "", re.sub(r"†+((<sup>)+\d(</sup>)+)?", "", cell))).strip()


def squashed(name):
    return re.sub(r"[^a-z0-9¼½¾]", "", bare(name.partition("<i>")[0]).lower())


def rows(table):
    with (LISTINGS / "chapter-h" / f"{table}_vehicles.csv").open(encoding="utf-8") as file:
        listed = list(csv.DictReader(file))[1 : TABLES[table][0] - 1]
    return [row for row in listed if row["name"] and not row["name"].startswith("(")]


@cache
def records():
    paths = (LISTINGS / "vasl-templates" / "vehicles").rglob("*.json")
    found = (json.loads(path.read_text(encoding="utf-8")) for path in paths if path.name != "landing-craft.json")
    return {record["id"]: record for each in found for record in each}


def report(nation, year):
    """For January of that year: (name, note number, ammunition and dispensers) of each vehicle."""
    path = LISTINGS / "vasl-templates" / "vo-reports" / nation / f"{year}.txt"
    lines = path.read_text(encoding="utf-8").splitlines()
    spans = [match.span() for match in re.finditer("-+", lines[3])]
    for line in filter(None, lines[4:]):
        name, _, effective, note = (line[start:end] for start, end in spans[:4])
        tokens = re.findall(r"(?<!\S)(?:IR|(?!CS|cs)[A-Za-z]{1,2}\d*)", effective)
        yield squashed(name), re.search(r"[\d.]+", note)[0], set(tokens)


def _mgs_listed(cell):
    text = bare(cell).lstrip("- ")
    return re.sub(r"(?<!S)(\d)×2", r"2 of \1", text)


def as_listed(row):
    plain = ["af", "gp", "gt", "ma", "rof_ife", "breakdown", "mp", "cs", "bpv", "transport"]
    cells = {column: bare(row[column]) for column in plain}
    if cells["af"].count("/") == 1 and len(set(cells["af"].split("/"))) == 1:
        cells["af"] = cells["af"].partition("/")[0]
    return cells | {
        "type": (re.search("<i>(.*?)</i>", row["name"]) or [0, None])[1],
        "ta": re.sub(r"^([+-])F/\1SR$", r"\1FSR", bare(row["ta"])),
        "size": int(bare(row["size"])),
        "weight": float(bare(row["weight"]) or 0),
        "rarity": tuple(float(each) for each in bare(row["rf"]).split("-") if each),
        "dates": re.sub(r"^1/(\d\d-)", r"\1", bare(row["dates"])),
        "sa": bare(row["sa"]).removeprefix("T"),
        "open": "•" in row["ot"],
        "radio": {"": "yes", "•": "no"}.get(re.sub(r"<sup>\d</sup>", "", row["radioless"]), "dated"),
        "no_if": "•" in row["intensive_fire"],
        "red_mp": "<b>" in row["mp"],
        "red_cs": "<b>" in row["cs"],
        "small_cs": "<i>" in row["cs"],
        "circled": "<i>" in row["breakdown"],
        "ap": "overline" not in row["ma"],
        "underlined": "underline" in row["ma"],
        "sa_ap": "overline" not in row["sa"],
        "letters": [bare(re.sub("<sup>[A-Z]+</sup>", "", each)) for each in row["notes"].split(", ")[1:]],
        **{column: _mgs_listed(row[column]) for column in ("bmg", "cmg", "aamg")},
    }


def _armor_cells(armor):
    if armor is None or armor.strongest is None:
        return {"af": "★", "ta": ""}
    hull, turret = armor.hull, armor.turret
    af = [str(hull.front)] + [str(hull.side).replace("None", "★")] * (hull.side != hull.front)
    if hull.side is not None and (turret.rear is None or hull.rear != hull.side):
        af = [str(hull.front), str(hull.side), "★T" if hull.rear == hull.side else str(hull.rear).replace("None", "★")]
    steps = [
        0 if low is None else LADDER.index(high) - LADDER.index(low)
        for low, high in ((hull.front, turret.front), (hull.side, turret.side))
    ]
    front, side = ("+" * step + "-" * -step for step in steps)
    apart = "/".join(filter(None, [front and f"{front}F", side and f"{side}SR"]))
    return {"af": "/".join(af), "ta": f"{front}FSR" if front and front == side else apart}


def _versions(card, gun, figure):
    others = (each for mode in card.modes if mode.id == "version" for state in mode.states for each in state.weapons)
    values = (getattr(each, figure) for each in (gun, *others) if each.id == gun.id)
    return " or ".join(dict.fromkeys(str(value) for value in values if value))


def _mg_cell(card, mount, extra_mounts, as_pair):
    def mounted(*mounts):
        return [gun for gun in card.weapons if gun.kind == "mg" and gun.mount in mounts]

    guns, parts = mounted(mount), []
    for optional in (False, True):
        if some := [gun for gun in guns if gun.optional == optional]:
            total = _versions(card, some[0], "firepower") if len(some) == 1 else sum(gun.firepower for gun in some)
            parts.append("Opt " * optional + (f"{len(some)} of {some[0].firepower}" if as_pair else str(total)))
    extras = mounted(*extra_mounts)
    prefix = "S" if extras and extras[0].mount == "side" else "R"
    extra = "Opt " * extras[0].optional + f"{prefix}{extras[0].firepower}" + "×2" * len(extras[1:]) if extras else ""
    return "; ".join(parts) + extra


def _gun_cell(gun):
    prefix = {"turret": "T", "bow": "B", "rear": "R"}[gun.mount] if gun.kind in ("gun", "mortar", "atr") else ""
    return prefix + wording.weapon_label(gun)


def _dates_cell(service):
    if service is None:
        return ""
    (y0, m0), (y1, m1) = ((month[2:4], int(month[5:])) for month in (service.start, service.end))
    if y0 == y1:
        return y0 if (m0, m1) == (1, 12) else f"{m0}/{y0}" if m0 == m1 else f"{m0}-{m1}/{y0}"
    return f"{m0}/" * (m0 != 1) + f"{y0}-" + f"{m1}/" * (m1 != 12) + y1


def _transport_cell(load):
    if load is None:
        return ""
    year = load.towing_period and load.towing_period.start[3] + "+" * (load.towing_period.start < "1945")
    carries = f"{load.passengers}" + f"+{load.trailer_passengers}" * bool(load.trailer_passengers) + "PP"
    return (
        f"M{load.manhandling}"
        if load.manhandling
        else carries + f"/T{load.towing}{year or ''}" * (load.towing is not None)
    )


def written_back(card, row):
    """`row` says only whether two MGs are to be written as a pair or as their sum."""
    guns = {gun.id: gun for gun in card.weapons}
    main, second, move, survival = guns.get("ma"), guns.get("sa"), card.movement, card.survival
    numbers = [entry for gun in card.weapons for entry in (gun.breakdown or ())[:1]]
    numbers += [item.breakdown for item in card.equipment if item.breakdown]
    carried = "".join(wording.weapon_label(gun) for gun in card.weapons[1:] if gun.mount == "carried")
    mounts = {"bmg": ("bow", ["rear", "side"]), "cmg": ("coaxial", ["turret-rear"]), "aamg": ("aa", [])}
    return _armor_cells(card.armor) | {
        "type": card.type,
        "size": card.size,
        "open": bool(card.armor and card.armor.open_top),
        "mp": f"{move.mp}{move.water_mp or ''}" + {"truck": "t", "ski": "s"}.get(move.type, "") if move else "",
        "red_mp": bool(move and move.unreliable),
        "gp": {"low": "L", "normal": "", "high": "H"}[move.ground_pressure] if move else "",
        "gt": "-".join(dict.fromkeys(gun.turret for gun in card.weapons if gun.turret)),
        "ma": _gun_cell(main) if main else "",
        "sa": "Opt " * second.optional + _gun_cell(second).removeprefix("T") + "×2" * ("sa2" in guns)
        if second
        else carried,
        "ap": main.ap if main else True,
        "underlined": bool(main and (main.long_reach or not main.he)),
        "sa_ap": second.ap if second else True,
        "rof_ife": _versions(card, main, "rof") + f" ({main.ife})" * bool(main.ife) if main else "",
        "breakdown": "X" * (numbers[0].effect == "disable") + str(numbers[0].number) if numbers else "",
        "circled": bool(numbers) and numbers[0].effect == "low-ammo",
        "no_if": bool(main and not main.intensive_fire),
        "cs": f"{survival.number}" + f"/{survival.trailer}" * bool(survival.trailer) if survival else "",
        "red_cs": bool(survival and survival.burns_easily),
        "small_cs": bool(survival and not survival.crew),
        "radio": {True: "yes", False: "no"}.get(card.radio, "dated"),
        "bpv": str(card.bpv or ""),
        "weight": card.weight or 0,
        "rarity": card.rarity,
        "dates": _dates_cell(card.service),
        "transport": _transport_cell(card.transport),
        "letters": [letter.removeprefix("not ") for letter in card.note_letters],
        **{col: _mg_cell(card, *mounts[col], " of " in _mgs_listed(row[col])) for col in mounts},
    }
