from itertools import combinations

import pytest

from cards_data import all_cards
from cards_data.dates import When
from print.pen import MARGIN, Pen
from print.sheets import catalogue_pdf, game_pdf
from tests.paper import pages_of, size_of
from tests.table import Table, played
from tracker import GameError
from tracker.asl.commands import RenameSide
from tracker.asl.start import demo_game
from tracker.coh import commands as coh
from tracker.command import RenameGame, set_up
from tracker.state import EVERYTHING, TABLE


def text_of(game, **options):
    return " ".join(pages_of(game_pdf(game.seen_by(EVERYTHING), **options).pdf))


@pytest.mark.parametrize(("paper", "points"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_both_papers(paper, points):
    for game in (demo_game(), coh.new_game()):
        assert size_of(game_pdf(game.seen_by(TABLE), paper).pdf) == points


def test_cards_print_as_they_stand_or_blank():
    standing, blank = text_of(demo_game()), text_of(demo_game(), blank=True)
    for status in ("Malf", "Mired", "Immobilized", "Depleted", "Burning wreck", "9-1", "Fitted"):
        assert status in standing and status not in blank
    for figure in ("PzKpfw IIIL", "50L", "A5", "Schuerzen", "SU-152", "July 1943"):
        assert figure in standing and figure in blank


def test_the_cap_track_prints_as_it_stands_or_blank():
    game = coh.new_game()
    game = set_up(game, coh.LoseUnit(commander=game.seen_by(TABLE).ids("commander")[0]))
    assert "6 CAP 7 lost" in text_of(game)
    assert "6 7 start" in (blank := text_of(game, blank=True)) and "lost" not in blank and "in hand" not in blank


def test_players_text_stays_text():
    table = played()
    table.do(RenameSide(side=table.side("German"), name="<b>&amp; Co"))
    assert "<b>&amp; Co" in (text := text_of(table.game)) and "Łódź, Курск" in text


def test_characters_that_the_font_lacks_bring_a_warning():
    table = played()
    assert not game_pdf(table.game.seen_by(TABLE)).warning
    table.do(RenameGame(name="戦車"))
    assert "戦 and 車" in game_pdf(table.game.seen_by(TABLE)).warning


def test_an_empty_game_has_nothing_to_print():
    with pytest.raises(GameError, match="no vehicles"):
        text_of(Table.of().game)


@pytest.fixture
def written(monkeypatch):
    """The rectangle of every line of text, page by page."""
    pages = [[]]
    write, turn = Pen.text, Pen.end_page

    def text(pen, x, top, words, style, align=0):
        left = x - align * style.width(words)
        if words:
            pages[-1].append((words, left, top + 0.4, left + style.width(words), top + style.leading - 0.4))
            assert left >= MARGIN and left + style.width(words) <= pen.width - MARGIN + 0.01, words
            assert top >= MARGIN and top + style.leading <= pen.height - MARGIN + 0.01, words
        write(pen, x, top, words, style, align)

    monkeypatch.setattr(Pen, "text", text)
    monkeypatch.setattr(Pen, "end_page", lambda pen: (pages.append([]), turn(pen)))
    return pages


@pytest.mark.parametrize(("paper", "when"), [("a4", When()), ("letter", When("1944-08", elite=True))])
def test_every_card_prints_inside_the_margins_with_no_text_over_other_text(written, paper, when):
    assert not catalogue_pdf(all_cards(), when, paper).warning
    assert {card.title for card in all_cards()} <= {line[0] for page in written for line in page}
    for page in written:
        for a, b in combinations(page, 2):
            assert a[3] <= b[1] or b[3] <= a[1] or a[4] <= b[2] or b[4] <= a[2], (a, b, page[0])
