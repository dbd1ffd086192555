"""A print job as data, so that another process can do it: `python -m print.job OUT.pdf`, with the job on its input.

It reports on its output, a JSON object a line. Importing this loads no PDF library.
"""

import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from cards_data.base import CardError, Frozen
from cards_data.dates import When
from cards_data.ordnance.schema import CardType
from print.options import Options
from tracker.core.state import EVERYTHING, Game
from tracker.errors import GameError
from tracker.formats.afvgame import Record, copy_for, decode, encode
from tracker.storage.files import write_bytes
from tracker.storage.own_cards import OwnCards

if TYPE_CHECKING:
    from print.sheets import Document, Printout


class Job(Frozen):
    options: Options
    home: str
    """The folder with the player's own notes and pictures."""
    game: str | None = None
    """The text of a game file. With none, `cards` are printed blank."""
    viewer: str = EVERYTHING
    only: tuple[str, ...] = ()
    cards: tuple[CardType, ...] = ()
    when: When = When()
    nation: str | None = None

    @classmethod
    def of_game(cls, game: Game, viewer: str, options: Options, home: str, only: tuple[str, ...] = ()) -> "Job":
        """It holds nothing that the viewer may not see."""
        text = encode(copy_for(Record(game), viewer)).decode()
        return cls(options=options, home=home, game=text, viewer=viewer, only=only)

    def run(self, progress: Callable[[int, int], None]) -> "Printout":
        return self.document().pdf(progress)

    def document(self) -> "Document":
        """What is to be printed, not yet laid out. Raises GameError if there is nothing."""
        from print.sheets import catalogue_document, game_document

        own = OwnCards(Path(self.home))
        with suppress(GameError):  # The window has already reported it.
            own.read()
        if self.game is None:
            return catalogue_document(self.cards, self.when, self.options, own, self.nation)
        sight = decode(self.game.encode(), "The game").game.seen_by(self.viewer)
        return game_document(sight, self.options, self.only, own)


def child_arguments(output: str) -> list[str]:
    """What follows `python` to do a job. -P keeps the working folder, which may hold anything, off its import path."""
    return ["-P", "-m", "print.job", output]


def child_python_path() -> str:
    """The PYTHONPATH under which the child runs this very afvcards."""
    return os.pathsep.join(filter(None, [str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH")]))


def _report(**news: object) -> None:
    sys.stdout.write(json.dumps(news) + "\n")
    sys.stdout.flush()


def main() -> None:
    """Run the JSON job on stdin and write its PDF to the path in argv, reporting progress and any error."""
    try:
        printout = Job.model_validate_json(sys.stdin.buffer.read()).run(lambda n, count: _report(done=n, of=count))
        write_bytes(Path(sys.argv[1]), printout.pdf)
    except (CardError, GameError) as error:
        _report(error=str(error))
    else:
        _report(pages=printout.pages, warning=printout.warning)


if __name__ == "__main__":
    main()
