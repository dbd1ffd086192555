"""Long work that must not hold up a tap, written as a generator.

It yields None to let taps in, or a function that is slow but touches neither the library nor the game, and that may
therefore run on another thread. It is sent that function's result, or has its exception thrown in.
"""

from collections.abc import Callable, Generator
from typing import Any, TypeVar

_Result = TypeVar("_Result")
Work = Generator[Callable[[], Any] | None, Any, _Result]


def run_now(work: Work[_Result], waiting_for: Callable[[], Any] | None = None) -> _Result:
    """Do all the rest of it on this thread. `waiting_for` gives the result of the function that it last yielded."""
    try:
        while True:
            waiting_for = advance(work, waiting_for)
    except StopIteration as done:
        result: _Result = done.value
        return result


def advance(work: Work[Any], waiting_for: Callable[[], Any] | None) -> Callable[[], Any] | None:
    """Run it up to its next yield. Raises StopIteration at its end."""
    try:
        result = waiting_for() if waiting_for else None
    except Exception as error:
        return work.throw(error)
    return work.send(result)
