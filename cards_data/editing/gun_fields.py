"""Which figures of a Gun a player can change, and how each is written."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, get_args

from cards_data import wording
from cards_data.armament import AmmoCode
from cards_data.editing import notation
from cards_data.editing.notation import NONE, Notation, one_of, whole
from cards_data.editing.overrides import Outline
from cards_data.nations import NATIONS
from cards_data.ordnance.schema import GunClass, GunType, Limbering

Row = tuple[str, str, Notation]
"""A label, a dotted path and a notation."""
_AS_UNLIMBERED = "no change"


def gun_sections(card: GunType) -> Iterator[tuple[str, tuple[str, ...], list[Row]]]:
    """Each section's title, the path that its rows lie within, and the rows."""
    yield "Gun", (), _gun()
    yield "MA", ("weapon",), _weapon("MA")
    if card.alternate:
        yield card.alternate.name, ("alternate", "weapon"), _weapon(card.alternate.name)
    yield "Carriage", (), _carriage()
    if card.limbering == "LF":
        yield "Limbered", ("limbered",), _limbered()
    yield "Gunnery", (), _gunnery()


def _gun() -> list[Row]:
    return [
        ("Name", "name", notation.NAME),
        ("Nation", "nation", one_of({nation.name: key for key, nation in NATIONS.items()})),
        ("Class", "type", one_of({code: code for code in get_args(GunClass)})),
        ("Service", "service", notation.dates(None, {}, ("not listed", "always"))),
        ("Target size", "size", notation.SIZE),
        ("Gunshield", "gunshield", notation.FLAG),
        ("BPV", "bpv", whole(1, 999)),
        ("Rarity", "rarity", notation.RARITY),
    ]


def _caliber() -> Notation:
    any_weapon = notation.armament("ma")

    def read(text: str, now: Outline) -> Any:
        if not text[:1].isdigit():
            raise ValueError("it is a caliber and barrel, such as 75L or 105*")
        return any_weapon.read(text, now)

    return replace(any_weapon, read=read, choices=(), example="a caliber and barrel, such as 75L or 105*")


def _weapon(title: str) -> list[Row]:
    rows = [
        (title, "", _caliber()),
        ("B#", "breakdown", notation.BREAKDOWN),
        ("ROF", "rof", one_of({NONE: None, **{str(rof): rof for rof in range(1, 5)}})),
        ("mount", "turret", one_of({code: code for code in ("NT", "T", "ST")})),
        ("IFE", "ife", whole(1, 99, (4, 6, 8, 12, 16, 20, 24))),
        ("least range", "min_range", whole(1, 80)),
        ("range", "max_range", whole(1, 999)),
        ("Intensive Fire", "intensive_fire", notation.FLAG),
        ("fires AP", "ap", notation.FLAG),
        ("fires HE", "he", notation.FLAG),
    ]
    for code in get_args(AmmoCode):
        name = f"limited {code}" if code in ("AP", "HE") else wording.SUPPLY_NAMES[code]
        rows.append((name, f"ammo.{code}", notation.supply(code)))
    return rows


def _carriage() -> list[Row]:
    return [
        ("M#", "manhandling", whole(-20, 20, range(4, 13))),
        ("circled M#", "slow_hook_up", notation.FLAG),
        ("limbering", "limbering", one_of({code: code for code in get_args(Limbering)})),
        ("towing", "towing", notation.dates(False, True, ("no", "yes"))),
        ("en portee", "portee", notation.dates(None, {}, ("no", "yes"))),
        ("PP dismantled", "dismantled", whole(1, 99, (3, 4, 5))),
        ("horse-drawn", "horse_drawn", notation.FLAG),
        ("animal pack", "pack", notation.FLAG),
    ]


def _limbered() -> list[Row]:
    return [
        ("barrel", "barrel", one_of({_AS_UNLIMBERED: None, "*": "short", "plain": "plain", "L": "L"})),
        ("ROF", "rof", one_of({_AS_UNLIMBERED: None, NONE: 0, **{str(rof): rof for rof in range(1, 5)}})),
        ("B#", "breakdown", one_of({_AS_UNLIMBERED: None, **{f"B{number}": number for number in range(8, 13)}})),
        ("mount", "turret", one_of({_AS_UNLIMBERED: None, "NT": "NT"})),
    ]


def _gunnery() -> list[Row]:
    return [
        ("To Hit numbers", "traits.to_hit", notation.COLORS),
        *((f"own {name} TK", f"traits.{name.lower()}", whole(1, 99)) for name in ("AP", "APCR", "APDS", "HEAT")),
        ("TK rolls", "traits.kill_rolls", whole(1, 4, range(1, 5), optional=False)),
        ("repair (R#)", "traits.repair", whole(1, 5, range(1, 4), optional=False)),
        ("acquisition", "acquires", notation.FLAG),
    ]
