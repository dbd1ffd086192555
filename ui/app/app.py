"""The application: which game is open, who is looking at it, and what follows every change."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import ParamSpec

from cards_data.base import CardError
from tracker.core.history import Step
from tracker.core.state import EVERYTHING, TABLE, Game
from tracker.errors import GameError
from tracker.formats.afvgame import Record
from tracker.storage import files
from tracker.storage.database import BACKUPS
from tracker.storage.fallback_store import FallbackStore
from tracker.storage.library import GameSummary, Library, LibraryGame
from tracker.storage.own_cards import OwnCards
from ui.app import announcing, drawing, performing
from ui.app.client import Client, Origin, Seat
from ui.app.display import read_display
from ui.app.navigation import Navigation, from_stored, stored_form
from ui.app.open_game import OpenGame
from ui.app.platform import Cancel, Platform
from ui.app.privacy import Privacy
from ui.app.timer import Timer
from ui.nodes.actions import Action
from ui.nodes.frame import Screen
from ui.nodes.routes import Page
from ui.screens.registry import screens_of
from ui.screens.requests import OpenFiles
from ui.screens.routes import ConfirmLoss, LibraryPage, Start
from ui.screens.scene import Ability, Advice, Display, Sharing

_NOTICE_S, _AWAKE_AFTER_S, _SWEEP_AFTER_S = 7, 2, 1
_Arguments = ParamSpec("_Arguments")


class App:
    """One thread owns it. A renderer calls `perform` for each tap, and draws `screen` whenever a watcher is called."""

    def __init__(self, library: Library, platform: Platform) -> None:
        self.library, self.platform = library, platform
        self.folder = library.path.parent
        self.own = OwnCards(self.folder)
        self.display: Display = read_display(self.folder)
        self.cannot_stay_awake = False
        self.sharing: Sharing | None = None
        self.print_options: dict[str, object] = {}
        """The paper, layout and ink that the next print starts with."""
        self.owner = Client(navigation=Navigation((Start(),)))
        self.guests: list[Client] = []
        self.answers: dict[str, str] = {}
        """Why each of the latest refused taps was refused, by its id. A second copy gets the same answer."""
        self.game: OpenGame | None = None
        self.closed = False
        self.first_frame = False
        """A renderer may set this for its first screen, and then clear it and call `changed`."""
        self.watchers: list[Callable[[], None]] = []
        """Each is called after anything that may have changed a screen."""
        self.privacy = Privacy(self)
        self._awake = False
        self._waking = Timer(self.call_later, _AWAKE_AFTER_S, self._stay_awake)
        self._fading = Timer(self.call_later, _NOTICE_S, self._fade_notices)
        self._depth = 0
        platform.show(self.display)

    def start(self, game: LibraryGame | None = None, file: Path | None = None) -> None:
        """Open `game` or `file`, else the last game, else stay on the start screen."""
        self.attempt(self.owner, partial(self._resume, game, file))

    def _resume(self, game: LibraryGame | None, file: Path | None) -> None:
        self.attempt(self.owner, self.own.read)
        self.call_later(_SWEEP_AFTER_S, self.sweep)
        if file:
            performing.perform(self, self.owner, OpenFiles((str(file),), True))
        elif game:
            self.open(game)
        elif entries := self.library.entries():
            self.open(LibraryGame(self.library, entries[0].key)).note_as_last_used()

    def sweep(self) -> None:
        """Delete the drafts that a kill has left in the folders that are written to."""
        folders = [self.folder, self.folder / BACKUPS]
        with suppress(GameError):
            if path := self.linked_file():
                folders.append(path.parent)
        for folder in folders:
            files.sweep_drafts(folder)

    # What a renderer calls

    def perform(self, client: Client, action: Action, origin: Origin | None = None) -> str:
        """Do what a tap asked. Returns why it was refused, which is also put on the client's screen, or nothing."""
        unseen = (
            client.news if origin and client.shows_news and origin.seen != performing.newest_step(self, client) else ()
        )
        client.notice = None
        if not client.guest:
            self.privacy.touched()
        if self.game:  # A step that was just made in its file comes before the tap.
            self.game.notice_the_disk()
        refusal = self.attempt(client, partial(performing.perform, self, client, action, origin))
        if unseen:  # The tap was made before that news had reached its screen, and so does not take it away.
            client.announce_again(unseen)
        return refusal

    def screen(self, client: Client) -> Screen:
        """What the client is to show now. A page or panel whose subject is gone is closed."""
        screen = drawing.screen(self, client)
        if self.library.damage and not self.closed:  # Drawing found it, and cannot itself call the watchers.
            self.platform.call_later(0, self.changed)
        return screen

    def join(self, seat: Seat, device: str, navigation: Navigation) -> Client:
        """A guest. The renderer calls `leave` when its connection ends."""
        self.guests.append(Client(seat, device, navigation))
        return self.guests[-1]

    def leave(self, guest: Client) -> None:
        self.guests.remove(guest)

    def close(self) -> None:
        """Write what is waiting, and stop all that is running."""
        if self.closed:
            return
        self.closed = True
        self.owner.navigation = self.owner.navigation.at(Start())
        self.owner.drop_finished_drafts()
        if self.sharing:
            self.sharing.stop()
        if self.game:
            self.game.close(tidy=False)
        self._fading.stop()
        self._follow_the_owner()

    # Running jobs

    def attempt(self, client: Client, job: Callable[[], object]) -> str:
        """Do a job, and then tell the watchers. A refusal becomes a warning on the client's screen, and is returned."""
        self._depth += 1
        try:
            job()
        except (CardError, GameError) as error:
            client.warn(str(error), isinstance(error, performing.RefusedAcross))
            return str(error)
        finally:
            self._depth -= 1
            if not self._depth:
                self.changed()
        return ""

    def guarded(self, client: Client, job: Callable[_Arguments, object]) -> Callable[_Arguments, None]:
        """A callback for the platform, which runs as `attempt` runs a job."""

        def callback(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> None:
            self.attempt(client, partial(job, *arguments, **named))

        return callback

    def call_later(self, seconds: float, job: Callable[[], None]) -> Cancel:
        return self.platform.call_later(seconds, self.guarded(self.owner, job))

    def changed(self) -> None:
        """Bring all that follows from the state up to date, and tell the watchers."""
        if not self.closed:
            if self.game and self.shows_the_game:
                self.game.remember(stored_form(self.owner.navigation))
            self._set_a_damaged_library_aside()
            if isinstance(self.owner.navigation.panel, ConfirmLoss) and not (self.game and self.game.store.at_risk):
                self.owner.navigation = self.owner.navigation.closed()
            self._follow_the_owner()
            for client in (self.owner, *self.guests):
                client.drop_finished_drafts()
                if client.notice and client.passing:
                    self._fading.start()
        for watcher in self.watchers:
            watcher()

    def _set_a_damaged_library_aside(self) -> None:
        library = self.library
        if library.damage:
            if self.game:
                with suppress(GameError):
                    self.game.store.hold(library.damage)
            library.set_aside()
            if self.game:
                self.game.write_back()
        if aside := library.aside:
            library.aside = self.owner.notice = None
            self.owner.navigation = self.owner.navigation.at(*self.pages(self.owner))
            self.owner.show_once(LibraryPage("Backups", str(aside)))

    def _follow_the_owner(self) -> None:
        playing = self.shows_the_game and not self.closed
        self.privacy.watch(playing and self.shows_a_side)
        if playing and self.display.awake:
            if not self._awake:
                self._waking.start()  # Asking the system takes a while, so the game is on screen first.
        else:
            self._waking.stop()
            if self._awake:
                self._awake = False
                self.platform.keep_awake(False)

    def _stay_awake(self) -> None:
        self._awake = True
        self.cannot_stay_awake = not self.platform.keep_awake(True)

    def _fade_notices(self) -> None:
        for client in (self.owner, *self.guests):
            if client.passing:
                client.notice = None

    # The open game

    def playing(self, client: Client) -> OpenGame:
        """The open game. Raises GameError if there is none, or if a guest has joined another."""
        if client.seat and (not self.game or self.game.key != client.seat.game):
            raise GameError("The host has changed game, so that tap was not applied.")
        if not self.game:
            raise GameError("No game is open.")
        return self.game

    def viewer(self, client: Client) -> str:
        """Whose secrets the client may see in the open game: a side, TABLE or EVERYTHING."""
        game = self.playing(client).game
        if client.seat:
            return client.seat.place if screens_of(game.kind).has_secrets else TABLE
        chosen = client.navigation.viewer
        if chosen == TABLE or game.value(TABLE, f"side:{chosen}", "place") is not None:
            return chosen
        return EVERYTHING

    def pages(self, client: Client) -> tuple[Page, ...]:
        """The client's pages, which are never none."""
        if client.navigation.pages:
            return client.navigation.pages
        return (screens_of(self.game.game.kind).first_page,) if self.game else (Start(),)

    @property
    def shows_the_game(self) -> bool:
        """Whether the owner is in the open game, as opposed to on the start screen."""
        return self.pages(self.owner)[0].in_game

    @property
    def shows_a_side(self) -> bool:
        return self.game is not None and self.viewer(self.owner) not in (EVERYTHING, TABLE)

    def set_viewer(self, viewer: str) -> None:
        self.owner.navigation = replace(self.owner.navigation, viewer=viewer)

    def open(self, game: LibraryGame | FallbackStore, fresh: bool = False) -> OpenGame:
        """Show a game where the owner last left it. Raises Unsaved rather than lose taps of the one that is open."""
        store = game if isinstance(game, FallbackStore) else FallbackStore(game)
        if self.game and self.game.key == store.shelved.key:
            if self.shows_the_game:
                self.owner.navigation = self.owner.navigation.at(self.pages(self.owner)[0])
                return self.game
        else:
            self.require_saved()
            opened = OpenGame(store, self, fresh)
            self.close_game()
            self.game = opened
        with suppress(GameError):
            self.owner.navigation = from_stored(self.game.stored.screen())
        if not self.shows_the_game:
            self.owner.navigation = self.owner.navigation.at()
        if self.shows_a_side:  # Whoever opens the game may be the other player.
            self.set_viewer(TABLE)
        return self.game

    def begin(self, game: Game, viewer: str = EVERYTHING, setting_up: bool = False, fresh: bool = False) -> None:
        """Put a new game in the library, and open it. A `fresh` one is thrown away if it is left untouched."""
        self.require_saved()
        self.open(FallbackStore.of_new(self.library, Record(game)), fresh)
        self.set_viewer(viewer)
        if setting_up:
            self.owner.go(screens_of(game.kind).setup_page)

    def require_saved(self) -> None:
        """Raises Unsaved if the open game has taps that are on no disk. `perform` then asks the player."""
        if self.game:
            self.game.finish()
            if self.game.store.at_risk:
                raise performing.Unsaved(self.game.store.at_risk)

    def close_game(self, tidy: bool = True) -> None:
        """The owner is then on the start screen."""
        if self.game:
            self.game.close(tidy)
        self.game = None
        self.owner.navigation = Navigation((Start(),))

    def record_of(self, key: str) -> Record:
        """A game of the library with its history. The open one has the taps that the library could not take."""
        if self.game and self.game.key == key:
            return self.game.session.record()
        return LibraryGame(self.library, key).record()

    def take(self, client: Client, step: Step) -> None:
        """Make the client's step, and tell the others of it if it could pass unnoticed."""
        game = self.playing(client)
        if client.guest and step.label_for(self.viewer(self.owner)) is not None:
            self.owner.missed.append(performing.newest_step(self, self.owner))
        game.take(step)
        client.steps_made += 1
        announcing.announce(self, client, step, game.game)

    def took_in(self, name: str, steps: Sequence[Step]) -> None:
        """Tell each client what he may know of the steps that were made in the game's file."""
        for client in (self.owner, *self.guests):
            with suppress(GameError):  # He has joined another game.
                if labels := [*filter(None, (step.label_for(self.viewer(client)) for step in steps))]:
                    client.tell([f"Changed in {name}", *labels])

    def warn_owner(self, text: str) -> None:
        self.owner.warn(text)

    # What the owner's screens read

    def can(self, ability: Ability) -> bool:
        return ability in self.platform.abilities

    def advice(self) -> tuple[Advice, ...]:
        return self.platform.advice

    def games(self) -> list[GameSummary]:
        held = [self.game.summary()] if self.game and self.game.store.trouble else []
        listed: list[GameSummary] = []
        with suppress(GameError):  # The banner says what is wrong with the library.
            listed = self.library.entries()
        return held + [each for each in listed if not held or each.key != held[0].key]

    def open_key(self) -> str | None:
        return self.game.key if self.game else None

    def linked_file(self) -> Path | None:
        return self.game.linked_file() if self.game else None
