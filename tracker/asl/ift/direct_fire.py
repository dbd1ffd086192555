"""The cases of fire that needs no To Hit DR: MGs, IFE, canister and flamethrowers (D3.5-.6, C8.4)."""

from collections.abc import Iterable, Iterator, Sequence

from cards_data.armament import Weapon
from cards_data.base import lowered
from tracker.asl.dice import events, gun_rules
from tracker.asl.dice.check import Tick
from tracker.asl.dice.ruling import Ruling
from tracker.asl.ift.attack import movement_modifiers
from tracker.asl.model.force import Piece
from tracker.asl.model.guns import GunInPlay

_HALVES = {
    "bounding": "moving or Advancing Fire",
    "unstopped": "in Motion",
    "pinned": "pinned",
    "intensive": "extra shot",
    "concealed": "concealed",
    "between": "hex in between",
}


def turning_drm(firer: Piece, weapon: Weapon) -> int:
    """Case A for the first hexspine. A CMG turns with its turret, and an AAMG is free (D3.52, D1.83)."""
    if weapon.mount == "aa":
        return 0
    traverse = weapon.turret
    if not traverse and weapon.mount in ("turret", "coaxial", "turret-rear"):
        traverse = next((each.turret for each in firer.today.card.weapons if each.turret not in (None, "NT")), "T")
    return {"T": 1, "NT": 3}.get(traverse or "NT", 2)


def firer_ticks(firer: Piece, weapons: Iterable[Weapon]) -> Iterator[Tick]:
    """A joint attack takes the worst Case A of its weapons (D3.5)."""
    first = max((turning_drm(firer, weapon) for weapon in weapons), default=0)
    for more in range(3):
        label = f"Turns {more + 1} spines" if more else "Turns a spine"
        yield Tick(f"turns-{more + 1}", label, first + more if first else 0, "turns")
    yield Tick("woods", "In woods, building")
    if isinstance(firer, GunInPlay):
        yield from (Tick("cx", "CX", 1), gun_rules.SEEN_FAR, gun_rules.UNSEEN)
    else:
        yield Tick("unstopped", "In Motion", preset=firer.state("motion") == "yes")
    yield Tick("encircled", "Encircled", 1)


def halvings(ticks: Sequence[Tick]) -> list[str]:
    """Each ticked cause for which the firepower is halved."""
    return [_HALVES[tick.key] for tick in ticks if tick.key in _HALVES]


def modify(r: Ruling[Piece], ticks: Sequence[Tick], led: bool) -> None:
    """Add the IFT DRM, TEM apart, to the firer's ruling. An Armor Leader helps only the MA, which is `led` (D3.44)."""
    woods = any(tick.key == "woods" for tick in ticks)
    for tick in ticks:
        if tick.group == "turns":
            r.add(2 * tick.drm if woods else tick.drm, "turning")
        elif tick.key in ("encircled", "bore-sighted", "cx"):
            r.add(tick.drm, lowered(tick.label))
    r.modifiers += movement_modifiers(ticks)
    events.add_stun(r)
    if led:
        r.add_leader()
    r.add(r.drm, "hindrance or other")
