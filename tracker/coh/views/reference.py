"""The reference pages: the hit counters, and Awakening the Bear under Storms of Steel rules."""

from tracker.coh.editions import Edition
from tracker.core.view import ReferencePage, ReferenceTable


def reference_pages(rules: Edition) -> tuple[ReferencePage, ...]:
    """The player aids to offer for an edition."""
    return _hit_counters(rules), _BEAR


def _pile(title: str, *rows: tuple[str, int, int | str, str]) -> ReferenceTable:
    texts = tuple(tuple(map(str, row)) for row in rows)
    return ReferenceTable(title, (24, 11, 11, 54), ("Counter", "In pile", "Rally", "Effect"), texts)


def _hit_counters(rules: Edition) -> ReferencePage:
    third = rules.key == "3rd"
    killed = "Destroyed" if third else "Killed"
    foot = _pile(
        "Soft targets" if third else "Foot units",
        ("Pinned", 5, 7, "Cannot move or pivot"),
        ("Suppressed", 5, 7, "Firing costs +1. Red and blue FP −2"),
        ("Stunned", 2, 7, "Can do nothing but rally"),
        ("Unnerved", 2, 7, "No effect, but counts as a hit"),
        ("Panicked", 2, 8, "Cannot fire. Front DR −2, flank +1"),
        ("Cowering", 2, 8, "Firing costs +2, moving or pivoting +1. Range 1. Front and flank DR +1"),
        ("Berserk", 1, 8, "Firing costs −1. FP +1. Range 1. Front DR +2, flank +1"),
        (killed, 1, "–", "The unit is lost"),
    )
    vehicles = _pile(
        "Armoured targets" if third else "Vehicles",
        ("Immobilized", 5, "Never", "Cannot move or pivot. Front DR −1, flank +1"),
        ("Suppressed", 5, 8, "Firing costs +1. " + ("Red FP −3, blue −5" if third else "Red FP −2, blue −3")),
        ("Light Damage", 4, "Never", "No effect, but counts as a hit"),
        ("Gun Damaged", 2, "Never", "Loses the FP of one color: one counter is red and one blue"),
        ("Stunned", 2, 9, "Can do nothing but rally"),
        ("Panicked", 1, 9, "Cannot fire. Front DR −4"),
        ("Destroyed", 1, "–", "The unit is lost"),
    )
    shown = "Keep it hidden until a number that it changes is used, or the unit rallies or dies."
    secrecy = {"atb1": "Hiding the counter is optional.", "2nd": shown, "3rd": f"{shown} Then it stays face up."}
    pile = "of the color of the DR that was hit" if third else "for foot units or for vehicles"
    death = (
        "It stays hidden, and the unit cannot act. Remove the unit when it is shot at again, is next to an enemy, "
        "or the round ends. Only then record the loss and the VP."
    )
    rally = (
        f"Costs 5. Roll the rally number or more on 2d6: +1 in cover, +1 for each unhit friend in the hex, and up to "
        f"{rules.roll_caps} CAPs. Not with an enemy in the hex."
    )
    handling = (
        ("Drawing", f"Draw blind from the pile {pile}. The counter goes back when its unit rallies or dies."),
        ("Secrecy", secrecy.get(rules.key, "The opponent does not see the counter.")),
        ("Second hit", "Destroys the unit."),
        (f"{killed} counter", death if third else "The unit is removed at once."),
        ("Rally", f"{rally} A Spent check follows, pass or fail. A wall helps." if third else rally),
    )
    doubts = {
        "atb1": "Unconfirmed: the counts, the effects and the vehicles' numbers are the 2nd edition's.",
        "2nd": "The size of the changes to a foot unit's DR is the 3rd edition's.",
        "3rd": "",
    }
    doubt = doubts.get(rules.key, "Unconfirmed: these figures and the rally modifiers are the 2nd edition's.")
    note = f"{doubt} Units and their hit counters stay on the map, and your counters have the last word."
    tables = (foot, vehicles, ReferenceTable("Handling them", (20, 80), (), handling))
    return ReferencePage("hits", "Hit counters", f"Hit counters: {rules.name}", tables, note.strip())


_FIGHTING = (
    (
        "Close combat",
        "+4 FP for rifles, SMGs, Pioneers, tanks, armoured cars and APCs. −2 for MGs, guns, mortars, trucks and "
        "wagons. A red DR must be attacked with red FP.",
    ),
    (
        "FP color",
        "A unit with only one color may attack the other: add the modifiers, halve (rounding down), then roll. "
        "A vehicle that has lost a color to a hit cannot attack that color at all.",
    ),
    ("Fire groups", "To support, a unit must be within normal range and have more than 0 FP of the right color."),
    (
        "Walls",
        "Fire from any level that crosses a wall of the target's hex meets +1 DM, on top of the terrain. "
        "No help in rallying. Foot and tracked units cross for +1 AP; wheels cannot.",
    ),
    (
        "Mines",
        "They attack the flank DR with blue FP 8, and so (unconfirmed) a red DR with 4. Pioneers do not set off "
        "hidden ones. To clear them takes a mortar, artillery or a foot unit's close combat.",
    ),
    ("Turrets", "Firing outside the arc costs +1 AP (unconfirmed)."),
    (
        "Hidden targets",
        "FP of either color can hit. A mortar or artillery affects just one hidden unit: that with the lowest "
        "flank DR.",
    ),
)
_MOVING = (
    ("Names", "Read Engineers for Pioneers, Bogged Down for Stopped Vehicle, and Extra Grenades for Hand Grenade."),
    ("Squads", "Every foot unit that moves for 2 AP or less is a squad."),
    ("Cautious movement", "A single optional rule. Entering a hex with a DM bonus does not call for it."),
    (
        "Hidden movement",
        "+3 AP in cover and +6 in the open. A unit can hide no further than one hex from where it was. "
        "A wall gives cover from an enemy who looks across it.",
    ),
    ("Trucks", "They carry one unit. An Awakening the Bear truck can take a German LMG and a rifle unit together."),
    ("Wheels", "Bonus hexes must go from road to road. Wheels cannot enter barbed wire."),
    ("Passing a vehicle", "Costs the extra 1 AP on a road only."),
    ("Guns", "All may enter buildings, and none may enter trenches."),
    ("Bunkers", "Every foot unit can occupy one and fire from it."),
)
_BEAR = ReferencePage(
    "bear",
    "Bear under SoS rules",
    "Awakening the Bear under Storms of Steel rules",
    (ReferenceTable("Fighting", (22, 78), (), _FIGHTING), ReferenceTable("Units and movement", (22, 78), (), _MOVING)),
    "For the first edition's counters and maps. The source is Academy Games' rules update.",
)
