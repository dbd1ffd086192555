"""Every type against the reminders on VASL's counters. Each reminder is checked, or is listed here with its reason.

The reminders stay in their file. A pattern here only recognizes a topic in one, and then looks for ours on the card.
"""

import csv
import re
from collections import defaultdict

from cards_data import all_cards, find_card
from cards_data.dates import When
from cards_data.gunnery.colors import coloring
from tests.support.references import LISTINGS, needs_listings

pytestmark = needs_listings

NUMBERS = {"2": "two|twice", "3": "three", "4": "four", "8": "eight"}

# A topic, and what the card's notes must then say. {0} is the topic's first number, in digits or words.
SAID = {
    r"REV\D(\d)": r"Reversing costs {0}",
    r"REV NA": r"Cannot reverse",
    r"Road": r"no road rate",
    r"(?i)load": r"Loading.* (twice|2 MF)",
    r"Ammo": r"ammunition takes up 4PP",
    r"(\d+)\W+Stall|(\d+)\W+Immob|(\d+)\W+Burn": r"starting roll.* {0}",
    r"Immob\D+<=(\d)": r"further dr of {0} or less",
    r"Immob\D+<5": r"further dr of 4 or less",
    r"Recall": r"A Stun recalls it",
    r"^CE\W.*FP|CE (FP|use)": r"neither fire nor expose|with the crew exposed",
    r"BU.*NA": r"Cannot fire while buttoned up",
    r"BU.*ok": r"Can fire while buttoned up",
    r"HD.*ok": r"fire .*hull down",
    r"(?i)always": r"always exposed",
    r"^CE\W+\+(\d)|\+(\d) CE": r"crew has .*\+{0}",
    r"CE DRM V": r"its modifier only against Direct Fire",
    r"\+1 ?RT": r"behind the turret",
    r"^Pas.*CE|^\+1 VCA": r"Passengers are (always )?exposed",
    r"^Pas.*BU": r"Passengers are always buttoned up",
    r"Riders": r"Only one crew .* may ride",
    r"Inf Crew": r"infantry crew",
    r"^ML\W(\d)": r"morale of {0}",
    r"(\d) ?TK": r"Makes {0} To Kill rolls",
    r"TK\W+(\d\d)": r"To Kill number for \w+ is {0}",
    r"\[(\d+)\]": r"To Hit range of {0}",
    r"Rng\W(\d+)|=(\d+) hex|range=(\d+)": r"range of {0}",
    r"\bAA\b|Aerial": r"at aircraft",
    r"Bnd": r"Bounding",
    r"ATT": r"cannot use the Area Target Type",
    r"(?i)\bVCA only": r"only .*the hull's covered arc",
    r"RVCA only": r"only to the (hull's )?rear",
    r"SVCA": r"right-hand part",
    r"(?i)\bTCA only": r"(within|only into) the turret's covered arc",
    r"RTCA": r"only to the turret's (left )?rear",
    r"NA VCA|^Fire VCA": r"(cannot|Neither AAMG can) fire into the hull's covered arc|Into the hull's covered arc",
    r"level": r"at a target on (its own|a lower) level",
    r"(Port|Stbd|[RS]/[RS]) VCA|^RVCA &": r"[Cc]annot fire to the hull's",
    r"TCA.*RVCA": r"turret .*the hull's rear",
    r"TCA=": r"turret (must face|points to)",
    r"VBM": r"Cannot use bypass",
    r"change": r"after changing",
    r"NT.*DRM": r"modifiers of a non-turreted gun",
    r"Rear TF": r"Never has a rear target facing",
    r"(\d):00": r"{0} o'clock",
    r"^MA:NA$": r"main gun cannot fire",
    r"opp side": r"opposite side",
    r"\dMA&|\b\d&\d\b": r"fire separately|Neither AAMG",
    r"^\dxMA": r"is a main armament",
    r"MMG": r"\bMMG",
    r"Rmvl NA|Removal": r"cannot be taken off",
    r"Scrng NA": r"cannot be scrounged",
    r"Scrng OK": r"can be taken off or scrounged",
    r"\bdm\b": r"Carries a dismantled",
    r"Trailer\D+(\d)": r"trailer has an armor factor of {0}",
    r"\bHH": r"dozer blade",
    r"VCA\W+4": r"take a \+4",
    r"Water": r"In water",
    r"MAVN": r"steep climbs",
    r"RFNM": r"RFNM",
    r"Wrck": r"Wreck Check",
    r"Side FT": r"flamethrower on each side",
    r"^R\dX": r"repaired on a dr of 2",
    r"IFE": r"B10 when it uses its IFE",
    r"^M7": r"The M7",
    r"^LMG": r"an LMG",
    r"^G\^": r"Gyrostabilizer.* both",
    r"^sD\d(\*| \()": r"smoke dischargers",
}


def guns(card):
    return list(card.every_weapon())


def rounds(card):
    stock = [*(ammo for gun in guns(card) for ammo in gun.ammo), *card.dispensers]
    return {(each.code, entry.number) for each in stock for entry in each.numbers}


