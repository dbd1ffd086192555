"""The whole catalogue as a PDF, and as many bare pages. Prints the times for one card and for one page as JSON."""

import json
from io import BytesIO
from time import perf_counter

from reportlab.pdfgen.canvas import Canvas

from cards_data import all_cards
from cards_data.dates import When
from print.sheets import catalogue_document
from print.typeface import font


def floor(pages):
    began, canvas = perf_counter(), Canvas(BytesIO())
    for _ in range(pages):
        canvas.setFont(font(False).fontName, 10)
        for place in range(300):
            x, y = 30 + place % 12 * 45, 30 + place // 12 * 31
            canvas.rect(x, y, 45, 31)
            canvas.drawString(x + 3, y + 10, f"Box {place}")
        canvas.showPage()
    canvas.save()
    return (perf_counter() - began) / pages


def main():
    cards = all_cards()
    before, began = floor(len(cards) // 2), perf_counter()
    assert catalogue_document(cards, When()).pdf().pages >= len(cards)
    taken = (perf_counter() - began) / len(cards)
    print(json.dumps({"card": taken, "floor": (before + floor(len(cards) // 2)) / 2}))


if __name__ == "__main__":
    main()
