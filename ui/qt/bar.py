"""The bar across the top: in a game, the menu, the game's name, and Undo and Redo."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRect, QSize

from cards_data.base import dotted
from cards_data.frozen import frozen
from print.style import INK, TONES, WHITE
from tracker.asl.model import force
from tracker.asl.views.force_summary import scenario_line
from tracker.core.state import EVERYTHING, TABLE, Sight
from ui.qt.board import Item
from ui.qt.face import SMALLEST_TEXT, Face, Line, text_width
from ui.qt.looks import BAR_KEY, BAR_MUTED, GAP, MENU_ICON
from ui.qt.play import Play
from ui.qt.tap import Action

HEIGHT = 64


def bar(size: QSize, play: Play, open_menu: Action) -> Iterator[Item]:
    width = size.width()
    yield Item(QRect(0, 0, width, HEIGHT), Face(ground=INK, radius=0))
    yield Item(QRect(4, 4, 56, 56), Face(drawing=MENU_ICON, drawing_color=WHITE, pad=17), open_menu, "Menu")
    undo, redo = (play.next_label(kind) for kind in ("undo", "redo"))
    wide = width >= 1000
    right = width - GAP
    keys = [
        (_history("Redo", redo, wide), play.redo if redo else None, 200 if wide else 72),
        (_history("Undo", undo, True), play.undo if undo else None, 300 if wide else 270),
    ]
    if play.place.get("screen") == "setup":
        keys.append(
            (Face((Line("Play ›", 20, True),), TONES["warn"][0]), partial(play.go, screen="play"), 180 if wide else 110)
        )
    for face, action, key_width in keys:
        right -= key_width
        yield Item(QRect(right, 6, key_width, 52), _folded(face, key_width), action, face.lines[0].text)
        right -= GAP
    state = Line(_subtitle(play), 14, not play.saved, BAR_MUTED if play.saved else TONES["warn"][0])
    yield Item(
        QRect(64, 0, right - 64, HEIGHT),
        Face((Line(play.sight.name, 19, True, WHITE), state), pad=0, left=True),
        name="Game",
    )


@frozen
class Button:
    title: str
    detail: str
    action: Action | None
    width: int
    loud: bool = False
    """Whether it is the way on."""


def page_bar(size: QSize, title: str, detail: str, back: Action, buttons: Sequence[Button]) -> Iterator[Item]:
    """The bar of a page that lies over the game or the start screen."""
    yield Item(QRect(0, 0, size.width(), HEIGHT), Face(ground=INK, radius=0))
    yield Item(QRect(GAP, 6, 92, 52), Face((Line("‹ Back", 19, True, WHITE),), BAR_KEY), back, "Back")
    right = size.width() - GAP
    for button in reversed(buttons):
        right -= button.width
        face = _key(button.title, button.detail, bool(button.action))
        if button.loud:
            face = Face((Line(button.title, 18, True), Line(button.detail, 15)), TONES["warn"][0], pad=8)
        yield Item(QRect(right, 6, button.width, 52), face, button.action)
        right -= GAP
    lines = (Line(title, 19, True, WHITE), Line(detail, 14, color=BAR_MUTED))
    yield Item(QRect(116, 0, right - 116, HEIGHT), Face(lines, pad=0, left=True))


def _folded(key: Face, width: int) -> Face:
    """A step's name that is too long for its line runs on from the key's title, if two lines will hold that."""
    if text_width(key.lines[-1].text, SMALLEST_TEXT) <= key.room(width):
        return key
    folded = replace(key, lines=(Line(key.text, 15, color=WHITE, wrap=True),))
    return folded if folded.height(width, 1) <= 52 else key


def _history(verb: str, label: str | None, spelled_out: bool) -> Face:
    return _key(verb, (label or "") * spelled_out, bool(label))


def _key(title: str, detail: str, live: bool) -> Face:
    lines = (Line(title, 17, live, WHITE if live else BAR_MUTED), Line(detail, 15, color="#dfe3e8"))
    return Face(lines, BAR_KEY, pad=8)


def _edition_name(sight: Sight) -> str:
    from tracker.coh.track import edition

    return edition(sight).name


def _subtitle(play: Play) -> str:
    sight = play.sight
    facts = [
        _edition_name(sight) if sight.kind == "coh" else scenario_line(force.scenario(sight)),
        force.copy_remark(sight),
    ]
    if play.viewer != EVERYTHING:
        facts.append(f"{'table' if play.viewer == TABLE else force.side(sight, play.viewer).name} view")
    return dotted(*facts, "saved" if play.saved else "not saved")
