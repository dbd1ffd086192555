"""Reading PDFs back, and checking the pages that they are made from."""

import os
from dataclasses import replace
from pathlib import Path

import pypdfium2

from print.marks import Art, Box, Rect, Stroke, TextMark
from print.options import PAPER_SIZES


def pages_of(pdf, shots=None, last_only=False):
    """The text of each page. With AFVCARDS_SHOTS set, `shots` also names copies to look at."""
    if shots and (folder := os.environ.get("AFVCARDS_SHOTS")):
        Path(folder, f"{shots}.pdf").write_bytes(pdf)
    with pypdfium2.PdfDocument(pdf) as document:
        pages = [document[len(document) - 1]] if last_only else document
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def size_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return tuple(round(side) for side in document[0].get_size())


def marks_of(page, kind):
    """A page's marks of one kind, measured from the corner of the paper."""

    def placed(mark, x, y):
        if kind is TextMark:
            return TextMark(mark.x + x, mark.y + y, mark.text, mark.style)
        if kind is Stroke:
            return replace(mark, points=tuple((px + x, py + y) for px, py in mark.points))
        return replace(mark, rect=Rect(mark.rect.x + x, mark.rect.y + y, mark.rect.width, mark.rect.height))

    return [placed(mark, x, y) for x, y, marks in page.strips for mark in marks if type(mark) is kind]


def _edges(rect):
    return rect.x, rect.y, rect.x + rect.width, rect.y + rect.height


def _meet(a, b, slack=0.02):
    return a[0] + slack < b[2] and b[0] + slack < a[2] and a[1] + slack < b[3] and b[1] + slack < a[3]


def _within(a, b, slack=0.02):
    return a[0] + slack >= b[0] and a[1] + slack >= b[1] and a[2] - slack <= b[2] and a[3] - slack <= b[3]


def assert_well_laid_out(page, paper):
    """All is inside the margins. Each line is 7 pt or more, wholly in or out of every box, and over nothing."""
    width, height = PAPER_SIZES[paper]
    margins = (10, 10, width - 10, height - 10)
    boxes = [_edges(box.rect) for box in marks_of(page, Box)]
    art = [_edges(each.rect) for each in marks_of(page, Art)]
    points = [(x, y, x, y) for stroke in marks_of(page, Stroke) for x, y in stroke.points]
    texts = sorted(marks_of(page, TextMark), key=lambda text: text.y)
    lines = [(text.x, text.y, text.x + text.style.width(text.text), text.y + text.style.leading) for text in texts]
    assert all(_within(each, margins) for each in (*boxes, *art, *points, *lines)), page.bookmarks
    for place, (text, line) in enumerate(zip(texts, lines, strict=True)):
        assert text.style.size >= 7, text
        near = [box for box in boxes if box[1] < line[3] and line[1] < box[3]]
        assert all(_within(line, box) for box in near if _meet(line, box)), (text, page.bookmarks)
        assert not any(_meet(line, each) for each in art), (text, page.bookmarks)
        for other in lines[place + 1 :]:
            if other[1] >= line[3]:
                break
            assert not _meet(line, other), (text, page.bookmarks)
