"""A club's rulings as reference tables, and by hex. Roman numerals are the sections of its sheet."""

import re
from collections.abc import Iterator

from cards_data.base import in_words
from tracker.core.view import ReferencePage, ReferenceTable
from tracker.waterloo.battle import GROUNDS

_GUESSED = "Its name is our reading of a garbled copy."
_HEX_RULINGS = (
    # A heading, what it means for one hex, and the hexes. A ? marks a name that was garbled in our copy.
    ("Bridges", "is a bridge.", "UU9 UU15 UU19 D27 C27"),
    ("Ends of primary roads", "is on a primary road.", "LL21 TT16 UU15"),
    ("Not river", "is no river hex.", "Y13 Y14 Y16 Y17 X19 N21 A32 S25 S38 V38 A56"),
    ("Not woods", "is not woods.", "T20 I23? B39 E44"),
    (
        "French start, Charleroi to Fleurus",
        "is open to the French who start between Charleroi and Fleurus.",
        "TT15? SS15 RR14 QQ15 PP15 OO16? OO15? PP14 PP13",
    ),
    ("That start's far end, along the road", "is as far along the road as those French may start.", "JJ13"),
    ("No French start", "is closed to the French who start between Charleroi and Fleurus.", "RR16 RR17 SS16"),
    (
        "Prussian start, western limit",
        "is on the western limit of the Prussians' start.",
        "Y26 Z25 AA25 BB24? CC24 DD23 EE23",
    ),
)
_NO_HILLTOP = (
    # A hex, and the one from which it is no hilltop.
    ("TT15", "UU14"),
    ("Z26", "Y27"),
    ("U24", "T24"),
    ("S33", "T33"),
    ("S36", "T35"),
    ("N29", "S38?"),
    ("O38?", "O37?"),
)
_VICTORY = (
    ("Elimination", "A side wins by destroying all enemy combat units. One exchange can give that to both (III.A)."),
    ("Exits", "A French unit that leaves the map is not destroyed, so one exit ends the PAA's hope of that (III.B)."),
    ("Defection", "Each French exit costs the PAA units. With none left, it has lost."),
    (
        "Blocked out",
        "A PAA with nothing on the map and its reinforcements shut out wins if too few French can exit (III.C).",
    ),
    (
        "Reinforcements",
        "One whose road is blocked can use the next open one, now or after waiting. It pays a movement factor for "
        "the first hex in from the edge (VII).",
    ),
    ("Headquarters", "They take no part: no fighting, no soaking off and no delaying (VIII)."),
)
_BATTLES = (
    (
        "Zones of control",
        "Entering one obliges a unit to attack. To reach another's it needs a free hex between (IV.A-B).",
    ),
    (
        "Advance",
        "Open to attackers on a river or slope, whether or not the defender was doubled. From a slope it can go only "
        "to the top of that hill. Zones of control do not hinder it (V).",
    ),
    (
        "Retreat",
        "Woods with no road can be its second hex, but not its first. It needs a road hexside, a bridge or the "
        "river's end to enter a river hex. Otherwise woods and rivers count as in a move (IX).",
    ),
)
_ROADS = (
    ("Zones", "Each part of a hex that a road cuts off has a terrain of its own."),
    (
        "Stopping",
        "A unit goes on if it keeps to the road, or gets on or off it through a zone that is free of woods and "
        "river. Except at a bridge, one of the hexsides that it uses must be the road's.",
    ),
    (
        "Bridges",
        "Any road over a river is one, and stops nobody. Nor does a river that is followed from one, or from its end.",
    ),
    ("Primary roads", "The Nivelles, Gosselies and Charleroi roads, but not those of Genappe or Marchienne au Pont."),
    ("Their bonus", "Only hexsides that the primary road crosses earn it."),
)


def rulings_page() -> ReferencePage:
    """All the rulings."""
    doubling = tuple((each.label, each.reason) for each in GROUNDS.values())
    hexes = [(heading, ", ".join(names.split())) for heading, _, names in _HEX_RULINGS]
    hexes.append(("Prussian start, southern limit", "Row EE"))
    hexes.append(("Not a hilltop", "; ".join(f"{top} from {below}" for top, below in _NO_HILLTOP)))
    tables = {
        "Victory": _VICTORY,
        "Battles": (*doubling, *_BATTLES),
        "Roads through woods and rivers (VI)": _ROADS,
        "The map (I, II)": tuple(hexes),
    }
    note = "From a club's sheet of clarifications, cited by its sections. A ? marks our reading of a garbled hex."
    made = tuple(ReferenceTable(title, (1, 3), (), rows) for title, rows in tables.items())
    return ReferencePage("rulings", "Rulings", "Rulings", made, note)


def look_up(typed: str) -> list[str]:
    """What the rulings say of a hex, typed as "UU15", "uu 15" or "UU-15". Nothing for no text."""
    name = re.sub(r"[\s.-]", "", typed).upper()
    if not name:
        return []
    if not (match := re.fullmatch(r"(([A-Z])\2?)0*([0-9]{1,2})", name)):
        return ["Type a hex's row and number, such as UU15."]
    name = match[1] + match[3]
    return list(_rulings_on(name)) or [f"There is no ruling on {name}: it is as the map shows it."]


def _rulings_on(name: str) -> Iterator[str]:
    for _, meaning, names in _HEX_RULINGS:
        if name in names.split():
            yield f"{name} {meaning}"
        elif f"{name}?" in names.split():
            yield f"{name} {meaning} {_GUESSED}"
    for pair in _NO_HILLTOP:
        top, below = (each.rstrip("?") for each in pair)
        if name not in (top, below):
            continue
        ruling = f"{top} is no hilltop when attacked from {below}."
        if guessed := [each.rstrip("?") for each in pair if each.endswith("?")]:
            ruling += f" We read {in_words(guessed)} from a garbled copy."
        yield ruling
