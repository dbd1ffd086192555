"""Which tracks a vehicle has. A track defined here shows on screen, on paper and in files."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from cards_data import wording
from cards_data.base import DOT
from cards_data.dates import When
from cards_data.listing import state_differences
from cards_data.resolve import Armament, Resolved, Supply, resolve
from cards_data.schema import Mode, State, Traits, Transport, VehicleType
from tracker.asl.model import statuses as status
from tracker.asl.model.track_type import Track, Value

_WEAPON = (
    Value("ok", "Working", short=""),
    Value("malfunctioned", "Malfunctioned", "warn", "Malf"),
    Value("disabled", "Disabled", "bad"),
)
_ABSENT = Value("absent", "Not fitted", short="–")
_OPTIONAL = (_ABSENT, Value("ok", "Working", "note", ""), *_WEAPON[1:])
_AMMO = (Value("available", "Available", short=""), Value("depleted", "Depleted", "warn"))
_ONE_USE = (Value("available", "Available", short=""), Value("used", "Used", "warn"))
_RIDDEN = ("LT", "MT", "HT", "HTt", "AG", "TD", "AG/TD", "TD/AA", "SPA", "SPAA", "AAMT")
"""Tanks, assault guns and self-propelled guns take Riders (D6.2)."""


@lru_cache(maxsize=512)
def tracks_for(card: VehicleType, when: When, states: tuple[State, ...] = ()) -> tuple[Track, ...]:
    """The tracks of a vehicle of this type in these states, in the order of its row."""
    standing = card.in_states(states)
    today = resolve(standing, when)
    return (
        *(_weapon(card, arm) for arm in today.armament),
        *(_ammo(card, arm, supply) for arm in today.armament for supply in arm.ammo),
        *map(_dispenser, today.dispensers),
        *_equipment(standing),
        *_modes(resolve(card, when)),
        *(track for track, applies in _standard(card, today) if applies),
    )


def _standard(card: VehicleType, today: Resolved) -> tuple[tuple[Track, bool], ...]:
    armored, armed, moves = card.armor is not None, bool(card.weapons), card.movement is not None
    low_ammo, traits = _circled(today), card.traits or Traits()
    # In a shortage, a gun whose B# was circled already begins with Low Ammo (A19.131).
    short = today.when.shortage and _circled(resolve(today.card, replace(today.when, shortage=False)))
    transport = today.card.transport or Transport()
    seats = (transport.passengers or 0) + (transport.trailer_passengers or 0)
    mounts = armored and moves and (card.type or "").rstrip("v").lstrip("a") in _RIDDEN and not traits.no_riders
    riders = mounts and (today.when.date or "1943") >= ("1942" if card.nation == "russian" else "1943")
    open_top = card.armor is not None and card.armor.open_top
    return (
        (replace(status.LOW_AMMO, values=status.LOW_AMMO.values[::-1]) if short else status.LOW_AMMO, low_ammo),
        (status.REFILL, low_ammo),
        (status.SCHUERZEN, today.schuerzen),
        (status.GYRO, card.gyro),
        (status.LEADER, armored and armed),
        (status.LEADER_LOST, armored and armed),
        (status.MOBILITY, moves),
        (status.STUN, armored),
        (status.RECALL, card.manned and (armored or armed)),
        (status.SHOCK, armored),
        (status.BROKEN, card.manned and armed and _partly_unarmored(card)),
        (status.ABANDONED, card.manned),
        (status.CAPTURED, True),
        (status.OWES_NTC, armored),
        (status.OWES_TC, card.manned and armed),
        (status.OWES_START, moves),
        (status.OWES_MC, card.manned and armed),
        (status.carrying("passengers", "Passengers", seats), seats >= 5),
        (status.RIDERS, riders),
        (replace(status.INFANTRY_LEADER, rare=not seats), bool(seats) or riders),
        (status.TOWING, transport.towing is not None),
        (status.OPEN_HATCH if open_top or traits.always_exposed else status.CLOSED_HATCH, armored and card.manned),
        (status.MOTION, moves),
        (status.HULL_DOWN, armored),
        (status.ACQUISITION, any(gun.kind in ("gun", "mortar") and (gun.caliber or 0) >= 20 for gun in card.weapons)),
        (status.FIRED, armed),
        (status.PIN, card.manned),
        (status.FATE, True),
        (status.SURVIVORS, card.survival is not None and card.survival.crew),
    )


def _circled(today: Resolved) -> bool:
    return any(arm.circled for arm in today.armament)


def _partly_unarmored(card: VehicleType) -> bool:
    return card.armor is None or len(card.armor.hull.factors + card.armor.turret.factors) < 6


def _weapon(card: VehicleType, arm: Armament) -> Track:
    weapon = arm.weapon
    label = wording.weapon_label(weapon)
    return Track(
        weapon.id,
        wording.weapon_title(weapon),
        _OPTIONAL if weapon.optional else _WEAPON,
        figure=wording.weapon_figure(weapon),
        hint=DOT.join(wording.weapon_facts(arm)),
        aliases=(label.lower(),) if weapon.id == "ma" and weapon.kind == "mg" else (),
        letters=weapon.letters,
        column=next((_shared_box(card, mode) for mode in card.modes if weapon.id in _weapons_of(mode)), ""),
    )


def _weapons_of(mode: Mode) -> set[str]:
    return {key for state in mode.states for key in (*state.without, *(weapon.id for weapon in state.weapons))}


def _shared_box(card: VehicleType, mode: Mode) -> str:
    """A mode that only chooses between versions of one weapon has no box of its own: it is in that weapon's."""
    listed = [weapon for weapon in card.weapons if weapon.id in _weapons_of(mode)]
    return wording.weapon_title(listed[0]) if mode.is_version and len(listed) == 1 else ""


