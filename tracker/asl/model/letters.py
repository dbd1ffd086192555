"""The ID letters of the counters."""

from itertools import product
from string import ascii_uppercase

LETTERS = (
    *ascii_uppercase,
    *(letter * 2 for letter in ascii_uppercase),
    *(first + second for first, second in product(ascii_uppercase, repeat=2) if first != second),
)
"""The ID letters that new vehicles take, in order."""
STAND_INS = tuple(f"?{mark}" for mark in (*"123456789", *ascii_uppercase))
"""What hidden vehicles are called until they are revealed. A gap among the letters would betray them."""
