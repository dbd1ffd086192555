"""A chance in words."""

from fractions import Fraction


def percent(chance: Fraction) -> str:
    """Such as "41.7%". No chance is "–", and a tiny one "<0.1%"."""
    if not chance:
        return "–"
    return "<0.1%" if chance < Fraction(1, 2000) else f"{float(chance):.1%}"


def rounded(chance: Fraction) -> str:
    """Such as "42%", or "<1%"."""
    return "<1%" if 0 < chance < Fraction(1, 200) else f"{float(chance):.0%}"
