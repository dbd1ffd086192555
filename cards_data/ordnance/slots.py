"""The twelve figures at the head of a Gun's card, in the places that their likes have on a vehicle's.

Its class   ROF         Breakdown     Mount   Range   Limbered
Gunshield   Limbering   Manhandling   Size
"""

from cards_data import counter
from cards_data.base import dotted, signed
from cards_data.ordnance import listing
from cards_data.ordnance.resolve import ResolvedGun
from cards_data.signs import Mark
from cards_data.slots import DASH, Slot, breakdown_slot, lacking_rounds, rof_slot


def gun_slots(today: ResolvedGun) -> tuple[Slot, ...]:
    """A Gun's figures, each in its fixed place on the card."""
    card, arm = today.card, today.main
    mount = arm.weapon.turret or "NT"
    code, _, limbering = listing.LIMBERING[card.limbering].rpartition(": ")
    moving = "slow hook-up" if card.slow_hook_up else "", "horse-drawn" if card.horse_drawn else ""
    return (
        Slot(card.type, (counter.weapon_mark(arm),), dotted(*lacking_rounds(arm))),
        rof_slot(arm),
        breakdown_slot(arm),
        Slot("Mount", (*counter.turret_marks(mount), Mark(mount)), listing.MOUNTS[mount]),
        Slot("Range", (Mark(listing.range_words(arm.weapon)),), "hexes" if arm.weapon.max_range else "not listed"),
        _limbered(today) if card.limbering == "LF" else Slot("Limbered"),
        Slot("Gunshield", (Mark("yes" if card.gunshield else "no"),)),
        Slot("Limbering", (Mark(code),), limbering) if code else Slot("Limbering", DASH, "must limber"),
        Slot("Manhandling", counter.manhandling_marks(today) or DASH, dotted(*moving)),
        Slot("Size", (Mark(signed(today.size)),), listing.SIZES.get(today.size, "")),
        Slot(),
        Slot(),
    )


def _limbered(today: ResolvedGun) -> Slot:
    barrel, facts = listing.limbered_fire(today)
    return Slot("Limbered", (Mark(barrel),), facts)