def _ammo(card: VehicleType, arm: Armament, supply: Supply) -> Track:
    # The short key goes to the first weapon that ever has this round, so that no date changes a key.
    stocked = [gun.id for gun in card.every_weapon() if any(ammo.code == supply.code for ammo in gun.ammo)]
    full = f"{arm.weapon.id}.ammo.{supply.code}"
    track = ammo_track(supply, f"ammo.{supply.code}" if stocked[0] == arm.weapon.id else full, arm.weapon.id)
    return track if arm.weapon.id == "ma" else replace(track, title=f"{wording.weapon_title(arm.weapon)} {track.title}")


def ammo_track(supply: Supply, key: str, weapon: str) -> Track:
    """The track of one special round of the weapon with this id."""
    return Track(
        key,
        wording.SUPPLY_NAMES[supply.code],
        _AMMO if supply.runs_out else (),
        figure=supply.label,
        hint="Depleted by an Original DR of its number or more; above it, that round was not fired (C8.9)."
        if supply.runs_out
        else "Has no Depletion Number, and never runs out.",
        aliases=(f"{weapon}.ammo.{supply.code}",),
    )


def _dispenser(supply: Supply) -> Track:
    use = "Works once only." if supply.single_use else "Never runs out (D13)."
    return Track(
        supply.code,
        supply.code,
        _ONE_USE if supply.single_use else (),
        figure=supply.label,
        hint=f"{wording.SUPPLY_NAMES[supply.code]}: smoke on a Final DR of its number or less, +1 if BU. {use}",
    )


def _equipment(card: VehicleType) -> Iterator[Track]:
    for item in card.equipment:
        figure = wording.breakdown_label(item.breakdown) if item.breakdown else "ok"
        working = Value("ok", "Fitted", "note") if item.optional else _WEAPON[0]
        disabled = _WEAPON[2]
        values = (_ABSENT, working, disabled) if item.optional else (working, disabled)
        yield Track(item.id, item.name, values, figure=figure)


def _modes(today: Resolved) -> Iterator[Track]:
    for mode in today.card.modes:
        first, *others = mode.states
        box = _shared_box(today.card, mode)
        yield Track(
            mode.id,
            mode.name,
            (Value(first.id, first.name), *(Value(each.id, each.name, "quiet" if box else "note") for each in others)),
            column=box,
            hint=" ".join(f"{state.name}: {state_differences(today, state)}." for state in others),
        )


def can_hold(card: VehicleType, when: When, key: str, value: str) -> bool:
    """Whether it is among `every_value`. The day's tracks come first, since the screen needs those anyway."""
    today = (track for track in tracks_for(card, when, ()) if track.key == key)
    return any(track.value(value) for track in today) or (key, value) in every_value(card)


@lru_cache(maxsize=512)
def every_value(card: VehicleType) -> frozenset[tuple[str, str]]:
    """Each (track, value) that a vehicle of this type could hold, on any date and in any state.

    An Armor Leader is always among them: whoever takes a card's gun away may not know that he is aboard.
    So is Low Ammo, which a scenario rule can bring to any gun.
    """
    always = (status.LEADER, status.LEADER_LOST, status.LOW_AMMO, status.REFILL)
    return frozenset((track.key, value.key) for track in always for value in track.values) | frozenset(
        (track.key, value.key)
        for when in (When(theater="eto"), When(theater="pto"))
        for states in card.settings()
        for track in tracks_for(card, when, states)
        for value in track.values
    )
