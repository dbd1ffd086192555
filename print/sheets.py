"""What can be printed: a game's cards, roster or track sheets, and blank cards of the catalogue."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from cards_data.base import counted, dotted, in_words
from cards_data.dates import When
from cards_data.frozen import frozen
from cards_data.nations import nation_of, wearing
from cards_data.notes import NO_NOTES, OwnNotes
from cards_data.ordnance.firing import every_way_to_fire
from cards_data.ordnance.schema import CardType, GunType
from print.battle.faces import battle_faces
from print.cap_track import coh_sheets
from print.card import back_bands, has_room, title_band, upper_bands, with_notes
from print.dimensions import look_for
from print.gunnery import gunnery_bands, matchup_bands
from print.options import Options
from print.pages import PrintedPage, Sheet, card_room, page_room, pages
from print.pen import Pen, readable
from print.roster import roster_bands
from print.waterloo import waterloo_sheets
from tracker.asl.gunnery.matchups import matchups
from tracker.asl.gunnery.table import GunTable, gun_table
from tracker.asl.model import pieces
from tracker.asl.model.letters import LETTERS
from tracker.asl.model.sides import date_and_theater, side_with_id
from tracker.asl.model.table_cards import ROWS_ON_A_CARD
from tracker.asl.new_game import blank_card
from tracker.asl.views.battle.sheet import battle_sheets
from tracker.asl.views.card import CardView, card_view, with_spare_rows, without_status
from tracker.asl.views.force_summary import scenario_line
from tracker.asl.views.gun_tables import sheet_tables
from tracker.asl.views.roster import roster, standing
from tracker.asl.views.scenario import scenario_paragraphs
from tracker.core.state import EVERYTHING, TABLE, Sight
from tracker.errors import GameError
from tracker.storage.own_cards import OwnCards

_OTHER_GAMES = {"coh": coh_sheets, "waterloo": waterloo_sheets}
"""Each gives a footer and the sheets."""
_USUAL = Options()
_Card = tuple[str, CardView, list[GunTable]]
"""The group that it is bookmarked under, its view and its gunnery."""


@frozen
class Printout:
    pdf: bytes
    pages: int
    warning: str
    """Names the characters that the font lacks and the pictures that cannot be read, if there are any."""

    def report(self, name: str) -> str:
        return f"Wrote {name} ({counted(self.pages, 'page')}). {self.warning}".strip()


@dataclass
class Document:
    """Sheets are laid out one at a time as they are asked for, so a document is used once."""

    title: str
    footer: str
    options: Options
    tallest: float
    count: int
    sheets: Iterable[Sheet] = ()
    warnings: list[str] = field(default_factory=list)

    def pages(self, progress: Callable[[int, int], None] = lambda done, count: None) -> Iterator[PrintedPage]:
        def reported() -> Iterator[Sheet]:
            for done, sheet in enumerate(self.sheets):
                progress(done, self.count)
                yield sheet

        return pages(reported(), self.options, self.tallest, self.footer)

    def pdf(self, progress: Callable[[int, int], None] = lambda done, count: None) -> Printout:
        return next(filter(None, self.pdf_by_pages(progress)))

    def pdf_by_pages(self, progress: Callable[[int, int], None]) -> Iterator[Printout | None]:
        """Yields None after each page, so that the caller can do other work, and at last the printout."""
        pen = Pen(self.options.paper, self.title)
        for page in self.pages(progress):
            pen.page(page)
            yield None
        warnings = list(dict.fromkeys(self.warnings))
        if pen.missing:
            warnings.insert(0, f"The font cannot print {in_words(sorted(pen.missing))}.")
        yield Printout(pen.finish(), pen.pages, " ".join(warnings))


def game_document(
    sight: Sight, options: Options = _USUAL, only: Sequence[str] = (), own: OwnCards | None = None
) -> Document:
    """A game as the viewer sees it.

    `only` has the ids of the cards to print, if not all; or the keys of the reference pages to print in place of the
    Conflict of Heroes track sheets; or, for battle sheets, the ids of the sides.
    """
    if sight.kind in _OTHER_GAMES:
        if options.battle:
            raise GameError("Battle sheets belong to an ASL game.")
        if options.roster or options.matchups:
            raise GameError(f"A {'roster' if options.roster else 'match-up sheet'} belongs to an ASL game.")
        footer, made = _OTHER_GAMES[sight.kind](sight, options, only)
        return Document(sight.name, footer, options, page_room(options), len(made), made)
    shown = without_status(sight) if options.blank else sight
    sheets = [sheet for sheet in pieces.cards(shown) if options.battle or not only or sheet.card.id in only]
    if not sheets:
        raise GameError("This game has no vehicles to print yet.")
    whose = "" if sight.viewer in (EVERYTHING, TABLE) else f"for {side_with_id(sight, sight.viewer).name}"
    footer = dotted(scenario_line(date_and_theater(sight)), sight.name, whose)
    if options.battle:
        return _battle(Document(sight.name, footer, options, page_room(options), 0), shown, only, own)
    if options.roster:
        scenario, turn = list(scenario_paragraphs(sight)), "" if options.blank else standing(sight)
        bands = roster_bands(sight.name, roster(shown), look_for(options), page_room(options), scenario, turn)
        return Document(sight.name, footer, options, page_room(options), 1, [Sheet(("Roster",), bands)])
    if options.matchups:
        if not (found := matchups(shown)):
            raise GameError("No gun in this game has an enemy AFV to shoot at.")
        bands = list(matchup_bands(sight.name, found, look_for(options)))
        return Document(sight.name, footer, options, page_room(options), 1, [Sheet(("Match-ups",), bands)])
    notes = own.now.notes if own else NO_NOTES
    views = (
        (sheet.side.name, with_spare_rows(shown, sheet, card_view(shown, sheet, notes)), sheet_tables(sheet))
        for sheet in sheets
    )
    return _cards(Document(sight.name, footer, options, card_room(options), len(sheets)), views, own)


def catalogue_document(
    cards: Sequence[CardType],
    when: When,
    options: Options = _USUAL,
    own: OwnCards | None = None,
    nation: str | None = None,
) -> Document:
    """Blank cards with rows A to F, outside any game. Those that `nation` shares wear its symbol."""
    if not cards:
        raise GameError("There are no cards to print.")

    def view(card: CardType) -> _Card:
        made = _blank_view(card, when, own.now.notes if own else NO_NOTES)
        tables = [gun_table(gun) for gun in every_way_to_fire(card, when, wearing(card, nation))]
        return nation_of(card.nation).name, replace(made, side="", nation=wearing(card, nation)), tables

    footer = scenario_line(when, undated="All years")
    views = map(view, cards)
    return _cards(Document("AFV cards", footer, options, card_room(options), len(cards)), views, own)


def _blank_view(card: CardType, when: When, notes: OwnNotes) -> CardView:
    """Rows A to F. They are copies of the first, unless a weapon is only for certain letters."""
    alike = isinstance(card, GunType) or not any(weapon.letters for weapon in card.every_weapon())
    sight = blank_card(card, when, 1 if alike else ROWS_ON_A_CARD).seen_by(TABLE)
    view = card_view(sight, pieces.cards(sight)[0], notes)
    if not alike:
        return view
    return replace(view, rows=tuple(replace(view.rows[0], letter=each) for each in LETTERS[:ROWS_ON_A_CARD]))


def _picture(document: Document, card: CardType, own: OwnCards | None) -> bytes | None:
    """The player's own picture of a type. One that cannot be read gives the document a warning."""
    picture = own.picture(card.id) if own else None
    if picture and not readable(picture):
        document.warnings.append(f"Your picture of the {card.title} cannot be read, so it has its drawing.")
        return None
    return picture


