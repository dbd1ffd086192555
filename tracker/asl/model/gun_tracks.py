"""Which tracks a Gun has. Its crew is infantry: it breaks and pins, and has no Stun, Shock, Recall or Armor Leader."""

from dataclasses import replace
from functools import lru_cache

from cards_data import wording
from cards_data.base import DOT
from cards_data.dates import When
from cards_data.ordnance.resolve import resolve_gun
from cards_data.ordnance.schema import GunType
from cards_data.resolve import Armament
from tracker.asl.model import statuses
from tracker.asl.model.track_type import Track, Value
from tracker.asl.model.tracks import ammo_track

GUN_FATE = Track(
    "fate",
    "Fate",
    (
        Value("in-play", "In play"),
        Value("eliminated", "Eliminated", "gone"),
        Value("exited", "Exited", "gone"),
        Value("left", "Left the map", "gone"),
        Value("offboard", "Off board", "note"),
    ),
    speaks_for_itself=True,
)
EMPLACED = Track(
    "emplaced",
    "Emplaced",
    (Value("yes", "Emplaced", short=""), Value("no", "Not Emplaced", "note", "No")),
    figure="+2",
    hint="Lost for good by moving or hooking up. Never on a paved road, a bridge, a runway or a roof (C11.2-.3).",
    speaks_for_itself=True,
)
CONCEALED = Track(
    "concealed",
    "Concealed",
    (Value("no", "Known", short=""), Value("yes", "Under ?", "note", "?")),
    hint="An Emplaced Gun that fires keeps its ? unless the colored die reveals it (A12.34).",
    speaks_for_itself=True,
)
BORE_SIGHTED = Track(
    "bore_sighted",
    "Bore sight",
    (Value("no", "None", short=""), Value("yes", "Bore-sighted", "note", "Set")),
    hint="The scenario's defender records one Location in sight, within 16 hexes (C6.42).",
    secret=True,
    speaks_for_itself=True,
)
MANNED = Track(
    "manned",
    "Manned by",
    (
        Value("crew", "A crew", short=""),
        Value("half-squad", "A half-squad", "warn", "HS"),
        Value("squad", "A squad", "warn", "Squad"),
        Value("none", "Nobody", "bad", "Unmanned"),
    ),
    figure="ok",
    hint="Infantry other than a crew fire it as if it were captured (C5.8).",
    column="Crew",
)
CAPTURED_GUN = replace(statuses.CAPTURED, values=statuses.CAPTURED.values[:2])
CREW_LOST = Track(
    "crew_lost",
    "Own crew",
    (Value("no", "Crew alive", short=""), Value("yes", "Crew eliminated", "bad", "Crew lost")),
    column="Crew",
    speaks_for_itself=True,
)
GUN_PIN = replace(statuses.PIN, rare=False, column="Crew")
GUN_OWES_MC = replace(
    statuses.OWES_MC, values=tuple(each for each in statuses.OWES_MC.values if not each.key.endswith("unprotected"))
)
LABOR = Track(
    "labor",
    "Labor",
    (Value("0", "None", short=""), *(Value(f"-{drm}", f"−{drm}", "note", f"Labor −{drm}") for drm in (1, 2))),
    hint="Each failed push earns −1 for the next try, to −2 at most (C10.3, B24.8).",
    column="Carriage",
)
IN_TOW = ("hooked", "portee")
"""The values of the carriage track with which it goes wherever its vehicle does."""

_WEAPON = (
    Value("ok", "Working", short=""),
    Value("malfunctioned", "Malfunctioned", "warn", "Malf"),
    Value("disabled", "Removed", "bad"),
)


@lru_cache(maxsize=256)
def gun_tracks(card: GunType, when: When) -> tuple[Track, ...]:
    """The tracks of a Gun of this type, in the order of its row. No change of state adds or removes one."""
    arm = resolve_gun(card, when).main
    acquires = card.acquires and (card.weapon.caliber or 0) >= 20
    # In a shortage, a gun whose B# was circled already begins with Low Ammo (A19.131).
    short = when.shortage and resolve_gun(card, replace(when, shortage=False)).main.circled
    low_ammo = replace(statuses.LOW_AMMO, rare=not arm.circled)  # Any Gun may take it to be pushed (C10.3).
    optional = (
        (replace(low_ammo, values=low_ammo.values[::-1]) if short else low_ammo, True),
        (_alternate(card), card.alternate is not None),
        (_carriage(card), card.manhandling is not None),
        (LABOR, can_be_pushed(card)),
        (EMPLACED, card.type != "RCL"),
        *((track, True) for track in (CONCEALED, BORE_SIGHTED, MANNED, statuses.BROKEN, GUN_PIN)),
        (CAPTURED_GUN, True),
        (CREW_LOST, True),
        (GUN_OWES_MC, True),
        (statuses.ACQUISITION, acquires),
        (statuses.FIRED, True),
        (GUN_FATE, True),
    )
    return (
        _weapon(arm),
        *(ammo_track(supply, f"ammo.{supply.code}", "ma") for supply in arm.ammo),
        *(track for track, applies in optional if applies),
    )


def can_be_pushed(card: GunType) -> bool:
    """False for an NM or RFNM Gun, and for one with no M# (C10.25-.26)."""
    return card.manhandling is not None and card.limbering not in ("NM", "RFNM")


def _weapon(arm: Armament) -> Track:
    figure, facts = wording.weapon_figure(arm.weapon), DOT.join(wording.weapon_facts(arm))
    return Track("ma", "Gun", _WEAPON, figure=figure, hint=facts, aliases=("gun",))


def _alternate(card: GunType) -> Track:
    name = card.alternate.name if card.alternate else ""
    values = Value("no", "As listed", short=""), Value("yes", name, "note")
    return Track("alternate", "Fires", values, speaks_for_itself=True)


def _carriage(card: GunType) -> Track:
    values = (
        (Value("firing", "Firing", short=""), True),
        (Value("limbered", "Limbered", "note"), card.limbering != "QSU"),
        (Value("hooked", "Hooked up", "note", "In tow"), card.towing is not False),
        (Value("portee", "En portee", "note"), card.portee is not None),
        (Value("dismantled", "Dismantled", "note", "dm"), card.dismantled is not None),
    )
    return Track(
        "carriage",
        "Carriage",
        tuple(value for value, applies in values if applies),
        figure="ok",
        column="Carriage",
        speaks_for_itself=True,
    )


@lru_cache(maxsize=256)
def every_gun_value(card: GunType) -> frozenset[tuple[str, str]]:
    """Each (track, value) that a Gun of this type could hold, on any date."""
    return frozenset(
        (track.key, value.key)
        for when in (When(theater="eto"), When(theater="pto"))
        for track in gun_tracks(card, when)
        for value in track.values
    )
