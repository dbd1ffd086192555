"""Lay cards and CAP tracks out on pages."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from cards_data.base import DOT, dotted, in_words
from cards_data.dates import When
from cards_data.notes import NO_NOTES, OwnNotes
from cards_data.schema import VehicleType
from print.cap_track import track_bands
from print.card import Band, card_bands
from print.pen import MARGIN, Pen, Type
from print.style import INK, MUTED, Paper
from tracker.asl import force
from tracker.asl.card_view import CardView, card_view, without_status
from tracker.asl.force_view import scenario_line
from tracker.asl.start import blank_card
from tracker.coh.view import command_sheet
from tracker.errors import GameError
from tracker.state import TABLE, Sight

_BETWEEN = 3.0
_FOOT = Type(8, color=MUTED)


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    pages: int
    warning: str
    """Names the characters that the font lacks, if there are any."""

    def report(self, name: str) -> str:
        return f"Wrote {name} ({self.pages} page{'s' * (self.pages != 1)}). {self.warning}".strip()


def game_pdf(
    sight: Sight,
    paper: Paper = "a4",
    blank: bool = False,
    only: Sequence[VehicleType] = (),
    own_notes: OwnNotes = NO_NOTES,
) -> Printout:
    """A game's cards (or `only` some of them) or its CAP tracks, as the viewer sees them."""
    if sight.kind == "coh":
        sheet = command_sheet(sight, blank)
        pages = _Pages(paper, sight.name, dotted(sight.name, sheet.edition, sheet.round))
        for track in sheet.tracks:
            pages.frame(track.name, list(track_bands(track, pages.width)))
        pages.remark(sheet.rule)
        return pages.finish()
    shown = without_status(sight) if blank else sight
    sheets = [sheet for sheet in force.sheets(shown) if not only or sheet.card in only]
    if not sheets:
        raise GameError("This game has no vehicles to print yet.")
    footer = f"{sight.name}{DOT}{scenario_line(force.scenario(sight))}"
    return _cards(paper, sight.name, footer, (card_view(shown, sheet, own_notes) for sheet in sheets))


def catalogue_pdf(
    cards: Iterable[VehicleType], when: When, paper: Paper = "a4", own_notes: OwnNotes = NO_NOTES
) -> Printout:
    """Blank cards with rows A to F, outside any game."""
    sights = (blank_card(card, when).seen_by(TABLE) for card in cards)
    views = (replace(card_view(sight, force.sheets(sight)[0], own_notes), side="") for sight in sights)
    return _cards(paper, "AFV cards", scenario_line(when), views)


def _cards(paper: Paper, title: str, footer: str, views: Iterable[CardView]) -> Printout:
    pages = _Pages(paper, title, footer)
    for view in views:
        pages.frame(view.title, card_bands(view, pages.width))
    return pages.finish()


class _Pages:
    """Fills pages from the top. A frame starts a new page rather than break, unless no page could hold it."""

    def __init__(self, paper: Paper, title: str, footer: str) -> None:
        self._pen = Pen(paper, title)
        self._footer = footer
        self._top = MARGIN
        self._bottom = self._pen.height - MARGIN - _FOOT.leading - 0.5
        self._page = 1
        self._frames = 0
        self.width = self._pen.width - 2 * MARGIN

    def frame(self, title: str, bands: list[Band]) -> None:
        if self._top > MARGIN and self._top + sum(band.height for band in bands) > self._bottom:
            self._turn()
        self._frames += 1
        self._pen.bookmark(title, f"frame{self._frames}")
        start = self._top
        for band in bands:
            if self._top + band.height > self._bottom:
                self._outline(start)
                self._turn()
                start = self._top
            band.draw(self._pen, MARGIN, self._top)
            self._top += band.height
        self._outline(start)
        self._top += _BETWEEN

    def remark(self, text: str) -> None:
        style = Type(10)
        lines = style.wrap(text, self.width)
        if self._top + style.leading * len(lines) > self._bottom:
            self._turn()
        self._top = self._pen.lines(MARGIN, self._top, lines, style)

    def _outline(self, start: float) -> None:
        self._pen.box(MARGIN, start, self.width, self._top - start, None, INK, pen=0.8)

    def _turn(self) -> None:
        top = self._bottom + 0.5
        self._pen.text(MARGIN, top, self._footer, _FOOT.shrunk(self._footer, self.width - 30))
        self._pen.text(MARGIN + self.width, top, f"afvcards{DOT}page {self._page}", _FOOT, align=1)
        self._pen.end_page()
        self._page += 1
        self._top = MARGIN

    def finish(self) -> Printout:
        self._turn()
        missing = in_words(sorted(self._pen.missing))
        return Printout(self._pen.finish(), self._page - 1, missing and f"The font cannot print {missing}.")