def _battle(document: Document, sight: Sight, sides: Sequence[str], own: OwnCards | None) -> Document:
    found = battle_sheets(sight, own.now.notes if own else NO_NOTES, sides)
    if not found:
        raise GameError("That side has no vehicles or Guns to print.")
    look, faces = look_for(document.options), []
    game = dotted(sight.name, scenario_line(date_and_theater(sight), ""))
    for sheet in (replace(each, turn="") if document.options.blank else each for each in found):
        cards = (block.view.card for block in sheet.types)
        pictures = {card.id: picture for card in cards if (picture := _picture(document, card, own))}
        faces += battle_faces(sheet, game, look, document.tallest, pictures, duplex=len(found) > 1)
    return replace(document, count=len(faces), sheets=faces)


def _cards(document: Document, cards: Iterable[_Card], own: OwnCards | None) -> Document:
    look, place = look_for(document.options), document.options.gunnery

    def sheet(group: str, view: CardView, tables: list[GunTable]) -> Sheet:
        picture = _picture(document, view.card, own)
        shown, tallest = [] if place == "none" else tables, document.tallest
        upper, back = upper_bands(view, look, picture), []
        with_tables = [*upper, *gunnery_bands(shown, look)] if place == "card" else upper
        if place == "back" or (shown and not has_room(view, look, tallest, with_tables)):
            back = back_bands(view, look, tallest, gunnery_bands(shown, look, every_range=True))
        bands = with_notes(view, look, tallest, upper if back else with_tables)
        return Sheet((group, view.title), bands, [title_band(view, look, "continued")], back, tallest)

    document.sheets = (sheet(*card) for card in cards)
    return document
