"""The log, a page at a time. Steps are slow to read from the library, so no more are read than a page needs."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal

from cards_data.frozen import frozen
from tracker.asl.views.log import LogLine, log
from tracker.asl.views.opening_secrets import opening_secrets
from tracker.core.history import Step
from tracker.core.state import Sight
from ui.screens.scene import SeenGame

LINES_ON_A_PAGE = 200

_Wanted = Literal["every step", "secrets", "both sides"]


@frozen
class PageOfLog:
    number: int
    lines: list[LogLine]
    """Newest first."""
    is_oldest: bool


@frozen
class _Read:
    """The lines that were last worked out. They hold until the next step."""

    sight: Sight
    wanted: _Wanted
    lines: list[LogLine]
    whole: bool


@frozen
class _WholeHistory:
    newest_first: list[Step]


def page_of_log(game: SeenGame, number: int, secrets_only: bool, game_over: bool) -> PageOfLog:
    """The page, or the oldest if there are fewer. `game_over` counts only for one who may see all secrets."""
    # The owner and a guest can have one viewer, and so one cache.
    all_secrets = game.with_all_secrets if game_over else None
    wanted: _Wanted = "every step"
    if all_secrets:
        wanted = "both sides"
    elif secrets_only:
        wanted = "secrets"
    needed = (number + 1) * LINES_ON_A_PAGE + 1
    read: _Read | None = game.cache.get(_Read)
    if not read or read.sight is not game.sight or read.wanted != wanted or not _has(read, needed):
        if all_secrets:
            sight, steps = all_secrets()
            lines, whole = opening_secrets(sight, steps) + log(sight, steps), True
        else:
            lines, whole = _latest_lines(game, needed, secrets_only)
        read = game.cache[_Read] = _Read(game.sight, wanted, lines[::-1], whole)
    shown = [line for line in read.lines if line.secret] if secrets_only else read.lines
    number = min(number, max(0, len(shown) - 1) // LINES_ON_A_PAGE)
    end = (number + 1) * LINES_ON_A_PAGE
    return PageOfLog(number, shown[end - LINES_ON_A_PAGE : end], end >= len(shown))


def _has(read: _Read, needed: int) -> bool:
    return read.whole or len(read.lines) >= needed


def _latest_lines(game: SeenGame, needed: int, secrets_only: bool) -> tuple[list[LogLine], bool]:
    """At least so many lines if there are, oldest first, and whether they are all."""
    source = _newest_first(game)
    steps: list[Step] = []
    count = 2 * needed
    while True:
        steps += islice(source, count - len(steps))
        lines = log(game.sight, steps[::-1], secrets_only)
        if len(steps) < count:
            game.cache[_WholeHistory] = _WholeHistory(steps)
            return (opening_secrets(game.sight, steps[::-1]) + lines if secrets_only else lines), True
        if len(lines) >= needed:
            return lines, False
        count *= 8


def _newest_first(game: SeenGame) -> Iterator[Step]:
    """Once the whole history has been read, only the steps that came after it are read again."""
    known: _WholeHistory | None = game.cache.get(_WholeHistory)
    for step in game.newest_first():
        if known and known.newest_first and step.id == known.newest_first[0].id:
            yield from known.newest_first
            return
        yield step
