"""What one roll for effect has done, and the figures that it was made with."""

from typing import Literal

from cards_data.base import signed, with_minus
from cards_data.frozen import frozen
from cards_data.gunnery.ift import NO_EFFECT, IftResult, column_of
from tracker.asl.dice.hits import Harm
from tracker.asl.dice.ruling import Ruling
from tracker.asl.ift.records import Purpose, Strike
from tracker.asl.model.force import Piece

_TOP_COLUMN = 36
Modifiers = list[tuple[int, str]]
GunHarm = Literal["destroyed", "malfunctioned", "none"]
Damage = Harm | GunHarm


@frozen
class Effect:
    headline: str
    story: tuple[str, ...]
    personnel: IftResult = NO_EFFECT
    """For the infantry, or for the crew of a vehicle or Gun."""
    harm: Damage = "none"
    """To a vehicle or Gun."""
    ruling: Ruling[Piece] | None = None
    """The target's, if it is in the game."""
    then: tuple[Purpose, ...] = ()
    """The rolls that it calls for."""


def column_and_modifiers(strike: Strike, armored: bool = False) -> tuple[float, Modifiers]:
    """The FP and every DRM against its target. A CH doubles the FP and turns the TEM round (C3.71-.72, C.7)."""
    modifiers = list(strike.modifiers)
    if not strike.critical:
        if not strike.tem_on_hit:
            modifiers.append((strike.tem, "TEM"))
        return strike.firepower, [each for each in modifiers if each[0]]
    firepower = 2 * strike.full
    modifiers.append((-(max(0, int(firepower) - _TOP_COLUMN) // 8), f"for {firepower:g} FP"))
    if not armored:
        modifiers += [(-abs(strike.tem), "TEM, reversed" if strike.tem > 0 else "TEM"), (strike.movement, "moving")]
    return firepower, [each for each in modifiers if each[0]]


def final_words(firepower: float, original: int, modifiers: Modifiers) -> tuple[int, str]:
    """The Final DR, and such as "Final DR 6 (+1 TEM) on the 12 column"."""
    final = original + sum(size for size, _ in modifiers)
    terms = f" ({', '.join(f'{signed(size)} {cause}' for size, cause in modifiers)})" if modifiers else ""
    return final, f"Final DR {with_minus(final)}{terms} on the {column_of(firepower)} column"
