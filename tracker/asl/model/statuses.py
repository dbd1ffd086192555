"""The tracks that do not come from a card's armament: crew, movement, fate, load and map markers."""

from dataclasses import replace

from tracker.asl.model.track_type import ABOARD, Track, Value


def _crew(key: str, title: str, *values: Value, rare: bool = False) -> Track:
    return Track(key, title, values, figure="ok", column="Crew", speaks_for_itself=True, rare=rare)


LOW_AMMO = Track(
    "low_ammo",
    "Low Ammo",
    (Value("no", "Enough ammo", short=""), Value("yes", "Low Ammo", "warn", "Low")),
    hint="With Low Ammo the circled number disables the gun, and one less malfunctions it (D3.71).",
    speaks_for_itself=True,
)
SCHUERZEN = Track(
    "schuerzen",
    "Schuerzen",
    (Value("none", "None", short=""), Value("fitted", "Fitted", "note"), Value("lost", "Lost", "warn")),
    hint="Lost on entering woods, rubble or a building, or on crossing bocage (D11.22).",
)
GYRO = Track(
    "gyro",
    "Gyro",
    (Value("no", "None", short=""), Value("yes", "Fitted", "note")),
    hint="A Gyrostabilizer comes only by scenario rule, purchase or pre-game roll (D11.1).",
)
LEADER = Track(
    "leader",
    "Leader",
    (
        Value("none", "None", short=""),
        *(Value(key, key, "note") for key in ("8-1", "9-1", "9-2", "10-2", "6+1")),
    ),
    hint="An Armor Leader is secret until revealed (D3.41). 6+1 is an Inexperienced crew (D3.45).",
    secret=True,
    speaks_for_itself=True,
)
MOBILITY = Track(
    "mobility",
    "Mobility",
    (
        Value("mobile", "Mobile", short=""),
        Value("bogged", "Bogged", "warn"),
        Value("mired", "Mired", "warn"),
        Value("immobilized", "Immobilized", "bad"),
    ),
    figure="ok",
    hint="Bog Removal, Final colored dr: 4 or less frees it, 5 mires, 6 or more immobilizes (D8.3).",
    speaks_for_itself=True,
)
STUN = _crew(
    "stun",
    "Stun",
    Value("none", "No Stun", short=""),
    Value("stun", "Stun", "warn"),
    Value("stun-recall", "STUN (Recall)", "bad", "STUN"),
    Value("+1", "Stun +1", "warn"),
)
RECALL = _crew("recall", "Recall", Value("no", "No Recall", short=""), Value("yes", "Recall", "bad"))
SHOCK = _crew(
    "shock",
    "Shock",
    Value("none", "No Shock", short=""),
    Value("shock", "Shock", "warn"),
    Value("uk", "UK", "bad"),
)
ABANDONED = _crew("abandoned", "Abandoned", Value("no", "Manned", short=""), Value("yes", "Abandoned", "bad"))
FATE = Track(
    "fate",
    "Fate",
    (
        Value("in-play", "In play"),
        Value("wreck", "Wreck", "gone"),
        Value("burning", "Burning wreck", "gone"),
        Value("exited", "Exited", "gone"),
        Value("left", "Left the map", "gone"),
        Value("offboard", "Off board", "note"),
    ),
    speaks_for_itself=True,
)
SURVIVORS = Track(
    "survivors",
    "Crew",
    (Value("unknown", "Not rolled"), Value("survived", "Crew survived", "note"), Value("lost", "Crew lost", "note")),
    column=FATE.key,
    speaks_for_itself=True,
    only_with=FATE.key,
)
CAPTURED = _crew(
    "captured",
    "Captured",
    Value("no", "No", short=""),
    Value("yes", "Captured", "bad"),
    Value("squad", "By a squad", "bad", "Captured"),
    Value("half-squad", "By a half-squad", "bad", "Captured"),
)
BROKEN = _crew("broken", "Broken", Value("no", "Good order", short=""), Value("yes", "Broken", "warn"))
OWES_NTC = _crew(
    "owes_ntc", "Shock NTC", Value("no", "No NTC due", short=""), Value("yes", "NTC due", "warn"), rare=True
)
OWES_TC = _crew("owes_tc", "Crew TC", Value("no", "No TC due", short=""), Value("yes", "TC due", "warn"), rare=True)
_MCS = ("NMC", "1MC", "2MC", "3MC", "4MC")
OWES_MC = _crew(
    "owes_mc",
    "Crew MC",
    Value("no", "No MC due", short=""),
    *(Value(check.lower(), f"{check} due", "warn") for check in ("PTC", *_MCS)),
    *(Value(f"{check.lower()}-unprotected", f"{check}, unprotected", "warn", f"{check} due") for check in _MCS),
    rare=True,
)
OWES_START = _crew(
    "owes_start", "Start roll", Value("no", "No Start due", short=""), Value("yes", "Start due", "note"), rare=True
)
LEADER_LOST = Track(
    "leader_lost",
    "Command",
    (Value("no", "In command", short=""), Value("yes", "Leader lost", "warn", "lost")),
    column=LEADER.key,
    speaks_for_itself=True,
    only_with=LEADER.key,
)
REFILL = Track(
    "refill",
    "Refill",
    (Value("no", "None", short=""), *(Value(str(left), str(left), "note", f"refill {left}") for left in range(1, 7))),
    hint="The Player Turns of Replenishment left (E10.3): 2 for a circled 9 or less, 4 for a 10, 6 for an 11.",
    column=LOW_AMMO.key,
    only_with=LOW_AMMO.key,
)

