"""The panel that a tap opens: groups of one-tap answers, or a line of text to type."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget
from shiboken6 import isValid

from cards_data.frozen import frozen
from print.style import INK, MUTED, WHITE
from tracker.core.view import Tone
from ui.qt import looks
from ui.qt.board import Board, Item, bottom, grid, put_away, shares
from ui.qt.face import Face, Line, font
from ui.qt.looks import GAP, TARGET
from ui.qt.tap import Action, Tap
from ui.qt.theme import THEME

PAD, _KEY_GAP, _HEAD, _SHADOW = 12, 5, 38, 12
Layout = Callable[[QSize, int], list[Item]]
"""Places a panel's own items, given its size and where its title ends."""


@frozen
class Key:
    label: str
    action: Action
    selected: bool = False
    tone: Tone = "note"

    @property
    def face(self) -> Face:
        return looks.button(self.label, self.selected, self.tone)

    @property
    def width(self) -> int:
        return max(TARGET + 8, self.face.width)


@frozen
class Group:
    title: str
    keys: Sequence[Key]
    hint: str = ""


class _Shadow(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 50 if THEME.dark else 18))
            for step in range(0, _SHADOW, 2):
                painter.drawRoundedRect(self.rect().adjusted(step, step, -step, -step), 22 - step, 22 - step)


