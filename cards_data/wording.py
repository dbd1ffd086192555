"""How a card's figures are written. Screen, paper and command line all take their words from here."""

from cards_data.armament import Breakdown, Number, Weapon
from cards_data.dates import Period, When
from cards_data.resolve import Armament
from cards_data.schema import Facings, Movement, Survival, Transport

SUPPLY_NAMES = {
    "AP": "AP",
    "HE": "HE",
    "A": "APCR",
    "D": "APDS",
    "H": "HEAT",
    "C": "Canister",
    "s": "Smoke",
    "WP": "WP",
    "IR": "IR",
    "sD": "Smoke dischargers",
    "sM": "Smoke mortar",
    "sN": "Close defense launcher",
    "sP": "Smoke pots",
}
TURRET_NAMES = {
    "T": "fast turret",
    "ST": "slow turret",
    "RST": "restricted slow turret",
    "1MT": "one-man turret",
    "NT": "non-turreted",
}
_MG_NAMES = {"bow": "BMG", "coaxial": "CMG", "aa": "AAMG", "rear": "RMG", "turret-rear": "RMG", "side": "Side MG"}
_FLAME_MOUNTS = {"turret": "T", "bow": "B", "side": "S", "rear": "R"}
_OTHER_KINDS = {"atr": "ATR", "piat": "PIAT", "bazooka": "BAZ", "psk": "PSK", "demolition": "DC"}


def weapon_label(weapon: Weapon) -> str:
    """What the counter calls it: "75L", "81*", "TF30", "CMG", "ATR"."""
    if weapon.kind == "mg":
        return _MG_NAMES.get(weapon.mount, "MG")
    if weapon.kind == "flamethrower":
        return f"{_FLAME_MOUNTS.get(weapon.mount, '')}F{weapon.firepower}"
    if weapon.kind in _OTHER_KINDS:
        return _OTHER_KINDS[weapon.kind]
    return f"{weapon.caliber:g}{'*' if weapon.barrel == 'short' else weapon.barrel or ''}"


def weapon_title(weapon: Weapon) -> str:
    """What the weapon's track is called: "MA", "CMG 2"."""
    role = "Side MG" if weapon.role == "side" else weapon.role.upper()
    return f"{role} {weapon.id.removeprefix(weapon.role)}".strip()


def weapon_figure(weapon: Weapon) -> str:
    """What its box shows while it works: "75L"; an MG's firepower; both for an MG that is the MA."""
    if weapon.kind != "mg":
        return weapon_label(weapon)
    return f"{weapon_label(weapon)} {weapon.firepower}" if weapon.role == "ma" else str(weapon.firepower)


def breakdown_label(breakdown: Breakdown) -> str:
    """Such as "B11", "X10" or "circled B11"."""
    label = f"{'X' if breakdown.effect == 'disable' else 'B'}{breakdown.number}"
    return f"circled {label}" if breakdown.effect == "low-ammo" else label


def with_period(text: str, period: str) -> str:
    """The text with the period in brackets, if there is one."""
    return f"{text} ({period})" if period else text


def weapon_facts(arm: Armament, rof: str = "") -> list[str]:
    """The figures that a player needs when he fires it: ROF, IFE, breakdown, what it cannot do.

    `rof` is written in place of the weapon's own, such as "1 or 2" for a type that comes in two versions.
    """
    weapon = arm.weapon
    stocked = {supply.code for supply in arm.ammo}
    several = len(arm.breakdown) > 1
    facts = [
        f"{weapon.caliber:g}mm" if weapon.kind == "mg" and weapon.caliber else "",
        f"ROF {rof or weapon.rof}" if weapon.rof else "",
        f"IFE {weapon.ife}" if weapon.ife else "",
        *(with_period(breakdown_label(entry), entry.words if several else "") for entry in arm.breakdown),
        mount(weapon),
        "fires to the rear" if weapon.mount == "rear" and weapon.kind != "mg" else "",
        "" if weapon.intensive_fire else "no IF",
        "" if weapon.ap or "AP" in stocked else "no AP",
        "" if weapon.he or "HE" in stocked else "no HE",
        range_label(weapon),
    ]
    return [fact for fact in facts if fact]


def mount(weapon: Weapon) -> str:
    """How it turns: "fast turret". The KV-2 has a turret, but turns it at the cost of having none."""
    if weapon.turret == "NT" and weapon.mount == "turret":
        return "Case A as NT"
    return TURRET_NAMES[weapon.turret] if weapon.turret else ""


def range_label(weapon: Weapon) -> str:
    """Such as "range 2–60". Empty if none is listed."""
    if not weapon.max_range:
        return ""
    return f"range {weapon.min_range}–{weapon.max_range}" if weapon.min_range else f"range {weapon.max_range}"


def numbers_by_date(code: str, numbers: tuple[Number, ...], bonus: int = 0) -> str:
    """Every year of a supply: "A6 (1942), A5 (1943)"."""
    return ", ".join(
        with_period("unlimited" if entry.number is None else f"{code}{entry.number + bonus}", entry.words)
        for entry in numbers
    )


def armor_label(facings: Facings) -> tuple[str, str]:
    """The factors and what they stand for: ("6 / 3", "front / side, rear")."""
    if not facings.factors:
        return "–", "unarmored"
    front, side, rear = ("–" if f is None else str(f) for f in (facings.front, facings.side, facings.rear))
    if side == rear:
        return f"{front} / {side}", "front only" if facings.side is None else "front / side, rear"
    return f"{front} / {side} / {rear}", "rear unarmored" if facings.rear is None else "front / side / rear"


def movement_facts(movement: Movement) -> list[str]:
    """What goes with the MP: type of movement, red MP, ground pressure and MP in water."""
    facts = [
        movement.type.replace("armored-car", "armored car"),
        "red MP" if movement.unreliable else "",
        f"{movement.ground_pressure} GP" if movement.ground_pressure != "normal" else "",
        f"{movement.water_mp} MP in water" if movement.water_mp else "",
    ]
    return [fact for fact in facts if fact]


def survival_label(survival: Survival) -> str:
    """Such as "CS 5", "cs 4" or "red CS 5"."""
    label = f"{'CS' if survival.crew else 'cs'} {survival.number}"
    if survival.burns_easily:
        label = f"red {label}"
    return f"{label}, trailer cs {survival.trailer}" if survival.trailer else label


def transport_facts(transport: Transport, when: When) -> list[str]:
    """Passenger capacity, towing and manhandling. With a date, towing is given only if it applies then."""
    period = transport.towing_period.words if transport.towing_period and not when.date else ""
    tows = transport.towing is not None and (not when.date or (transport.towing_period or Period()).covers(when))
    facts = [
        f"{transport.passengers}PP" if transport.passengers else "",
        f"{transport.passengers_if_armed}PP if armed" if transport.passengers_if_armed else "",
        f"{transport.trailer_passengers}PP in the trailer" if transport.trailer_passengers else "",
        with_period(f"T{transport.towing}".replace("-", "−"), period) if tows else "",
        f"M{transport.manhandling}" if transport.manhandling else "",
    ]
    return [fact for fact in facts if fact]
