"""Battle sheets: what they say, that they keep secrets, and that any force is well laid out."""

from itertools import cycle
from random import Random

import pytest

from cards_data import all_cards
from cards_data.dates import When
from cards_data.drawing.shapes import Drawing, bounds
from cards_data.ordnance.catalogue import all_guns
from print.marks import Art, Box, TextMark
from print.options import PAPER_SIZES, Options
from print.sheets import game_document
from tests.support.big_force import big_force
from tests.support.paper import assert_well_laid_out, marks_of, pages_of
from tests.support.table import Table, opening
from tracker import GameError
from tracker.asl.actions.add_pieces import AddVehicles
from tracker.asl.actions.gun_moves import SetBoreSight
from tracker.asl.actions.notes import WriteNote
from tracker.asl.gunnery.records import Aim
from tracker.asl.gunnery.shot import aimed
from tracker.asl.model import pieces
from tracker.asl.model.scenario_card import ScenarioCard
from tracker.asl.model.sides import viewer_named
from tracker.asl.new_game import demo_game, new_game, with_force, with_guns, with_scenario
from tracker.asl.views.battle.sheet import battle_sheets
from tracker.asl.views.battle.to_hit import FIRER_MODIFIERS, TARGET_MODIFIERS
from tracker.core.state import EVERYTHING, TABLE
from tracker.play.session import Memory

PAPERS = pytest.mark.parametrize("paper", PAPER_SIZES)


def document(game, side=EVERYTHING, **options):
    viewer = side if side == EVERYTHING else viewer_named(game.seen_by(TABLE), side)
    return game_document(game.seen_by(viewer), Options(battle=True, **options))


def printed(game, side=EVERYTHING, **options):
    return pages_of(document(game, side, **options).pdf().pdf)


def hubes_pocket():
    afvs = [(3, "PzKpfw IVH"), (1, "PzKpfw VG"), (3, "SPW 251/1"), (1, "SPW 251/sMG")]
    trucks = [(6, "Opel 6700 (Blitz)"), (6, "Buessing-NAG 4500"), (4, "SdKfz 7")]
    return opening([*afvs, *trucks], [(6, "T-34 M43"), (3, "T-34/85")])


@PAPERS
@pytest.mark.parametrize("scenario", [demo_game, big_force, hubes_pocket])
def test_a_usual_scenario_takes_one_sheet_a_side_with_the_force_in_front(scenario, paper):
    game = scenario()
    pages = list(document(game, paper=paper).pages())
    assert len(pages) == 4
    for page in pages:
        assert_well_laid_out(page, paper)
    for sheet, front, back in zip(battle_sheets(game.seen_by(EVERYTHING)), pages[::2], pages[1::2], strict=True):
        assert {block.view.title for block in sheet.types} <= {text.text for text in marks_of(front, TextMark)}
        assert {"To Hit", "Your shots", "To Hit DRM"} <= {text.text for text in marks_of(back, TextMark)}


def marked(game, title):
    """The ticked boxes and the words of each row of a type, by its letter."""
    blocks = (block for sheet in battle_sheets(game.seen_by(EVERYTHING)) for block in sheet.types)
    (grid,) = [block.grid for block in blocks if block.view.title == title]
    rows = {}
    for row in grid.rows:
        ticks = zip(grid.columns, row.ticks, strict=True)
        crosses = [f"{column.group} {column.heading}" for column, tone in ticks if tone not in (None, "quiet")]
        rows[row.letter] = [row.fate] if row.fate else [*filter(None, [row.leader]), *crosses, *row.notes]
    return rows


def test_each_vehicle_and_gun_has_one_row_marked_as_the_game_stands():
    game = demo_game()
    assert marked(game, "PzKpfw IIIL") == {
        "A": ["9-1", "Schuerzen on"],
        "B": ["MA malf", "Schuerzen on"],
        "C": ["Out of A5", "Mobility mired"],
        "D": ["Mobility immob", "Crew +1"],
        "E": ["CMG dis", "AAMG has"],
        "F": ["Burning wreck"],
    }
    assert marked(game, "7.5cm PaK 40") == {"A": [], "B": ["Carriage in tow", "Emplaced lost", "With SPW 251/1 C"]}
    assert marked(big_force(), "StuG IIIG") == {"A": ["Enters turn 5"], "B": ["Enters turn 5"]}
    assert list(marked(opening([(8, "PzKpfw IVH")]), "PzKpfw IVH")) == list("ABCDEFGH")


