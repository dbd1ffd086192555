"""The strip under an ASL game: the clock, what is due, the points, the aids, the log and whose view shows."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRect, QSize

from print.style import INK, MUTED, RULE, TONES, WHITE
from tracker.asl.actions.clock import clock_view
from tracker.asl.rules.points import SideScore
from tracker.core.state import EVERYTHING, TABLE
from tracker.core.view import Tone
from ui.qt.board import Item, shares
from ui.qt.face import Face, Line
from ui.qt.screens.asl import AslScreen
from ui.qt.tap import Action


def strip(screen: AslScreen, size: QSize, due: int, scores: list[SideScore]) -> Iterator[Item]:
    play, wide = screen.play, size.width() > 1000
    clock, page = clock_view(play.sight), play.place.get("card")
    steps = zip(clock.steps, ("›", "»"), strict=False)
    totals = " : ".join(str(score.casualty + score.exit) for score in scores)
    keys: list[tuple[str, Face, Action, int]] = [
        ("Clock", _key(clock.phase, clock.turn), partial(screen.offer, "Turn and phase", clock.choices), 130),
        *(
            (
                step.label,
                _key(f"{step.label if wide else step.label.split()[1].title()} {sign}"),
                screen.doing(step),
                60,
            )
            for step, sign in steps
        ),
        (
            "Due now",
            _key(f"Due now: {due}" if due else "Due now", "", page == "due", "warn" if due else "quiet"),
            partial(play.go, card="due"),
            80,
        ),
        ("Points", _key(totals, "Points", page == "points"), partial(play.go, card="points"), 56),
        ("Aids", _key("Aids", "", page == "aids"), partial(play.go, card="aids"), 40),
        ("Log", _key("Log"), partial(_open_the_log, screen), 40),
        (
            "View",
            _key(screen.viewers()[play.viewer], "View", tone="quiet" if play.viewer in (EVERYTHING, TABLE) else "note"),
            lambda: screen.choosers.offer_view(),
            80,
        ),
    ]
    for (name, face, action, _), (x, width) in zip(
        keys, shares([key[3] for key in keys], 0, size.width(), 4), strict=True
    ):
        yield Item(QRect(x, 0, width, size.height()), face, action, name)


def _open_the_log(screen: AslScreen) -> None:
    from ui.qt.screens.log_page import LogPage

    screen.desk.cover(LogPage(screen.desk, screen.play))


def _key(words: str, caption: str = "", selected: bool = False, tone: Tone = "quiet") -> Face:
    lines = (Line(caption, 14, color=MUTED), Line(words, 18, True))
    return Face(lines, WHITE if tone == "quiet" else TONES[tone][0], INK if selected else RULE, 1 + selected, pad=4)
