"""A drawing of a hex with its six directions."""

from functools import cache

from cards_data.drawing.shapes import Drawing, Shape, disc, outline, placed, points_of, polar, rounded

_STROKES = {
    "A": "-1,2 0,-2 1,2 0.65,0.6 -0.65,0.6",
    "1": "-0.8,-1.2 0.2,-2 0.2,2",
    "2": "-1,-1.2 -0.8,-2 1,-2 1,-0.4 -1,1.7 -1,2 -0.9,2 1.1,2",
    "3": "-1,-1.5 -0.6,-2 1,-2 1,-0.1 -0.3,-0.1 1.1,-0.1 1.1,2 -0.7,2 -1.1,1.4",
    "4": "0.6,2 0.6,-2 -1.2,0.9 1.3,0.9",
    "5": "1,-2 -0.7,-2 -0.8,-2 -0.8,-1.9 -0.9,-0.3 -0.9,-0.2 -0.8,-0.3 1.1,-0.6 1.1,2 -0.7,2 -1.1,1.4",
    "6": "0.8,-2 -1,-1.8 -1,2 1.1,2 1.1,-0.4 -0.6,-0.4 -1,0.4",
}
"""A drawing has no text, so each character is one line of the pen."""
_ARROW = outline("-0.2,0.06 0.42,0.06 0.42,0.2 0.84,0", "dark")


def _character(character: str, x: float, y: float, scale: float) -> list[Shape]:
    stroke = Shape(points_of(_STROKES[character]), None)
    if character in "2356":
        stroke = rounded(stroke, 1)
    return placed([stroke], x, y, scale=scale)


@cache
def hex_drawing(direction: int) -> Drawing:
    """Direction 1 leaves by the hexside that has the coordinate. An arrow shows `direction`, unless that is 0."""
    shapes = [Shape(tuple(polar(1, corner / 6) for corner in range(6)))]
    shapes += _character("A", -0.08, -0.66, 0.05) + _character("1", 0.09, -0.66, 0.05)
    for number in range(1, 7):
        x, y = polar(1.18, (number - 1) / 6 - 1 / 4)
        shapes.append(disc(x, y, 0.26, "shade" if number == direction else "body", fine=True))
        shapes += _character(str(number), x, y, 0.07)
    if direction:
        shapes += placed([_ARROW], angle=60 * (direction - 1) - 90, scale=0.62)
    return Drawing(tuple(shapes))