# What is aboard. A value's key lists its units, joined by "+".

UNITS = {"half-squad": ("HS", 5), "crew": ("Crew", 5), "squad": ("Squad", 10)}
"""Each unit's short name and its load in PP (D6.1)."""
_PARTIES = (
    *("half-squad", "crew", "squad", "half-squad+half-squad", "crew+half-squad", "crew+crew", "squad+half-squad"),
    *("squad+crew", "squad+squad", "squad+squad+half-squad", "squad+squad+crew", "squad+squad+squad"),
)


def _party(key: str) -> Value:
    units = key.split("+")
    names = (f"{units.count(unit)} {UNITS[unit][0]}".removeprefix("1 ") for unit in dict.fromkeys(units))
    return Value(key, "+".join(names), "note")


def carrying(key: str, title: str, capacity: int) -> Track:
    """Every party that fits in so many PP."""
    fitting = (party for party in _PARTIES if sum(UNITS[unit][1] for unit in party.split("+")) <= capacity)
    return Track(key, title, (Value("none", "None", short=""), *map(_party, fitting)), column=ABOARD)


RIDERS = replace(carrying("riders", "Riders", 14), rare=True)
INFANTRY_LEADER = Track(
    "infantry_leader",
    "With leader",
    (
        Value("none", "None", short=""),
        *(Value(drm, drm.replace("-", "−"), "note", f"Ldr {drm}".replace("-", "−")) for drm in ("0", "-1", "-2", "-3")),
    ),
    column=ABOARD,
)
TOWING = Track(
    "towing",
    "Towing",
    (
        Value("none", "None", short=""),
        Value("gun", "Gun", "note"),
        Value("mortar", "76–107mm mortar", "note", "Mortar"),
    ),
    column=ABOARD,
)

# Markers that usually stay on the map.


def _marker(key: str, title: str, *values: Value) -> Track:
    return Track(key, title, values, speaks_for_itself=True, rare=True)


_BU, _CE = Value("bu", "BU"), Value("ce", "CE")
CLOSED_HATCH = _marker("hatch", "Hatch", _BU, replace(_CE, tone="note"))
OPEN_HATCH = _marker("hatch", "Hatch", _CE, replace(_BU, tone="note"))
MOTION = _marker("motion", "Motion", Value("no", "Stopped", short=""), Value("yes", "Motion", "note"))
HULL_DOWN = _marker(
    "hull_down", "Hull down", Value("no", "Not hull down", short=""), Value("yes", "Hull down", "note", "HD")
)
ACQUISITION = _marker(
    "acquisition",
    "Acquired",
    Value("none", "No acquisition", short=""),
    *(Value(f"-{drm}", f"Acquired −{drm}", "note", f"−{drm}") for drm in (1, 2)),
)
FIRED = _marker(
    "fired",
    "Fired",
    Value("none", "Not fired", short=""),
    *(
        Value(key, f"{key.title()} Fire", "note", key.title())
        for key in ("prep", "bounding", "first", "final", "intensive")
    ),
    Value("no-fire", "No Fire", "note"),
)
PIN = _marker(
    "pin", "Pin/TI", Value("no", "Neither", short=""), Value("pinned", "Pinned", "warn"), Value("ti", "TI", "note")
)
MARKERS = (CLOSED_HATCH, MOTION, HULL_DOWN, ACQUISITION, FIRED, PIN)
