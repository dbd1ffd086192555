import re

import pypdfium2
import pytest

from cards_data import all_cards, find_card
from cards_data.dates import When
from cards_data.notes import topics
from cards_data.ordnance.catalogue import all_guns
from print.marks import Art, Box, Stroke, TextMark
from print.options import Options
from print.sheets import catalogue_document, game_document
from tests.support.big_force import big_force
from tests.support.paper import assert_well_laid_out, marks_of, pages_of, size_of
from tests.support.table import Table, opening, played
from tracker import GameError
from tracker.asl.actions.card_changes import ChangeCard
from tracker.asl.actions.counters import Reletter
from tracker.asl.actions.scenario import RenameSide
from tracker.asl.model import force
from tracker.asl.model.scenario_card import ScenarioCard
from tracker.asl.new_game import demo_game, with_scenario
from tracker.coh import commands as coh
from tracker.core.command import RenameGame, set_up
from tracker.core.state import EVERYTHING, TABLE
from tracker.storage.own_cards import OwnCards

LAYOUTS = pytest.mark.parametrize("layout", ["counters", "compact"])
PAPERS = pytest.mark.parametrize("paper", ["a4", "letter"])


def document(game, viewer=EVERYTHING, own=None, **options):
    return game_document(game.seen_by(viewer), Options(**options), own=own)


def text_of(game, **options):
    return " ".join(pages_of(document(game, **options).pdf().pdf))


def blank(name, when=None, own=None, **options):
    return catalogue_document([find_card(name)], when or When(), Options(**options), own)


