"""A drawing as SVG, with the same geometry and pens as on screen and on paper."""

from cards_data.drawing.shapes import FILLS, INK, Drawing, Shape

_BOLD, _FINE = 1.4, 0.8
_FULL_PEN_FROM = 220
"""In a narrower picture the pens thin out in proportion."""


def svg_of(drawing: Drawing, width: float, height: float) -> str:
    """A whole SVG document of that size in pixels, with the drawing centred on a clear ground."""
    pen = min(1, width / _FULL_PEN_FROM)
    margin = min(_BOLD * pen / 2, height / 4)
    shapes = drawing.fitted(margin, margin, width - 2 * margin, height - 2 * margin)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}"><g stroke="{INK}" stroke-linejoin="round">'
        f"{''.join(_element(shape, pen) for shape in shapes)}</g></svg>"
    )


def _element(shape: Shape, pen: float) -> str:
    points = " ".join(f"{x:.2f},{y:.2f}" for x, y in shape.points)
    tag, fill = ("polygon", FILLS[shape.fill]) if shape.fill else ("polyline", "none")
    return f'<{tag} points="{points}" fill="{fill}" stroke-width="{pen * (_FINE if shape.fine else _BOLD):.2f}"/>'
