"""What each game's abbreviations stand for."""

import re

from tracker.core.state import Kind

_DICE = {"DR": "a roll of two dice", "dr": "a roll of one die", "DRM": "a modifier to a roll"}
_ASL = _DICE | {
    "AAMG": "anti-aircraft machine gun",
    "AF": "armor factor",
    "AFPh": "Advancing Fire Phase",
    "AFV": "armored fighting vehicle",
    "AP": "armor-piercing shot",
    "APh": "Advance Phase",
    "APCR": "armor-piercing composite rigid shot, A on the counter",
    "APDS": "armor-piercing discarding sabot, D on the counter",
    "ATR": "anti-tank rifle",
    "B#": "breakdown number: the weapon malfunctions on this Original DR or more",
    "BAZ": "bazooka",
    "BF": "bow flamethrower, with its firepower",
    "BMG": "bow machine gun",
    "BPV": "Basic Point Value, its cost in a scenario of your own",
    "BU": "buttoned up",
    "CC": "Close Combat",
    "CCPh": "Close Combat Phase",
    "CE": "crew exposed",
    "CH": "Critical Hit",
    "CMG": "coaxial machine gun",
    "CS": "crew survival number",
    "cs": "survival number, for passengers only",
    "DC": "demolition charge",
    "DFPh": "Defensive Fire Phase",
    "ESB": "Excessive Speed Breakdown",
    "FP": "firepower",
    "FT": "flamethrower",
    "GP": "ground pressure",
    "Gyro": "Gyrostabilizer",
    "HD": "hull down",
    "HE": "high explosive",
    "HEAT": "high-explosive anti-tank round, H on the counter",
    "HS": "half-squad",
    "IF": "Intensive Fire",
    "IFE": "infantry firepower equivalent",
    "IFT": "Infantry Fire Table",
    "IR": "illuminating round",
    "MA": "main armament",
    "Malf": "malfunctioned: it can be repaired",
    "MC": "Morale Check",
    "MG": "machine gun",
    "MOL": "Molotov cocktail",
    "MP": "movement points",
    "MPh": "Movement Phase",
    "NA": "not allowed",
    "NTC": "Task Check with no modifier of its own",
    "PF": "Panzerfaust",
    "PFk": "Panzerfaust Klein",
    "PFPh": "Prep Fire Phase",
    "PIAT": "Projector, Infantry, Anti-Tank",
    "PP": "portage points: the room for passengers",
    "PSK": "Panzerschreck",
    "RMG": "rear machine gun",
    "ROF": "rate of fire: it may fire again on a colored die of this or less",
    "RPh": "Rally Phase",
    "RtPh": "Rout Phase",
    "SA": "secondary armament",
    "sD": "smoke dischargers",
    "sM": "smoke mortar",
    "sN": "close defense launcher (Nahverteidigungswaffe)",
    "sP": "smoke pots",
    "TC": "Task Check",
    "TCA": "turret covered arc",
    "TF": "turret flamethrower, with its firepower",
    "TH": "To Hit",
    "TI": "temporarily immobilized: busy with a task",
    "TK": "To Kill",
    "UK": "Unconfirmed Kill",
    "Unarm": "the Final TK against an unarmored target",
    "VP": "victory points",
    "WP": "white phosphorus",
    "X#": "the weapon is disabled for good on this Original DR or more",
}
# A letter with its number, as on a counter. A rule's number has a point in it, or stands in brackets.
_NUMBERED = {
    "A": "APCR, with its Depletion Number",
    "B": _ASL["B#"],
    "C": "canister, with its Depletion Number",
    "D": "APDS, with its Depletion Number",
    "H": "HEAT, with its Depletion Number",
    "s": "smoke rounds, with their Depletion Number",
    "T": "towing number: it tows a gun whose M# is this or more",
    "X": _ASL["X#"],
}
_BARRELS = {"*": "a short", "L": "a long", "LL": "an extra long"}
_COH = {
    "AP": "action points",
    "CAP": "command action points",
    "DM": "defence modifier",
    "DR": "defence rating",
    "FP": "firepower",
    "VP": "victory points",
}
_TERMS = {"asl": _ASL, "coh": _COH, "waterloo": {"PAA": "the Prussian-Anglo-Allied side"}}
_RULE_NUMBERS = re.compile(r"\([A-J][\d.][^)]*\)")
_PAPER_SIZES = re.compile(r"\bA4\W+Letter\b")
_WORD = re.compile(r"(?<!\w)(?:([A-Za-z]+#?)(\d*)|(\d{2,3})(\*|LL?))(?![\w]|\.\d)")


def explained(text: str, kind: Kind) -> list[str]:
    """A line for each abbreviation in the text, such as "BMG: bow machine gun"."""
    terms, found = _TERMS.get(kind, {}), {}
    for letters, number, caliber, barrel in _WORD.findall(_RULE_NUMBERS.sub("", _PAPER_SIZES.sub("", text))):
        word = letters if letters in terms else letters.rstrip("#s")
        if word in terms:
            found[word] = terms[word]
        elif kind == "asl" and number and letters in _NUMBERED and int(number) <= 13:
            found[letters + number] = _NUMBERED[letters]
        elif kind == "asl" and caliber:
            found[caliber + barrel] = f"a {caliber}mm gun with {_BARRELS[barrel]} barrel"
    return [f"{word}: {meaning}." for word, meaning in found.items()]
