"""A vehicle type as Chapter H lists it, for all dates at once. `resolve` picks one date's figures."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from cards_data.armament import Dispenser, Equipment, Key, Positive, Roll, Weapon
from cards_data.base import Frozen
from cards_data.dates import Period

CardId = Annotated[str, Field(pattern=r"^[a-z0-9-]+/[a-z0-9-]+$", max_length=80)]
Title = Annotated[str, Field(min_length=1, max_length=80)]
ArmorFactor = Literal[0, 1, 2, 3, 4, 6, 8, 11, 14, 18, 26]
Size = Annotated[int, Field(ge=-3, le=3)]
Tons = Annotated[float, Field(gt=0, le=999)]
MovementType = Literal["tracked", "half-tracked", "armored-car", "truck", "ski", "motorcycle", "horse-drawn"]
Doubted = Literal["ma", "rof", "breakdown", "mg", "armor", "movement", "size", "survival", "range", "limbered", "boxes"]
"""A figure at the head of a card. "size" has the radio too, and "boxes" is ammunition and fittings."""
Rank = Literal["vital", "major", "usual", "minor", "pointer", "history"]
"""How much a special rule matters in play, from the most. The last two tell a player nothing that he can do, and go in
the Sources line: a "pointer" names a topic of Chapter H, which is its `short`, and "history" says where it served."""

STANDARD_TRACKS = frozenset(
    {
        *("low_ammo", "refill", "schuerzen", "gyro", "leader", "leader_lost", "mobility", "fate", "survivors"),
        *("crew", "stun", "recall", "shock", "broken", "abandoned", "captured", "owes_ntc", "owes_tc", "owes_mc"),
        *("passengers", "riders", "infantry_leader", "towing"),
        *("hatch", "motion", "hull_down", "acquisition", "fired", "pin", "owes_start"),
    }
)
"""Names that a card may not give to a weapon, a fitting or a mode, which become tracks too."""


class Facings(Frozen):
    """Armor factors. None is unarmored, whereas 0 is armor."""

    front: ArmorFactor | None = None
    side: ArmorFactor | None = None
    rear: ArmorFactor | None = None

    @property
    def factors(self) -> list[int]:
        return [factor for factor in (self.front, self.side, self.rear) if factor is not None]


class Armor(Frozen):
    """`turret` is the upper superstructure on a vehicle that has no turret."""

    hull: Facings
    turret: Facings
    open_top: bool = False

    @property
    def strongest(self) -> int | None:
        return max(self.hull.factors + self.turret.factors, default=None)


class Movement(Frozen):
    type: MovementType
    mp: Annotated[int, Field(ge=0, le=99)]
    unreliable: bool = False
    """A red MP number: Mechanical Reliability applies (D2.51)."""
    water_mp: Positive | None = None
    water_size: Size | None = None
    ground_pressure: Literal["low", "normal", "high"] = "normal"


class Survival(Frozen):
    number: Roll
    crew: bool = True
    """True is a CS#; False is a cs#, which serves passengers alone."""
    burns_easily: bool = False
    trailer: Roll | None = None


class Transport(Frozen):
    passengers: Positive | None = None
    passengers_if_armed: Positive | None = None
    trailer_passengers: Positive | None = None
    towing: Annotated[int, Field(ge=-20, le=20)] | None = None
    towing_period: Period | None = None
    manhandling: Positive | None = None


class Note(Period):
    """A special rule in plain words. `letter` is the Chapter H letter that it explains."""

    text: Annotated[str, Field(min_length=1, max_length=2000)]
    letter: str | None = None
    rank: Rank | None = None
    """None on a copy in an older game, which takes the catalogue's."""
    short: Title | None = None
    """The same in a few words, for the Status tab."""
    rule: Title | None = None
    """The rule of the rulebook that it changes or calls on, such as "D2.21"."""


class Traits(Frozen):
    """What a vehicle's notes change about its dice, as figures. The notes say the same in words."""

    morale: Roll | None = None
    esb: Annotated[int, Field(ge=-9, le=9)] | None = None
    """The builder's modifier for Excessive Speed Breakdown."""
    stalls: Roll | None = None
    """The least starting roll that stalls it. `breaks_down` immobilizes it, and `burns` sets it on fire."""
    breaks_down: Roll | None = None
    burns: Roll | None = None
    repair: Annotated[int, Field(ge=1, le=5)] = 1
    """The highest dr that repairs the MA."""
    recall_needs: tuple[Key, ...] = ()
    """Weapons that must be disabled, besides the MA and SA, before it is recalled."""
    stun_recalls: bool = False
    firm_footing: bool = False
    """Soft ground, mud and snow add nothing to its Bog Checks."""
    no_riders: bool = False
    always_exposed: bool = False
    to_hit: Literal["black", "red", "american"] | None = None
    """In place of its nation's color. "american" is red until 1943. The rest of these concern the MA alone."""
    ap: Positive | None = None
    """A Basic TK in place of the table's, as are the next three."""
    apcr: Positive | None = None
    apds: Positive | None = None
    heat: Positive | None = None
    kill_rolls: Annotated[int, Field(ge=1, le=4)] = 1
    second_ap: Positive | None = None
    """The Basic TK of the second roll, where that comes from a lighter gun."""
    ma_range: Positive | None = None
    atr: bool = False


class Footnote(Frozen):
    """Figures that a Chapter H note qualifies in a way that the sources do not spell out."""

    note: Title
    figures: tuple[Title, ...] = Field(min_length=1)


