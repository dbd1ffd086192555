"""Keeps the README's test command short. `.ci/run` runs the slow cases too."""

import pytest


def quick_then_slow(count, cases):
    """For `parametrize` with one name: all but the first `count` cases are slow."""
    return [case if place < count else pytest.param(case, marks=pytest.mark.slow) for place, case in enumerate(cases)]
