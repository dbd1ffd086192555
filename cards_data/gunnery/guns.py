"""A weapon's own To Hit and To Kill figures, before any DRM."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from cards_data import wording
from cards_data.armament import Weapon
from cards_data.catalogue import traits_of
from cards_data.frozen import frozen
from cards_data.gunnery import tables
from cards_data.gunnery.colors import Coloring, coloring
from cards_data.gunnery.tables import RANGES, ByRange, Color, Target, up_to
from cards_data.resolve import Armament, Resolved, Supply
from cards_data.schema import Traits

if TYPE_CHECKING:
    from cards_data.ordnance.schema import CardType

Effect = Literal["ap", "heat", "he", "mg", "flame"]
"""A column of the To Kill results (C7.7)."""
SEE_NOTE = "see vehicle note"
_CARRIED = {"piat": ("PIAT",), "psk": ("PSK",), "bazooka": ("BAZ 43", "BAZ 44, 45", "BAZ 50")}
_ROCKET, _PETARD, _CENTURION = "380*", "200", "83LL"
_ATR_RANGE = 12
_MG_CALIBERS = ("7.62", "12.7")
CAPTURED = Coloring(("red",), "Captured: red numbers, and Case H (A21.2).")


@frozen
class Round:
    name: str
    effect: Effect
    basic: int | None
    """None where no source gives it."""
    unarmored: int | None = None
    """The Final TK against an unarmored target. None where that is attacked on the IFT."""
    firepower: int | None = None
    change: ByRange = tables.NO_CHANGE
    aim: ByRange = tables.NO_CHANGE
    """What it adds to the gun's To Hit number."""
    own_to_hit: ByRange | None = None
    supply: Supply | None = None
    near_miss: "Round | None" = None
    """What a hit amounts to on a further dr of 3 or more."""

    @property
    def aims_apart(self) -> bool:
        """Whether its To Hit numbers differ from the gun's."""
        return self.aim != tables.NO_CHANGE or self.own_to_hit is not None

    @property
    def outcomes(self) -> tuple["Round", ...]:
        return (self, self.near_miss) if self.near_miss else (self,)

    def to_kill(self, hexes: int) -> int | None:
        change = self.change[hexes]
        return None if self.basic is None or change is None else self.basic + change


@frozen
class Gun:
    arm: Armament
    coloring: Coloring
    rounds: tuple[Round, ...]
    targets: tuple[Target, ...]
    """With none it has no To Hit numbers."""
    reach: range = RANGES
    critical_hits: bool = True
    multiple_hits: bool = False
    kill_rolls: tuple[int, ...] = (0,)
    """For each To Kill roll of a hit, what it adds to the Basic TK."""
    remarks: tuple[str, ...] = ()
    aims_as: str | None = None
    """The barrel that it hits as, where that is not its own: a limbered Gun's (C10.24)."""
    area_firepower: int | None = None
    """Its HE's FP on the Area row, where that is not half."""
    towed: bool = False
    """Whether it is a Gun's, and not a vehicle's."""
    use: str = ""
    """Tells a Gun's further tables from its first: "limbered"."""

    @property
    def weapon(self) -> Weapon:
        return self.arm.weapon

    @property
    def title(self) -> str:
        """Such as "MA 75L". A Gun's is "75L"."""
        name = wording.weapon_label(self.weapon)
        if not self.towed:
            name = " ".join(dict.fromkeys([wording.weapon_title(self.weapon), name]))
        return f"{name}, {self.use}" if self.use else name

    @property
    def has_point_blank(self) -> bool:
        return wording.weapon_label(self.weapon) != _PETARD

    def to_hit(self, target: Target, color: Color, shell: Round | None = None) -> ByRange:
        """The Modified TH (C4)."""
        weapon = self.weapon
        own = tables.PETARD if not self.has_point_blank else shell and shell.own_to_hit
        rows = [own or tables.TO_HIT[target, color]]
        if not own:
            rows += [row for most, row in tables.SMALL_CALIBER.items() if (weapon.caliber or 0) <= most]
            barrel = self.aims_as or weapon.barrel or ""
            rows += [tables.BARREL.get(barrel, tables.NO_CHANGE), shell.aim if shell else tables.NO_CHANGE]
        reach = self.reach if target in self.targets else ()
        return tuple(
            sum(filter(None, column)) if hexes in reach and None not in column else None
            for hexes, column in enumerate(zip(*rows, strict=True))
        )

    @property
    def smoke_to_hit(self) -> ByRange:
        return self.to_hit("area", "black", Round("Smoke", "he", None, aim=tables.SMOKE))

    def to_kill(self, shell: Round) -> ByRange:
        """The Basic TK with its change for range."""
        return tuple(shell.to_kill(hexes) if hexes in self.reach else None for hexes in RANGES)


