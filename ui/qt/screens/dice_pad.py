"""The panel on which a roll's dice are tapped. The last die applies the roll."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize

from cards_data.base import signed
from print.style import INK, MUTED, TONES, WHITE
from tracker.asl.dice.rolls import Roll, thrown
from tracker.asl.views.dice_pad import RollOption, pad
from tracker.core.state import Sight
from ui.qt import looks
from ui.qt.board import Item
from ui.qt.chooser import PAD, Chooser
from ui.qt.die import COLORED, die
from ui.qt.face import Face, Line
from ui.qt.flow import Flow, Piece

PAD_WIDTH, _INDENT, _DIE = 560, 86, 62


def dice_rows(flow: Flow, dice: Sequence[int], tap: Callable[[int, int], None]) -> None:
    """Six faces for each die. `dice` has what is tapped so far, and 0 for the rest."""
    for place, name in enumerate(("Colored", "White") if len(dice) == 2 else ("dr",)):
        colored, chosen = name == "Colored", dice[place]
        faces = (
            (n, die(n, COLORED if colored else WHITE, colored, n == chosen, bool(chosen) and n != chosen))
            for n in range(1, 7)
        )
        pieces = [Piece(face, partial(tap, place, n), f"{name} {n}", _DIE) for n, face in faces]
        flow.keys(pieces, name, _INDENT, _DIE)


class DicePad:
    def __init__(self, chooser: Chooser, sight: Sight, roll: Roll, apply: Callable[[Roll], None]) -> None:
        self._chooser, self._sight, self._apply = chooser, sight, apply
        self._roll, self._view = roll, pad(sight, roll)
        self._dice = [0] * self._view.dice
        chooser.show_panel(self._view.title, PAD_WIDTH, self._arrange)

    def _change(self, roll: Roll) -> None:
        self._roll, self._view = roll, pad(self._sight, roll)
        self._chooser.redraw()

    def _tap_die(self, place: int, number: int) -> None:
        self._dice[place] = number
        if all(self._dice):
            self._finish(tuple(self._dice))
        else:
            self._chooser.redraw()

    def _finish(self, dice: tuple[int, ...]) -> None:
        self._chooser.dismiss()
        self._apply(self._roll.model_copy(update={"dice": dice}))

    def _keys(self, settings: Sequence[RollOption], prefix: str = "") -> list[Piece]:
        return [
            Piece(
                looks.button(each.label, each.selected, size=16), partial(self._change, each.roll), prefix + each.label
            )
            for each in settings
        ]

    def _arrange(self, size: QSize, top: int) -> list[Item]:
        view, flow = self._view, Flow(PAD, top, size.width() - 2 * PAD)
        flow.keys(self._keys(view.ticks))
        flow.keys(self._keys(view.numbers, f"{view.number_label}: "), view.number_label, _INDENT)
        less, more = (
            Piece(looks.button(s.label, size=24), partial(self._change, s.roll), f"Other {s.label}", 58)
            for s in view.drm
        )
        other = Piece(Face((Line(signed(self._roll.drm), 20, True),)), name="Other", width=40)
        throw = None if view.wanting else lambda: self._finish(thrown(view.dice))
        roller = Piece(looks.primary("Roll for me", size=18) if throw else Face(), throw, "Roll for me", 230)
        flow.keys([less, other, more, roller], "Other DRM", _INDENT)
        flow.y += 6
        if view.wanting:
            flow.put(
                looks.toned((Line(f"Choose the {view.wanting} first.", 18, True),), "warn"),
                view.dice * (_DIE + 5),
                "Wanting",
            )
            return flow.items
        dice_rows(flow, self._dice, self._tap_die)
        flow.y += 4
        chips = (
            Face((Line(rolls, 17, True), Line(result, 15, color=INK)), looks.DESK, pad=8)
            for rolls, result in view.results
        )
        flow.keys(
            [Piece(face, name=f"On {face.lines[0].text}") for face in chips],
            view.results_of and f"On {view.results_of}",
            _INDENT,
            46,
        )
        flow.text(view.modifiers, 15, MUTED, name="Modifiers")
        for caution in view.cautions:
            flow.text(caution, 16, TONES["bad"][0], True)
        return flow.items
