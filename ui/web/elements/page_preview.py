"""A page of a PDF. The stand-alone app defines <pdf-page>, and draws in it the PDF that it was last handed."""

from ui.nodes.page_preview import PagePreview
from ui.web.elements.converter import Converter
from ui.web.elements.element import Element, box


def page_preview(node: PagePreview, draw: Converter) -> Element:
    attributes = {"role": "img", "pdf": str(hash(node.pdf)), "page": str(node.shown + 1)}
    page = box("", tag="pdf-page", name=node.name, attributes=attributes)
    return box("page-preview", draw(node.turning), page)
