"""What a Gun is: towed ordnance with an infantry crew (C2.1). Light mortars and other support weapons are not here.

    from cards_data.ordnance.catalogue import all_guns, gun_with_id
    from cards_data.ordnance.firing import firing_figures
    from cards_data.ordnance.resolve import resolve_gun
    from cards_data.ordnance.search import find_gun, find_type

    card = find_gun("PaK 40")                    # A GunType. `find_type` tries the vehicles first.
    today = resolve_gun(card, When("1943-07"))   # Or limbered=True, alternate=True.
    today.main                                   # An Armament, as a vehicle's MA: .weapon, .breakdown, .ammo
    today.size, today.manhandling, today.can_fire
    gun = firing_figures(today)                  # The `Gun` that `guns_of` gives for a vehicle's weapon.

A `GunType` (schema.py) is no `VehicleType`, but what the two have in common has the same name: `id`, `nation`, `name`,
`title`, `size`, `service`, `notes`, `traits`. No Gun has the id of a vehicle. Its weapon is the track "ma".
This module imports nothing, so that a game with no Guns reads none of it.
"""
