"""Changing a card's fields: for one game, or on a type of the player's own. Each change is saved as it is made."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import Protocol

from PySide6.QtCore import QRect, QSize

from cards_data.dates import When
from cards_data.editing.fields import RULES, Field, fields_of, with_field
from cards_data.schema import VehicleType
from print.style import INK, MUTED, RULE, TONES, WHITE
from tracker.asl.actions.card_changes import ChangeCard, RestoreCard, change_label
from tracker.asl.model import force
from tracker.asl.views.card_type import type_view
from tracker.storage.own_cards import OwnCards
from ui.qt import bar, looks
from ui.qt.board import Item, bottom, grid, on_panel
from ui.qt.chooser import Group, Key
from ui.qt.face import Face, Line
from ui.qt.looks import GAP, TARGET
from ui.qt.play import Play
from ui.qt.screens.card_head import PAD, card_head
from ui.qt.screens.page import Desk, Page
from ui.qt.tap import Action

_TILE, _NARROWEST, _GAP = 54, 148, 4


class Subject(Protocol):
    """Whatever keeps the card that is being changed."""

    purpose: str

    @property
    def card(self) -> VehicleType: ...

    @property
    def listed(self) -> VehicleType | None:
        """The card without the changes, where they are kept apart."""

    def change(self, key: str, text: str) -> None: ...

    def buttons(self) -> list[bar.Button]: ...


class GameCard:
    purpose = "Changes hold for this game alone"

    def __init__(self, play: Play, card_id: str) -> None:
        self._play, self._id = play, card_id
        self._made = 0
        """Undo goes back no further than this page's own steps, since an earlier one may have added the card."""

    @property
    def card(self) -> VehicleType:
        return force.card_of(self._play.sight, self._id)

    @property
    def listed(self) -> VehicleType:
        listed: VehicleType = self._play.sight.get(f"card:{self._id}", "type")
        return listed

    def change(self, key: str, text: str) -> None:
        self._do(ChangeCard(card=self._id, field=key, text=text))

    def _do(self, command: ChangeCard | RestoreCard) -> None:
        before = self._play.session.game
        self._play.do(command)
        self._made += self._play.session.game is not before

    def _undo(self) -> None:
        self._play.undo()
        self._made -= 1

    def buttons(self) -> list[bar.Button]:
        label = self._play.session.next_label("undo", self._play.viewer) if self._made else None
        restore = partial(self._do, RestoreCard(card=self._id)) if self.card != self.listed else None
        return [
            bar.Button("Undo", label or "", self._undo if label else None, 250),
            bar.Button("As listed", "", restore, 96),
        ]


class OwnType:
    purpose = "Your own type, for any game"
    listed = None

    def __init__(self, own: OwnCards, card: VehicleType) -> None:
        self._own, self.card = own, card
        self._earlier: list[tuple[str, VehicleType]] = []

    def change(self, key: str, text: str) -> None:
        # Another window may have changed the type since this one showed it.
        before = next((each for each in self._own.read().types if each.id == self.card.id), self.card)
        self._keep(with_field(before, key, text))
        if self.card != before:
            self._earlier.append((change_label(self.card, key), before))

    def _keep(self, card: VehicleType) -> None:
        self._own.change(lambda own: own.with_type(card))
        self.card = card

    def _undo(self) -> None:
        self._keep(self._earlier[-1][1])
        self._earlier.pop()

    def buttons(self) -> list[bar.Button]:
        label = self._earlier[-1][0] if self._earlier else ""
        return [bar.Button("Undo", label, self._undo if label else None, 250)]


