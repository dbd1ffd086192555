"""Reading PDFs back."""

import os
from pathlib import Path

import pypdfium2


def pages_of(pdf, shots=None):
    """The text of each page. With AFVCARDS_SHOTS set, `shots` also names copies to look at."""
    if shots and (folder := os.environ.get("AFVCARDS_SHOTS")):
        Path(folder, f"{shots}.pdf").write_bytes(pdf)
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def size_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return tuple(round(side) for side in document[0].get_size())
