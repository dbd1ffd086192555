"""Open, play, save and print a game file from Python. docs/scripts.md has an example."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from pydantic import ValidationError

from cards_data.base import CardError, first_fault
from print.options import Options
from tracker.asl.by_name import piece_named, setting_command
from tracker.asl.dice.rolls import Roll
from tracker.asl.model import force, pieces
from tracker.asl.model.sides import viewer_named
from tracker.core.command import require_kind
from tracker.core.state import EVERYTHING
from tracker.errors import GameError
from tracker.formats.afvgame import Record
from tracker.play.session import Memory, Session
from tracker.storage import files


@contextmanager
def _as_game_errors() -> Iterator[None]:
    """A script has one kind of error to catch."""
    try:
        yield
    except CardError as error:
        raise GameError(str(error)) from None
    except ValidationError as error:
        raise GameError(f"That cannot be used ({first_fault(error)}).") from None


class OpenedGame:
    """A game in memory, with every side's secrets. Its file changes only on `save`.

    A piece is an ASL vehicle or Gun, named by its type and ID letter, such as "PzKpfw IVH A". Each method raises
    GameError, having changed nothing, if it cannot do what is asked.
    """

    def __init__(self, path: Path, record: Record) -> None:
        self._path, self._on_disk = path, record
        self._session = Session(Memory(record.game, record.steps))

    def pieces(self) -> list[str]:
        """The name of every vehicle, and then of every Gun."""
        require_kind(self._session.game, "asl")
        return [each.name for each in pieces.pieces(self._session.game.seen_by(EVERYTHING))]

    def status(self, piece: str) -> dict[str, str]:
        """The value of each of the piece's tracks."""
        return dict(self._piece(piece).status)

    def set(self, piece: str, track: str, value: str) -> str:
        """Set a track, as `afvcards set` does. Returns the log's words for it, or "" if nothing changed."""
        with _as_game_errors():
            return self._session.do(setting_command(self._piece(piece), track, value)) or ""

    def roll(self, piece: str, check: str, *dice: int, drm: int = 0, ticks: Iterable[str] | None = None) -> str:
        """Apply dice, the colored one first, as `afvcards roll` does. `ticks` are its `--with`. Returns the outcome."""
        with _as_game_errors():
            ticked = None if ticks is None else tuple(ticks)
            roll = Roll(vehicle=self._piece(piece).id, check=check, dice=dice, drm=drm, ticks=ticked)
            return self._session.do(roll) or ""

    def undo(self) -> str:
        """Take back the last step. Returns the log's words for it."""
        return self._session.undo()

    def save(self, path: str | PathLike[str] | None = None) -> None:
        """Write the game to its own file, unless another program has changed that, or to a new file at `path`."""
        target = self._path if path is None else Path(path)
        is_own = target == self._path or files.same_file(target, self._path)
        record = self._session.record()
        with files.locked(target):
            if target.exists() and not is_own:
                raise GameError(f"{target} already exists.")
            if target.exists() and files.read_game(target) != self._on_disk:
                raise GameError(f"{target} has changed since it was opened. Save the game under another name.")
            files.write_game(target, record)
        if is_own:
            self._on_disk = record

    def print(self, path: str | PathLike[str], side: str | None = None, **options: str | bool) -> int:
        """Write a PDF, and return its number of pages.

        `side` leaves out the other side's secrets. `options` are those of `afvcards print`, such as `battle=True`.
        """
        from print.sheets import game_document  # reportlab is slow to load.

        game, viewer = self._session.game, EVERYTHING
        if side is not None:
            require_kind(game, "asl")
            viewer = viewer_named(game.seen_by(EVERYTHING), side)
        with _as_game_errors():
            printout = game_document(game.seen_by(viewer), Options.model_validate(options)).pdf()
        files.write_pdf(Path(path), printout.pdf)
        return printout.pages

    def _piece(self, name: str) -> force.Piece:
        card, _, letter = name.strip().rpartition(" ")
        if not card:
            raise GameError(f'"{name}" is not a type and an ID letter, such as "PzKpfw IVH A".')
        with _as_game_errors():
            return piece_named(self._session.game, card, letter)


def open_game(path: str | PathLike[str]) -> OpenedGame:
    """The game in a `.afvgame` file. Raises GameError, saying why, if it cannot be read."""
    file = Path(path).absolute()
    return OpenedGame(file, files.read_game(file))
