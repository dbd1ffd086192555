"""Turn a Gun's card for all dates into the figures of one date, theater and elite status."""

from functools import lru_cache

from cards_data.armament import Breakdown, Weapon
from cards_data.dates import When
from cards_data.frozen import frozen
from cards_data.ordnance.schema import GunType, Limbered
from cards_data.resolve import Armament, Supply, armament_for
from cards_data.schema import Note


@frozen
class ResolvedGun:
    card: GunType
    when: When
    main: Armament
    notes: tuple[Note, ...]
    limbered: bool = False

    @property
    def armament(self) -> tuple[Armament]:
        return (self.main,)

    @property
    def ammo(self) -> tuple[Supply, ...]:
        return self.main.ammo

    @property
    def can_fire(self) -> bool:
        """False while it is limbered, unless it has figures for that."""
        return not self.limbered or self.card.limbering == "LF"

    @property
    def size(self) -> int:
        changes = self.card.limbered
        return changes.size if self.limbered and changes and changes.size is not None else self.card.size

    @property
    def manhandling(self) -> int | None:
        return self.card.manhandling

    @property
    def can_be_towed(self) -> bool:
        towing = self.card.towing
        return towing if isinstance(towing, bool) else towing.covers(self.when)

    @property
    def can_go_en_portee(self) -> bool:
        return self.card.portee is not None and self.card.portee.covers(self.when)


@lru_cache(maxsize=512)
def resolve_gun(card: GunType, when: When, limbered: bool = False, alternate: bool = False) -> ResolvedGun:
    """Keep what applies `when`, as `resolve` does for a vehicle.

    `limbered` gives an LF Gun's figures for that side of its counter, and `alternate` those of `card.alternate`.
    """
    weapon = card.alternate.weapon if alternate and card.alternate else card.weapon
    if card.later_range and when.date and card.later_range.covers(when):
        weapon = weapon.model_copy(update={"max_range": card.later_range.max_range})
    if limbered and card.limbered:
        weapon = _limbered(weapon, card.limbered)
    notes = tuple(note for note in card.notes if note.covers(when))
    return ResolvedGun(card, when, armament_for(weapon, when), notes, limbered)


def _limbered(weapon: Weapon, changes: Limbered) -> Weapon:
    """The barrel stays, since it kills as the real one. `firing_figures` aims with the lesser."""
    update: dict[str, object] = {"ife": changes.ife or weapon.ife, "turret": changes.turret or weapon.turret}
    if changes.rof is not None:
        update["rof"] = changes.rof or None
    if changes.breakdown:
        listed = weapon.breakdown or (Breakdown(number=12),)
        update["breakdown"] = tuple(entry.model_copy(update={"number": changes.breakdown}) for entry in listed)
    if changes.direct:
        update |= {"kind": "gun", "min_range": None}
    return weapon.model_copy(update=update)
