"""The small print beside a vehicle's counter."""

from dataclasses import replace

from cards_data import listing, wording
from cards_data.base import dotted, signed
from tracker.asl.gunnery.acquisition import acquired_level
from tracker.asl.ift.records import INFANTRY
from tracker.asl.model import pieces
from tracker.asl.model.acquisition import ACQUIRED
from tracker.asl.model.breakdown import limits_of, standing_cuts
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.rules.points import victory_points
from tracker.core.state import Sight


def lesser_figures(vehicle: Vehicle) -> str:
    """Such as "MG 3/5 · CS 6 · size 0 · 7 VP". An optional MG counts once it is fitted."""
    card = vehicle.today.card
    facts = []
    fitted = tuple(arm for arm in vehicle.today.armament if vehicle.state(arm.weapon.id) not in ("", "absent"))
    if machine_guns := listing.machine_gun_figure(replace(vehicle.today, armament=fitted)):
        facts.append(f"MG {machine_guns.value.replace(' / ', '/')}")
    if card.survival:
        facts.append(wording.survival_label(card.survival))
    return dotted(*facts, f"size {signed(card.size)}", f"{victory_points(vehicle)} VP")


def acquired_by(sight: Sight, vehicle: Piece, weapon: str) -> tuple[str, str, int] | None:
    """The id and name of what a gun has acquired, and the level: infantry, or a piece that is known to be in play."""
    held = vehicle.parts.get(ACQUIRED + weapon)
    if not held or not (level := acquired_level(vehicle, weapon, held.target)):
        return None
    if held.target == INFANTRY:
        return INFANTRY, "infantry", level
    target = pieces.piece(sight, held.target) if pieces.is_known(sight, held.target) else None
    return (target.id, target.name, level) if target and target.in_play and not target.hidden else None


def standing(sight: Sight, vehicle: Piece) -> str:
    """What holds for it just now, and is not on its counter: acquisition, a lowered B#, or that it is hidden."""
    facts = []
    for weapon in vehicle.today.card.weapons:
        if found := acquired_by(sight, vehicle, weapon.id):
            _, name, level = found
            gun = "acquired" if weapon.id == "ma" else wording.weapon_title(weapon)
            facts.append(f"{gun} {signed(-level)} on {name}")
    if standing_cuts(vehicle, vehicle.state("captured")) and (limits := limits_of(vehicle, "ma")):
        facts.append(f"now {limits.label}")
    if vehicle.hidden:
        facts.append("hidden")
    return dotted(*facts)
