"""The points page: each side's totals with what makes them up, and the keys that count by hand."""

from cards_data.base import DOT, signed
from cards_data.frozen import frozen
from tracker.asl.actions.tallies import POINT_NAMES, AdjustPoints, AdjustTally, PointKind, SetTally, Tally
from tracker.asl.rules.points import Gain, SideScore
from tracker.core.view import Choice, Option

BY_HAND = "By hand"
HINT = (
    "The keys are for infantry, and all else that the cards do not know. A tally counts whatever the "
    "victory conditions ask."
)


@frozen
class Total:
    name: str
    """The title, with whose it is."""
    title: str
    points: int
    steps: tuple[Option, ...]
    lines: tuple[tuple[str, str], ...]
    """What was scored, and its points."""
    remark: str
    by_hand: int = 0


def totals(score: SideScore) -> tuple[Total, Total]:
    """The Casualty VP, and the Exit VP."""

    def doubled(points: int, captures: int) -> str:
        return f"Captures count double at the end of the game: {points + captures} then (A26.222)." if captures else ""

    return (
        _total(score, "casualty", score.casualty, score.casualties, doubled(score.casualty, score.captures)),
        _total(score, "exit", score.exit, score.exits, doubled(score.exit, score.exited_captures)),
    )


def _total(score: SideScore, kind: PointKind, points: int, gains: tuple[Gain, ...], remark: str = "") -> Total:
    lines = [(f"{gain.who}{DOT}{gain.what}", str(gain.points)) for gain in gains]
    if by_hand := score.by_hand[kind]:
        lines.append((BY_HAND, signed(by_hand)))
    steps = tuple(Option(signed(by), AdjustPoints(side=score.side.id, kind=kind, by=by)) for by in (-1, 1, 2))
    title = POINT_NAMES[kind]
    return Total(f"{score.side.name}: {title}", title, points, steps, tuple(lines), remark, by_hand)


def tally_steps(tally: Tally) -> tuple[Option, ...]:
    """The options that lower and raise a tally by one."""
    return tuple(Option(signed(by), AdjustTally(tally=tally.id, by=by)) for by in (-1, 1))


def goal_choice(tally: Tally) -> Choice:
    """The choice of a tally's goal: none, or 1 to 12."""
    options = (
        Option(str(goal or "None"), SetTally(tally=tally.id, figure="goal", number=goal), goal == (tally.goal or 0))
        for goal in range(13)
    )
    return Choice("Goal", tuple(options))