class EditorPage(Page):
    def __init__(self, desk: Desk, subject: Subject, when: When) -> None:
        super().__init__(desk)
        self._subject, self._when = subject, when
        self._bar = self.board(self._arrange_bar)
        self._form = self.board(self._arrange_form)

    def place(self, area: QRect) -> None:
        self._bar.setGeometry(0, 0, self.width(), bar.HEIGHT)
        self._form.setGeometry(area.adjusted(0, bar.HEIGHT, 0, 0))

    def _and_refresh(self, action: Action) -> None:
        try:
            action()
        finally:
            self.refresh()

    def _change(self, field: Field, text: str) -> None:
        self._and_refresh(partial(self._subject.change, field.key, text))

    def _arrange_bar(self, size: QSize) -> Iterator[Item]:
        keys = [
            bar.Button(key.title, key.detail, key.action and partial(self._and_refresh, key.action), key.width)
            for key in self._subject.buttons()
        ]
        return bar.page_bar(size, "Change the card", self._subject.purpose, self.desk.uncover, keys)

    def _arrange_form(self, size: QSize) -> list[Item]:
        card, listed = self._subject.card, self._subject.listed
        was = {field.key: field.value for field in fields_of(listed) if field.section != RULES} if listed else {}
        items = card_head(self, type_view(card, self._when, listed=listed), size.width(), {})
        for section, grouped in groupby(fields_of(card), lambda field: field.section):
            fields, line = list(grouped), QRect(PAD, bottom(items) + GAP, size.width() - 2 * PAD, 26)
            items.append(Item(line, looks.label(section, 18, True), name=f"Section: {section}"))
            line = QRect(line.x(), line.bottom() + 3, line.width(), _TILE)
            items += self._rules(fields, line) if section == RULES else self._tiles(fields, was, line)
        return on_panel(size, items)

    def _tiles(self, fields: list[Field], was: dict[str, str], line: QRect) -> Iterator[Item]:
        slots = grid(8 * len(fields), line, _NARROWEST, _GAP)
        across = sum(slot.y() == line.y() for slot in slots)
        place = 0
        for field in fields:
            listed = was.get(field.key, field.value)
            face = _tile(field, listed)
            span = min(across, -(-(face.width + _GAP) // (slots[0].width() + _GAP)))
            place += -place % across if place % across + span > across else 0
            yield Item(
                slots[place].united(slots[place + span - 1]), face, partial(self._offer, field, listed), field.key
            )
            place += span

    def _rules(self, fields: list[Field], line: QRect) -> Iterator[Item]:
        y = line.y()
        for field in fields:
            text = Line(field.value, 17, wrap=True) if field.value else Line(f"+ {field.label}", 17, color=MUTED)
            face = Face((text,), WHITE, RULE, pad=12, left=True)
            height = max(TARGET, face.height(line.width()) + 16)
            asking = partial(self._ask, field)
            yield Item(QRect(line.x(), y, line.width(), height), face, asking, field.key)
            y += height + _GAP

    def _offer(self, field: Field, listed: str) -> None:
        usual = field.notation.choices
        if len(usual) < 2 and listed == field.value:
            self._ask(field)
            return
        groups = [Group("", [Key(text, partial(self._change, field, text), text == field.value) for text in usual])]
        others = [Key("Type it", partial(self._ask, field))] if field.notation.example else []
        others += [Key("As listed", partial(self._change, field, listed))] if listed != field.value else []
        self.chooser.offer(field.key, [group for group in (*groups, Group("", others)) if group.keys])

    def _ask(self, field: Field) -> None:
        hint, long = f"Write {field.notation.example}.", field.section == RULES
        self.chooser.ask(field.key, field.value, partial(self._change, field), hint, long)


def _tile(field: Field, listed: str) -> Face:
    changed, empty = listed != field.value, field.value in ("none", "no")
    label = field.label[0].upper() + field.label[1:] if field.label[1:2].islower() else field.label
    lines = (
        Line(label + f" (was {listed})" * changed, 14, color=INK if changed else MUTED),
        Line(field.value, 18, changed or not empty, MUTED if empty and not changed else INK),
    )
    return Face(lines, TONES["note"][0] if changed else WHITE, None if changed else RULE, pad=10, left=True)
