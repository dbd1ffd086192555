"""Finds an open menu again, as it is after the game has changed."""

from collections.abc import Iterable, Iterator
from itertools import chain

from tracker.coh.firefight import Firefight
from tracker.coh.views.menus import extra_round_question, next_round_question
from tracker.coh.views.pieces import Space, Tile
from tracker.coh.views.setup import setup_view
from tracker.coh.views.sheet import command_sheet
from tracker.core.state import Sight
from tracker.core.view import Answer, Menu
from tracker.errors import GameError


def find_menu(sight: Sight, menu_id: str) -> Menu:
    """The menu of the sheets or the set-up that has this id. Raises GameError if the game no longer offers it."""
    answers = (each.move_here if isinstance(each, Space) else each.answer for each in _pieces(sight))
    fight = Firefight.of(sight)
    for menu in _menus(chain((next_round_question(fight), extra_round_question(fight)), answers)):
        if menu.id == menu_id:
            return menu
    raise GameError("The game has changed, and that choice is no longer open.")


def _pieces(sight: Sight) -> Iterator[Tile | Space]:
    sheet = command_sheet(sight)
    yield sheet.round
    for track in sheet.tracks:
        yield from (track.caps, track.about, track.vp, track.correct)
        yield from (*track.cap_keys, *track.spaces, *track.action_line, *track.turn_keys)
    setup = setup_view(sight)
    for tiles in (setup.game, *setup.commanders, setup.fine_points):
        yield from tiles


def _menus(answers: Iterable[Answer | None]) -> Iterator[Menu]:
    for answer in answers:
        if isinstance(answer, Menu):
            yield answer
            for row in answer.rows:
                yield from _menus(row.answers)
