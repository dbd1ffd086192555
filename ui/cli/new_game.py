"""Turn the options of `afvcards new` into a game."""

import re
from argparse import Namespace

from cards_data.base import CardError, in_words
from cards_data.dates import When
from cards_data.nations import find_nation, nation_of
from cards_data.schema import VehicleType
from cards_data.search import find_card
from tracker.asl import force, start
from tracker.asl.commands import SetSideElite
from tracker.coh import commands as coh
from tracker.command import set_up
from tracker.errors import GameError
from tracker.parts import LONGEST_NAME
from tracker.state import TABLE, Game
from ui.cli.parser import BadUsage


def when_of(args: Namespace) -> When:
    return When(args.date, args.theater or "eto", args.elite)


def game_from(args: Namespace) -> Game:
    stem = "".join(c for c in args.file.stem if c.isprintable()).strip()[:LONGEST_NAME]
    name = (stem or "Game") if args.name is None else args.name
    if args.coh:
        if args.add or args.side or args.elite_side or args.date or args.theater or args.elite:
            raise BadUsage("A Conflict of Heroes game takes only --caps: vehicles, sides and dates belong to ASL.")
        if not args.caps:
            raise BadUsage("Give each commander's CAPs, such as --caps German=7 --caps Soviet=7.")
        return coh.new_game(name, args.coh, [_allowance(text) for text in args.caps])
    if args.caps:
        raise BadUsage("--caps belongs to a Conflict of Heroes game: name its edition with --coh.")
    entries = [_entry(text) for text in args.add]
    sides = _sides(args.side, list(dict.fromkeys(card.nation for _, card in entries)))
    game = start.new_game(name, when_of(args), (sides[0][0], sides[1][0]))
    for side, nations in sides:
        game = start.with_force(game, side, [(count, card.id) for count, card in entries if card.nation in nations])
    elite = [force.side_named(game.seen_by(TABLE), side) for side in args.elite_side]
    return set_up(game, *(SetSideElite(side=side.id, elite=True) for side in elite))


def _allowance(text: str) -> tuple[str, int]:
    if not (match := re.fullmatch(r"(.+)=\s*(-?[0-9]{1,6})\s*", text)):
        raise BadUsage(f'--caps takes a name and a number, such as German=7, not "{text}".')
    return match[1], int(match[2])


def _entry(text: str) -> tuple[int, VehicleType]:
    """Read "3 german/PzKpfw IVH", "3 x Panther G" or a bare name, which may itself begin with a number."""
    match = re.fullmatch(r"\s*(-?[0-9]{1,6})(?:\s*[x×])?\s+(.+)", text)
    if not match:
        return 1, find_card(text)
    try:
        return int(match[1]), find_card(match[2])
    except CardError as error:
        try:
            return 1, find_card(text)
        except CardError:
            raise error from None


def _sides(given: list[str], nations: list[str]) -> list[tuple[str, list[str]]]:
    """Two sides with their nations. A nation that no --side names makes a side of its own."""
    sides: list[tuple[str, list[str]]] = []
    for text in given:
        name, equals, members = text.partition("=")
        if not equals:
            raise BadUsage(f'--side takes a name and its nations, such as Axis=german, not "{text}".')
        sides.append((name, [find_nation(member) for member in members.split(",") if member.strip()]))
    for nation in dict.fromkeys([*nations, *(nation for _, members in sides for nation in members)]):
        holders = [name for name, members in sides if nation in members]
        if len(holders) > 1:
            raise GameError(f"The {nation} vehicles cannot go to both {in_words(holders)}.")
        if not holders:
            sides.append((nation_of(nation).name, [nation]))
    if len(sides) > 2:
        names = in_words(name for name, _ in sides)
        raise GameError(f"A game has two sides, not {names}. Group nations with --side NAME=NATION,NATION.")
    spare = ["Opponent"] if sides else ["German", "Russian"]
    return (sides + [(name, []) for name in spare])[:2]