def test_blank_sheets_have_no_marks():
    text = " ".join(printed(demo_game(), blank=True))
    assert "PzKpfw IIIL" in text and "Burning wreck" not in text and "9-1" not in text


def test_the_back_has_the_figures_of_the_charts():
    game = with_guns(opening([(1, "PzKpfw IVH")], [(1, "T-34/85")], "1944-07"), "German", [(1, "german/7-5cm-pak-40")])
    _, back = printed(game, "Russian")
    # Red numbers with an L barrel; Basic TK 17 against armor of 8/3 with a turret of 6/4.
    assert "85L T-34/85 red 10 8 8 7 6 5 4 3 8 6 6 5 4 3 2 1 7 7 9 9 8 8 7 7" in back
    assert "85L T-34/85 AP 9/11 14/13 15/14 +17 10 2" in back
    assert "7.5cm PaK 40" in back and "PF TH 10 8 6 at 0–2 HEAT 20 25/23 26/24 +31" in back
    assert "PF TH" not in printed(opening([(1, "PzKpfw IVH")], [(1, "T-34 M43")], "1943-07"), "Russian")[1]


def test_the_listed_modifiers_are_those_that_a_shot_takes():
    table = Table.of([(1, "PzKpfw IVH"), (1, "PzKpfw VG"), (1, "StuG IIIG")], [(1, "T-34 M43")])
    listed = {words: drm for _, words, drm in (*FIRER_MODIFIERS, *TARGET_MODIFIERS)}

    def drm(*ticks, firer="PzKpfw IVH A", hexes=7):
        aim = Aim(firer=table.vehicle(firer).id, target=table.vehicle("T-34 M43 A").id, hexes=hexes, ticks=ticks)
        return f"{aimed(table.game.seen_by(EVERYTHING), aim).drm:+}".replace("-", "−")

    firers = ("PzKpfw IVH A", "PzKpfw VG A", "StuG IIIG A")
    taken = {
        "Turns a spine: T / ST / NT": [drm("turns-1", firer=each) for each in firers],
        "Advancing Fire / in woods, building": [drm("advancing"), drm("advancing", "woods")],
        "Moved: Gyro / T or ST / NT": ["+3", *(drm("bounding", firer=each) for each in firers[1:])],
        "Same hex / in woods, building": [drm(hexes=0), drm("woods", hexes=0)],
        "Intensive Fire": [drm("intensive")],
        "To immobilize": [drm("immobilize", hexes=4)],
        "Buttoned up": [drm("bu")],
        "Vehicle moved, or in Motion": [drm("moved")],
        "or with 3 MP / 1 MP in sight": [drm("glimpsed"), drm("flash")],
        "Concealed": [drm("concealed")],
        "Both stopped, at 1 / 2 hexes": [drm(hexes=1), drm(hexes=2)],
        "Bore-sighted, in place of N": [drm("bore-sighted")],
        "Acquired once / twice": [drm("acquired-1"), drm("acquired-2")],
    }
    assert {words: " / ".join(drms) for words, drms in taken.items()} == {words: listed[words] for words in taken}


def test_hidden_pieces_and_secret_leaders_leave_no_trace_on_the_other_side_s_sheet():
    plain = opening([(2, "PzKpfw IVH")], [(2, "T-34/85")], "1944-07")
    table = Table(Memory(with_guns(plain, "German", [(1, "german/8-8cm-pak-43")], hidden=True)))
    german = table.side("German")
    table.do(AddVehicles.some(1, "PzKpfw VIB", german, hidden=True), german)
    table.set("PzKpfw IVH A", "leader", "10-2")
    (gun,) = [each for each in pieces.pieces(table.game.seen_by(german)) if each.kind == "gun"]
    table.do(SetBoreSight(gun=gun.id, location="K7"), german)
    table.do(WriteNote(vehicle=table.vehicle("PzKpfw IVH B").id, secret_of=german, text="Flank by Q9"), german)

    assert printed(table.game, "Russian") == printed(plain, "Russian")
    assert printed(table.game, "table") == printed(plain, "table")
    both = printed(table.game)
    assert both[2:] == printed(plain)[2:]
    for secret in ("PaK 43", "PzKpfw VIB", "10-2", "K7", "Q9"):
        assert secret in both[0] and secret not in " ".join(both[2:])