@lru_cache(maxsize=256)
def guns_of(today: Resolved, user: str | None = None, captured: bool = False) -> tuple[Gun, ...]:
    """Every weapon that can attack a vehicle: an MG only if it is the MA (A9.61)."""
    arms = (arm for arm in today.armament if arm.weapon.kind != "mg" or arm.weapon.role == "ma")
    guns = [weapon_figures(today.card, arm, coloring(today.card, today.when, user)) for arm in arms]
    return tuple(replace(gun, coloring=CAPTURED) if captured else gun for gun in guns)


def origin_of(card: "CardType") -> str:
    """Whose special entries its guns take."""
    nation = card.loan.nation if card.loan else card.nation
    if card.name.startswith("Grant"):
        return "Grant"
    if "(a)" in card.name or nation in ("american", "un"):
        return "American"
    return "Russian" if "(r)" in card.name or nation == "north-korean" else nation.title()


def weapon_figures(card: "CardType", arm: Armament, colors: Coloring) -> Gun:
    """The figures of one weapon of a vehicle or Gun. `colors` holds unless it is an MG or an ATR."""
    weapon, origin, black = arm.weapon, origin_of(card), Coloring(("black",))
    traits, label = traits_of(card) if weapon.id == "ma" else Traits(), wording.weapon_label(weapon)
    if weapon.kind == "flamethrower":
        return _flamethrower(arm)
    if weapon.kind == "demolition":
        return Gun(arm, black, (Round("DC", "he", None),), ())
    if weapon.kind in _CARRIED:
        names = _CARRIED[weapon.kind][: None if card.nation in ("un", "commonwealth") else 2]
        return Gun(arm, black, tuple(map(infantry_heat, names)), (), remarks=("Its To Hit table is on its counter.",))
    atr, machine_gun = weapon.kind == "atr" or traits.atr, weapon.kind == "mg" or label in _MG_CALIBERS
    if weapon.kind == "mg":
        usual = tables.MG_RANGE.get(weapon.mount)
    elif atr:
        usual = _ATR_RANGE
    else:
        usual = None
    farthest = traits.ma_range or weapon.max_range or usual or RANGES[-1]
    rounds = tuple(_rounds(arm, origin, traits))
    explodes = weapon.kind == "mortar" or any(each.name == "HE" for each in rounds) or smoke_of(arm)
    targets: list[Target] = ["vehicle"] if rounds and weapon.kind != "mortar" else []
    targets += ["infantry"] if targets and not atr and (weapon.caliber or 0) >= 20 else []
    targets += ["area"] if explodes and label not in (_ROCKET, _PETARD) else []
    second = (traits.second_ap - (rounds[0].basic or 0),) if traits.second_ap and rounds else (0,)
    small = weapon.kind == "gun" and not atr and 15 <= (weapon.caliber or 0) <= 40
    gun = Gun(
        arm,
        black if atr or machine_gun else colors,
        rounds,
        tuple(targets),
        RANGES[weapon.min_range or 0 : farthest + 1],
        critical_hits=not machine_gun,
        multiple_hits=(small or weapon.multiple_hits) and traits.kill_rolls == 1,
        kill_rolls=(0, *second * (traits.kill_rolls - 1)),
    )
    return replace(gun, remarks=tuple(_remarks(gun, card, traits)))


def smoke_of(arm: Armament) -> list[Supply]:
    """Its Smoke and WP supplies."""
    return [supply for supply in arm.ammo if supply.code in ("s", "WP")]


def infantry_heat(name: str) -> Round:
    return Round(name, "heat", tables.INFANTRY_HEAT[name], tables.HEAT_UNARMORED)


def flame(normal_range: int) -> Round:
    """Its long range is one hex more (A22.32)."""
    halved = -tables.FLAMETHROWER // 2
    beyond = {normal_range + 1: halved}
    change = tuple(0 if hexes <= normal_range else beyond.get(hexes) for hexes in RANGES)
    return Round("Flame", "flame", tables.FLAMETHROWER, change=change)


def _flamethrower(arm: Armament) -> Gun:
    normal = 1 + arm.weapon.long_reach
    remarks = (
        "No To Hit roll, no AF and no Critical Hit. Add 1 against a CE crew, 2 if open-topped and 1 from the rear.",
        f"Range {normal + 1} is its long range, which halves the Basic TK and the firepower (A22.32).",
    )
    shell = replace(flame(normal), firepower=arm.weapon.firepower)
    return Gun(arm, Coloring(("black",)), (shell,), (), RANGES[: normal + 2], critical_hits=False, remarks=remarks)


