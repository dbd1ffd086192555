"""Nationality symbols."""

from math import cos, sin, tau

from cards_data.drawing.shapes import Drawing, Shape, disc, mirrored
from cards_data.nations import Nation


def symbol(nation: Nation) -> Drawing:
    if nation.symbol == "cross":
        arm = 0.3
        half = ((-1, arm), (-arm, arm), (-arm, 1), (arm, 1), (arm, arm), (1, arm))
        return Drawing((mirrored(half, 0, 2, 2, "dark"),))
    if nation.symbol == "star":
        radii = (1, 0.382) * 5
        points = tuple((radius * sin(tau * n / 10), -radius * cos(tau * n / 10)) for n, radius in enumerate(radii))
        return Drawing((Shape(points, "dark"),))
    return Drawing((disc(0, 0, 1, "dark"),))
