"""Shorter words for statuses, for boxes that are too narrow for the whole word."""

import re

from print.typeface import Type

_SHORTER = {
    "Abandoned": "Aband.",
    "Depleted": "Depl.",
    "Disabled": "Disab.",
    "Immobilized": "Immob.",
}
_WORD = re.compile("|".join(_SHORTER), re.IGNORECASE)


def shortened(text: str) -> str:
    return _WORD.sub(lambda word: word[0][0] + _SHORTER[word[0].title()][1:], text)


def fitting(text: str, style: Type, width: float) -> str:
    """The text whole if each of its words fits on a line."""
    return text if style.widest_word(text) <= width else shortened(text)
