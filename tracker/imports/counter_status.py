"""The status of a VASL counter: that of its own layers, and that of the markers stacked on it."""

import re
from collections.abc import Iterator, Mapping

from tracker.imports.readings import CounterReading
from tracker.imports.vsav import Layer, Save, SavedPiece

WRECKED = CounterReading("fate", "wreck", "Wreck", confirmed=True)
_BURNING = CounterReading("fate", "burning", "Burning wreck")
_IMMOBILIZED = CounterReading("mobility", "immobilized", "Immobilized")
_BOGGED, _MIRED = CounterReading("mobility", "bogged", "Bogged"), CounterReading("mobility", "mired", "Mired")
_LIMBERED = CounterReading("carriage", "limbered", "Limbered")
_STUN_PLUS_ONE = CounterReading("stun", "+1", "Stun +1")
_LOW_AMMO = CounterReading("low_ammo", "yes", "Low Ammo")
_HATCHES = {"bu": CounterReading("hatch", "bu", "BU"), "ce": CounterReading("hatch", "ce", "CE")}

_BY_LEVEL = {
    **{
        (f"{weapon} Malf", level): CounterReading(weapon.lower(), value, f"{weapon} {value}")
        for weapon in ("MA", "SA", "BMG", "CMG", "AAMG", "RMG")
        for level, value in ((2, "malfunctioned"), (3, "disabled"))
    },
    ("BMG Malf", 2): CounterReading("bmg", "malfunctioned", "BMG malfunctioned", confirmed=True),
    ("Bog", 2): _BOGGED,
    ("Bog", 3): _MIRED,
    ("Immobilized", 2): CounterReading("mobility", "immobilized", "Immobilized", confirmed=True),
    ("Schuerzen", 2): CounterReading("schuerzen", "fitted", "Schuerzen"),
}
"""By a layer's command and level."""
_GUN_LEVELS = {
    "malf": CounterReading("ma", "malfunctioned", "Malfunctioned"),
    "lmbd": _LIMBERED,
    "dm": CounterReading("carriage", "dismantled", "Dismantled"),
}
"""By the name of the level that a layer shows."""
_AMMO = {
    name: CounterReading(f"ammo.{code}", "depleted", f"{words} depleted")
    for name, code, words in (
        *(("ammoA", "A", "APCR"), ("ammoD", "D", "APDS"), ("ammoH", "H", "HEAT"), ("ammoC", "C", "Canister")),
        *(("ammoAP", "AP", "AP"), ("ammoHE", "HE", "HE"), ("ammoSmoke", "s", "Smoke"), ("ammoWP", "WP", "WP")),
    )
}
_VEHICLE_MARKERS: dict[str, dict[str, CounterReading]] = {
    "motion": {"": CounterReading("motion", "yes", "Motion")},
    "shock": {"": CounterReading("shock", "shock", "Shock"), "uk": CounterReading("shock", "uk", "UK")},
    "stun +1": {"": _STUN_PLUS_ONE, "stun": CounterReading("stun", "stun", "Stun")},
    "recall": {
        "": CounterReading("recall", "yes", "Recall"),
        "stun": CounterReading("stun", "stun-recall", "STUN (Recall)"),
    },
    "stun": {"": CounterReading("stun", "stun", "Stun"), "1": _STUN_PLUS_ONE},
    "uk": {"": CounterReading("shock", "uk", "UK")},
    **{name: {"": CounterReading("abandoned", "yes", "Abandoned")} for name in ("aband.", "abandoned")},
    **{name: {"": _IMMOBILIZED} for name in ("immob.", "immobilized")},
    "bog": {"": _BOGGED, "mired": _MIRED},
    "bog brt": {"": _BOGGED, "sand mired": _MIRED, "ocean mired": _MIRED},
    "mired": {"": _MIRED},
    **dict.fromkeys(("bu / ce n-t", "bu / ce tur"), _HATCHES),
    "low ammo": {"": _LOW_AMMO},
    "blaze": {"": _BURNING},
}
"""By a marker's name, and then by the name of the level that it shows, if that matters."""
_GUN_MARKERS = {
    "low ammo": {"": _LOW_AMMO},
    "limbered": {"": _LIMBERED},
    "non-empl gun": {"": CounterReading("emplaced", "no", "Not Emplaced")},
}


def wreck_of(piece: SavedPiece) -> str | None:
    """The name of the vehicle that a wreck was: empty if its counter does not say, and None if it is no wreck."""
    match = re.fullmatch(r"(?:Burnt Out |(.*) )?Wreck[0-9]*", piece.name)
    return match and (match[1] or "")


def markers_on(save: Save, is_gun: Mapping[int, bool]) -> dict[int, list[CounterReading]]:
    """What the markers say of each vehicle and Gun, by its place in the save's pieces, as `is_gun` has them.

    A marker is on the nearest one below it that could take it. One that is on none is passed over.
    """
    found: dict[int, list[CounterReading]] = {place: [] for place in is_gun}
    for stack in save.stacks:
        nearest: dict[bool, int] = {}
        for place in stack:
            if place in is_gun:
                nearest.pop(is_gun[place], None)
                nearest[is_gun[place]] = place
                continue
            for gun, below in reversed(nearest.items()):
                if reading := _marker(save.pieces[place], _GUN_MARKERS if gun else _VEHICLE_MARKERS):
                    found[below].append(reading)
                    break
    return found


def _marker(piece: SavedPiece, markers: Mapping[str, Mapping[str, CounterReading]]) -> CounterReading | None:
    faces = markers.get(piece.name.casefold(), {})
    shown = (*(layer.name.casefold() for layer in piece.layers if layer.name), "")
    return next((faces[name] for name in shown if name in faces), None)


def status_of(piece: SavedPiece, is_gun: bool, marked: list[CounterReading]) -> tuple[CounterReading, ...]:
    """One reading for each track. A wreck has only its fate, and Immobilized outranks a bog."""
    if _BURNING in marked:
        return (_BURNING,)
    if wreck_of(piece) is not None:
        return (WRECKED,)
    readings = [reading for layer in piece.layers for reading in _of_layer(layer, is_gun)]
    readings += [*(_AMMO[name] for name in piece.depleted if name in _AMMO), *marked]
    readings.sort(key=lambda each: (each.value == _IMMOBILIZED.value, each.confirmed))
    return tuple(reading for _, reading in sorted({each.track: each for each in readings}.items()))


def _of_layer(layer: Layer, is_gun: bool) -> Iterator[CounterReading]:
    by_name = _GUN_LEVELS if is_gun else _HATCHES
    if reading := _BY_LEVEL.get((layer.command, layer.level)) or by_name.get(layer.name.casefold()):
        yield reading
