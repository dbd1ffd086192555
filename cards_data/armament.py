"""The part of the schema that shoots: weapons, their ammunition, and smoke dispensers."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from cards_data.base import Frozen
from cards_data.dates import Period

Key = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]*$", max_length=60)]
Roll = Annotated[int, Field(ge=1, le=13)]
Positive = Annotated[int, Field(ge=1, le=999)]

AmmoCode = Literal["AP", "HE", "A", "D", "H", "C", "s", "WP", "IR"]
DispenserCode = Literal["sD", "sM", "sN", "sP"]
TurretType = Literal["T", "ST", "RST", "1MT", "NT"]
Mount = Literal["turret", "bow", "coaxial", "aa", "rear", "turret-rear", "side", "carried"]
WeaponKind = Literal["gun", "mortar", "mg", "flamethrower", "atr", "piat", "bazooka", "psk", "demolition"]


class Number(Period):
    """A Depletion or Usage Number and when it holds. No number means an unlimited supply."""

    number: Roll | None = None


class Ammo(Frozen):
    """A kind of round that only some guns have, or that can run out."""

    code: AmmoCode
    numbers: tuple[Number, ...] = Field(min_length=1)
    max_range: Positive | None = None


class Dispenser(Frozen):
    """A smoke device. Its number is a usage roll: it does not deplete, and elite status leaves it alone."""

    code: DispenserCode
    numbers: tuple[Number, ...] = Field(min_length=1)
    single_use: bool = False


class Breakdown(Period):
    """A B# (malfunction), an X# (disable) or a circled B# (low-ammo), and when it holds."""

    number: Roll
    effect: Literal["malfunction", "disable", "low-ammo"] = "malfunction"
    red: bool = False


class Weapon(Frozen):
    """One weapon, which is one track. A pair of guns is two weapons; an MG that is the MA is one."""

    id: Key
    """The track's name: ma, sa, bmg, cmg, aamg, rmg, with a 2 for the second of a pair."""
    kind: WeaponKind
    mount: Mount
    turret: TurretType | None = None
    caliber: Annotated[float, Field(gt=0, le=999)] | None = None
    barrel: Literal["short", "L", "LL"] | None = None
    firepower: Positive | None = None
    rof: Annotated[int, Field(ge=1, le=4)] | None = None
    ife: Positive | None = None
    breakdown: tuple[Breakdown, ...] | None = None
    """None is the usual B12. Empty means that the sources give no number."""
    intensive_fire: bool = True
    ap: bool = True
    he: bool = True
    ammo: tuple[Ammo, ...] = ()
    min_range: Positive | None = None
    max_range: Positive | None = None
    long_reach: bool = False
    """A flamethrower whose firepower is underlined."""
    fixed: bool = False
    multiple_hits: bool = False
    optional: bool = False
    letters: tuple[str, ...] = ()
    """The only ID letters that may carry this optional weapon, where a rule names them."""
    period: Period | None = None

    @model_validator(mode="after")
    def _has_its_figure(self) -> Self:
        if self.kind in ("gun", "mortar") and self.caliber is None:
            raise ValueError(f"the {self.kind} {self.id} needs a caliber")
        if self.kind in ("mg", "flamethrower") and self.firepower is None:
            raise ValueError(f"the {self.kind} {self.id} needs a firepower")
        if self.letters and not self.optional:
            raise ValueError(f"{self.id} names ID letters, so it must be optional")
        return self

    @property
    def role(self) -> str:
        """The id without its number: "ma" for both flamethrowers of a pair."""
        return self.id.rstrip("0123456789")


class Equipment(Frozen):
    """A fitting that can be lost but does not shoot: a bridge, a dozer blade, a flail."""

    id: Key
    name: str
    breakdown: Breakdown | None = None
    optional: bool = False
