"""A Gun as Chapter H lists it, for all dates at once. `resolve_gun` picks one date's figures."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from cards_data.armament import Key, Positive, Roll, Weapon
from cards_data.base import Frozen
from cards_data.dates import Period
from cards_data.schema import CardId, Doubt, Footnote, Loan, Note, Size, Title, Traits, VehicleType

GunClass = Literal["AT", "INF", "ART", "AA", "MTR", "RCL"]
Limbering = Literal["limbers", "QSU", "LF", "NM", "RFNM"]
"""A Gun that "limbers" must do so to move, and cannot then fire. The others are as in C10.23-.26."""
Manhandling = Annotated[int, Field(ge=-20, le=20)]


class Limbered(Frozen):
    """What changes when an LF Gun fires limbered (C10.24). None is no change."""

    barrel: Literal["short", "plain", "L"] | None = None
    """It hits as this barrel, and kills as its real one."""
    rof: Annotated[int, Field(ge=0, le=4)] | None = None
    """0 is no ROF."""
    ife: Positive | None = None
    breakdown: Roll | None = None
    turret: Literal["NT"] | None = None
    size: Size | None = None
    direct: bool = False
    """A mortar that fires as an infantry gun while it is limbered."""


class Alternate(Frozen):
    """A second way to fire, with figures of its own: indirect fire, or another barrel."""

    name: Title
    weapon: Weapon


class LaterRange(Period):
    """A greatest range that holds in place of the weapon's own."""

    max_range: Positive


class GunType(Frozen):
    """Everything printed about one type of Gun. A game keeps its own copy of each that it uses."""

    id: CardId
    nation: Key
    users: tuple[Key, ...] = ()
    """On a list that several nations share: those that the listing names for this type."""
    name: Title
    aliases: tuple[Title, ...] = ()
    type: GunClass
    carriage: Key | None = None
    """Which outline draws it. An unknown or missing one falls back to a drawing of its class."""
    service: Period | None = None
    bpv: Positive | None = None
    rarity: tuple[float, ...] = ()
    size: Size
    weapon: Weapon
    """Its id is "ma", and its `turret` is the mount that Case A asks for: NT, T or ST."""
    alternate: Alternate | None = None
    later_range: LaterRange | None = None
    ife_breakdown: Roll | None = None
    heat_breakdown: Roll | None = None
    """These two are the B# for that kind of fire, where it is not the weapon's."""
    area_firepower: Positive | None = None
    """Its FP on the Area Target Type, where that is not half of its HE's."""
    acquires: bool = True
    gunshield: bool = False
    manhandling: Manhandling | None = None
    """The M#. None where it has none, and can never be moved."""
    slow_hook_up: bool = False
    """A circled M#: hooking up and unhooking take two thirds of the vehicle's MP (C10.11)."""
    limbering: Limbering = "limbers"
    limbered: Limbered | None = None
    towing: bool | Period = True
    """Whether, or when, a vehicle can move it."""
    rides_inside: bool = False
    """A mortar that is carried in the vehicle, and not behind it (C10.1)."""
    portee: Period | None = None
    """When it may be carried en portee (C10.5). A note names the vehicle."""
    dismantled: Positive | None = None
    """Its PP when dismantled, if it can be (C9.2)."""
    horse_drawn: bool = False
    pack: bool = False
    """Whether animals can carry it."""
    note_number: str | None = None
    note_letters: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    traits: Traits = Field(default_factory=Traits)
    """Of these a Gun has `repair`, `to_hit`, the Basic TKs and `kill_rolls`."""
    footnotes: tuple[Footnote, ...] = ()
    loan: Loan | None = None
    uncertain: tuple[str, ...] = ()
    """Figures that the sources leave open, and what the card assumes."""
    doubts: tuple[Doubt, ...] = ()
    vasl_templates_id: str | None = None
    vasl_gpids: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _can_be_fired(self) -> Self:
        for weapon in (self.weapon, *([self.alternate.weapon] if self.alternate else [])):
            if weapon.id != "ma" or weapon.kind not in ("gun", "mortar"):
                raise ValueError('a Gun\'s weapon is a gun or a mortar with the id "ma"')
            if weapon.turret not in ("NT", "T", "ST"):
                raise ValueError("a Gun's mount is NT, T or ST")
        if self.limbered and self.limbering != "LF":
            raise ValueError("only an LF Gun has figures for limbered fire")
        return self

    def __hash__(self) -> int:
        """Cards are the keys of many caches, and hashing every field would cost more than those save."""
        return hash(self.id)

    @property
    def is_own(self) -> bool:
        """Whether a player made it."""
        return self.id.startswith("own/")

    @property
    def title(self) -> str:
        """Its name. No nation has two Guns of one name."""
        return self.name

    @property
    def weapons(self) -> tuple[Weapon]:
        return (self.weapon,)


CardType: TypeAlias = VehicleType | GunType
"""A type of either kind."""
