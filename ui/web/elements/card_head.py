"""The top of a card: its title, tabs, drawing and headline figures."""

from cards_data.drawing.symbols import symbol
from cards_data.nations import nation_of
from ui.nodes.card_head import CardFigure, CardHead
from ui.web.elements.converter import Converter
from ui.web.elements.element import Element, box, button, classes, colors, small, strong, words
from ui.web.elements.signs import marks, width_in_ems


def card_head(node: CardHead, draw: Converter) -> Element:
    about = box("card-about", small(node.about.text), strong(node.about.detail), name=node.about.name)
    band = box(
        "card-band",
        draw.image(symbol(node.nation), "card-symbol", nation_of(node.nation).name, 96, 96),
        box("card-names", words(node.title, tag="h1", name=node.title), about),
        box("card-tabs", map(draw, node.tabs)),
    )
    drawing = button("card-drawing", node.picture.action, draw.image(node.picture.art), name=node.picture.name)
    facts = box("card-facts", map(_fact, node.figures))
    return box(
        "card-head", band, box(classes("card-counter", large=node.large), drawing, facts), style=colors(node.nation)
    )


def _fact(figure: CardFigure) -> Element:
    parts = small(figure.caption, "caption"), marks(figure.marks), small(figure.detail)
    return box("card-fact", parts, name=figure.caption, style={"--ems": f"{width_in_ems(figure.marks):.1f}"})
