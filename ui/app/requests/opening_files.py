"""What becomes of a file that is picked, dropped or named at the start. No file ever replaces a game."""

from contextlib import suppress
from pathlib import Path

from tracker.core.state import EVERYTHING, TABLE
from tracker.errors import GameError, NotSaved
from tracker.formats.afvgame import is_a_game_file, whose_copy
from tracker.play.by_mail import News, find_news, news
from tracker.storage import files, linked_files
from tracker.storage.fallback_store import FallbackStore
from tracker.storage.library import LibraryGame
from tracker.storage.library_archive import is_archive
from tracker.storage.linked_files import GameFile
from ui.app.app import App
from ui.app.client import Client
from ui.app.requests import handle
from ui.app.requests.whole_library import import_library
from ui.screens.importing.opponents_copy import ReceivedCopy
from ui.screens.importing.routes import OpenCopyApart, OpponentsCopy, TakeChanges
from ui.screens.registry import screens_of
from ui.screens.requests import OpenFiles, PickFiles


@handle.register
def pick_files(request: PickFiles, app: App, client: Client) -> None:
    def use(paths: list[Path]) -> None:
        app.perform(client, OpenFiles(tuple(map(str, paths)), request.linked))

    if request.linked:
        app.platform.pick_files("Open a game", "afvgame", use)
    else:
        app.platform.pick_files("Import a game, a VASL save, a scenario or a list", "import", use, many=True)


@handle.register
def open_files(request: OpenFiles, app: App, client: Client) -> None:
    given = [GameFile(Path(path)) for path in request.paths]
    games = [file for file in given if is_a_game_file(file.content, file.path.name)]
    if not given:
        raise GameError("There is no file to import.")
    if archives := [file for file in given if is_archive(file.content, file.path.name)]:
        if len(given) > 1:
            raise GameError(f"{archives[0].path.name} is a whole library, and is imported by itself.")
        import_library(app, client, archives[0])
    elif not games:
        from ui.app.requests.importing import preview_files  # `afvcards FILE` loads neither readers nor catalogue.

        preview_files(app, client, given)
    elif len(given) > 1:
        raise GameError(f"{games[0].path.name} is a whole game, and is imported by itself.")
    else:
        _open_game_file(app, client, games[0], request.linked and app.can("linked files"))


def _open_game_file(app: App, client: Client, file: GameFile, linked: bool) -> None:
    if linked and app.game:
        app.game.notice_the_disk()
    if linked and (game := _resumed(app, file)):
        app.open(game)
        return
    found = _news_in(app, file)
    if not found or (linked and _is_own_file(file, found[0])):
        _open_apart(app, client, file, linked)
        return
    mine, new = found
    if new.both_played:
        with suppress(NotSaved):  # Then his file is the only place where his game is, and it is left alone.
            app.library.take_in(file.record)
            mine.remember(mine.screen())
    client.keep(ReceivedCopy(file, linked, mine, new))
    client.show_once(OpponentsCopy())


def _resumed(app: App, file: GameFile) -> LibraryGame | None:
    try:
        return linked_files.caught_up(app.library, file)
    except NotSaved:
        return None


def _news_in(app: App, file: GameFile) -> tuple[LibraryGame, News] | None:
    game = app.game
    if game and game.store.trouble and game.game.id == file.record.game.id:  # The library is behind the open game.
        new = news(game.session.record(), file.record)
        return (game.stored, new) if new else None
    return find_news(app.library, file.record)


def _is_own_file(file: GameFile, mine: LibraryGame) -> bool:
    """Whether it is the file of that game, changed elsewhere, and not a side's copy that was saved over it."""
    return _is_linked(mine, file) and whose_copy(file.record.game) == EVERYTHING


def _is_linked(game: LibraryGame, file: GameFile) -> bool:
    path = linked_files.linked_file(game)
    return path is not None and files.same_file(path, file.path)


@handle.register
def take_changes(request: TakeChanges, app: App, client: Client) -> None:
    copy = client.draft(ReceivedCopy)
    game = app.open(copy.mine)
    game.session.reload()
    app.take(client, copy.news.step)
    with suppress(GameError):
        if _is_linked(game.stored, copy.file):  # His copy was saved over my file, and is left as it is.
            linked_files.unlink(game.stored)
    client.tell(copy.news.step.story_for(TABLE) or ["Nothing changed that the table can see"])


@handle.register
def open_copy_apart(request: OpenCopyApart, app: App, client: Client) -> None:
    copy = client.draft(ReceivedCopy)
    _open_apart(app, client, copy.file, copy.linked)


def _open_apart(app: App, client: Client, file: GameFile, linked: bool) -> None:
    game, words = file.record.game, []
    app.require_saved()
    if any(each.game_id == game.id for each in app.games()):
        words.append(f"{file.path.name} opens by itself: no game of yours was changed.")
    elif not linked:
        words.append(f"Imported {file.path.name}. Your other games are on the start screen.")
    if (holder := whose_copy(game)) != EVERYTHING:
        side = screens_of(game.kind).sides(game.seen_by(TABLE)).get(holder, "the table")
        words.append(f"This is the copy for {side}: it came without any secret that is not theirs.")
    app.open(FallbackStore.of_file(app.library, file, linked))
    if words:
        client.say(" ".join(words))
