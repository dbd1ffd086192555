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


_OUTCOMES = (
    (r"malfunctioned", "malf"),
    (r"Burning wreck", "Burning"),
    (r"(\w+) depleted", r"no \1"),
    (r"hull down on up to (\d) hex", r"HD, \1 "),
    (r"not hull down", "not HD"),
    (r"possible Shock", "Shock?"),
    (r"smoke placed", "smoke"),
    (r"^(crew|leader|half-squad|squad) (survives|lost|stays|broken)", r"\2"),
    (r"recovered", "OK"),
    (r"unharmed", "no effect"),
    (r"may not move", "stays put"),
    (r"not repaired", "no change"),
    (r"^.+ repaired", "repaired"),
    (r"[^,]+ disabled", " Disabled"),
)


def short_outcome(outcome: str) -> str:
    """The outcome of a roll, for a cell of the dice grid. Commas part what may go on separate lines."""
    for pattern, shorter in _OUTCOMES:
        outcome = re.sub(pattern, shorter, outcome)
    return shortened(outcome.strip())
