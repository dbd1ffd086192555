"""The table aids, and the Deluxe reference. What is tapped here is no part of the game."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from math import cos, radians, sin

from PySide6.QtCore import QRect, QSize

from cards_data.base import dotted, in_words
from cards_data.drawing.shapes import Drawing, Shape, polar
from print.style import INK, MUTED, WHITE
from tracker.asl.dice.rolls import thrown
from tracker.asl.rules import aids
from tracker.asl.rules.deluxe import DELUXE
from ui.qt import looks
from ui.qt.board import Item
from ui.qt.die import COLORED, die
from ui.qt.face import Face, Line
from ui.qt.flow import Flow, Piece

_INDENT, _DIE = 130, 58
_SHADES = (WHITE, "#fff1b8", "#ffc15e", "#8fc7ee", "#58a55c", COLORED, "#3b3f8f", INK)
"""From lightest to darkest."""
_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")
_VEHICLES = "For a vehicle in the area, tap its ID letter and then Bombardment."


class AidsPage:
    def __init__(self, redraw: Callable[[], None]) -> None:
        self._redraw = redraw
        self._aid = "Random Selection"
        self._dice: tuple[int, ...] = ()
        self._sizes: Counter[str] = Counter()
        self._hexes = 0
        self._aids: dict[str, Callable[[Flow], None]] = {
            "Random Selection": self._selection,
            "Random Location": self._location,
            "Majority Squad Type": self._majority,
            "Aerial Range": self._aerial,
            "Bombardment": self._bombardment,
            "Deluxe Bombardment": self._deluxe_bombardment,
            "Deluxe rules": self._reference,
        }

    def items(self, size: QSize) -> list[Item]:
        flow = Flow(14, 12, size.width() - 28)
        flow.keys(
            [Piece(looks.button(name, name == self._aid, size=16), partial(self._choose, name)) for name in self._aids]
        )
        flow.y += 12
        self._aids[self._aid](flow)
        return flow.items

    def _choose(self, aid: str) -> None:
        self._aid = aid
        self._show(())

    def _show(self, dice: tuple[int, ...]) -> None:
        self._dice = dice
        self._redraw()

    def _throw(self, count: int) -> None:
        self._show(thrown(count))

    def _answer(self, flow: Flow, words: str) -> None:
        flow.y += 8
        flow.text(words, 28, bold=True, name="Answer")

    def _entry(self, flow: Flow, count: int, next_die: str) -> None:
        """Six dice to tap, one after the other, until there are `count`; the next tap then begins anew."""
        so_far, colored = self._dice if len(self._dice) < count else (), next_die == "Colored"
        faces = (die(n, COLORED if colored else WHITE, colored) for n in range(1, 7))
        keys = [Piece(face, partial(self._show, (*so_far, n)), f"Die {n}", _DIE) for n, face in enumerate(faces, 1)]
        roller = Piece(looks.primary("Roll for me", size=18), partial(self._throw, count), width=130)
        flow.keys(
            [*keys, roller, Piece(looks.button("Clear"), partial(self._show, ()), width=70)],
            next_die,
            _INDENT,
            _DIE,
            _DIE,
        )
        flow.y += 8

    def _thrown(self, flow: Flow, dice: tuple[int, ...], caption: str, words: str = "") -> None:
        pieces = [Piece(die(number), name=f"{caption}: {number}", width=_DIE) for number in dice]
        flow.keys(
            [*pieces, Piece(looks.label(words, 22, True), name=caption + " spares")], caption, _INDENT, _DIE, _DIE
        )

    def _selection(self, flow: Flow) -> None:
        flow.aside(aids.SELECTION)
        counts = range(2, len(_SHADES) + 1)
        keys = [Piece(looks.primary(str(n)), partial(self._throw, n), f"Roll for {n}", _DIE) for n in counts]
        flow.keys(keys, "Roll for", _INDENT, _DIE, _DIE)
        flow.y += 8
        if self._dice:
            chosen, count = aids.random_selection(self._dice), len(self._dice)
            shades = (round(place * (len(_SHADES) - 1) / (count - 1)) for place in range(count))
            faces = (die(number, _SHADES[shade], shade > 3) for number, shade in zip(self._dice, shades, strict=True))
            flow.keys([Piece(face, width=_DIE + 12) for face in faces], "Dice", _INDENT, _DIE + 12, _DIE + 12)
            marks = (
                looks.toned((Line(_ORDINALS[n], 18, n in chosen),), "warn" if n in chosen else "quiet")
                for n in range(count)
            )
            flow.keys([Piece(face, width=_DIE + 12) for face in marks], "Unit", _INDENT, 36, _DIE + 12)
            self._answer(flow, f"The {in_words(_ORDINALS[place] for place in chosen)} from the left")
        flow.aside(aids.DELUXE_SELECTION)

    def _location(self, flow: Flow) -> None:
        flow.aside(aids.LOCATION)
        self._entry(flow, 2, "White" if len(self._dice) == 1 else "Colored")
        if len(self._dice) == 2:
            self._answer(flow, aids.random_location(*self._dice))
        centre = flow.x + _INDENT + 120, flow.y + 130
        outline = Drawing((Shape(tuple(polar(1, corner / 6) for corner in range(6)), "body"),))
        flow.items.append(Item(QRect(centre[0] - 90, centre[1] - 90, 180, 180), Face(drawing=outline), name="Hex"))
        flow.items.append(Item(QRect(centre[0] - 30, centre[1] - 72, 60, 22), Face((Line("A1", 16, color=MUTED),))))
        for direction in range(1, 7):
            angle, chosen = radians(60 * (direction - 1)), self._dice[:1] == (direction,)
            place = QRect(round(centre[0] + 104 * sin(angle)) - 20, round(centre[1] - 104 * cos(angle)) - 20, 40, 40)
            face = Face(
                (Line(str(direction), 22, True, WHITE if chosen else INK),), COLORED if chosen else None, radius=20
            )
            flow.items.append(Item(place, face))
        flow.y += 270
        flow.aside(aids.DIRECTIONS)

    def _count(self, kind: str | None, size: int) -> None:
        self._sizes = self._sizes + Counter({kind: size}) if kind else Counter()
        self._redraw()

    def _majority(self, flow: Flow) -> None:
        flow.aside(aids.MAJORITY)
        for kind in aids.SQUAD_TYPES:
            total = Piece(Face((Line(str(self._sizes[kind]), 24, True),), looks.DESK), name=f"{kind}: total", width=56)
            keys = (
                Piece(looks.button(f"{unit} +{size}", size=15), partial(self._count, kind, size), f"{kind}: {unit}")
                for unit, size in aids.UNIT_SIZES.items()
            )
            flow.keys([total, *keys], kind, _INDENT, most=130)
        flow.keys([Piece(looks.button("Clear"), partial(self._count, None, 0), width=90)], indent=_INDENT, most=90)
        winners = aids.majority({kind: self._sizes[kind] for kind in aids.SQUAD_TYPES})
        if winners:
            self._answer(flow, aids.majority_words(winners))

    def _set_hexes(self, hexes: int) -> None:
        self._hexes = hexes
        self._redraw()

    def _aerial(self, flow: Flow) -> None:
        flow.aside(aids.AERIAL_RANGE)
        keys = [
            Piece(looks.button(str(n), n == self._hexes), partial(self._set_hexes, n), f"Hexes: {n}", _DIE)
            for n in range(25)
        ]
        flow.keys(keys, "Hexes", _INDENT, most=_DIE)
        self._answer(flow, f"Aerial Range {aids.aerial_range(self._hexes)}")

    def _bombardment(self, flow: Flow) -> None:
        flow.aside(aids.BOMBARDMENT)
        self._entry(flow, aids.BOMBARDMENT_DICE, "Your dice")
        if self._dice:
            self._thrown(flow, self._dice[: aids.PLAIN_DICE], "As rolled")
            self._thrown(flow, self._dice[aids.PLAIN_DICE :], "+6")
        if len(self._dice) == aids.BOMBARDMENT_DICE:
            self._answer(flow, aids.spared_words(aids.spared_by_bombardment(self._dice)))
        flow.aside(_VEHICLES)

    def _deluxe_bombardment(self, flow: Flow) -> None:
        flow.aside(aids.DELUXE_BOMBARDMENT)
        each = aids.DICE_A_DELUXE_BOARD
        self._entry(flow, each * aids.DELUXE_BOARDS, "Your dice")
        for board, first in enumerate(range(0, len(self._dice), each), 1):
            dice = self._dice[first : first + each]
            spared = aids.spared_words(aids.spared_on_a_deluxe_board(dice)) if len(dice) == each else ""
            self._thrown(flow, dice, f"Board {board}", spared)
        flow.aside(_VEHICLES)

    def _reference(self, flow: Flow) -> None:
        for topic, rule, words in DELUXE:
            flow.put(looks.label(dotted(topic, rule), 17, True), gap=1)
            flow.text(words, 17)
            flow.y += 4
