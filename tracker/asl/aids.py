"""Dice procedures that concern no vehicle. None of them changes the game."""

from collections.abc import Mapping, Sequence

UNIT_SIZES = {"Man": 1, "HS, crew": 2, "Squad": 3, "Vehicle, gun": 4, "Large one": 5}
"""Unit Size Numbers (A1.6). A horse counts as a vehicle does."""
SQUAD_TYPES = ("Elite", "First line", "Second line", "Green, conscript")
DELUXE_BOARDS = 4


def random_selection(dice: Sequence[int]) -> list[int]:
    """The places, from 0, of those chosen: the highest die, and all that tie with it (A.9)."""
    return [place for place, die in enumerate(dice) if die == max(dice)]


def random_location(colored: int, white: int) -> str:
    """E.3, C1.31."""
    return f"{white} hex{'es' * (white > 1)} in direction {colored}"


def majority(sizes: Mapping[str, int]) -> list[str]:
    """The types with the largest total of Unit Size Numbers. Of several, the worst for the owner holds (E.4)."""
    return [name for name, size in sizes.items() if size and size == max(sizes.values())]


def aerial_range(hexes: int) -> int:
    """E.5."""
    return 2 * hexes


def spared_by_bombardment(dice: Sequence[int]) -> list[int]:
    """The coordinate numbers that six dice spare: the last three add 6, and a 10 spares 0 too (C1.81)."""
    numbers = {die + 6 * (place >= 3) for place, die in enumerate(dice)}
    return sorted({number for number in numbers if number <= 10} | ({0} if 10 in numbers else set()))


def spared_on_a_deluxe_board(dice: Sequence[int]) -> list[int]:
    """The coordinate numbers that one board's three dice spare. A 6 spares nothing (J2.5)."""
    return sorted(set(dice) - {6})
