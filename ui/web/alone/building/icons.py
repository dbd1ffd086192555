"""The Home Screen's icon: a tank from above, from the catalogue's own drawing."""

from io import BytesIO

from PIL import Image, ImageDraw

from cards_data.catalogue import cards_of
from cards_data.drawing.shapes import FILLS, INK
from cards_data.drawing.vehicle import drawing_of

GROUND = "#4d6142"
_TANK = "german/pzkpfw-vg"
_DRAWN_AT, _MARGIN = 2048, 270
"""Android may cut an icon to a circle four fifths as wide."""


def icon(side: int) -> bytes:
    """A square PNG."""
    image = Image.new("RGB", (_DRAWN_AT, _DRAWN_AT), GROUND)
    pen, room = ImageDraw.Draw(image), _DRAWN_AT - 2 * _MARGIN
    tank = next(card for card in cards_of("german") if card.id == _TANK)
    for shape in drawing_of(tank).fitted(_MARGIN, _MARGIN, room, room):
        if shape.fill:
            pen.polygon(shape.points, FILLS[shape.fill])
        outline = (*shape.points, shape.points[0]) if shape.fill else shape.points
        pen.line(outline, INK, 5 if shape.fine else 12, joint="curve")
    output = BytesIO()
    image.rotate(45, Image.Resampling.BICUBIC, fillcolor=GROUND).resize((side, side)).save(output, "PNG")
    return output.getvalue()
