"""What several commands need: printing lines, the player's own cards, and a side's view of a game file."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from tracker.asl.model.sides import viewer_named
from tracker.coh import track
from tracker.core.state import EVERYTHING, TABLE, Game, Sight
from tracker.errors import GameError
from tracker.storage import files
from tracker.storage.library import home
from tracker.storage.own_cards import OwnCards


def say(lines: Iterable[str]) -> None:
    for line in lines:
        print(line)


def own_cards() -> OwnCards:
    """The player's own types and notes. A file that cannot be read is reported, and stops nothing."""
    own = OwnCards(home())
    try:
        own.read()
    except GameError as error:
        print(error, file=sys.stderr)
    return own


def viewer_for(game: Game, side: str | None) -> str:
    """The viewer that --side names, or EVERYTHING without it. Raises GameError for an unknown side."""
    if side is None:
        return EVERYTHING
    sight = game.seen_by(TABLE)
    if game.kind == "asl":
        return viewer_named(sight, side)
    if game.kind == "coh" and side.casefold() != TABLE:
        track.commander_named(sight, side)
    return TABLE  # No other game has secrets.


def read_sight(args: Namespace) -> Sight:
    """The game in FILE, as --side sees it."""
    game = files.read_game(args.file).game
    return game.seen_by(viewer_for(game, args.side))


def refuse_input(output: Path, *inputs: Path) -> None:
    """Raises GameError if the output is one of the files being read."""
    if any(files.same_file(output, source) for source in inputs):
        raise GameError(f"{output} is the file being read, and is never replaced. Choose another name.")
