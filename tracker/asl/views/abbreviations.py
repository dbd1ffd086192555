"""Shorter words for statuses, for boxes that are too narrow for the whole word."""

import re

_SHORTER = {
    "Abandoned": "Aband.",
    "Captured": "Capt.",
    "Depleted": "Depl.",
    "Disabled": "Disab.",
    "Immobilized": "Immob.",
    "Intensive": "Intens.",
}
_WORD = re.compile("|".join(_SHORTER), re.IGNORECASE)


def shortened(text: str) -> str:
    """The text with each word that has an abbreviation replaced by it."""
    return _WORD.sub(lambda word: word[0][0] + _SHORTER[word[0].title()][1:], text)
