"""Caching a result on the frozen object that it was computed from."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

_Subject = TypeVar("_Subject")
_Result = TypeVar("_Result")


def memoized(work: Callable[[_Subject], _Result]) -> Callable[[_Subject], _Result]:
    """Like `cached_property`, for a function outside the class. The result must not be changed."""
    name = f"{work.__module__}.{work.__name__}"

    @wraps(work)
    def cached(subject: _Subject) -> _Result:
        known = vars(subject)
        if name not in known:
            known[name] = work(subject)
        result: _Result = known[name]
        return result

    return cached
