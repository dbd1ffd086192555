"""The handlers of requests, a module for each topic. Each registers itself with `handle`."""

from functools import singledispatch
from typing import Any


@singledispatch
def handle(request: object, app: Any, client: Any) -> None:
    """Carry out a request. Raises GameError or CardError to refuse it."""
    raise NotImplementedError(f"No handler is registered for {type(request).__name__}.")
