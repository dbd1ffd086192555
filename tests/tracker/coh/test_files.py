"""A Conflict of Heroes game undone, stored, shown on the command line and printed."""

import json
import re
from contextlib import suppress
from dataclasses import fields, is_dataclass
from pathlib import Path
from random import Random

import pytest

from print.options import Options
from print.sheets import game_document
from tests.support.paper import assert_well_laid_out, pages_of
from tests.tracker.coh.test_cap_track import EVERY_EDITION, Play
from tracker import GameError
from tracker.coh import actions, commands, victory
from tracker.coh.attack import Attack
from tracker.coh.firefight import CohCommand, Firefight
from tracker.coh.parts import PARTS
from tracker.coh.views.attack import attack_view
from tracker.coh.views.between import checklist, initiative_view
from tracker.coh.views.paper import paper_sheets
from tracker.coh.views.reference import reference_pages
from tracker.coh.views.setup import setup_view
from tracker.core.state import TABLE
from tracker.formats.afvgame import decode, encode
from tracker.games.read_command import read_command
from tracker.storage import files
from ui.cli.main import main

FIXTURE = Path(__file__).parents[2] / "fixtures" / "format-2-coh.afvgame"


def leaves(view):
    if is_dataclass(view):
        view = [getattr(view, each.name) for each in fields(view) if each.name not in ("name", "key", "id")]
    if isinstance(view, list | tuple):
        for each in view:
            yield from leaves(each)
    else:
        yield view


def views(game):
    return [game.sheet, checklist(game.sight), initiative_view(game.sight)]


@EVERY_EDITION
def test_whatever_the_screens_offer_is_stored_whole_and_undoes_to_the_start(edition):
    game, dice = Play(edition, players=3), Random(edition)
    opening = game.game
    for _ in range(50):
        offered = {}
        for each in leaves([*views(game), setup_view(game.sight)]):
            if isinstance(each, CohCommand):
                offered.setdefault(each.do, []).append(each)
        command = dice.choice(offered[dice.choice(sorted(offered))]).thrown(game.sight, dice)
        assert read_command(command.model_dump_json()) == command
        with suppress(GameError):
            game.do(command)
    assert decode(encode(game.record()), "x") == game.record() and len(game.history()) > 20
    while game.next_label("undo"):
        game.undo()
    assert game.game == opening


@pytest.mark.parametrize(
    ("edition", "own", "foreign"),
    [
        ("atb1", "turn unused used pioneers", "rounds? fresh spent engineers"),
        ("sos1", "round fresh spent engineers", "unused pioneers"),
    ],
)
def test_each_edition_uses_its_own_words(edition, own, foreign):
    game = Play(edition)
    game.order(actions.Activate)
    shown = [*views(game), setup_view(game.sight).fine_points, paper_sheets(game.sight)]
    shown += [attack_view(Attack(kind="close"), game.german), reference_pages(game.fight.rules)[0]]
    text = " ".join(each for each in leaves(shown) if isinstance(each, str)).lower()
    assert [word for word in f"{own} {foreign}".split() if re.search(rf"\b{word}\b", text)] == own.split()


def test_a_format_2_game_with_every_part():
    record = files.read_game(FIXTURE)
    held = {(owner.partition(":")[0], name) for _, owner, name, _ in record.game.parts()}
    held |= {(change.owner.partition(":")[0], change.part) for step in record.steps for change in step.changes}
    assert held | {("commander", "paid_rolls")} >= {(kind, name) for kind, parts in PARTS.items() for name in parts}
    fight = Firefight.of(record.game.seen_by(TABLE))
    assert [(who.name, who.side, who.caps, who.next_round) for who in fight.commanders] == [
        ("German", 0, 6, 6),
        ("Soviet", 1, 9, 9),
        ("Гвардия", 1, 5, 5),
    ]
    assert [loss.name for loss in fight.commanders[0].losses] == ["Panzer IV", "Truck"]
    assert (fight.rules.actions, victory.standing(fight)) == ("die", "VP marker: Soviet side 3")
    assert (fight.round, fight.last_round, fight.chores[-1], fight.initiative.first) == (1, 5, "reset", 1)


@pytest.mark.parametrize(
    ("good", "bad", "place"),
    [('"side": 1, "points": 3', '"side": 1, "points": 0', "vp_marker"), ('"smoke"', '"tea"', "chores")],
)
def test_a_damaged_part_is_named(good, bad, place):
    with pytest.raises(GameError, match=f"damaged.*{place}"):
        decode(FIXTURE.read_bytes().replace(good.encode(), bad.encode()), "x")


def test_the_command_line_shows_the_sheet_and_finishes_a_checklist(tmp_path, capsys):
    (path := tmp_path / "game.afvgame").write_bytes(FIXTURE.read_bytes())
    assert main(["cap", str(path), "Soviet", "spend", "2"]) == main(["round", str(path)]) == 0
    said = capsys.readouterr().out
    assert all(words in said for words in ("Round 2", "Losses: Panzer IV, Truck", "VP marker: Soviet side 3"))
    main(["show", str(path), "--json"])
    shown = json.loads(capsys.readouterr().out)
    assert ([who["caps"] for who in shown["commanders"]], shown["vp_marker"]) == ([6, 7, 5], {"side": 1, "points": 3})


def test_the_sheets_print_as_they_stand_or_blank():
    game = Play()
    game.order(commands.LoseUnit, name="Pak 38")
    game.order(actions.SetAps, aps=4)
    game.order(victory.Score, "Soviet", points=13)
    german, _, table = pages_of(game_document(game.sight).pdf().pdf, "coh-sheets")
    assert "6 CAP 7 Pak 38" in german and "4 AP 5" in german
    assert all(words in table for words in ("1 now", "Soviet: VP 13", "3 VP 4", "10 VP 20", "(3) Reset CAPs"))
    blank = Options(blank=True)
    assert list(game_document(game.sight, blank).pages()) == list(game_document(Play().sight, blank).pages())


@EVERY_EDITION
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_sheets_and_reference_pages_are_well_laid_out(edition, paper):
    game = Play(edition, 30, players=4, **{"actions": "3d6"} if paper == "a4" else {})
    game.order(commands.LoseUnit, name="W" * 60)
    game.order(commands.LoseUnit, name="2nd Guards Rifles")
    game.order(commands.SetCaps, caps=29)
    game.order(victory.Score, points=999)
    reference = list(game_document(game.sight, Options(paper=paper), ["hits", "bear"]).pages())
    assert len(reference) == 2
    for page in (*game_document(game.sight, Options(paper=paper)).pages(), *reference):
        assert_well_laid_out(page, paper)
