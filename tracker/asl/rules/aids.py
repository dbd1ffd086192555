"""Dice procedures that concern no vehicle, and what the players are told of them. None of them changes the game."""

from collections.abc import Mapping, Sequence

from cards_data.base import in_words

UNIT_SIZES = {"Man": 1, "HS, crew": 2, "Squad": 3, "Vehicle, gun": 4, "Large one": 5}
"""Unit Size Numbers (A1.6). A horse counts as a vehicle does."""
SQUAD_TYPES = ("Elite", "First line", "Second line", "Green, conscript")
DELUXE_BOARDS, DICE_A_DELUXE_BOARD = 4, 3
BOMBARDMENT_DICE, PLAIN_DICE = 6, 3
"""How many are rolled, and how many of those count as they fall."""

SELECTION = "One die for each candidate. The highest is chosen, and so is every die that ties with it (A.9)."
DELUXE_SELECTION = "In Deluxe ASL, read the dice from lightest to darkest against the units from left to right (J2.11)."
LOCATION = "The colored die gives the direction, and the white one the distance in a straight line (E.3, C1.31)."
DIRECTIONS = "Directions run clockwise from the hexside that has the coordinate (B.8)."
MAJORITY = "Tap once for each unit, prisoners included. The type with the largest total of Unit Sizes wins (E.4, A1.6)."
AERIAL_RANGE = "Twice the distance in hexes. There is no point-blank fire, and long range still halves firepower (E.5)."
BOMBARDMENT = (
    "One board, or two adjoining halves. Six dr, the last three at +6, give the coordinate numbers that "
    "are spared. A 10 spares 0 too; repeats and higher results are wasted (C1.81)."
)
DELUXE_BOMBARDMENT = (
    "Four contiguous boards, and three dr for each. A 6 spares nothing (J2.5). Unconfirmed: there is no "
    "+6, repeats are wasted, and the rule does not say whether a 5 spares 0 too."
)


def random_selection(dice: Sequence[int]) -> list[int]:
    """The places, from 0, of those chosen: the highest die, and all that tie with it (A.9)."""
    return [place for place, die in enumerate(dice) if die == max(dice)]


def random_location(colored: int, white: int) -> str:
    """The distance and direction that a Random Location DR gives, in words (E.3, C1.31)."""
    return f"{white} {'hexes' if white > 1 else 'hex'} in direction {colored}"


def majority(sizes: Mapping[str, int]) -> list[str]:
    """The types with the largest total of Unit Size Numbers. Of several, the worst for the owner holds (E.4)."""
    return [name for name, size in sizes.items() if size and size == max(sizes.values())]


def majority_words(winners: Sequence[str]) -> str:
    """The result of `majority` in words."""
    return winners[0] if len(winners) == 1 else f"{in_words(winners, 'or')}: whichever is worse for the owner"


def aerial_range(hexes: int) -> int:
    """The Aerial Range for a distance in hexes (E.5)."""
    return 2 * hexes


def spared_by_bombardment(dice: Sequence[int]) -> list[int]:
    """The coordinate numbers that six dice spare: the last three add 6, and a 10 spares 0 too (C1.81)."""
    numbers = {die + 6 if place >= PLAIN_DICE else die for place, die in enumerate(dice)}
    return sorted({number for number in numbers if number <= 10} | ({0} if 10 in numbers else set()))


def spared_on_a_deluxe_board(dice: Sequence[int]) -> list[int]:
    """The coordinate numbers that one board's three dice spare. A 6 spares nothing (J2.5)."""
    return sorted(set(dice) - {6})


def spared_words(numbers: Sequence[int]) -> str:
    """The coordinate numbers that a Bombardment spares, in words."""
    return f"Spared: hexes numbered {in_words(map(str, numbers))}" if numbers else "No hex is spared"