class Doubt(Period):
    """A few words to stand beside a figure in play that may be wrong. `uncertain` has the whole of it."""

    figure: Doubted
    text: Title


class Loan(Frozen):
    """The card that a borrowed type takes its figures from, with that card's Chapter H notes."""

    card: CardId
    note_number: Title | None = None
    note_letters: tuple[Title, ...] = ()
    footnotes: tuple[Footnote, ...] = ()

    @property
    def nation(self) -> str:
        return self.card.partition("/")[0]


class State(Frozen):
    """One setting of a mode. Each figure that it gives replaces the card's own."""

    id: Key
    name: Title
    size: Size | None = None
    weight: Tons | None = None
    bpv: Positive | None = None
    armor: Armor | None = None
    movement: Movement | None = None
    survival: Survival | None = None
    transport: Transport | None = None
    weapons: tuple[Weapon, ...] = ()
    """Each replaces the weapon with its id, or is added."""
    without: tuple[Key, ...] = ()
    """The ids of weapons and equipment that this state lacks."""


class Mode(Frozen):
    """A per-vehicle choice that changes figures: a trailer, pontoons, firing position, a version of a gun.

    The card's own figures are those of the first state.
    """

    id: Key
    name: Title
    states: tuple[State, ...] = Field(min_length=2)

    @property
    def is_version(self) -> bool:
        """Whether it only says which counter this is, and so does not change in play: a CMG of 4 or of 6 FP."""
        return self.id in ("version", "bow")

    @model_validator(mode="after")
    def _starts_as_the_card(self) -> Self:
        first = self.states[0]
        if first != State(id=first.id, name=first.name):
            raise ValueError(f'the first state, "{first.id}", is the card itself and cannot change its figures')
        if len({state.id for state in self.states}) < len(self.states):
            raise ValueError("two states have the same id")
        return self


class VehicleType(Frozen):
    """Everything printed about one type of vehicle. A game keeps its own copy of each that it uses."""

    id: CardId
    nation: Key
    users: tuple[Key, ...] = ()
    """On a list that several nations share: those that the listing names for this type."""
    name: Title
    aliases: tuple[Title, ...] = ()
    type: str | None = None
    """The listing's type code: MT, TD, ht, ..."""
    chassis: Key | None = None
    """Which outline draws it. An unknown or missing one falls back to a drawing of its class."""
    service: Period | None = None
    weight: Tons | None = None
    bpv: Positive | None = None
    rarity: tuple[float, ...] = ()
    size: Size
    armor: Armor | None = None
    movement: Movement | None = None
    survival: Survival | None = None
    manned: bool = True
    radio: bool | Period = True
    weapons: tuple[Weapon, ...] = ()
    dispensers: tuple[Dispenser, ...] = ()
    equipment: tuple[Equipment, ...] = ()
    schuerzen: Period | None = None
    gyro: bool = False
    transport: Transport | None = None
    modes: tuple[Mode, ...] = ()
    note_number: str | None = None
    note_letters: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    traits: Traits | None = None
    """None only on a copy in a format-1 game, which takes the catalogue's."""
    footnotes: tuple[Footnote, ...] = ()
    loan: Loan | None = None
    uncertain: tuple[str, ...] = ()
    """Figures that the sources leave open, and what the card assumes."""
    doubts: tuple[Doubt, ...] = ()
    vasl_templates_id: str | None = None
    vasl_gpids: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _tracks_have_names_of_their_own(self) -> Self:
        own = [weapon.id for weapon in self.weapons]
        added = {weapon.id for weapon in self.every_weapon()} - set(own)
        names = [*own, *added, *(item.id for item in self.equipment), *(mode.id for mode in self.modes)]
        for name in names:
            if names.count(name) > 1 or name in STANDARD_TRACKS:
                raise ValueError(f'two tracks would be called "{name}"')
        return self

    def __hash__(self) -> int:
        """Cards are the keys of many caches, and hashing every field would cost more than those save."""
        return hash(self.id)

    @property
    def is_own(self) -> bool:
        """Whether a player made it. No list of the catalogue is called "own"."""
        return self.id.startswith("own/")

    @property
    def title(self) -> str:
        """The name, with the type code where its id needs one to tell it from a namesake: "M3 MT"."""
        code = (self.type or "").lower()
        namesake = code and self.id.endswith(f"-{code}") and not self.name.lower().endswith(code)
        return f"{self.name} {self.type}" if namesake else self.name

    def every_weapon(self) -> Iterator[Weapon]:
        """The weapons of the card, then those of each of its states."""
        yield from self.weapons
        for mode in self.modes:
            for state in mode.states:
                yield from state.weapons

    def settings(self) -> list[tuple[State, ...]]:
        """The card as it is, then each state by itself: between them they have every track."""
        return [(), *((state,) for mode in self.modes for state in mode.states)]

    def in_states(self, states: Iterable[State]) -> Self:
        card = self
        for state in states:
            card = card.in_state(state)
        return card

    def in_state(self, state: State) -> Self:
        """This card with the figures of one state in place of its own."""
        figures = ("size", "weight", "bpv", "armor", "movement", "survival", "transport")
        update = {name: value for name in figures if (value := getattr(state, name)) is not None}
        weapons = {weapon.id: weapon for weapon in (*self.weapons, *state.weapons)}
        update["weapons"] = tuple(weapon for weapon in weapons.values() if weapon.id not in state.without)
        update["equipment"] = tuple(item for item in self.equipment if item.id not in state.without)
        return self.model_copy(update=update)
