"""Turn a card for all dates into the figures of one date, theater and elite status."""

from collections.abc import Iterable
from functools import lru_cache

from cards_data.armament import Breakdown, Number, Weapon
from cards_data.dates import When
from cards_data.frozen import frozen
from cards_data.nations import nation_of
from cards_data.schema import Note, VehicleType

_DESERT_NOTE = Note.model_construct(
    text="In North Africa before October 1941, its MP count as red.",
    rank="major",
    short="Red MP in the desert",
    rule="D2.52",
)


@frozen
class Supply:
    """A kind of ammunition or a dispenser as it stands."""

    code: str
    numbers: tuple[int | None, ...]
    """One number on a given date, perhaps several without one. None is an unlimited supply."""
    single_use: bool = False

    @property
    def runs_out(self) -> bool:
        return self.numbers != (None,)

    @property
    def label(self) -> str:
        """As a counter shows it: "A5"; "A4–6" across years; "A ∞" if unlimited, which IR always is."""
        known = sorted(number for number in self.numbers if number is not None)
        if len(known) > 1:
            return f"{self.code}{known[0]}–{known[-1]}"
        if known:
            return f"{self.code}{known[0]}"
        return self.code if self.code == "IR" else f"{self.code} ∞"


@frozen
class Armament:
    weapon: Weapon
    breakdown: tuple[Breakdown, ...]
    """One entry on a given date, perhaps several without one, and none where no source gives it."""
    ammo: tuple[Supply, ...]

    @property
    def circled(self) -> bool:
        """Whether it has a circled B#, and so can get Low Ammo."""
        return _circled(self.breakdown)


@frozen
class Resolved:
    card: VehicleType
    when: When
    armament: tuple[Armament, ...]
    dispensers: tuple[Supply, ...]
    notes: tuple[Note, ...]
    schuerzen: bool

    @property
    def ammo(self) -> tuple[Supply, ...]:
        return tuple(supply for arm in self.armament for supply in arm.ammo)

    @property
    def main(self) -> Armament | None:
        return next((arm for arm in self.armament if arm.weapon.id == "ma"), None)


@lru_cache(maxsize=512)
def resolve(card: VehicleType, when: When) -> Resolved:
    """Keep what applies `when`. Elite adds 1 to Depletion Numbers, and a shortage takes 1 (C8.2, A19.131)."""
    card = _in_the_desert(card, when)
    return Resolved(
        card=card,
        when=when,
        armament=tuple(
            armament_for(weapon, when) for weapon in card.weapons if not weapon.period or weapon.period.covers(when)
        ),
        dispensers=tuple(
            Supply(device.code, numbers, device.single_use)
            for device in card.dispensers
            if (numbers := _numbers(device.numbers, when, bonus=0))
        ),
        notes=tuple(note for note in card.notes if note.covers(when)),
        schuerzen=card.schuerzen is not None and card.schuerzen.covers(when),
    )


def _in_the_desert(card: VehicleType, when: When) -> VehicleType:
    """The card with the red MP that D2.52 gives it, if any. A wagon has no MP."""
    movement = card.movement
    early = when.theater == "desert" and when.date is not None and when.date < "1941-10"
    if not (early and movement and nation_of(card.nation).camp == "axis"):
        return card
    if movement.unreliable or movement.type in ("motorcycle", "horse-drawn"):
        return card
    red = movement.model_copy(update={"unreliable": True})
    return card.model_copy(update={"movement": red, "notes": (*card.notes, _DESERT_NOTE)})


def armament_for(weapon: Weapon, when: When) -> Armament:
    """One weapon with the B# and the ammunition that it has `when`."""
    listed = (Breakdown(number=12),) if weapon.breakdown is None else weapon.breakdown
    ammo = tuple(
        Supply(kind.code, numbers)
        for kind in weapon.ammo
        if (numbers := _numbers(kind.numbers, when, bonus=when.elite - when.shortage))
    )
    breakdown = tuple(entry for entry in listed if entry.covers(when))
    return Armament(weapon, _short_of_ammo(weapon, breakdown) if when.shortage else breakdown, ammo)


def _circled(entries: tuple[Breakdown, ...]) -> bool:
    return any(entry.effect == "low-ammo" for entry in entries)


def _short_of_ammo(weapon: Weapon, entries: tuple[Breakdown, ...]) -> tuple[Breakdown, ...]:
    """A circled B# drops by one. The MA's plain B#, if it has no circled one, drops and is circled (A19.131)."""
    lowered = "low-ammo" if _circled(entries) or weapon.role != "ma" else "malfunction"
    return tuple(
        entry.model_copy(update={"number": max(1, entry.number - 1), "effect": "low-ammo"})
        if entry.effect == lowered
        else entry
        for entry in entries
    )


def _numbers(entries: Iterable[Number], when: When, bonus: int) -> tuple[int | None, ...]:
    holding = (entry.number for entry in entries if entry.covers(when))
    return tuple(dict.fromkeys(None if number is None else number + bonus for number in holding))
