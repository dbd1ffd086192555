"""Collateral Attacks (D.8): what an attack on a vehicle does to the crew, passengers and riders that it can reach."""

from cards_data.base import in_words, signed, with_minus
from cards_data.catalogue import traits_of
from cards_data.gunnery.ift import NO_EFFECT, IftResult, column_of, ift_result
from tracker.asl.dice import events
from tracker.asl.dice.ruling import Ruling
from tracker.asl.model.crew import has_crew

CE_DRM = 2


def specific_collateral(r: Ruling, firepower: float | None, unprotected: bool = False) -> None:
    """Follow the ruling's To Kill DR with the same Original DR on the IFT (D.8A). A dud brings none.

    `firepower` is the round's, and `unprotected` says that it struck a facing that has no armor.
    """
    if not firepower or r.original == 12:
        return
    exposed = r.state("hatch") == "ce"
    collateral(r, firepower, r.original, exposed, unprotected)
    unknown = r.vehicle.card.armor and not (exposed or unprotected or r.vehicle.keeps_marker("hatch"))
    if unknown and has_crew(r.vehicle) and not _destroyed(r) and not events.helpless(r):
        result = ift_result(firepower, r.original + CE_DRM)
        if result != NO_EFFECT:
            r.say(f"If it is CE, the crew takes a Collateral Attack on {firepower:g} FP at +2: {result.label} (D.8A).")


def collateral(
    r: Ruling, firepower: float, roll: int, exposed: bool, unprotected: bool = False, tem: int = 0
) -> IftResult:
    """Attack everyone vulnerable aboard the ruling's vehicle. Returns the crew's result, or else the passengers'.

    `roll` is the IFT DR with every DRM but the TEM and the CE DRM. A `tem` under 0 is an Air Burst, which leaves an
    open-topped AFV's crew unprotected (D5.311). The crew's result is applied, and the others' is only told.
    """
    if _destroyed(r):
        return NO_EFFECT
    armor = r.vehicle.today.card.armor
    burst = bool(armor and armor.open_top and tem < 0)
    bare = armor is None or unprotected
    if bare:
        cover = tem
    elif tem < 0:
        cover = CE_DRM + tem
    else:
        cover = max(tem, CE_DRM)
    shut = (events.stunned(r) or events.shocked(r)) and not traits_of(r.vehicle.card).always_exposed
    inside = []
    if (exposed or bare or burst) and not shut:
        if has_crew(r.vehicle) and r.state("abandoned") != "yes":
            inside.append("crew")
        if r.state("passengers") not in ("", "none"):
            inside.append("passengers")
    result = _told(r, inside, firepower, roll, cover) if inside else NO_EFFECT
    if "crew" in inside:
        _to_the_crew(r, result, bare or burst, alone=len(inside) == 1)
    if r.state("riders") not in ("", "none") and _told(r, ["riders"], firepower, roll, tem) != NO_EFFECT:
        r.say("Riders who are pinned or broken must Bail Out (D6.23).")
    return result


def _destroyed(r: Ruling) -> bool:
    return r.state("fate") in ("wreck", "burning")


def _told(r: Ruling, who: list[str], firepower: float, roll: int, cover: int) -> IftResult:
    result = ift_result(firepower, roll + cover)
    detail = f" ({signed(cover)} for cover)" if cover else ""
    final = f"Final DR {with_minus(roll + cover)}{detail} on the {column_of(firepower)} column"
    r.say(f"Collateral Attack on the {in_words(who)}: {final} is {result.label} (D.8).")
    if result != NO_EFFECT:
        r.outcome = ", ".join(filter(None, [r.outcome, f"{who[0]} {result.label}"]))
    return result


def _to_the_crew(r: Ruling, result: IftResult, bare: bool, alone: bool) -> None:
    """Where passengers share a K or a KIA, the crew gets the least that it can suffer."""
    lethal = result.kind in ("kia", "k")
    if lethal and not alone:
        fate = "is eliminated, and the vehicle Abandoned (D5.311)" if bare else "takes a STUN (D5.341)"
        r.say(f"If Random Selection picks the crew, it {fate}: set that by hand.")
    if lethal and alone and bare:
        events.abandon(r)
        r.say("Unprotected, the crew is eliminated, and the vehicle is Abandoned (D5.311).")
    elif lethal and alone:
        r.say("A K or KIA on an exposed crew is a STUN (D5.341).")
        r.outcome += f", {events.stun(r, hard=True)}"
    elif result.kind == "kia" and bare:
        r.set("broken", "yes")
    elif result.kind == "kia":
        r.outcome += f", {events.stun(r)}"
    elif result.kind == "ptc":
        r.set("owes_mc", "ptc")
    elif result.kind != "none":
        behind_armor = not bare or r.vehicle.card.armor is None
        r.set("owes_mc", f"{result.number or 'n'}mc" + ("" if behind_armor else "-unprotected"))
