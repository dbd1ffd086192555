"""A card's special rules and full listing, and the player's own notes on it."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRect

from cards_data.notes import Topic, topics
from cards_data.schema import VehicleType
from print.style import INK, MUTED
from tracker.asl.views.card_type import TypeView
from ui.qt import looks
from ui.qt.board import Item
from ui.qt.chooser import Group, Key
from ui.qt.looks import TARGET
from ui.qt.screens.page import Page

_LEFT = 20


def card_notes(page: Page, view: TypeView, width: int, top: int) -> Iterator[Item]:
    width -= 2 * _LEFT
    side_by_side = width > 900
    column = (width - 32) // 2 if side_by_side else width
    y = top + 4
    yield Item(QRect(_LEFT, y, column - 160, TARGET), looks.label("Special rules", 19, True))
    writing = partial(_offer_topics, page, view.card)
    yield Item(QRect(_LEFT + column - 150, y, 150, TARGET), looks.button("Write a note", size=16), writing)
    y += TARGET + 4
    for note in view.notes:
        face = looks.label(note, 17, color=MUTED if note in view.references else INK, wrap=True)
        yield Item(QRect(_LEFT, y, column, face.height(column)), face)
        y += face.height(column) + 8
    x, y = (52 + column, top + 4) if side_by_side else (_LEFT, y)
    yield Item(QRect(x, y, column, TARGET), looks.label("Full listing", 19, True))
    y += TARGET + 4
    for line in view.listing:
        texts = (
            (looks.label(line.caption, 16, True, MUTED, True), 0, 164),
            (looks.label(line.value, 16, wrap=True), 170, column - 170),
        )
        for face, indent, room in texts:
            yield Item(QRect(x + indent, y, room, face.height(room)), face)
        y += max(face.height(room) for face, _, room in texts) + 7


def _offer_topics(page: Page, card: VehicleType) -> None:
    written = page.desk.own.now.notes
    own, *letters = (Key(each.title, partial(_write, page, each), each.key in written) for each in topics(card))
    groups = [Group("This type", [own], "Your text shows in every game and in print.")]
    if letters:
        groups.append(
            Group("A letter", letters, "It shows on every card that has the letter in this part of Chapter H.")
        )
    page.chooser.offer("What is your note about?", groups)


def _write(page: Page, topic: Topic) -> None:
    def keep(text: str) -> None:
        page.desk.own.change(lambda own: own.with_note(topic, text))
        page.refresh()

    subject = topic.title if "/" in topic.key else topic.key
    page.chooser.ask(f"Your text for {subject}", page.desk.own.now.notes.get(topic.key, ""), keep, long=True)