def test_a_side_with_nothing_in_sight_has_no_sheet():
    game = opening([(1, "PzKpfw IVH")])
    assert len(printed(game)) == 2
    with pytest.raises(GameError, match="no vehicles or Guns"):
        printed(game, "Russian")


def test_drawings_share_a_scale():
    front = next(document(opening([(1, "PzKpfw VIB"), (1, "PzKpfw IB"), (1, "SPW 251/1")])).pages())
    _, *drawn = [art for art in marks_of(front, Art) if isinstance(art.image, Drawing)]
    scales = [art.rect.width / bounds(art.image.shapes).width for art in drawn]
    assert scales == pytest.approx([scales[0]] * 3) and drawn[0].rect.width > 2 * drawn[1].rect.width


def test_ink_saving_has_no_grounds_and_the_same_words():
    pages = list(document(demo_game(), ink_saving=True).pages())
    assert not any(box.fill for page in pages for box in marks_of(page, Box))
    assert not any(text.style.color == "#ffffff" for page in pages for text in marks_of(page, TextMark))


def test_a_long_scenario_card_gives_way_to_keep_one_sheet_and_else_runs_on_with_every_word():
    wordy = ScenarioCard(rules=("<b>Mud</b> & more mud. " * 300,) * 2)
    assert "SSR 1: The stream is dry." in " ".join(printed(demo_game(), "Russian"))
    assert len(printed(with_scenario(demo_game(), wordy), "Russian")) == 2
    large = with_scenario(opening([(6, card.id) for card in all_cards()[:80:8]]), wordy)
    assert " ".join(printed(large, paper="letter")).count("<b>Mud</b>") == 600


def random_game(random, cards, guns):
    """These types shared between the sides, with some of their tracks set at random."""
    when = When(random.choice([None, "1940-05", "1942-11", "1944-08", "1951-04"]), random.choice(["eto", "pto"]))
    sides = random.choice([("German", "Russian"), ("Japanese", "American"), ("W" * 40, "British")])
    game = new_game("M" * random.randint(1, 60), when, sides)
    for place, side in enumerate(sides):
        game = with_force(game, side, [(random.choice([1, 1, 2, 3, 8]), card) for card in cards[place::2]])
        game = with_guns(game, side, [(random.randint(1, 3), card) for card in guns[place::2]])
    parts = []
    for piece in pieces.pieces(game.seen_by(TABLE)):
        tracks = [track for track in piece.tracks if track.values]
        for track in random.sample(tracks, min(len(tracks), random.choice([0, 2, 12]))):
            parts.append((TABLE, piece.owner, track.part, random.choice(track.values).key))
    return game.with_parts(parts)


def assert_sound(game, paper):
    """Each page is well laid out, and the second side begins on a new sheet."""
    pages = list(document(game, paper=paper).pages())
    sides = [page.bookmarks[0][0][0] for page in pages]
    assert sides.count(sides[0]) % 2 == 0
    for page in pages:
        assert len(page.frames) == 1
        assert_well_laid_out(page, paper)


@PAPERS
@pytest.mark.parametrize("size", [2, 12])
def test_random_forces_are_well_laid_out(size, paper):
    random = Random(f"{size} {paper}")
    assert_sound(random_game(random, random.sample(all_cards(), size), random.sample(all_guns(), 4)), paper)


@pytest.mark.slow
def test_every_vehicle_and_gun_is_well_laid_out_in_some_force():
    random = Random(1)
    cards, guns = (random.sample(each, len(each)) for each in (all_cards(), all_guns()))
    for game, paper in zip(range(60), cycle(PAPER_SIZES)):
        assert_sound(random_game(random, cards[game::60], guns[game::60]), paper)


def test_a_sheet_says_when_it_has_left_out_rules_to_fit():
    crowded = opening([(3, name) for name in ("B1-bis", "H39", "S35", "AMD 35", "R35", "D2")], date="1940-05")
    assert "left out to fit" in " ".join(printed(crowded))
    assert "left out to fit" not in " ".join(printed(opening([(2, "B1-bis")], date="1940-05")))


def test_a_sheet_of_1944_expects_that_years_guns():
    back = printed(opening(russian=[(2, "T-34 M43")], date="1944-07"), "Russian")[1]
    assert "75L" in back and "37L" not in back
