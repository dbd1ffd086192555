"""What is different when the firer is a Gun: who mans it, its carriage, turning, and giving itself away."""

from cards_data.armament import Breakdown
from cards_data.ordnance.schema import GunType
from cards_data.resolve import Armament, Supply
from tracker.asl.dice.check import Tick
from tracker.asl.dice.ruling import Ruling
from tracker.asl.model.force import Piece
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.sides import clock_of

SEEN_FAR, UNSEEN = Tick("seen-far", "Seen from 17+", group="seen"), Tick("unseen", "Seen by nobody", group="seen")
"""With neither, the nearest unbroken enemy that sees the Gun is within 16 hexes."""
SAME_HEX = "same-hex"
"""Among a ruling's ticks, it says that the range is 0."""
TURNS = ("turns-1", "turns-2", "turns-3")
OVERRUN_MORALE = {f"overrun-{morale}": morale for morale in (6, 7, 8, 9)}
"""The ticks of Overrun Prevention, each with the morale of those who man the Gun."""

_CANNOT_FIRE = {
    "hooked": "A Gun cannot fire while it is hooked up (C10.1).",
    "portee": "Only a Gun whose note says so may fire en portee (C10.54).",
    "dismantled": "A dismantled mortar cannot fire (C9.2).",
}
_THIS_TURN = {
    "moved": "A Gun cannot fire in a Player Turn in which it has changed Location (C2.8).",
    "limbered": "A Gun cannot fire in the Player Turn in which it limbers or unlimbers (C10.21).",
    "unhooked": "A Gun is TI for the rest of the Player Turn in which it is unhooked (C10.12).",
}


def barred_terrain(card: GunType) -> str:
    """Where a Gun of this type may not be, as a sentence (C2.7)."""
    if card.weapon.kind == "mortar":
        indoors = "" if fits_a_building(card) else ", in rubble or inside a building"
        return f"It may be on a roof or in a crag, but not in marsh{indoors} (C2.7)."
    if fits_a_building(card):
        return "It may be in rubble or on a ground floor, but not upstairs, in a crag or in marsh (C2.7)."
    return "It may not be in rubble, a crag, marsh or a building that is not Fortified (C2.7)."


def fits_a_building(card: GunType) -> bool:
    """Whether it is a small target, or an AT or INF Gun that is not a large one (C2.7)."""
    return card.size > 0 or (card.type in ("AT", "INF") and card.size == 0)


def did_this_turn(gun: Piece, deed: str) -> bool:
    """Whether it has "moved", "limbered" or "unhooked" in this Player Turn. With no clock, nobody can say."""
    clock = clock_of(gun.sight)
    return clock is not None and gun.parts.get(f"done.{deed}") == clock.player_turn


def warn_of_its_crew(r: Ruling[Piece], doing: str, rule: str, unpinned: bool = False) -> None:
    """Add a caution if nobody who mans the Gun can do this."""
    r.warn(r.state("manned") == "none", f"An unmanned Gun cannot {doing} ({rule}).")
    r.warn(r.state("broken") == "yes", f"With its crew broken, it cannot {doing} ({rule}).")
    r.warn(unpinned and r.state("pin") == "pinned", f"With its crew pinned, it cannot {doing} ({rule}).")


def warn_before_firing(r: Ruling[Piece], gun: GunInPlay) -> None:
    """Add a caution for each thing that forbids the Gun's shot."""
    warn_of_its_crew(r, "fire", "A10.4, C2.1")
    carriage = r.state("carriage")
    if carriage in _CANNOT_FIRE:
        r.warn(True, _CANNOT_FIRE[carriage])
    else:
        r.warn(not gun.today.can_fire, "A limbered Gun cannot fire, unless it has LF (C10.21).")
    for deed, caution in _THIS_TURN.items():
        r.warn(did_this_turn(gun, deed), caution)
    turns = not r.ticks.isdisjoint(TURNS)
    r.warn(turns and r.state("pin") == "pinned", "A pinned crew cannot turn its Gun (A7.81).")
    if gun.card.limbering == "RFNM":
        r.warn(turns, "An RFNM Gun cannot turn (C10.25).")
        r.warn(SAME_HEX in r.ticks, "An RFNM Gun cannot fire with an enemy in its hex (C10.25).")
    if not r.ticks.isdisjoint(OVERRUN_MORALE):
        r.warn(not gun.today.main.weapon.intensive_fire, "A Gun with No IF has no Overrun Prevention (C5.64).")
        r.warn(SAME_HEX not in r.ticks, "Overrun Prevention is a shot at range 0 (C5.64).")
    own_crew = r.state("manned") == "crew" and r.state("crew_lost") == "no" and r.state("captured") == "no"
    r.warn("bore-sighted" in r.ticks and not own_crew, "Only its original crew may use its bore sight (C6.43).")


def breakdown_for(gun: GunInPlay, arm: Armament, supply: Supply | None) -> tuple[Breakdown, ...]:
    """Its B#, or the one that it has for HEAT alone."""
    if supply and supply.code == "H" and gun.card.heat_breakdown:
        return (Breakdown(number=gun.card.heat_breakdown),)
    return arm.breakdown


def loses_rof_by_turning(r: Ruling[Piece], arm: Armament) -> bool:
    """Whether this is the shot of an NT Gun that has turned for it, other than a 76-82mm mortar (C2.5)."""
    weapon = arm.weapon
    exempt = weapon.kind == "mortar" and 76 <= (weapon.caliber or 0) <= 82
    turned = isinstance(r.vehicle, GunInPlay) and not r.ticks.isdisjoint(TURNS)
    return turned and weapon.turret == "NT" and not exempt


def prevention_morale(ticks: frozenset[str]) -> int | None:
    """The crew's morale, if these are the ticks of an Overrun Prevention shot."""
    return next((morale for key, morale in OVERRUN_MORALE.items() if key in ticks), None)


def prevent_overrun(r: Ruling[Piece]) -> str:
    """The NMC that the To Hit DR of Overrun Prevention also is. Returns what befalls the crew, if anything."""
    morale = prevention_morale(r.ticks)
    if morale is None:
        return ""
    r.say(f"The Original DR is also its crew's NMC, and the shot counts only below morale {morale} (C5.64).")
    if r.original < morale:
        return ""
    if r.original == morale:
        r.set("pin", "pinned")
        return "crew pinned"
    r.set("broken", "yes")
    if r.original == 12:
        r.say("An Original 12 is also Casualty Reduction, which eliminates a crew or a half-squad (A10.31).")
    return "crew broken"


def give_away(r: Ruling[Piece], gun: GunInPlay, always: bool = False) -> None:
    """What a shot does to a Gun that is hidden or concealed (A12.34). `always` is for fire that never keeps a "?"."""
    if not (gun.hidden or r.state("concealed") == "yes"):
        return
    if UNSEEN.key in r.ticks:
        r.say("No unbroken enemy sees it, so it gives nothing away (A12.34).")
        return
    least = 6 if SEEN_FAR.key in r.ticks else 5
    if always or SAME_HEX in r.ticks or gun.card.type == "RCL" or r.state("emplaced") != "yes":
        r.say("It is revealed: only an Emplaced Gun, firing as ordnance out of its own hex, can keep a ? (A12.34).")
    elif r.dice[0] >= least:
        r.say(f"A colored {r.dice[0]} reveals it (A12.34).")
    else:
        r.say(f"It is under ?: only a colored {'6' if least == 6 else '5 or 6'} reveals it (A12.34).")
        r.set("concealed", "yes")
        return
    r.changes["concealed"] = "no"
    r.revealed = True