@pytest.mark.parametrize(("paper", "points"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_both_papers(paper, points):
    for game in (demo_game(), coh.new_game()):
        assert size_of(document(game, paper=paper).pdf().pdf) == points


def assert_cards_are_well_laid_out(cards, when, options):
    pages = list(catalogue_document(cards, when, options).pages())
    assert [names[-1] for page in pages for names, _ in page.bookmarks] == [card.title for card in cards]
    for page in pages:
        assert_well_laid_out(page, options.paper)
    assert len({(frame.width, round(frame.height, 2)) for page in pages for frame in page.frames}) == 1
    assert all(len(page.frames) == (2 if options.layout == "compact" else 1) for page in pages[:-1])


@pytest.mark.parametrize(
    ("share", "paper", "layout", "when"),
    [
        (0, "a4", "counters", When("1942-06", "pto")),
        (1, "a4", "compact", When("1951-04")),
        (2, "letter", "counters", When()),
        (3, "letter", "compact", When("1944-08", elite=True)),
    ],
)
def test_every_card_has_one_size_and_no_text_outside_its_box_or_over_other_text(share, paper, layout, when):
    """Between them the four runs have every vehicle and Gun."""
    assert_cards_are_well_laid_out([*all_cards(), *all_guns()][share::4], when, Options(paper=paper, layout=layout))


@pytest.mark.slow
@LAYOUTS
def test_every_card_is_well_laid_out_with_all_its_years_on_the_shorter_paper(layout):
    assert_cards_are_well_laid_out([*all_cards(), *all_guns()], When(), Options(paper="letter", layout=layout))


@pytest.mark.slow
@pytest.mark.parametrize("when", [When(), When("1940-05"), When("1945-02", "pto")], ids=lambda when: when.date)
def test_every_card_makes_a_pdf(when):
    printout = catalogue_document(all_cards(), when, Options(layout="compact")).pdf()
    assert not printout.warning and "ZIS-151" in pages_of(printout.pdf, last_only=True)[0]


@LAYOUTS
def test_cards_with_everything_wrong_are_still_well_laid_out(layout):
    game = opening([(2, card.id) for card in all_cards()[::9]], date=None)
    vehicles = force.vehicles(game.seen_by(EVERYTHING))[::2]
    worst = [(each.id, track) for each in vehicles for track in each.tracks if track.values and track.key != "fate"]
    game = game.with_parts((TABLE, f"vehicle:{key}", track.part, track.values[-1].key) for key, track in worst)
    for roster in (False, True):
        for page in document(game, layout=layout, paper="letter", roster=roster).pages():
            assert_well_laid_out(page, "letter")


@pytest.mark.parametrize(("layout", "least"), [("counters", 10), ("compact", 8)])
def test_figures_and_track_labels_are_large(layout, least):
    for name in ("Grant(a)", "american/M4A3(76)W", "Centurion III(L)", "Churchill Crocodile"):
        texts = [mark for page in blank(name, layout=layout).pages() for mark in marks_of(page, TextMark)]
        small = [text.text for text in texts if text.style.size < least]
        for figure in ("Mobility", "Leader", "MA", "B12", "front / side, rear", "BPV"):
            assert any(figure in text.text.split(" · ") or text.text.startswith(figure) for text in texts), figure
        assert not any(re.match(r"Mobility|Leader|MA$|B12|front|BPV \d|[AHs]\d", each) for each in small), small


def boxes_by_row(page):
    rows = {}
    for box in marks_of(page, Box):
        if box.edge and box.rect.width < 100:
            rows.setdefault(round(box.rect.y, 1), []).append(box.rect)
    return [sorted(row, key=lambda rect: rect.x) for row in rows.values()]


def test_the_boxes_take_real_counters_and_mobility_follows_the_leader():
    for card in all_cards()[::7]:
        rows = [row for page in blank(card.id).pages() for row in boxes_by_row(page)]
        assert len(rows) in (6, 12)
        assert all(min(box.width, box.height) >= 13 for row in rows for box in row[1:]), card.id
        assert all(min(row[-1].width, row[-1].height) >= 25.4 * 5 / 8 for row in rows[-6:]), card.id
    assert "APCR Schuerzen Leader Mobility Crew Fate A " in pages_of(blank("PzKpfw IIIL").pdf().pdf)[0]


def test_a_game_s_card_has_rows_a_to_f_around_its_vehicles():
    table = Table.of([(2, "PzKpfw IIIL")], [(1, "PzKpfw IIIL")])
    table.do(Reletter(vehicle=table.vehicle("PzKpfw IIIL B").id, letter="E"))
    german, _ = document(table.game).pages()
    letters = [
        (text.text, text.style.color == "#ffffff") for text in marks_of(german, TextMark) if text.style.size == 16
    ]
    assert letters == [("A", True), ("B", False), ("D", False), ("E", True), ("F", False), ("G", False)]


def test_cards_print_as_they_stand_or_blank():
    standing, empty = text_of(demo_game()), text_of(demo_game(), blank=True)
    for status in ("Malf", "Bogged", "Immobilized", "Depleted", "Burning wreck", "9-1"):
        assert status in standing and status not in empty
    for figure in ("PzKpfw IIIL", "50L", "A5", "Schuerzen", "SU-152", "July 1943", "BPV 60", "sD7"):
        assert figure in standing and figure in empty


def test_a_date_prints_its_own_numbers_and_no_date_prints_all_years():
    (dated,), (undated,) = (pages_of(blank("Churchill IV", when).pdf().pdf) for when in (When("1944-07"), When()))
    assert "HE8 · D6" in dated and "D7" not in dated and "HE7" not in dated
    assert "D6 (6–12/44), D7 (1945)" in undated and "All years" in undated
    assert "T10" not in pages_of(blank("british/Carrier A", When("1942-01")).pdf().pdf)[0]


@LAYOUTS
def test_a_long_note_continues_on_the_next_card_with_every_word(home, layout):
    own, words = OwnCards(home), [f"word{number}" for number in range(1200)]
    own.change(lambda now: now.with_note(topics(find_card("T-70"))[0], " ".join([*words, "W" * 200])))
    pages = list(blank("T-70", own=own, layout=layout).pages())
    for page in pages:
        assert_well_laid_out(page, "a4")
    text = " ".join(pages_of(blank("T-70", own=own, layout=layout).pdf().pdf))
    assert re.findall(r"word\d+", text) == words and "T-70 continued" in text and text.count("W") >= 200


def test_the_roster_begins_with_the_scenario_card_however_long_that_is():
    (text,) = pages_of(document(demo_game(), roster=True).pdf().pdf, "roster-scenario")
    for words in ("Demo 1 · July 1943 · 8 turns", "holding the three farms", "SSR 1: The stream", "SAN 4 · ELR 3"):
        assert words in text
    wordy = with_scenario(demo_game(), ScenarioCard(rules=("<b>Mud</b> & more mud. " * 400,) * 3))
    pages = list(document(wordy, roster=True, paper="letter").pages())
    assert len(pages) > 1
    for page in pages:
        assert_well_laid_out(page, "letter")


def test_the_roster_shows_schuerzen_the_turn_and_the_points_and_fills_its_width():
    (text,) = pages_of(document(big_force(), roster=True).pdf().pdf)
    for words in ("C 9-2, Schuerzen", "Turn 1, Russian · Rally", "German 11 of 13 in play · Casualty VP 14"):
        assert words in text
    (page,) = document(big_force(), roster=True).pages()
    boxes = [box.rect for box in marks_of(page, Box) if box.rect != page.frames[0]]
    assert {round(sum(other.width for other in boxes if other.y == box.y)) for box in boxes} == {180}


def test_the_roster_has_the_whole_force_on_one_page():
    (text,) = pages_of(document(demo_game(), roster=True).pdf().pdf)
    for words in ("PzKpfw IIIL", "50L · 6/3, 8/4 · 13 MP", "B MA malf", "A 9-2", "Russian 11 of 13 in play"):
        assert words in text
    armies = [(6, card.id) for card in all_cards()[:120:5]], [(6, card.id) for card in all_cards()[120:240:5]]
    (page,) = document(opening(*armies), roster=True, paper="letter").pages()
    assert_well_laid_out(page, "letter")


@pytest.mark.parametrize("options", [{}, {"layout": "compact"}, {"roster": True}], ids=str)
def test_a_side_s_print_is_the_same_whatever_the_other_side_hides(options):
    table = Table.of([(2, "PzKpfw IVH")], [(1, "T-70")])
    russian = table.side("Russian")
    before = list(document(table.game, russian, **options).pages())
    table.set("PzKpfw IVH A", "leader", "10-2")
    assert list(document(table.game, russian, **options).pages()) == before
    assert "10-2" in text_of(table.game, viewer=table.side("German"), **options)


def test_the_cap_track_prints_as_it_stands_or_blank():
    game = coh.new_game()
    game = set_up(game, coh.LoseUnit(commander=game.seen_by(TABLE).ids("commander")[0]))

    def spaces(**options):
        page = next(document(game, **options).pages())
        boxes, texts = [box for row in boxes_by_row(page) for box in row], marks_of(page, TextMark)
        inside = ([t.text for t in texts if box.x < t.x < box.right and box.y < t.y < box.bottom] for box in boxes)
        return [" ".join(words).strip() for words in inside][5:9]

    assert spaces() == ["5", "6 CAP", "7 lost", "8"] and "CAPs in hand 6" in text_of(game)
    assert spaces(blank=True) == ["5", "6", "7 start", "8"] and "in hand" not in text_of(game, blank=True)


@PAPERS
def test_the_cap_track_s_spaces_take_one_inch_counters(paper):
    game = coh.new_game("A" * 60, "3rd", [("W" * 60, 12), ("Soviet", 7), ("Polish", 25)])
    for page in document(game, paper=paper).pages():
        assert_well_laid_out(page, paper)
        spaces = [box for row in boxes_by_row(page) for box in row]
        assert len(spaces) >= 16 and all(min(box.width, box.height) >= 25.4 for box in spaces)


def test_ink_saving_leaves_out_the_grounds_and_keeps_the_words():
    for game, more in ((demo_game(), {}), (demo_game(), {"roster": True}), (coh.new_game(), {})):
        pages = list(document(game, ink_saving=True, **more).pages())
        assert not any(box.fill for page in pages for box in marks_of(page, Box))
        assert not any(text.style.color == "#ffffff" for page in pages for text in marks_of(page, TextMark))
        assert text_of(game, ink_saving=True, **more) == text_of(game, **more)


def test_a_page_has_cut_marks_and_a_true_scale():
    (page,) = blank("T-70").pages()
    (frame,), strokes = page.frames, [stroke.points for stroke in marks_of(page, Stroke) if not stroke.closed]
    assert (
        sum(a[0] == b[0] in (frame.x, frame.right) or a[1] == b[1] in (frame.y, frame.bottom) for a, b in strokes) >= 8
    )
    with pypdfium2.PdfDocument(blank("T-70").pdf().pdf) as pdf:
        paths = [each.get_bounds() for each in pdf[0].get_objects() if each.type == pypdfium2.raw.FPDF_PAGEOBJ_PATH]
    lengths = [(right - left) / 72 * 25.4 for left, bottom, right, _ in paths if bottom < 60 and right - left < 500]
    assert max(lengths) == pytest.approx(50, abs=0.3)


def test_the_pdf_is_vector_with_its_font_embedded_and_bookmarks_by_side():
    content = document(demo_game()).pdf().pdf
    assert content.count(b"/FontFile2") == content.count(b"/BaseFont") and b"/Subtype /Image" not in content
    with pypdfium2.PdfDocument(content) as pdf:
        marks = [(mark.level, mark.get_title(), mark.get_dest().get_index()) for mark in pdf.get_toc()]
    assert marks[:3] == [(0, "German", 0), (1, "PzKpfw IIIL", 0), (1, "StuG IIIG", 1)] and (0, "Russian", 5) in marks


def test_players_text_stays_text():
    table = played()
    table.do(RenameSide(side=table.side("German"), name="<b>&amp; Co (\\)"))
    table.do(ChangeCard(card="russian/t-34-85", field="Name", text="Pr\N{COMBINING CARON}íliš žluťoučký"))
    table.do(ChangeCard(card="russian/t-34-85", field="Add a rule", text="Zażółć gęślą jaźń. Съешь ещё этих булок."))
    printout = document(table.game).pdf()
    text = " ".join(pages_of(printout.pdf))
    for words in ("<b>&amp; Co (\\)", "Łódź, Курск", "Příliš žluťoučký", "Zażółć gęślą jaźń. Съешь ещё этих булок."):
        assert words in text and not printout.warning


def test_characters_that_the_font_lacks_bring_a_warning():
    table = played()
    table.do(RenameGame(name="戦車"))
    assert "戦 and 車" in document(table.game).pdf().warning


def test_a_picture_that_cannot_be_read_gives_way_to_the_drawing(home):
    own = OwnCards(home)
    own.set_picture("russian/t-70", b"not a picture")
    assert not any(
        isinstance(art.image, bytes) for page in blank("T-70", own=own).pages() for art in marks_of(page, Art)
    )
    assert "picture of the T-70 cannot be read" in blank("T-70", own=own).pdf().warning


def test_an_empty_game_has_nothing_to_print():
    with pytest.raises(GameError, match="no vehicles"):
        text_of(Table.of().game)