def solid_shot(name: str, label: str, caliber: float, origin: str = "", basic: int | None = None) -> Round:
    """AP, APCR or APDS. A special entry wins over the general one."""
    table, light = tables.BASIC[name], label in ("MG", *_MG_CALIBERS, "15")
    if name == "AP":
        aim = tables.NO_CHANGE
    elif label == _CENTURION:
        aim = tables.CENTURION_APDS
    else:
        aim = tables.SUBCALIBER
    firepower = 2 if name == "AP" and caliber >= 37 else 1
    return Round(
        name,
        "mg" if light else "ap",
        basic or table.get(f"{label} {origin}") or table.get(label),
        unarmored=None if light else up_to(caliber, tables.SHOT_UNARMORED),
        firepower=None if light else firepower,
        change=up_to(caliber, tables.RANGE_CHANGE[name]) or tables.NO_CHANGE,
        aim=aim,
    )


def heat(caliber: float, basic: int | None = None) -> Round:
    """A gun's HEAT round. `basic` replaces the table's Basic TK."""
    weaker = [column for column in tables.FIREPOWER.values() if column < (up_to(caliber, tables.FIREPOWER) or 0)]
    basic = basic or tables.BASIC["HEAT"].get(f"{caliber:g}")
    return Round("HEAT", "heat", basic, tables.HEAT_UNARMORED, max(weaker, default=None))


def high_explosive(caliber: float) -> Round:
    """The HE round of a gun of this caliber."""
    figures = (up_to(caliber, table) for table in (tables.HE_ARMORED, tables.HE_UNARMORED, tables.FIREPOWER))
    basic, unarmored, firepower = figures
    return Round("HE", "he", basic, unarmored, firepower)


def _rounds(arm: Armament, origin: str, traits: Traits) -> Iterator[Round]:
    weapon, stock = arm.weapon, {wording.SUPPLY_NAMES[supply.code]: supply for supply in arm.ammo}
    caliber, label = weapon.caliber or 0, wording.weapon_label(weapon)
    if weapon.kind == "mg":
        label = f"{caliber:g}" if caliber else "MG"
    for name, basic in (("AP", traits.ap), ("APCR", traits.apcr), ("APDS", traits.apds)):
        if name in stock or (name == "AP" and weapon.ap):
            yield replace(solid_shot(name, label, caliber, origin, basic), supply=stock.get(name))
    if "HEAT" in stock:
        shell = replace(heat(caliber, traits.heat), supply=stock["HEAT"])
        farthest = next(ammo.max_range for ammo in weapon.ammo if ammo.code == "H")
        if farthest:
            within = tuple(0 if hexes <= farthest else None for hexes in RANGES)
            own = tuple(n if hexes <= farthest else None for hexes, n in enumerate(tables.MUZZLE_BOMB))
            shell = replace(shell, change=within, own_to_hit=own)
        yield shell
    if weapon.kind in ("gun", "mortar") and caliber >= 20 and ("HE" in stock or weapon.he):
        shell = replace(high_explosive(caliber), supply=stock.get("HE"))
        if label == _ROCKET:
            near = Round("Near miss", "he", *tables.ROCKET_NEAR)
            shell = replace(shell, basic=tables.ROCKET_DIRECT[0], unarmored=tables.ROCKET_DIRECT[1], near_miss=near)
        yield replace(shell, basic=None, unarmored=None) if label == _PETARD or weapon.kind == "mortar" else shell


def _remarks(gun: Gun, card: "CardType", traits: Traits) -> Iterator[str]:
    weapon, label, names = gun.weapon, wording.weapon_label(gun.weapon), [each.name for each in gun.rounds]
    assumed = label == "76L" and card.nation in ("north-korean", "british", "un", "commonwealth")
    lee = weapon.role == "sa" and label == "75" and origin_of(card) == "American"
    rolls = len(gun.kill_rolls)
    said = {
        "A mortar has no To Kill number: it attacks vehicles on the IFT (C1.55).": weapon.kind == "mortar",
        "Only within its normal range, and at full firepower (A9.61).": weapon.kind == "mg",
        "No Critical Hits.": not gun.critical_hits,
        "Multiple Hits on doubles (C3.8).": gun.multiple_hits,
        f"{rolls} To Kill rolls a hit. That the best one counts is unconfirmed.": rolls > 1,
        f"The second has a Basic TK of {traits.second_ap}.": traits.second_ap,
        "A dr of 1–2 after a hit makes it direct, and 3–6 a near miss. On the IFT it has −3.": label == _ROCKET,
        "Its To Hit number is 12 less twice the range, with no Case L.": label == _PETARD,
        "APDS takes its note's To Hit change in place of the usual one, which is unconfirmed.": (
            label == _CENTURION and "APDS" in names
        ),
        "HEAT's own To Hit number, 11 less the range, is unconfirmed.": any(each.own_to_hit for each in gun.rounds),
        "Its To Kill numbers are unconfirmed.": (assumed or lee) and not traits.ap,
    }
    return (words for words, applies in said.items() if applies)
