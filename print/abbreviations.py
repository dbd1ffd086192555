"""Choosing between a status and its abbreviation."""

from print.typeface import Type
from tracker.asl.views.abbreviations import shortened


def fitting(text: str, style: Type, width: float) -> str:
    """The text whole if each of its words fits on a line."""
    return text if style.widest_word(text) <= width else shortened(text)
