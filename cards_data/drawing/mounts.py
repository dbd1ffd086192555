"""Turrets, casemates and open mounts, with the card's weapon in them."""

from cards_data.armament import Weapon
from cards_data.drawing import weapons
from cards_data.drawing.parts import hatch, sloped, sunken
from cards_data.drawing.plan import Mount, Pedestal, Turret
from cards_data.drawing.shapes import Shape, bounds, disc, inset, outline, placed, rounded

_WALL = 0.05


def draw_mount(mount: Mount, weapon: Weapon | None, open_top: bool) -> list[Shape]:
    if isinstance(mount, Pedestal):
        return placed(_pedestal(mount, weapon), mount.x, mount.y, mount.angle) if weapon else []
    walls = sloped(outline(mount.outline), mount.slopes, mount.r)
    extent, roof = bounds(walls[:1]), walls[-1]
    if open_top:
        top = sunken(inset(roof, 0 if mount.backless else _WALL, _WALL, _WALL, _WALL))
        walls[0] = Shape(walls[0].points)
    else:
        top = (mount.roof or hatch(*bounds([roof]).centre, min(0.28, bounds([roof]).height * 0.34)))()
    gun: list[Shape] = []
    if weapon:
        x, y = mount.root or (extent.right, 0)
        barrel = weapons.barrel_for(weapon, mount.guns)
        shield = rounded(outline(mount.mantlet), 0.1) if mount.mantlet else weapons.mantlet(weapon, barrel)
        breech = weapons.breeches(weapon, barrel, (x - extent.left) * 0.75) if open_top else []
        gun = placed([*breech, *weapons.barrels(weapon, barrel), shield], x, y)

    def stood(shapes: list[Shape], dx: float = 0, dy: float = 0) -> list[Shape]:
        return placed(shapes, mount.x + dx, mount.y + dy, mount.angle)

    # A shadow lifts a turret off the deck, and tells it from a casemate at a glance.
    shadow = [Shape(walls[0].points, "dark", fine=True)] if isinstance(mount, Turret) else []
    return [*stood(mount.under()), *stood(shadow, 0.035, 0.075), *stood([*walls, *top, *gun, *mount.over()])]


def _pedestal(mount: Pedestal, weapon: Weapon) -> list[Shape]:
    if weapon.kind == "mortar":
        return [*mount.under(), *weapons.mortar(weapon), *mount.over()]
    shield = [outline(mount.outline)] if mount.outline else []
    x, y = mount.root or (bounds(shield).right if shield else 0.3, 0)
    barrel = weapons.barrel_for(weapon, mount.guns)
    gun = placed([*weapons.breeches(weapon, barrel, 2.4), *weapons.barrels(weapon, barrel)], x, y)
    return [
        disc(0, 0, 0.2 if barrel.tail else 0.2 + weapons.bore(weapon) * 2),
        *mount.under(),
        *gun,
        *shield,
        *mount.over(),
    ]
