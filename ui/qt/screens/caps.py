"""The Conflict of Heroes screens: the CAP tracks, and setting them up."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRect, QSize

from print.style import INK, MUTED, RULE, TONES, WHITE
from tracker.coh.commands import RenameCommander
from tracker.coh.view import Space, TrackView, another_commander, command_sheet, edition_choice
from tracker.command import RenameGame
from ui.qt import looks
from ui.qt.board import Item, bottom, grid, shares
from ui.qt.face import Face, Line
from ui.qt.looks import GAP, TARGET
from ui.qt.screens.screen import Screen
from ui.qt.tap import Action

_PAD, _GAP, _HEAD = 12, 4, 60


class CapScreen(Screen):
    def build(self) -> None:
        self.board(self._arrange)

    def _arrange(self, size: QSize) -> list[Item]:
        sheet, width = command_sheet(self.play.sight), size.width()
        rule = Face((Line(sheet.rule, 15, color=MUTED, wrap=True),), pad=0, left=True)
        items = [
            Item(QRect(6, 0, 134, _HEAD), looks.label(sheet.round, 28, True), name="Round"),
            Item(QRect(150, 0, width - 370, _HEAD), rule),
            Item(
                QRect(width - 200, 0, 200, _HEAD), looks.primary(sheet.next_round.label), self.doing(sheet.next_round)
            ),
        ]
        each = (size.height() - _HEAD) // len(sheet.tracks) - GAP
        for track in sheet.tracks:
            top = bottom(items) + GAP
            placed = list(self._track(track, QRect(_PAD, top + _PAD, width - 2 * _PAD, each - 2 * _PAD)))
            items += [Item(QRect(0, top, width, bottom(placed) + _PAD - top), looks.PANEL), *placed]
        return items

    def _track(self, track: TrackView, area: QRect) -> Iterator[Item]:
        """A commander's name, CAPs and keys over his track, all as large as `area` allows."""
        head = 84 if area.height() > (320 if self.portrait else 240) else 56
        count = Face((Line(str(track.caps), head * 3 // 4, True),), pad=0)
        yield Item(QRect(area.x(), area.y(), head, head), count, name=f"{track.name}: CAPs")
        lines = (Line(track.name, 26 if head > 56 else 22, True), Line(track.summary, 16, color=MUTED))
        about = QRect(area.x() + head + GAP, area.y(), area.width() - head - GAP, head)
        keys = QRect(area.right() + 1 - 660, area.y() + (head - min(head, 68)) // 2, 660, min(head, 68))
        if self.portrait:
            keys = QRect(area.x(), area.y() + head + GAP, area.width(), keys.height())
        else:
            about.setRight(keys.left() - GAP)
        yield Item(about, Face(lines, pad=0, left=True), name=f"{track.name}: Summary")
        yield from self._keys(track, keys)
        top = max(keys.bottom(), about.bottom()) + 1 + GAP
        line = QRect(area.x(), top, area.width(), TARGET)
        rows = len({rect.y() for rect in grid(len(track.spaces), line, TARGET + 8, _GAP)})
        line.setHeight(max(TARGET + 4, min(150, (area.bottom() + 1 - top + _GAP) // rows - _GAP)))
        for space, rect in zip(track.spaces, grid(len(track.spaces), line, TARGET + 8, _GAP, True), strict=True):
            yield Item(rect, _space(space, rect.height()), self.doing(space.move_here), f"{track.name}: {space.number}")

    def _keys(self, track: TrackView, line: QRect) -> Iterator[Item]:
        loud = Face((Line(track.unit_lost.label, 19, True, WHITE),), TONES["bad"][0], pad=24)
        keys: list[tuple[Face, Action]] = [
            (looks.button(track.spend.label), self.doing(track.spend)),
            (looks.button(track.gain.label), self.doing(track.gain)),
            (loud, self.doing(track.unit_lost)),
            (looks.button(track.uncounted_lost.label), self.doing(track.uncounted_lost)),
            (looks.button("Correct"), partial(self.offer, track.name, track.corrections)),
        ]
        spans = shares([face.width for face, _ in keys], line.x(), line.width(), 6)
        for (face, action), (x, width) in zip(keys, spans, strict=True):
            yield Item(QRect(x, line.y(), width, line.height()), face, action, f"{track.name}: {face.text}")


def _space(space: Space, height: int) -> Face:
    ground, ink = (
        (INK, WHITE) if space.marker else TONES["bad"] if space.loss else TONES["gone"] if space.above else (WHITE, INK)
    )
    lines = (
        Line(str(space.number), min(36, height // 2), not space.above or space.marker, ink),
        Line(space.caption, 15, True, ink),
    )
    return Face(lines, ground, None if ground != WHITE else RULE, pad=1)


class CapSetupScreen(Screen):
    def build(self) -> None:
        self.board(self._arrange)

    def _arrange(self, size: QSize) -> Iterator[Item]:
        sight = self.play.sight
        sheet = command_sheet(sight)
        width = min(760, size.width())
        line = QRect((size.width() - width) // 2, 16, width, 64)
        halves = list(shares([0, 0], line.x(), width, GAP))

        def half(which: int, y: int) -> QRect:
            return QRect(halves[which][0], y, halves[which][1], line.height())

        rename = self.typing("The game's name", sight.name, lambda text: RenameGame(name=text))
        yield Item(half(0, line.y()), looks.field("Name", sight.name), rename)
        yield Item(
            half(1, line.y()),
            looks.field("Rules", sheet.edition),
            partial(self.offer, "Rules", [edition_choice(sight)]),
        )
        yield Item(line.translated(0, 76), looks.label(sheet.rule, 16, color=MUTED, wrap=True))
        y = line.y() + 160
        for track in sheet.tracks:
            typed = self.typing("The commander's name", track.name, partial(_renamed, track.id))
            yield Item(half(0, y), looks.field("Commander", track.name), typed, f"{track.name}: Name")
            offer = partial(self.offer, track.name, track.corrections)
            yield Item(half(1, y), looks.field("CAPs a round", str(track.allowance)), offer, f"{track.name}: Allowance")
            y += line.height() + GAP
        if option := another_commander(sight):
            yield Item(half(0, y), looks.button(f"+ {option.label}"), self.doing(option))


def _renamed(commander: str, text: str) -> RenameCommander:
    return RenameCommander(commander=commander, name=text)
