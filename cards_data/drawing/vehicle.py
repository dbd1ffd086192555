"""Assemble a vehicle: its family gives the outline, and its card the weapons, the roof and the equipment."""

from dataclasses import replace
from functools import lru_cache

from cards_data.armament import Weapon
from cards_data.drawing import equipment, weapons
from cards_data.drawing.chassis import chassis_of, is_turreted, main_weapon
from cards_data.drawing.families.common import plain_casemate, plain_pedestal, plain_turret
from cards_data.drawing.mounts import draw_mount
from cards_data.drawing.parts import doors, group, sunken
from cards_data.drawing.plan import Casemate, Chassis, Mount, Pedestal, Turret
from cards_data.drawing.shapes import Bounds, Drawing, Shape, bounds, disc, outline, placed, rounded
from cards_data.ordnance.schema import CardType, GunType
from cards_data.schema import VehicleType


def drawing_of(card: CardType, schuerzen: bool = False) -> Drawing:
    """The overhead view of any valid card, facing right. It fills its box until it is given a `scale`."""
    return _drawing(card, schuerzen)


@lru_cache(maxsize=256)
def _drawing(card: CardType, schuerzen: bool) -> Drawing:
    if isinstance(card, GunType):
        from cards_data.ordnance.drawing import gun_drawing  # Keeps the carriages out of start-up.

        return gun_drawing(card)
    c, main = chassis_of(card), main_weapon(card)
    open_top = card.armor is None or card.armor.open_top
    body = [*c.gear.draw(), *c.hull()]
    hull = bounds(body)
    mount = _mount_for(card, c, main, hull)
    if main and main.mount == "rear" and isinstance(mount, Turret | Pedestal):
        mount = replace(mount, angle=180)
    vacated = c.mount if c.mount is not mount else None
    loose = [weapon for weapon in card.weapons if not weapon.optional and not (mount and weapon is main)]
    shapes = [*equipment.below(card, hull)(), *body, *_well(c, open_top), *_bow_weapon(c, loose, hull)]
    if schuerzen:
        shapes = [*equipment.side_skirts(hull)(), *shapes]
        if isinstance(mount, Turret):
            mount = replace(mount, over=group(mount.over, equipment.turret_skirt(bounds([outline(mount.outline)]))))
    second = next((weapon for weapon in loose if weapon.role == "sa" and weapon.kind == "gun"), None)
    for other in c.others:
        shapes += draw_mount(other, second if other.guns.keys() - {"mg"} else weapons.MACHINE_GUN, open_top=False)
    if vacated:
        shapes += _vacated(vacated)
    if mount:
        shapes += draw_mount(mount, main, open_top)
    return Drawing((*shapes, *c.over(), *_pintles(c, mount, loose, hull), *equipment.above(card, hull)()))


def _mount_for(card: VehicleType, c: Chassis, main: Weapon | None, hull: Bounds) -> Mount | None:
    """The family's own mount if the card agrees with it, or else a plain one of the right kind."""
    own, turreted = c.mount, is_turreted(main)
    open_top = card.armor is None or card.armor.open_top
    if main is None or main.mount == "carried":
        return None
    if isinstance(own, Pedestal) and open_top:
        return own if weapons.is_ordnance(main) or weapons.name_of(main) in own.guns else None
    if isinstance(own, Turret) and turreted:
        return own
    if isinstance(own, Casemate) and not turreted and bool(own.angle) == (main.mount == "rear"):
        return own
    if not turreted and not weapons.is_ordnance(main):
        return None
    x = _place(c, hull)
    if card.armor is None or main.kind == "mortar" or (open_top and c.well and not turreted):
        return plain_pedestal(x, main)
    if turreted:
        return plain_turret(x, hull.height)
    return replace(plain_casemate(x, hull.height), angle=180 if main.mount == "rear" else 0)


def _place(c: Chassis, hull: Bounds) -> float:
    """Where along the vehicle a weapon belongs."""
    if c.mount:
        return c.mount.x + (bounds([outline(c.mount.outline)]).centre[0] if isinstance(c.mount, Casemate) else 0)
    return (bounds([outline(c.well)]) if c.well else hull).centre[0]


def _vacated(mount: Mount) -> list[Shape]:
    """What is left of the family's mount when the card has no use for it."""
    if isinstance(mount, Turret):
        radius = bounds([outline(mount.outline)]).height * 0.36
        return [disc(mount.x, mount.y, radius), *sunken(disc(mount.x, mount.y, radius * 0.85))]
    return draw_mount(mount, None, open_top=False)


def _well(c: Chassis, open_top: bool) -> list[Shape]:
    if not c.well:
        return []
    edge = rounded(outline(c.well, fine=True), c.well_r)
    if open_top:
        return [*sunken(edge), *c.inside()]
    extent = bounds([edge])
    return [edge, *doors(extent.left + extent.width * 0.2, extent.left + extent.width * 0.6, extent.height * 0.55)()]


def _bow_weapon(c: Chassis, loose: list[Weapon], hull: Bounds) -> list[Shape]:
    light = [weapon for weapon in loose if weapon.mount == "bow" and not weapons.is_ordnance(weapon)]
    if not light or (c.bow is None and light[0].role != "ma"):
        return []
    weapon = light[0]
    barrel = weapons.barrel_for(weapon, {"mg": 0.6 if weapon.role == "ma" else 0.4, "flamethrower": 0.55, **c.bow_guns})
    x, y = c.bow or (hull.left + hull.width * 0.8, hull.height * 0.18)
    return placed([*weapons.barrels(weapon, barrel), disc(0, 0, 0.11, fine=True)], x, y)


def _pintles(c: Chassis, mount: Mount | None, loose: list[Weapon], hull: Bounds) -> list[Shape]:
    """Light weapons in the open: one on the family's post, and any on the sides."""
    shapes = []
    beside = [weapon for weapon in loose if weapon.mount == "side" and weapon.role == "ma"]
    for weapon, side in zip(beside, (-1, 1), strict=False):
        shapes += placed(weapons.pintle(weapon), _place(c, hull) + side * 0.3, side * hull.height * 0.33, side * 25)
    post_is_clear = c.post and not (isinstance(mount, Pedestal) and abs(c.post[0] - mount.x) < 1.2)
    for weapon in loose:
        is_main = weapon.role == "ma" and not mount and weapon.mount not in ("bow", "side", "carried")
        if is_main or (weapon.mount == "aa" and post_is_clear):
            return [*shapes, *placed(weapons.pintle(weapon), *(c.post or (_place(c, hull), 0)))]
    return shapes
