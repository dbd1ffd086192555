"""The small print beside a vehicle's counter."""

from cards_data import listing, wording
from cards_data.base import dotted, signed
from tracker.asl.model.breakdown import limits_of, standing_cuts
from tracker.asl.model.force import Vehicle
from tracker.asl.rules.points import victory_points
from tracker.core.state import Sight


def lesser_figures(vehicle: Vehicle) -> str:
    """Such as "MG 3/5 · CS 6 · size 0 · 7 VP"."""
    card = vehicle.today.card
    facts = []
    if machine_guns := listing.machine_gun_figure(vehicle.today):
        facts.append(f"MG {machine_guns.value.replace(' / ', '/')}")
    if card.survival:
        facts.append(wording.survival_label(card.survival))
    return dotted(*facts, f"size {signed(card.size)}", f"{victory_points(vehicle)} VP")


def standing(sight: Sight, vehicle: Vehicle) -> str:
    """What holds for this vehicle just now, and is not on its counter: a lowered B#, or that it is hidden."""
    facts = []
    if standing_cuts(vehicle, vehicle.state("captured")) and (limits := limits_of(vehicle, "ma")):
        facts.append(f"now {limits.label}")
    if vehicle.hidden:
        facts.append("hidden")
    return dotted(*facts)
