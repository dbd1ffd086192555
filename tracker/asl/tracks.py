"""Which tracks a vehicle has. A track defined here shows on screen, on paper and in files."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from cards_data import wording
from cards_data.base import DOT
from cards_data.dates import When
from cards_data.listing import state_differences
from cards_data.resolve import Armament, Resolved, Supply, resolve
from cards_data.schema import Mode, State, VehicleType
from tracker.view import Tone


@dataclass(frozen=True)
class Value:
    key: str
    label: str
    tone: Tone = "quiet"
    short: str | None = None
    """What the box shows, if not the label. Empty shows the track's figure."""


@dataclass(frozen=True)
class Track:
    key: str
    title: str
    values: tuple[Value, ...]
    """The first is the default. With none, the box only shows a figure that never changes."""
    figure: str = "–"
    """What the box shows while all is normal."""
    hint: str = ""
    column: str = ""
    """Tracks that name the same column share a box."""
    aliases: tuple[str, ...] = ()
    letters: tuple[str, ...] = ()
    secret: bool = False
    speaks_for_itself: bool = False
    """Whether a value is clear without the title: "Bogged" is, "Lost" is not."""

    @property
    def part(self) -> str:
        """The name under which a vehicle stores this track."""
        return f"track.{self.key}"

    def value(self, key: str | None) -> Value | None:
        return next((value for value in self.values if value.key == key), None)

    def text(self, value: Value) -> str:
        return value.label if value.short is None else value.short or self.figure


_WEAPON = (
    Value("ok", "Working", short=""),
    Value("malfunctioned", "Malfunctioned", "warn", "Malf"),
    Value("disabled", "Disabled", "bad"),
)
_ABSENT = Value("absent", "Not fitted", short="–")
_OPTIONAL = (_ABSENT, Value("ok", "Working", "note", ""), *_WEAPON[1:])
_AMMO = (Value("available", "Available", short=""), Value("depleted", "Depleted", "warn"))
_ONE_USE = (Value("available", "Available", short=""), Value("used", "Used", "warn"))


def _crew(key: str, title: str, *values: Value) -> Track:
    return Track(key, title, values, figure="ok", column="Crew", speaks_for_itself=True)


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
        Value("offboard", "Off board", "note"),
    ),
    speaks_for_itself=True,
)


@lru_cache(maxsize=512)
def tracks_for(card: VehicleType, when: When, states: tuple[State, ...] = ()) -> tuple[Track, ...]:
    """The tracks of a vehicle of this type in these states, in the order of its row."""
    standing = card.in_states(states)
    today = resolve(standing, when)
    armored, armed = card.armor is not None, bool(card.weapons)
    low_ammo = any(entry.effect == "low-ammo" for arm in today.armament for entry in arm.breakdown)
    standard = (
        (LOW_AMMO, low_ammo),
        (SCHUERZEN, today.schuerzen),
        (GYRO, card.gyro),
        (LEADER, armored and armed),
        (MOBILITY, card.movement is not None),
        (STUN, armored),
        (RECALL, card.manned and (armored or armed)),
        (SHOCK, armored),
        (ABANDONED, card.manned),
        (FATE, True),
    )
    return (
        *(_weapon(card, arm) for arm in today.armament),
        *(_ammo(card, arm, supply) for arm in today.armament for supply in arm.ammo),
        *map(_dispenser, today.dispensers),
        *_equipment(standing),
        *_modes(resolve(card, when)),
        *(track for track, applies in standard if applies),
    )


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
    title = wording.SUPPLY_NAMES[supply.code]
    return Track(
        f"ammo.{supply.code}" if stocked[0] == arm.weapon.id else full,
        title if arm.weapon.id == "ma" else f"{wording.weapon_title(arm.weapon)} {title}",
        _AMMO if supply.runs_out else (),
        figure=supply.label,
        hint="Depleted by an Original DR of its number or more; above it, that round was not fired (C8.9)."
        if supply.runs_out
        else "Has no Depletion Number, and never runs out.",
        aliases=(full,),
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
        yield Track(item.id, item.name, (*[_ABSENT] * item.optional, working, disabled), figure=figure)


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


@lru_cache(maxsize=512)
def every_value(card: VehicleType) -> frozenset[tuple[str, str]]:
    """Each (track, value) that a vehicle of this type could hold, on any date and in any state.

    An Armor Leader is always among them: whoever takes a card's gun away may not know that he is aboard.
    """
    return frozenset((LEADER.key, value.key) for value in LEADER.values) | frozenset(
        (track.key, value.key)
        for when in (When(theater="eto"), When(theater="pto"))
        for states in card.settings()
        for track in tracks_for(card, when, states)
        for value in track.values
    )
