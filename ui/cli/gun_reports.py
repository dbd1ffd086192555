"""A Gun's card as text and as JSON."""

from collections.abc import Iterator
from typing import Any

from cards_data import wording
from cards_data.base import dotted
from cards_data.notes import OwnNotes
from cards_data.ordnance.resolve import ResolvedGun
from tracker.asl.views.card_type import type_view
from tracker.asl.views.force_summary import scenario_line
from ui.cli.reports import supply_numbers


def gun_data(today: ResolvedGun) -> dict[str, Any]:
    """What `cards --guns --json` prints for each Gun."""
    card, weapon = today.card, today.main.weapon
    return {
        "id": card.id,
        "nation": card.nation,
        "name": card.name,
        "vasl_templates_id": card.vasl_templates_id,
        "type": card.type,
        "ma": wording.weapon_label(weapon),
        "rof": weapon.rof,
        "ife": weapon.ife,
        "mount": weapon.turret,
        "range": [weapon.min_range or 0, weapon.max_range],
        "manhandling": card.manhandling,
        "limbering": card.limbering,
        "size": card.size,
        "gunshield": card.gunshield,
        "depletion": supply_numbers(today.ammo),
    }


def gun_text(today: ResolvedGun, own_notes: OwnNotes) -> Iterator[str]:
    """The full listing and the notes, laid out as a vehicle's are."""
    view = type_view(today.card, today.when, own_notes)
    yield f"{today.card.name} ({today.card.id})"
    yield dotted(view.subtitle, view.warning)
    yield ""
    if today.when.date and today.ammo:
        yield f"{scenario_line(today.when):24}{' '.join(supply.label for supply in today.ammo)}"
    yield from (f"{line.caption:23} {line.value}" for line in view.listing)
    yield ""
    yield from view.notes
