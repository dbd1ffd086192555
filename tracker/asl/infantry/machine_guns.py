"""Which of a vehicle's MGs count in close combat (A11.51, A11.62)."""

from cards_data.armament import Weapon
from cards_data.resolve import Armament
from cards_data.schema import VehicleType
from tracker.asl.dice import events
from tracker.asl.dice.ruling import Ruling

_REMOTE = ("german/stug-iiig-l", "german/stuh-42-l", "german/jgdpz-38-t", "german/jgdpz-38-t-fl")
AAMG_ONLY_WHILE_BU = frozenset({*_REMOTE, "axis-minor/jgdpz-38-t"})
AAMG_ALSO_WHILE_BU = frozenset({"russian/lee-a", "american/m3-mt", "british/lee-a"})
CMG_IN_THE_HULL_ARC = frozenset(
    {
        "german/stug-iiig-l",
        "german/stuh-42-l",
        "german/spw-250-smg",
        "german/spw-250-8",
        "german/spw-251-smg",
        "german/spw-251-9",
        "german/psw-234-3",
        "axis-minor/spw-251-9-g",
    }
)
"""The types whose vehicle notes say so."""


def _is_among(card: VehicleType, ids: frozenset[str]) -> bool:
    return card.id in ids or (card.loan is not None and card.loan.card in ids)


def is_machine_gun(weapon: Weapon) -> bool:
    """A turreted MA of 15mm or less counts as one."""
    light = weapon.kind == "gun" and weapon.role == "ma" and weapon.mount == "turret" and (weapon.caliber or 0) <= 15
    return weapon.kind == "mg" or light


def manned_machine_guns(r: Ruling, exposed: bool) -> list[Armament]:
    """Those that work and that the crew can reach. `exposed` is whether it is CE."""
    if events.helpless(r):
        return []
    arms = (arm for arm in r.vehicle.today.armament if is_machine_gun(arm.weapon))
    return [arm for arm in arms if _is_manned(r, arm.weapon, exposed) and r.state(arm.weapon.id) == "ok"]


def _is_manned(r: Ruling, weapon: Weapon, exposed: bool) -> bool:
    card = r.vehicle.card
    if weapon.mount == "aa" and _is_among(card, AAMG_ONLY_WHILE_BU):
        return not exposed
    if weapon.mount == "aa":
        return exposed or _is_among(card, AAMG_ALSO_WHILE_BU)
    return exposed or r.vehicle.closed_top or weapon.mount == "bow"  # D5.3


def reaches_infantry(card: VehicleType, weapon: Weapon) -> bool:
    """Whether it can attack in close combat. No bow MG can, nor a CMG that is fixed to the hull's arc."""
    if not is_machine_gun(weapon) or weapon.mount in ("bow", "side"):
        return False
    return weapon.mount != "coaxial" or not _is_among(card, CMG_IN_THE_HULL_ARC)
