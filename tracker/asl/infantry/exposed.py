"""What an attack by infantry or mines does to those aboard a vehicle that survives it (D.8A)."""

from cards_data.frozen import frozen
from cards_data.gunnery.ift import IftResult, ift_result
from tracker.asl.dice.ruling import Ruling
from tracker.asl.ift.collateral import CE_DRM, collateral
from tracker.asl.infantry.cases import is_exposed
from tracker.asl.infantry.stages import Situation
from tracker.asl.views.attack import Throw


@frozen
class Blast:
    firepower: int
    dice: Throw
    drm: int = 0
    bare: bool = False
    """Whether it struck where there is no armor."""
    spares_crew: bool = False
    """An anti-tank mine reaches only passengers and riders (B28.52)."""


def has_exposed(s: Situation) -> bool:
    """Whether anyone aboard is outside the armor."""
    return is_exposed(s.vehicle, s.keys) or s.vehicle.state("riders") not in ("", "none")


def crew_result(blast: Blast) -> IftResult:
    """Against a CE crew."""
    return ift_result(blast.firepower, sum(blast.dice) + blast.drm + CE_DRM)


def attack_the_exposed(s: Situation, blast: Blast, r: Ruling) -> None:
    """The crew's result is applied, and that of passengers and riders is told."""
    exposed, roll = is_exposed(s.vehicle, s.keys), sum(blast.dice) + blast.drm
    if not blast.spares_crew:
        collateral(r, blast.firepower, roll, exposed, blast.bare)
        return
    if exposed and r.state("passengers") not in ("", "none"):
        r.say(f"The passengers take {blast.firepower} FP at +2 for being CE: {crew_result(blast).label} (B28.52).")
    if r.state("riders") not in ("", "none"):
        r.say(f"The riders take {blast.firepower} FP: {ift_result(blast.firepower, roll).label} (B28.52).")
