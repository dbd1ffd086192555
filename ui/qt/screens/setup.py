"""Setting up an ASL game, and changing the set-up during play. Each change is a step like any other."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRect, QSize

from cards_data.dates import THEATERS, When, month_name
from cards_data.nations import nation_of
from cards_data.schema import VehicleType
from print.style import INK, MUTED, WHITE
from tracker.asl.actions.scenario import RenameSide, SetDate
from tracker.asl.actions.special_rules import SetRule
from tracker.asl.model import force
from tracker.asl.model.force import CardInPlay, SideInPlay
from tracker.asl.views import menus
from tracker.asl.views.rule_words import rule_words
from tracker.core.command import RenameGame
from ui.qt import looks
from ui.qt.board import Item, bottom, on_panel, shares
from ui.qt.chooser import Group, Key
from ui.qt.face import Face, Line
from ui.qt.looks import GAP, TARGET
from ui.qt.screens.asl import AslScreen
from ui.qt.screens.browse import BrowsePage
from ui.qt.screens.catalogue import CataloguePane
from ui.qt.screens.dates import offer_date
from ui.qt.tap import Action

_PAD, _GAP = 10, 3


class SetupScreen(AslScreen):
    def build(self) -> None:
        self._scenario = self.board(self._arrange_scenario)
        self._forces = self.board(self._arrange_forces)
        self._catalogue = CataloguePane(self, "Add", self._offer_type, self._when, self._in_the_game)
        self._present: Counter[str] = Counter()

    def refresh(self) -> None:
        self._present = Counter(each.card.id for each in force.vehicles(self.play.sight))
        super().refresh()

    def place(self, area: QRect) -> None:
        head = 60
        if self.portrait:
            # The search goes above the forces, clear of an on-screen keyboard.
            self._scenario.setGeometry(area.x(), area.y(), area.width(), head)
            split = area.y() + area.height() * 45 // 100
            self._catalogue.place(
                QRect(area.x(), area.y() + head + GAP, area.width(), split - area.y() - head - 2 * GAP)
            )
            self._forces.setGeometry(area.x(), split, area.width(), area.bottom() + 1 - split)
        else:
            half = max(560, area.width() // 2 - GAP)
            self._scenario.setGeometry(area.x(), area.y(), half, head)
            self._forces.setGeometry(area.x(), area.y() + head + GAP, half, area.height() - head - GAP)
            self._catalogue.place(area.adjusted(half + 2 * GAP, 0, 0, 0))

    def _arrange_scenario(self, size: QSize) -> Iterator[Item]:
        sight = self.play.sight
        when = force.scenario(sight)
        fields: tuple[tuple[str, str, Action], ...] = (
            ("Name", sight.name, self.typing("The game's name", sight.name, lambda text: RenameGame(name=text))),
            ("Date", month_name(when.date) if when.date else "Choose a date", self._offer_date),
            ("Theater", THEATERS[when.theater], partial(self.offer, "Theater", [menus.theater_choice(sight)])),
        )
        for (caption, value, action), (x, width) in zip(
            fields, shares([220, 130, 60], 0, size.width(), 6), strict=True
        ):
            yield Item(
                QRect(x, 0, width, size.height()),
                looks.field(caption, value, caption == "Date" and not when.date),
                action,
            )

    def _offer_date(self) -> None:
        offer_date(self.chooser, self._when().date, lambda date: self.play.do(SetDate(date=date)))

    def _when(self) -> When:
        return force.scenario(self.play.sight)

    def _in_the_game(self, card: VehicleType) -> str:
        return f"{self._present[card.id]} in the game" if self._present[card.id] else ""

    def _offer_type(self, card: VehicleType) -> None:
        counts = self.groups(menus.add_choices(self.play.sight, card, self._catalogue.nation))
        look = Key("See the card", lambda: self.desk.cover(BrowsePage(self.desk, self._when(), card)))
        self.chooser.offer(f"How many {card.title}, and for which side?", [*counts, Group("", [look])])

    def _arrange_forces(self, size: QSize) -> list[Item]:
        sight = self.play.sight
        sheets = force.sheets(sight)
        items: list[Item] = []
        for side in force.sides(sight):
            own = [sheet for sheet in sheets if sheet.side == side]
            items += self._side(
                side, own, QRect(_PAD, bottom(items) + _PAD + 4 * bool(items), size.width() - 2 * _PAD, TARGET)
            )
        return on_panel(size, items)

    def _side(self, side: SideInPlay, sheets: list[CardInPlay], line: QRect) -> Iterator[Item]:
        special = rule_words(self.play.sight.get(f"side:{side.id}", "rules", force.NO_RULES))
        yield Item(
            line.adjusted(2, 0, -270, 0),
            Face((Line(side.name, 24, True), Line(special, 14, color=MUTED)), pad=0, left=True),
        )
        rules = partial(self.choosers.offer_rules, side.name, SetRule(side=side.id))
        yield Item(
            QRect(line.right() - 264, line.y(), 75, TARGET),
            looks.button("Rules", bool(special), size=16),
            rules,
            f"{side.name}: Rules",
        )
        rename = self.typing("The side's name", side.name, lambda text: RenameSide(side=side.id, name=text))
        elite = menus.side_elite(side)
        right = line.right() + 1
        yield Item(
            QRect(right - 187, line.y(), 85, TARGET), looks.button("Rename", size=16), rename, f"{side.name}: Rename"
        )
        face = looks.button("Elite" if elite.selected else "Not elite", selected=elite.selected, size=16)
        yield Item(QRect(right - 99, line.y(), 99, TARGET), face, self.doing(elite), f"{side.name}: Elite")
        if not sheets:
            words = "No vehicles yet. Tap a type in the catalogue to add some."
            yield Item(line.translated(2, TARGET), looks.label(words, 16, color=MUTED))
        for place, sheet in enumerate(sheets, 1):
            yield from self._sheet(sheet, line.translated(0, place * (TARGET + 4) + 2))

    def _sheet(self, sheet: CardInPlay, line: QRect) -> Iterator[Item]:
        step = TARGET + _GAP
        name_width = min(260, line.width() - 8 * step - GAP)
        elite = force.card_is_elite(self.play.sight, sheet.side.id, sheet.card.id)
        remark = "" if elite == sheet.side.elite else "elite" if elite else "not elite"
        name = looks.entry(sheet.card.title, remark, nation_of(sheet.nation).color, width=name_width)
        yield Item(
            QRect(line.x(), line.y(), name_width, TARGET), name, partial(self.choosers.offer_card, sheet), sheet.title
        )
        for place, vehicle in enumerate(sheet.vehicles):
            rect = QRect(line.x() + name_width + _GAP + place * step, line.y(), TARGET, TARGET)
            face = Face(
                (Line(vehicle.letter, 21, True, WHITE), Line("hidden" * vehicle.hidden, 14, color=WHITE)), INK, pad=1
            )
            yield Item(rect, face, partial(self.choosers.offer_letters, vehicle.id), vehicle.name)
        for place, option in enumerate([menus.one_more(sheet), menus.one_fewer(sheet)]):
            rect = QRect(line.right() + 1 - TARGET - place * step, line.y(), TARGET, TARGET)
            yield Item(rect, looks.button(option.label, size=24), self.doing(option), f"{sheet.title}: {option.label}")
