"""Victory points (A26.2)."""

from math import ceil

from tracker.asl.force import Vehicle

_LEADER_POINTS = {"8-1": 2, "9-1": 2, "9-2": 3, "10-2": 3}


def victory_points(vehicle: Vehicle) -> int:
    """What the vehicle is worth as it stands, with the crew and Armor Leader that the viewer knows are aboard."""
    card, status = vehicle.card.in_states(vehicle.states), vehicle.status
    points = 1 + (status.get("ma") == "ok")
    if card.armor and card.armor.strongest is not None:
        points += max(1, ceil(card.armor.strongest / 5))
    # An unarmed vehicle has only a driver, who is no crew (D5.1), unless it has a CS number as a bridgelayer does.
    armed = any(status.get(weapon.id, "absent") != "absent" for weapon in card.weapons)
    crewed_anyway = not card.weapons and card.survival is not None and card.survival.crew
    if (armed or crewed_anyway) and status.get("abandoned") == "no":
        points += 2 + _LEADER_POINTS.get(status.get("leader", ""), 0)
    return points
