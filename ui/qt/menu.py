"""What the menu and the start screen offer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from tracker.asl.model import force
from tracker.core.state import Game
from tracker.formats.afvgame import whose_copy
from tracker.storage import linked_files
from ui.qt.arrivals import Arrivals
from ui.qt.chooser import Group, Key
from ui.qt.play import Play
from ui.qt.screens.page import Desk
from ui.qt.tap import Action


@dataclass(frozen=True)
class Menu:
    """The pages that it opens are loaded on first use, so that a game is on screen sooner."""

    desk: Desk
    arrivals: Arrivals
    begin: Callable[[Callable[[], Game], str], None]
    """Make a game, and open it on a screen."""
    playing: Callable[[], Play | None]
    show_start: Action
    show_library: Action
    device: Mapping[str, Action]

    def ways_in(self) -> dict[tuple[str, str], Action]:
        from tracker.asl import new_game

        asking = partial(self.desk.paperwork.ask_file, "Open a game", "afvgame", self.arrivals.open_path)
        return {
            ("New ASL game", "Choose a date and the vehicles"): partial(self.begin, new_game.new_game, "setup"),
            ("New CoH game", "A command sheet for each player"): self._new_coh,
            ("Open a file", "Play on in a .afvgame file"): asking,
            ("Import", "A VASL save, a scenario, a list or a game"): self.arrivals.ask,
            ("Paste a list", "An order of battle as text"): self.arrivals.ask_for_text,
            ("Library", "Rename, duplicate, export, delete, restore"): self.show_library,
            ("Try a demo game", "Summer 1943, a few turns in"): partial(self.begin, new_game.demo_game, "play"),
            ("Browse the cards", "Every vehicle, and types of your own"): self._browse,
            ("Display", "Dark theme, size of text, full screen"): self.device["Display"],
        }

    def offer(self, play: Play, own: list[Group]) -> None:
        """`own` is what the screen adds."""
        paperwork, asl = self.desk.paperwork, play.sight.kind == "asl"
        menu: dict[str, Mapping[str, Action]] = {
            "Game": {
                "Set-up": partial(play.go, screen="setup"),
                "Start screen": self.show_start,
                "Library": self.show_library,
            },
            **({"Cards": {"Browse the cards": self._browse}} if asl else {}),
            "File": {
                "Export": partial(paperwork.export, play),
                "Import": self.arrivals.ask,
                "Paste a list": self.arrivals.ask_for_text,
                "Print": partial(self._print, play),
            },
            "Send": {
                "Export for my opponent": partial(self._export_for_opponent if asl else paperwork.export, play),
                **({"Roster CSV": partial(paperwork.export_csv, play, "roster")} if asl else {}),
                "Log CSV": partial(paperwork.export_csv, play, "log"),
            },
            "Device": self.device,
        }
        groups = [Group(title, [Key(*key) for key in keys.items()]) for title, keys in menu.items()]
        linked = play.keeper.fallback_file if play.warning else linked_files.linked_file(play.shelved)
        saved = f"Every tap is saved{f' to {linked.name}' if linked else ''}"
        self.desk.chooser.offer(saved if play.saved else "Taps are not being saved", [*groups, *own])

    def _new_coh(self) -> None:
        from tracker.coh.commands import new_game

        self.begin(new_game, "setup")

    def _print(self, play: Play) -> None:
        from ui.qt.printing.page import PrintPage
        from ui.qt.printing.subjects import GameSubject

        self.desk.cover(PrintPage(self.desk, GameSubject(play.session.game, play.viewer)))

    def _browse(self) -> None:
        from cards_data.dates import When
        from ui.qt.screens.browse import BrowsePage

        play = self.playing()
        self.desk.cover(BrowsePage(self.desk, force.scenario(play.sight) if play else When()))

    def _export_for_opponent(self, play: Play) -> None:
        """Only a side's own copy knows who the opponent is. A guess from the view could send him my secrets."""
        others = [side for side in force.sides(play.sight) if side.id != whose_copy(play.session.game)]
        keys = [Key(side.name, partial(self.desk.paperwork.export_for, play, side.id, side.name)) for side in others]
        if len(keys) == 1:
            keys[0].action()
        else:
            hint = "His copy has what the table sees and that side's secrets, and none of yours."
            self.desk.chooser.offer("Which side does your opponent play?", [Group("", keys, hint)])
