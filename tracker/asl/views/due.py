"""The list of what is owed, under its headings."""

from collections.abc import Sequence
from itertools import groupby

from cards_data.frozen import frozen
from tracker.asl.actions.notes import note_lines
from tracker.asl.model.sides import clock_of
from tracker.asl.model.table_cards import PieceCard
from tracker.asl.parts import Clock
from tracker.asl.rules.due import MOMENTS, due_list
from tracker.asl.rules.owed import Due, Moment
from tracker.core.state import Sight

_NO_CLOCK = "With no clock running, this lists all that will be owed. Start the clock to see only what is due now."


@frozen
class DueView:
    notes: tuple[str, ...]
    """The players' own, on the game."""
    all_clear: str
    """Says so if nothing is due now."""
    hint: str
    sections: tuple[tuple[str, tuple[Due, ...]], ...]
    """Each heading, with its lines."""


def due_view(sight: Sight, sheets: Sequence[PieceCard]) -> DueView:
    """The game's notes, and the reminders grouped by when they are due."""
    dues, clock = due_list(sight, sheets), clock_of(sight)
    groups = groupby(dues, key=lambda due: (due.now, due.soon, due.moment))
    return DueView(
        notes=tuple(note_lines(sight)),
        all_clear="" if any(due.now for due in dues) else "Nothing is due now",
        hint="" if clock else _NO_CLOCK,
        sections=tuple((_heading(moment, now, soon, clock), tuple(group)) for (now, soon, moment), group in groups),
    )


def _heading(moment: Moment, now: bool, soon: bool, clock: Clock | None) -> str:
    if soon:
        return f"Later this turn: {MOMENTS[moment]}"
    if not now:
        return f"Later: {MOMENTS[moment]}"
    if clock and moment == "rally" and clock.phase != "RPh":
        return f"Overdue: {MOMENTS[moment]}"
    return f"Now: {MOMENTS[moment]}" if clock and moment != "at once" else MOMENTS[moment]
