"""Turn the options of `afvcards new` into a game."""

import re
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace

from cards_data.base import CardError, in_words
from cards_data.dates import When
from cards_data.frozen import frozen
from cards_data.nations import find_nation, is_listed_for, nation_of, uses
from cards_data.ordnance.schema import CardType, GunType
from cards_data.ordnance.search import find_type
from cards_data.search import FIRST_CLAIM, named, split_nation
from tracker.asl import new_game
from tracker.asl.actions.scenario import SetSideElite
from tracker.asl.model.sides import FIRST_NAMES, side_named
from tracker.coh import commands as coh
from tracker.core.command import set_up
from tracker.core.parts import LONGEST_NAME
from tracker.core.state import TABLE, Game
from tracker.errors import GameError
from tracker.storage.own_cards import Collection
from tracker.waterloo import campaign
from ui.cli.parser import BadUsage


def when_of(args: Namespace) -> When:
    return When(args.date, args.theater or "eto", args.elite)


def game_from(args: Namespace, own: Collection) -> Game:
    stem = "".join(c for c in args.file.stem if c.isprintable()).strip()[:LONGEST_NAME]
    name = (stem or "Game") if args.name is None else args.name
    has_asl_options = args.add or args.side or args.elite_side or args.date or args.theater or args.elite
    if args.waterloo:
        if has_asl_options or args.coh or args.caps:
            raise BadUsage("A game of Waterloo takes only --name. Its totals are entered in the app.")
        return campaign.new_game(name)
    if args.coh:
        if has_asl_options:
            raise BadUsage("A Conflict of Heroes game takes only --caps: vehicles, sides and dates belong to ASL.")
        if not args.caps:
            raise BadUsage("Give each commander's CAPs, such as --caps German=7 --caps Soviet=7.")
        return coh.new_game(name, args.coh, [_allowance(text) for text in args.caps])
    if args.caps:
        raise BadUsage("--caps belongs to a Conflict of Heroes game: name its edition with --coh.")
    given = [_side(text) for text in args.side]
    fielded = [nation for _, nations in given for nation in nations]
    entries = [_entry(text, own.every_type(), fielded) for text in args.add]
    if len({*fielded, *(entry.nation for entry in entries)}) > 2:
        entries = [entry if entry.nation in fielded else _adopted(entry, entries) for entry in entries]
    sides = _sides(given, [entry.nation for entry in entries])
    game = new_game.new_game(name, when_of(args), (sides[0][0], sides[1][0]))
    for side, nations in sides:
        game = new_game.with_force(game, side, [(each.count, each.card) for each in entries if each.nation in nations])
    elite = [side_named(game.seen_by(TABLE), side) for side in args.elite_side]
    return set_up(game, *(SetSideElite(side=side.id, elite=True) for side in elite))


def _allowance(text: str) -> tuple[str, int]:
    if not (match := re.fullmatch(r"(.+)=\s*(-?[0-9]{1,6})\s*", text)):
        raise BadUsage(f'--caps takes a name and a number, such as German=7, not "{text}".')
    return match[1], int(match[2])


@frozen
class _Entry:
    count: int
    card: CardType
    nation: str
    """Whose vehicles they are, which for a type on a shared list is not the card's own nation."""


def _entry(text: str, catalogue: Sequence[CardType], fielded: list[str]) -> _Entry:
    """Read "3 german/PzKpfw IVH", "3 x Panther G" or a bare name, which may itself begin with a number."""
    match = re.fullmatch(r"\s*(-?[0-9]{1,6})(?:\s*[x×])?\s+(.+)", text)
    if not match:
        return _named(1, text, catalogue, fielded)
    try:
        return _named(int(match[1]), match[2], catalogue, fielded)
    except CardError as error:
        try:
            return _named(1, text, catalogue, fielded)
        except CardError:
            raise error from None


def _named(count: int, name: str, catalogue: Sequence[CardType], fielded: list[str]) -> _Entry:
    """A bare name is first looked for among the types of the nations that --side has named. A vehicle's stays one."""
    typed = split_nation(name)[0]
    vehicles = [each for each in catalogue if not isinstance(each, GunType)]
    pool = vehicles if named(name, vehicles, FIRST_CLAIM) else catalogue
    try:
        card = find_type(name, [each for each in pool if any(uses(nation, each) for nation in fielded)])
    except CardError:
        card = find_type(name, pool)
    nation = typed or card.nation
    if nation == card.nation and nation not in fielded:
        users = sorted((each for each in fielded if uses(each, card)), key=lambda each: not is_listed_for(card, each))
        nation = next(iter(users), nation)
    return _Entry(count, card, nation)


def _adopted(entry: _Entry, entries: list[_Entry]) -> _Entry:
    """A type from a shared list joins the one nation of the game that shares the list."""
    sharing = {each.nation for each in entries if entry.nation in nation_of(each.nation).shares}
    return replace(entry, nation=sharing.pop()) if len(sharing) == 1 else entry


def _side(text: str) -> tuple[str, list[str]]:
    name, equals, members = text.partition("=")
    if not equals:
        raise BadUsage(f'--side takes a name and its nations, such as Axis=german, not "{text}".')
    return name, [find_nation(member) for member in members.split(",") if member.strip()]


def _sides(given: list[tuple[str, list[str]]], nations: list[str]) -> list[tuple[str, list[str]]]:
    """Two sides with their nations. A nation that no --side names makes a side of its own."""
    sides = list(given)
    for nation in dict.fromkeys([*nations, *(nation for _, members in sides for nation in members)]):
        holders = [name for name, members in sides if nation in members]
        if len(holders) > 1:
            raise GameError(f"The {nation} vehicles cannot go to both {in_words(holders)}.")
        if not holders:
            sides.append((nation_of(nation).name, [nation]))
    if len(sides) > 2:
        names = in_words(name for name, _ in sides)
        raise GameError(f"A game has two sides, not {names}. Group nations with --side NAME=NATION,NATION.")
    spare = ["Opponent"] if sides else FIRST_NAMES
    return (sides + [(name, []) for name in spare])[:2]
