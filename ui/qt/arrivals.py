"""What becomes of a file or a text that is handed to the window. Nothing that arrives replaces a game."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tracker.asl.model import force
from tracker.core.state import EVERYTHING, TABLE
from tracker.errors import GameError, NotSaved
from tracker.formats.afvgame import is_a_game_file, whose_copy
from tracker.storage import files, linked_files
from tracker.storage.fallback_store import FallbackStore
from tracker.storage.library import Library, LibraryGame
from tracker.storage.linked_files import GameFile
from ui.qt.play import Play
from ui.qt.screens.page import Desk
from ui.qt.tap import Action

if TYPE_CHECKING:
    from tracker.play.by_mail import News

_HINT = 'A nation on a line of its own, then lines such as "3 x Pz IVH". Cells copied from a spreadsheet will do too.'


class Arrivals:
    def __init__(
        self,
        desk: Desk,
        library: Library,
        playing: Callable[[], Play | None],
        show: Callable[[LibraryGame | FallbackStore, Action | None], None],
    ) -> None:
        """`show` opens a game, and then does something more."""
        self._desk, self._library, self._playing, self._show = desk, library, playing, show

    def ask(self) -> None:
        self._desk.paperwork.ask_imports(self.take)

    def ask_for_text(self) -> None:
        self._desk.chooser.ask("Type or paste an order of battle", "", self.take_text, _HINT, long=True)

    def take_text(self, text: str) -> None:
        from ui.qt.screens import import_preview  # Start-up loads neither the readers nor the catalogue.

        import_preview.of_text(self._desk, text)

    def take(self, paths: Sequence[Path]) -> None:
        """Import: the files are left as they are."""
        given = [GameFile(path) for path in paths]
        games = [file for file in given if is_a_game_file(file.content, file.path.name)]
        if not games:
            from ui.qt.screens import import_preview

            import_preview.of_files(self._desk, given)
        elif len(given) > 1:
            raise GameError(f"{games[0].path.name} is a whole game, and is imported by itself.")
        else:
            self._receive(games[0], linked=False)

    def open_path(self, path: Path) -> None:
        file = GameFile(path)
        if is_a_game_file(file.content, path.name):
            self.open_file(file)
        else:
            self.take([path])

    def open_file(self, file: GameFile) -> None:
        """Play on in the file."""
        if game := linked_files.resumed(self._library, file):
            self._show(game, None)
        else:
            self._receive(file, linked=True)

    def _receive(self, file: GameFile, linked: bool) -> None:
        from ui.qt.screens.merge import MergePage

        found = self._news(file)
        apart = partial(self._open_apart, file, linked)
        if not found or (linked and self._is_own_file(file, found[0])):
            apart()
            return
        mine, new = found
        if new.both_played:
            with suppress(NotSaved):  # Then his file is the only place where his game is, and it is left alone.
                self._library.take_in(file.record)
                mine.remember(mine.screen())
        carry_on = partial(self._show, mine, partial(self._carry_on, file, new))
        self._desk.cover(MergePage(self._desk, file.path.name, new, carry_on, apart, partial(self._show, mine, None)))

    def _news(self, file: GameFile) -> "tuple[LibraryGame, News] | None":
        from tracker.play.by_mail import find_news, news

        play = self._playing()
        if play and play.keeper.trouble and play.session.game.id == file.record.game.id:  # The library is behind it.
            new = news(play.record(), file.record)
            return (play.shelved, new) if new else None
        return find_news(self._library, file.record)

    def _is_own_file(self, file: GameFile, mine: LibraryGame) -> bool:
        """Whether it is the file of that game, changed elsewhere, and not a side's copy that was saved over it."""
        path = linked_files.linked_file(mine)
        return bool(path and files.same_file(path, file.path)) and whose_copy(file.record.game) == EVERYTHING

    def _carry_on(self, file: GameFile, new: "News") -> None:
        if play := self._playing():
            play.take(new.step)
            with suppress(GameError):
                if (path := linked_files.linked_file(play.shelved)) and files.same_file(path, file.path):
                    linked_files.unlink(play.shelved)
            self._desk.notice.tell(new.step.story_for(TABLE) or ["Nothing changed that the table can see"])

    def _open_apart(self, file: GameFile, linked: bool) -> None:
        game = file.record.game
        kin = any(entry.game_id == game.id for entry in self._library.entries())
        remark = force.copy_remark(game.seen_by(TABLE))
        words = [
            f"Imported {file.path.name}. Your other games are on the start screen." * (not linked and not kin),
            f"{file.path.name} opens by itself: no game of yours was changed." * kin,
            f"This is the {remark}: it came without any secret that is not theirs." * bool(remark),
        ]
        say = partial(self._desk.notice.say, " ".join(filter(None, words))) if any(words) else None
        self._show(FallbackStore.of_file(self._library, file, linked), say)
