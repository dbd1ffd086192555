"""The face of a die."""

from functools import cache

from cards_data.drawing.shapes import Drawing, disc, line
from print.style import INK, RED, RULE, WHITE
from ui.qt.face import Face

COLORED = RED
_CORNERS, _OTHER_CORNERS, _SIDES = ((-1, 1), (1, -1)), ((-1, -1), (1, 1)), ((-1, 0), (1, 0))


@cache
def _pips(number: int) -> Drawing:
    places = ((0, 0),) * (number % 2) + _CORNERS * (number > 1) + _OTHER_CORNERS * (number > 3) + _SIDES * (number > 5)
    frame = line((-1.4, -1.4), (1.4, 1.4))  # Unseen in a silhouette. It gives every face the same scale.
    return Drawing((frame, *(disc(x, y, 0.34, "dark") for x, y in places)))


def die(number: int, ground: str = WHITE, dark: bool = False, chosen: bool = False, faded: bool = False) -> Face:
    """`dark` is for a ground that needs white pips."""
    if faded:
        return Face(ground="#f1f3f5", radius=10, pad=12, drawing=_pips(number), drawing_color="#98a0aa")
    edge = INK if chosen else None if dark else "#98a0aa" if ground == WHITE else RULE
    return Face(
        (),
        ground,
        edge,
        3 if chosen else 1,
        10,
        12,
        drawing=_pips(number),
        drawing_color=WHITE if dark else INK,
        same_in_the_dark=True,
    )