def has_supply(card, found):
    """VASL writes an unlimited supply as 13, or with no number."""
    numbers = [None if number in ("", "13") else int(number) for number in found[2].split("/")]
    return {(found[1].replace("S", "s"), number) for number in numbers} <= rounds(card)


def has_survival(card, found):
    """An optional MG gives a driver's vehicle a crew, and so turns its cs into a CS."""
    ours = (card.in_states(states).survival for states in card.settings())
    either = "only while it is armed" in words(card) or any(gun.id == "ma" and gun.optional for gun in guns(card))
    red, crew, number = bool(found[1]), found[2] == "CS", int(found[3])
    return any((each.burns_easily, each.number) == (red, number) and (either or each.crew == crew) for each in ours)


def colors(card, date):
    user = "romanian" if card.nation == "axis-minor" else None
    return coloring(card, When(date), user).colors


# A topic, and the figure that the card must then have.
FIGURES = {
    r"(r?)(CS|cs) ?(\d+)": has_survival,
    r"(?:^|^37:|^CS \d )(AP|HE|WP|IR|s[DMNP]?|[ADHCS]) ?(\d[\d/]*?|)/?(?:$|\*| \()": has_supply,
    r"(?i)(infinite|unlimited) ([AD])": lambda card, found: (found[2], None) in rounds(card),
    r"HEAT": lambda card, _: ("H", None) in rounds(card),
    r"^(R|\*|9)$": lambda card, _: card.radio is not True,
    r"^G$": lambda card, _: card.gyro,
    r"^Sz": lambda card, _: card.schuerzen,
    r"(?i)no IF": lambda card, _: not all(gun.intensive_fire for gun in guns(card)),
    r"12\.7": lambda card, _: any(gun.caliber == 12.7 for gun in guns(card)) or "12.7mm" in words(card),
    r"BAZ|PIAT|PSK": lambda card, _: any(gun.kind in ("bazooka", "piat", "psk") for gun in guns(card)),
    r"^B\(": lambda card, _: any(entry.effect == "low-ammo" for entry in card.weapons[0].breakdown),
    r"^B11": lambda card, _: [gun.id for gun in guns(card) if gun.breakdown] == ["sa"],
    r"^MG -/(\d)": lambda card, found: [gun.firepower for gun in guns(card)] == [int(found[1])],
    r"Red TH": lambda card, _: colors(card, "1943-01") == ("red",),
    r"Bl\w*k TH": lambda card, _: colors(card, "1944-06") == ("black",),
}

# The cards that differ from their counters, and in how many reminders. Each says so among its doubts.
DOUBTED = {
    "allied-minor/vcl-utility-b-b": 1,
    "axis-minor/pzkpfw-iiil-g": 1,
    "axis-minor/pzkpfw-ivf1-g": 1,
    "axis-minor/spw-251-9-g": 1,
    "british/crusader-i-cs": 1,
    "free-french/m5a1-ht": 2,
    "free-french/m9": 2,
    "french/ac-de-75-conus-b": 1,
    "french/ac-de-75-mle-97": 1,
    "german/35-s-739-f": 1,
    "italian/autocann-65-17-b": 2,
    "polish/taczanka": 1,
    "russian/gaz-mm": 1,
    "russian/lee-a": 3,
    "russian/sherman-iii-a": 1,
}
EXPLAINED = {
    "commonwealth/cromwell-vii": 1,  # The piece is that of 1944, which has WP.
    "russian/kv-85": 1,  # Its CS number has lost a letter, and so reads as canister.
}


def words(card):
    return " ".join(note.text for note in card.notes)


def reminders():
    """Each card with each reminder of its pieces. The landing craft are no cards."""
    cards = {card.vasl_templates_id: card for card in all_cards()} | {"ja/v:008": find_card("japanese/type-2-ka-mi")}
    with (LISTINGS / "vasl-counter-remarks.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if not row["id"].startswith("sh/")]
    return [(cards[row["id"]], each.strip()) for row in rows for each in row["remarks"].split(",") if each.strip()]


def verdicts(card, reminder):
    """For each topic in the reminder, whether the card agrees."""
    for topic, said in SAID.items():
        for found in re.finditer(topic, reminder):
            number = next(filter(None, found.groups()), "")
            yield bool(re.search(said.replace("{0}", f"({number}|{NUMBERS.get(number, number)})"), words(card)))
    undated = re.sub(r"\^[^^]*(\^|$)", "", reminder).strip()
    for topic, agrees in FIGURES.items():
        if found := re.search(topic, undated):
            yield bool(agrees(card, found))


def test_every_reminder_is_understood():
    assert len({card.id for card, _ in reminders()}) > 700
    assert [(card.id, each) for card, each in reminders() if not list(verdicts(card, each))] == []


def test_every_card_says_what_its_counters_say():
    found = defaultdict(set)
    for card, reminder in reminders():
        if not all(verdicts(card, reminder)):
            found[card.id].add(reminder)
    assert {card: len(each) for card, each in found.items()} == DOUBTED | EXPLAINED
    assert [card for card in DOUBTED if "VASL" not in str(find_card(card).uncertain)] == []
