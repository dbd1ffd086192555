"""What stands in for a page of a PDF, which only the browser's own viewer can draw."""

from cards_data.base import counted
from ui.nodes.nodes import Figure, Text
from ui.nodes.page_preview import PagePreview
from ui.web.elements.converter import Converter
from ui.web.elements.element import Element, box


def page_preview(node: PagePreview, draw: Converter) -> Element:
    count = Figure("The PDF is ready", counted(node.pages, "page"), name="Page")
    advice = Text("Tap Save PDF, and open it in your PDF viewer to look through it and print it.")
    return box("stack sheet", draw(count), draw(advice), name=node.name)
