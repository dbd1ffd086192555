"""The traits that vehicles and Guns share."""

from collections.abc import Iterable, Iterator

from cards_data import wording
from cards_data.base import signed
from cards_data.notes import Rule
from cards_data.ordnance.schema import CardType
from cards_data.resolve import Armament
from cards_data.schema import Traits

_SIZES = {-2: "Very large", -1: "Large", 1: "Small", 2: "Very small"}


def trait(title: str, text: str, cited: str, short: str = "", minor: bool = False) -> Rule:
    """A trait with no `short` form is minor, and is never kept in sight during play."""
    return Rule(text, short or title, cited, title, minor=minor or not short)


def weightiest_first(traits: Iterable[Rule]) -> list[Rule]:
    """Those to keep in sight, then the minor ones that have a short form, and then the rest."""
    return sorted(traits, key=lambda each: (each.minor, each.short == each.title))


def cites(card: CardType, rule: str) -> bool:
    """Whether one of its special rules speaks for this rule."""
    return any(note.rule == rule for note in card.notes)


def weapon_traits(card: CardType, arm: Armament, traits: Traits, lost: str) -> Iterator[Rule]:
    """Those that a vehicle's gun shares with a Gun. `lost` says what a breakdown beyond repair does to it."""
    weapon = arm.weapon
    if circled := next((entry.number for entry in arm.breakdown if entry.effect == "low-ammo"), None):
        rolls = "11" if circled == 11 else f"{circled}–11"
        text = (
            f"An Original To Hit DR of {rolls} brings Low Ammo, and only a 12 malfunctions it. With Low Ammo, "
            f"{circled - 1} malfunctions it, and {circled} or more {lost}."
        )
        yield trait(f"Circled B{circled}", text, "D3.71", f"Circled B{circled}: Low Ammo on {rolls}")
    if weapon.kind == "mortar":
        text = "It fires only on the Area Target Type, keeping its ROF, and a hit attacks at half FP."
        yield trait("Mortar", f"{text} Vehicles too are attacked on the IFT, with no To Kill DR.", "C3.33, C9.1, C1.55")
    small = weapon.kind == "gun" and 15 <= (weapon.caliber or 0) <= 40
    barred = weapon.id == "ma" and (traits.atr or traits.kill_rolls > 1 or cites(card, "C3.8"))
    if weapon.multiple_hits or (small and not barred):
        text = (
            f"When the {wording.weapon_label(weapon)} hits with doubles, roll for effect twice and keep the result "
            "you prefer. The first To Kill DR says where the second hit lands. Not on a Critical or Improbable Hit, "
            "or on the Area Target Type."
        )
        short = f"The {wording.weapon_label(weapon)} scores Multiple Hits on doubles"
        yield trait("Multiple Hits", text, "C3.8", "" if weapon.multiple_hits else short)
    if weapon.ife:
        text = (
            f"It may fire {weapon.ife} FP on the IFT in place of a To Hit DR, with a normal range of 16 and any ROF "
            "one lower. Case A goes on the IFT DR. It loses acquisition, joins no fire group and cannot harm armor."
        )
        yield trait("IFE", text, "C2.29")
    if not weapon.intensive_fire:
        text = f"The {wording.weapon_label(weapon)} gets no extra shot by Intensive Fire, even against an overrun."
        yield trait("No IF", text, "C5.63")


def turning_to_fire(title: str, first: int) -> Rule:
    """Case A, which begins at `first`."""
    cost = "+1 for each hexspine" if first == 1 else f"+{first} for the first hexspine and +1 for each further one"
    return trait(title, f"Turning to fire adds {cost}, doubled in woods, a building or rubble.", "C5.1–.11")


def special_ammunition(armament: tuple[Armament, ...]) -> Iterator[Rule]:
    """How a Depletion Number works, if any of these weapons has one."""
    if any(supply.runs_out for arm in armament for supply in arm.ammo):
        text = (
            "Name the round, then roll To Hit. An Original DR below its number fires it, and one equal to it fires "
            "the last. Above it there is none for the rest of the game, and no shot was made unless that DR brings a "
            "malfunction or Low Ammo."
        )
        if any(supply.code == "C" for arm in armament for supply in arm.ammo):
            yield trait("Special ammunition", f"{text} Canister needs no hit, and goes by its IFT DR.", "C8.9, C8.4")
        else:
            yield trait("Special ammunition", text, "C8.9")


def target_size(size: int) -> Iterator[Rule]:
    """Nothing for a target of average size."""
    if size in _SIZES:
        yield trait(f"{_SIZES[size]} target", f"To Hit DRs against it take {signed(size)} as Case P.", "C6.7")
