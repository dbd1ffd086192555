"""How a heading in many words, a formation's name or a sentence changes what holds for the lines below."""

from collections.abc import Sequence
from dataclasses import replace

from cards_data.base import dotted
from cards_data.nations import nation_of
from tracker.asl.parts import LAST_TURN
from tracker.imports import sentences
from tracker.imports.gathering import Gathering
from tracker.imports.headings import Heading
from tracker.imports.order import LineKind
from tracker.imports.sentences import details_in, other_words
from tracker.imports.tokens import Token
from tracker.imports.words import AT_START, REINFORCEMENTS


def take_heading(found: Gathering, tokens: Sequence[Token]) -> str:
    """Take a nation, a formation or a turn for what follows. Returns what it became, or nothing if it is none."""
    peoples, turns = sentences.peoples_in(tokens), details_in(tokens, "turn")
    if details_in(tokens, "vague_turn", "schuerzen", "gyro", "weapon") or len(turns) > 1:
        return ""
    turn = turns[0].number if turns else None
    if turn is not None and not 1 <= turn <= LAST_TURN:
        return ""
    elite = any(not each.denied for each in details_in(tokens, "elite"))
    is_unit, words = sentences.is_unit(tokens), " ".join(token.plain for token in tokens)
    if len(peoples) == 1 and sentences.is_heading(tokens, peoples[0]):
        enter_nation(found, _continued(found, replace(peoples[0], elite=elite, turn=turn), is_unit), is_unit)
    elif is_unit and not peoples:
        above = found.nation_heading or Heading(found.heading.nation, found.heading.side)
        found.enter(replace(above, elite=above.elite or elite, turn=turn, firm=False))
    elif sentences.says_arrival(tokens) and not peoples:
        found.set_turn(turn)
        found.turn_heading, found.turn_of_all = found.where, None
    elif AT_START.match(words) and not turns:
        found.set_turn(None)
        found.turn_of_all = None
    elif other_words(tokens) or turns or elite or any(token.kind in ("number", "letters") for token in tokens):
        return ""
    elif len(peoples) > 1:
        found.heading = Heading()
    found.are_reinforcements = not turn and any(token.plain in REINFORCEMENTS for token in tokens)
    return dotted(_heading_words(found), *found.take_figures(details_in(tokens, "figure")))


def _continued(found: Gathering, heading: Heading, is_unit: bool) -> Heading:
    """ "German reinforcements" are as elite as the Germans above."""
    above = found.nation_heading
    if above and above.nation == heading.nation and heading.turn and not is_unit:
        return replace(heading, elite=heading.elite or above.elite, ss=heading.ss or above.ss)
    return heading


def enter_nation(found: Gathering, heading: Heading, is_unit: bool = False) -> tuple[LineKind, str]:
    """Put what follows under a nation or a side. Returns what the line became."""
    above = found.lines[-1] if found.lines else None
    if above and found.unused_turn and found.unused_turn.where == above.where == found.turn_heading:
        found.turn_of_all = found.heading.turn
    if found.turn_of_all and not heading.turn:
        found.unused_turn, heading = None, replace(heading, turn=found.turn_of_all)
    found.enter(heading)
    found.nation_heading, found.turn_above = None if is_unit else found.heading, None
    return "heading", _heading_words(found)


def _heading_words(found: Gathering) -> str:
    heading = found.heading
    words = [heading.side, nation_of(heading.nation).name if heading.nation and heading.firm else ""]
    words += ["SS" if heading.ss else "", "elite" if heading.elite else ""]
    words.append(f"entering on turn {heading.turn}" if heading.turn else "")
    return f"Heading: {', '.join(filter(None, words))}".removesuffix(": ")


def take_sentence(found: Gathering, tokens: Sequence[Token]) -> None:
    """It changes no side. After it, though, another nation's own vehicles do."""
    peoples = sentences.peoples_in(tokens)
    if not found.heading.nation and len(peoples) == 1 and any(token.heading for token in tokens[:2]):
        found.heading = replace(found.heading, nation=peoples[0].nation)
    found.heading = replace(found.heading, firm=False)
