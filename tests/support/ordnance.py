"""Reading the reference listings of ordnance, and writing a Gun back in their notation."""

import csv
import json
import re
from functools import cache

from cards_data import wording
from tests.support.listings import bare, squashed
from tests.support.references import LISTINGS

ORDNANCE = LISTINGS / "ordnance"

# For each table: its last line, and our lists that come from it.
GUN_TABLES = {
    "german": (32, ["german"]),
    "russian": (31, ["russian"]),
    "american": (29, ["american"]),
    "british": (27, ["british"]),
    "italian": (22, ["italian"]),
    "japanese": (29, ["japanese"]),
    "chinese": (38, ["chinese"]),
    "french": (23, ["french"]),
    "finnish": (41, ["finnish"]),
    "allied": (45, ["polish", "belgian", "greek", "danish", "yugoslavian", "allied-minor"]),
    "axis": (84, ["romanian", "hungarian", "slovakian", "croatian", "bulgarian", "axis-minor"]),
    "un": (31, ["un", "commonwealth"]),
    "communist": (37, ["north-korean", "communist-chinese"]),
    "swedish": (5, ["swedish"]),
}


def gun_rows(table):
    """Of a record that holds two weapons, the first. Support weapons begin with their portage cost."""
    with (ORDNANCE / "chapter-h" / f"{table}_ordnance.csv").open(encoding="utf-8") as file:
        listed = list(csv.DictReader(file))[1 : GUN_TABLES[table][0] - 1]
    firsts = ({column: cell.partition("\n")[0] for column, cell in row.items()} for row in listed)
    return [row for row in firsts if row["name"] and not re.match(r"\dPP", row["special"])]


@cache
def gun_records():
    paths = (ORDNANCE / "vasl-templates" / "ordnance").rglob("*.json")
    return {record["id"]: record for path in paths for record in json.loads(path.read_text(encoding="utf-8"))}


def note_number(text):
    return re.search(r"[\d.]+", text)[0]


def gun_report(path):
    """For January of its year: the name, note number and ammunition of each weapon."""
    lines = path.read_text(encoding="utf-8").splitlines()
    spans = [match.span() for match in re.finditer("-+", lines[3])] if len(lines) > 3 else []
    for line in filter(None, lines[4:]):
        name, _, effective, note = (line[start:end].strip() for start, end in spans[:4])
        tokens = re.findall(r"(?<!\S)(?:AP|HE|WP|IR|[ADHCs])\d*(?![A-Za-z])", re.sub(r"LF.*?\]", "", effective))
        yield squashed(name), note_number(note), set(tokens)


def gun_as_listed(row):
    special = bare(row["special"]).lower()
    words = [each.strip() for each in re.sub(r"\[.*?\]", "", bare(row["special"])).split(",")]
    limbered = re.search(r"LF \[(.*?)\]", bare(row["special"]))
    return {
        "name": bare(row["name"]),
        "type": row["gun_type"],
        "caliber": bare(row["caliber"]),
        "ap": "overline" not in row["caliber"],
        "he": "underline" not in row["caliber"] and not re.search(r"\bhe\d", special),
        "rof": bare(row["rof_ife"]),
        "breakdown": bare(row["breakdown"]),
        "circled": "<i>" in row["breakdown"],
        "range": re.sub(r"\(\d+\)-", "", bare(row["range"])),
        "manhandling": bare(row["manhandling"]).replace("–", "").removesuffix("-"),
        "slow_hook_up": "<b>" in row["manhandling"],
        "size": int(bare(row["target_size"]) or 0),
        "dates": re.sub(r"^(\d-\d\d)$", r"0\1", bare(row["dates"])),
        "mount": words[0],
        "limbering": next((each for each in words if each in ("QSU", "LF", "NM", "RFNM")), "limbers"),
        "limbered": {each.strip() for each in limbered[1].split(",")} if limbered else set(),
        "gunshield": row["gun_type"] in ("AT", "INF") and "shield" not in special,
        "no_if": "no if" in special,
        "acquires": "acq" not in special,
        "horse_drawn": "h-d" in special,
        "kill_rolls": int((re.search(r"(\d) ?tk dr", special) or [0, 1])[1]),
        "bpv": int(bare(row["bpv"])),
        "rarity": tuple(float(each) for each in bare(row["rf"]).split("-")),
        "note": re.match(r"[\d.]+", row["notes"])[0],
    }


def _dates(service):
    (first_year, first), (last_year, last) = ((month[2:4], int(month[5:])) for month in (service.start, service.end))
    if first_year == last_year and (first, last) != (1, 12):
        return f"{first}/{last_year}" if first == last else f"{first}-{last}/{last_year}"
    start = first_year if first == 1 else f"{first}/{first_year}"
    end = last_year if last == 12 else f"{last}/{last_year}"
    return start if start == end else f"{start}-{end}"


def _limbered(card):
    changes = card.limbered
    if not changes:
        return set()
    facts = {
        changes.barrel and f"{card.weapon.caliber:g}" + {"short": "*", "plain": "", "L": "L"}[changes.barrel],
        changes.rof is not None and f"{changes.rof} ROF",
        changes.ife and f"{changes.ife} IFE",
        changes.breakdown and f"B{changes.breakdown}",
        changes.size and str(changes.size),
        changes.direct and "INF",
        changes.turret,
    }
    return set(filter(None, facts))


def gun_written_back(card):
    weapon = card.weapon
    limited = {ammo.code for ammo in weapon.ammo}
    breakdown = weapon.breakdown[0] if weapon.breakdown else None
    return {
        "name": card.name,
        "type": card.type,
        "caliber": wording.weapon_label(weapon),
        "ap": weapon.ap or "AP" in limited,
        "he": weapon.he,
        "rof": f"{weapon.rof} ({weapon.ife})" if weapon.ife else str(weapon.rof or ""),
        "breakdown": str(breakdown.number) if breakdown else "",
        "circled": bool(breakdown) and breakdown.effect == "low-ammo",
        "range": "-".join(str(each) for each in (weapon.min_range, weapon.max_range) if each),
        "manhandling": "" if card.manhandling is None else str(card.manhandling),
        "slow_hook_up": card.slow_hook_up,
        "size": card.size,
        "dates": _dates(card.service),
        "mount": weapon.turret,
        "limbering": card.limbering,
        "limbered": _limbered(card),
        "gunshield": card.gunshield,
        "no_if": not weapon.intensive_fire,
        "acquires": card.acquires,
        "horse_drawn": card.horse_drawn,
        "kill_rolls": card.traits.kill_rolls,
        "bpv": card.bpv,
        "rarity": card.rarity,
        "note": card.note_number,
    }
