"""What every screen owes a finger and an eye."""

from itertools import combinations

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from ui.qt import looks
from ui.qt.theme import THEME


def _luminance(color):
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color.getRgbF()[:3])
    return sum(share * channel for share, channel in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(one, other):
    low, high = sorted(map(_luminance, (one, other)))
    return (high + 0.05) / (low + 0.05)


def _ground_under(tap, taps):
    """Its own, or that of the uppermost face beneath it."""
    if tap.face.pieces:
        return THEME.piece(tap.face.pieces[-1].color)
    beneath = (each for each in taps[taps.index(tap) :: -1] if each.parent() is tap.parent() and each.face.ground)
    found = next((each.face for each in beneath if each.item.rect.contains(tap.item.rect.center())), None)
    return found.color(found.ground, ground=True) if found else THEME.ground(looks.DESK)


def faults(finger):
    """Targets are large, named, apart and in the window. Text is large, whole, inside its box and of AA contrast."""
    taps = [tap for tap in finger.everything() if tap.item]
    for tap in taps:
        name, face, rect = tap.accessibleName(), tap.face, tap.rect()
        if tap.item.rect.right() >= tap.parentWidget().width() or tap.item.rect.left() < 0:
            yield f"{name} is outside the window"
        if face.height(rect.width(), face.scale(rect)) > rect.height():
            yield f"{name} spills"
        for line in (line for line in face.lines if line.text):
            font, shown = line.fitted(face.room(rect.width()), face.scale(rect))
            if font.pixelSize() < 14 or shown != line.text:
                yield f"{name} is small or cut short: {shown}"
            if contrast(face.color(line.color), _ground_under(tap, taps)) < 4.5:
                yield f"{name} is faint: {line.color}"
        if tap.action and (min(rect.width(), rect.height()) < 48 or not name):
            yield f"{name} is too small a target, or has no name"
    for one, other in combinations([tap for tap in taps if tap.action], 2):
        if one.item.rect.intersects(other.item.rect) and one.parent() is other.parent():
            yield f"{one.accessibleName()} overlaps {other.accessibleName()}"


def assert_fit_for_fingers(finger):
    assert not [*faults(finger)]


def assert_a_drag_only_scrolls(finger):
    """On each board: from a target in its middle, a drag does nothing, but for scrolling what is too long."""

    def state():
        app = finger.app
        return (app.game and app.game.game, app.owner.navigation), finger.names()

    boards = {}
    for tap in (tap for tap in finger.everything() if tap.action):
        if finger.rect(board := finger.board_of(tap)).adjusted(0, 4, 0, -4).contains(finger.rect(tap).center()):
            boards.setdefault(board, []).append(tap)
    for board, taps in boards.items():
        before, bar, start = state()[0], board.verticalScrollBar(), finger.rect(taps[len(taps) // 2]).center()
        place, names = bar.value(), state()[1]
        finger.touch("press", start)
        for step in range(1, 200):  # For as long as it takes a busy machine to begin scrolling.
            QTest.qWait(2)
            finger.touch("move", end := start + QPoint(0, min(step * 20, 60 + step) * (1 if place else -1)))
            if step >= 3 and (bar.value() != place or not bar.maximum()):
                break
        finger.touch("release", end)
        board.scroller.stop()
        assert (bar.value() != place) == bool(bar.maximum()), f"{taps[0].accessibleName()}, of {bar.maximum()}"
        bar.setValue(place)
        assert state() == (before, names)


def assert_fit_all_the_way(finger, taps, pictures):
    for place, name in enumerate(taps):
        finger.tap(name)
        finger.screenshot(f"{pictures}-{place:02}")
        assert finger.notice() is None
        assert_fit_for_fingers(finger)
