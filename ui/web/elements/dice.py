"""A die, and the grid with a key for each roll."""

from ui.nodes.nodes import Dice, Die
from ui.web.elements.converter import Converter
from ui.web.elements.element import Element, box, button, classes

_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
"""Which places of a three by three grid have one."""


def die(node: Die, draw: Converter) -> Element:
    pips = (box(classes(pip=place in _PIPS.get(node.number, ())), tag="i") for place in range(9))
    return button(f"die shade-{node.shade}", node.action, pips, name=node.name or str(node.number))


def dice(node: Dice, draw: Converter) -> Element:
    two_dice = len(node.rows) > 1
    places = [box("")] if two_dice else []
    places += [box("face", str(white)) for white in range(1, 7)]
    for colored, row in enumerate(node.rows, 1):
        if two_dice:
            places.append(box("face colored", str(colored)))
        places += [draw(key) for key in row]
    return box(classes("dice", "as-high-as-two" if node.as_high_as_two else "", two=two_dice), places)