class Chooser(QWidget):
    """Lies over the whole window while it is open. A tap outside the panel closes it and does nothing else.

    Once long text has been typed, only Cancel throws it away.
    """

    def __init__(self, window: QWidget, perform: Callable[[Action], None]) -> None:
        super().__init__(window)
        self._title = ""
        self._groups: Sequence[Group] = ()
        self._lead: Sequence[str] = ()
        self._own: tuple[int, Layout] | None = None
        self._anchor = QRect()
        self._accept: Callable[[str], object] | None = None
        self._is_open = False
        self._keyed: Tap | None = None
        """What opened it, if by the keyboard. That gets the focus back."""
        self._shadow = _Shadow(self)
        self._board = Board(self, self._arrange, perform)
        self._entry: QWidget | None = None
        self.explained: Callable[[str], Sequence[str]] = lambda text: ()
        self.hide()

    @cached_property
    def _field(self) -> QLineEdit:
        field = QLineEdit(self)
        field.setFont(font(20))
        field.setAccessibleName("Text")
        field.returnPressed.connect(lambda: self._board.perform(self._submit))
        return field

    @cached_property
    def _pad(self) -> QPlainTextEdit:
        pad = QPlainTextEdit(self)
        pad.setFont(font(19))
        pad.setAccessibleName("Long text")
        pad.setTabChangesFocus(True)
        return pad

    @property
    def _is_long(self) -> bool:
        return isinstance(self._entry, QPlainTextEdit)

    def dismiss(self) -> None:
        was_open = self._is_open
        put_away(self)
        if was_open and self._keyed and isValid(self._keyed) and self._keyed.isVisible():
            self._keyed.setFocus(Qt.FocusReason.TabFocusReason)

    @property
    def typing(self) -> bool:
        return self.isVisible() and self._entry is not None

    def offer(self, title: str, groups: Sequence[Group], lead: Sequence[str] = ()) -> None:
        """`lead` is read before the answers."""
        self._entry, self._lead, self._own = None, lead, None
        self._open(title, groups, None)
        self.setFocus()

    def show_panel(self, title: str, width: int, layout: Layout) -> None:
        """A panel that lays itself out, and stays open until it is dismissed."""
        self._entry, self._lead, self._own = None, (), (width, layout)
        self._open(title, (), None)
        self.setFocus()

    def redraw(self) -> None:
        """The panel keeps its top edge if it can, so that no key moves from under a finger."""
        board = self._board
        height = min(self.height() - 2 * GAP, bottom(self._arrange(board.size())))
        self._put(QRect(board.x(), min(board.y(), self.height() - GAP - height), board.width(), height))
        board.refresh()

    def ask(self, title: str, text: str, accept: Callable[[str], object], hint: str = "", long: bool = False) -> None:
        """Ask for a line of text, or for `long` text. If `accept` raises, the panel stays open with what was typed."""
        self._entry, self._lead, self._own = self._pad if long else self._field, (), None
        self._open(title, [Group("", [Key("Cancel", self.dismiss), Key("OK", self._submit)], hint)], accept)
        if long:
            self._pad.setPlainText(text)
            self._pad.moveCursor(self._pad.textCursor().MoveOperation.End)
        else:
            self._field.setText(text)
            self._field.selectAll()
        self._entry.setFocus()

    def _submit(self) -> None:
        if self._accept:
            self._accept(self._pad.toPlainText() if self._is_long else self._field.text())
            self.dismiss()

    def _open(self, title: str, groups: Sequence[Group], accept: Callable[[str], object] | None) -> None:
        window = self.window()
        source = window.focusWidget()
        # A chooser that opens from another's answer stays where that one was.
        if source and source not in (self, window) and not self.isAncestorOf(source):
            self._keyed = source if isinstance(source, Tap) and source.ringed else None
            self._anchor = QRect(source.mapTo(window, QPoint()), source.size())
        self._title, self._groups, self._accept = title, groups, accept
        self.setGeometry(window.rect())
        self._place()
        self._board.to_top()
        self.raise_()
        self.show()

    def _title_width(self) -> int:
        titles = [looks.label(group.title, 15, True).width for group in self._groups if group.title]
        return min(140, max(titles)) + GAP if titles and len(self._groups) > 1 else 0

    def _entry_height(self) -> int:
        return 4 * TARGET if self._is_long else TARGET

    def _columns(self) -> int:
        return 2 if len(self._groups) > 8 and self.width() > max(1000, self.height()) else 1

    def _place(self) -> None:
        keys = max((sum(key.width + 12 + _KEY_GAP for key in group.keys) for group in self._groups), default=0)
        least = 720 if self._is_long else 460 if self._entry or self._lead else 380
        column = max(least, min(540, keys) + self._title_width() + 2 * PAD)
        width = min(self.width() - 2 * GAP, self._own[0] if self._own else column * self._columns())
        height = min(self.height() - 2 * GAP, bottom(self._arrange(QSize(width, 0))))
        anchor = self._anchor
        # Below what was tapped, or else above it, so that the vehicle's own row stays in sight.
        below, above = anchor.bottom() + 6, anchor.top() - 6 - height
        y = below if below + height <= self.height() - GAP else above if above >= GAP else (self.height() - height) // 2
        y = min(y, self.height() - GAP - height)  # The tablet may have been turned since.
        x = min(max(GAP, anchor.center().x() - width // 2), self.width() - GAP - width)
        if self._own:  # With room below to grow into.
            y = max(GAP, min(y, self.height() - GAP - height - 2 * TARGET))
        if self._accept:  # At the top, clear of an on-screen keyboard.
            x, y = (self.width() - width) // 2, 72
        self._put(QRect(x, y, width, height))
        if self._entry:
            self._entry.setGeometry(x + PAD, y + PAD + _HEAD, width - 2 * PAD, self._entry_height())
        self._board.refresh()

    def _put(self, panel: QRect) -> None:
        self._board.setGeometry(panel)
        self._shadow.setGeometry(panel.adjusted(-_SHADOW, 4 - _SHADOW, _SHADOW, 4 + _SHADOW))

    def _arrange(self, size: QSize) -> list[Item]:
        items = [Item(QRect(PAD, 2, size.width() - PAD - TARGET - 2, TARGET), looks.label(self._title, 18, True))]
        start = PAD + _HEAD + (self._entry_height() + GAP if self._entry else 0)
        for words in self._lead:
            face, room = looks.label(words, 16, wrap=True), size.width() - 2 * PAD
            items.append(Item(QRect(PAD, start, room, face.height(room)), face, name="Effect"))
            start += face.height(room) + 6
        items += self._own[1](size, start + 4) if self._own else []
        columns = self._columns()
        each = -(-len(self._groups) // columns)
        for index, (x, width) in enumerate(shares([0] * columns, PAD, size.width() - 2 * PAD, 2 * PAD)):
            y = start
            for group in self._groups[index * each : (index + 1) * each]:
                placed = list(self._group(group, QRect(x, y, width, TARGET if len(self._groups) > 8 else TARGET + 6)))
                items += placed
                y = max(y, bottom(placed)) + 6
        words = " ".join(item.face.text for item in items)
        if not self._entry and self.explained(words):
            asking = Face((Line("?", 20, True, MUTED),))
            items.append(
                Item(
                    QRect(size.width() - TARGET - 2, 2, TARGET, TARGET),
                    asking,
                    partial(self._board.explain, words),
                    "Abbreviations",
                )
            )
        panel = Face(ground=WHITE, edge=INK, edge_width=2, radius=10)
        return [Item(QRect(0, 0, size.width(), bottom(items) + PAD), panel), *items]

    def _group(self, group: Group, area: QRect) -> Iterator[Item]:
        if indent := self._title_width():
            yield Item(QRect(area.x(), area.y(), indent - 4, area.height()), looks.label(group.title, 15, True, MUTED))
            area = area.adjusted(indent, 0, 0, 0)
        wants = [key.width for key in group.keys]
        if sum(wants) + _KEY_GAP * (len(wants) - 1) <= area.width():
            rects = [QRect(x, area.y(), w, area.height()) for x, w in shares(wants, area.x(), area.width(), _KEY_GAP)]
        else:
            rects = grid(len(wants), area, max(wants), _KEY_GAP, balance=True)
        for key, rect in zip(group.keys, rects, strict=True):
            name = f"{group.title}: {key.label}" if group.title else key.label
            yield Item(rect, key.face, key.action if self._accept else partial(self._chosen, key.action), name)
        if group.hint and len(self._groups) <= 4:
            hint = looks.label(group.hint, 14, color=MUTED, wrap=True)
            top = rects[-1].bottom() + 6 if rects else area.y()
            yield Item(QRect(area.x(), top, area.width(), hint.height(area.width())), hint)

    def _chosen(self, action: Action) -> None:
        self.dismiss()
        action()

    def setVisible(self, visible: bool) -> None:
        """Only the panel comes and goes. Hiding what lies over the whole window would have Qt repaint all of it."""
        self._is_open = visible
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not visible)
        for part in (self._shadow, self._board):
            part.setVisible(visible)
        for entry in filter(None, map(vars(self).get, ("_field", "_pad"))):
            entry.setVisible(visible and entry is self._entry)
        super().setVisible(True)

    def isVisible(self) -> bool:
        return self._is_open

    def rearrange(self) -> None:
        if self._is_open:
            self._place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rearrange()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._typed():
            self.dismiss()

    def _typed(self) -> bool:
        return self._pad.document().isModified() if self._is_long else False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        else:
            super().keyPressEvent(event)
