"""Caching a result on the frozen object that it was computed from."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

_Subject = TypeVar("_Subject")
_Result = TypeVar("_Result")
_Others = TypeVarTuple("_Others")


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


def last_memoized(work: Callable[[_Subject, *_Others], _Result]) -> Callable[[_Subject, *_Others], _Result]:
    """Like `memoized`, for a function with more arguments. Its last result is kept for as long as those are equal."""
    name = f"{work.__module__}.{work.__name__}"

    @wraps(work)
    def cached(subject: _Subject, *others: *_Others) -> _Result:
        last: tuple[object, _Result] | None = vars(subject).get(name)
        if last is None or last[0] != others:
            last = vars(subject)[name] = (others, work(subject, *others))
        return last[1]

    return cached
