"""What a Deluxe card shows on paper."""

import pytest

from cards_data import all_cards, find_card
from cards_data.dates import When
from cards_data.drawing.shapes import bounds
from cards_data.ordnance.catalogue import all_guns, gun_with_id
from print.marks import Art, Solid, TextMark
from print.options import Options
from print.sheets import catalogue_document, game_document
from tests.support.paper import marks_of, pages_of
from tests.support.table import Table
from tracker.asl.views.card_type import type_view
from tracker.core.state import EVERYTHING

SUMMER = When("1944-07")


def printed(name, **options):
    return catalogue_document([find_card(name) if isinstance(name, str) else name], SUMMER, Options(**options))


def text_of(name, **options):
    return " ".join(pages_of(printed(name, **options).pdf().pdf))


def drawing_on(page):
    return max(marks_of(page, Art), key=lambda art: art.rect.width)


@pytest.mark.parametrize(("layout", "scale"), [("counters", 100), ("compact", 200)])
def test_drawings_are_to_one_scale(layout, scale):
    for card in (find_card("american/M5A1"), find_card("PzKpfw VIB"), all_guns()[0]):
        art = drawing_on(next(printed(card, layout=layout).pages()))
        drawn = bounds(art.image.fitted(0, 0, art.rect.width, art.rect.height))
        assert drawn.width == pytest.approx(bounds(art.image.shapes).width * 1000 / scale)


def test_schuerzen_are_drawn_once_they_are_fitted_and_not_on_a_blank_card():
    table = Table.of([(2, "PzKpfw IVH")], [(1, "T-70")])

    def width(**options):
        page = next(game_document(table.game.seen_by(EVERYTHING), Options(**options)).pages())
        return bounds(drawing_on(page).image.shapes).height

    bare = width()
    table.set("PzKpfw IVH B", "schuerzen", "fitted")
    assert width() > bare == width(blank=True)


def test_a_figure_has_the_same_place_on_every_card():
    def places(name):
        texts = marks_of(next(printed(name).pages()), TextMark)
        return [(text.x, text.y) for text in texts if text.text in ("BREAKDOWN", "TRAVERSE", "HULL", "MOVE", "SIZE")]

    assert places("PzKpfw IVH") == places("PzKpfw VIB") == places("SPW 251/1") == places("Opel Blitz")
    assert len(places("PzKpfw IVH")) == 5


def test_a_red_figure_has_its_wedge_and_its_word_with_no_color():
    def wedges(name):
        page = next(printed(name, ink_saving=True).pages())
        return [mark for _, _, marks in page.strips for mark in marks if isinstance(mark, Solid)]

    assert len(wedges("PzKpfw VIB")) == 1 and not wedges("PzKpfw IVH")
    assert "red MP" in text_of("PzKpfw VIB", ink_saving=True)


@pytest.mark.parametrize("layout", ["counters", "compact"])
def test_mobility_and_crew_boxes_name_their_states(layout):
    assert text_of("T-70", layout=layout).count("Bog Mired Immob. Stun +1 Recall Shock UK Aband. Wreck") == 6
    assert text_of(gun_with_id("german/7-5cm-pak-40"), layout=layout).count("Unmanned") == 6


def test_long_ranges_are_left_to_a_card_s_back():
    front, both = text_of("PzKpfw IVH"), text_of("PzKpfw IVH", gunnery="back")
    assert "To Hit 0 1–6 7–12 13–18 19–24 Vehicle 10 10 9 9 8 " in front
    assert "To Kill 0–1 2 3–6 7–12 13–18 19–24 CH Unarm. IFT AP 18 17 17 17 17 16 +17 9 2 " in front
    assert "43–48" not in front and "Longer ranges are left out" in front
    assert "43–48" in both and "left out" not in both


def test_no_special_rule_is_dropped_to_keep_the_size():
    wordiest = sorted(all_cards(), key=lambda card: sum(len(note.text) for note in card.notes))[-5:]
    for card in wordiest:
        text = text_of(card, layout="compact", paper="letter")
        letters = "".join(text.split())
        rules = type_view(card, SUMMER).notes
        assert rules and all(all(word in letters for word in rule.split()) for rule in rules), card.id
