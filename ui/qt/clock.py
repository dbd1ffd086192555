"""The time by which taps are judged. Tests move it."""

from time import monotonic


def now() -> float:
    """In seconds."""
    return monotonic()
