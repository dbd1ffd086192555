"""The menu of an open game."""

from urllib.parse import urlencode

from tracker.core.parts import GAME
from ui.nodes.actions import Action, Ask, Download, Go, Open, Push, Tell
from ui.nodes.frame import Panel
from ui.nodes.nodes import Key, KeyGroup
from ui.screens.bars import view_name
from ui.screens.questions import viewer_group
from ui.screens.registry import screens_of
from ui.screens.requests import ExportCsv, ExportGame, ImportText, PickFiles, PrintGame, ShowSharing, ShowStart
from ui.screens.routes import DisplayChoices, GameMenu, LibraryPage, OpponentsSide
from ui.screens.scene import Scene

PASTE_A_LIST = Ask(
    "Type or paste an order of battle",
    ImportText(""),
    "text",
    hint='A nation on a line of its own, then lines such as "3 x Pz IVH". Cells copied from a spreadsheet will do too.',
    long=True,
)
HOW_TO_STAY_AWAKE = (
    "Keep the screen on",
    "A web page cannot do that here, so turn auto-lock off for the game.",
    "iPad, iPhone: Settings › Display & Brightness › Auto-Lock › Never.",
    "Android: Settings › Display › Screen timeout.",
    "If it does sleep, it catches up when it wakes. Tap to close this.",
)
_PAPERS = {"A4": "a4", "Letter": "letter"}


def game_menu(scene: Scene, route: GameMenu) -> Panel:
    return _guests_menu(scene) if scene.guest else _owners_menu(scene)


def _owners_menu(scene: Scene) -> Panel:
    screens = screens_of(scene.sight.kind)
    game = (
        Key("Set-up", Go(screens.setup_page)),
        Key("Start screen", ShowStart()),
        Key("Library", Push(LibraryPage())),
    )
    files = (
        Key("Export", ExportGame()),
        Key("Import", PickFiles()),
        Key("Paste a list", PASTE_A_LIST),
        Key("Print", PrintGame()),
    )
    sending = [Key("Export for my opponent", _for_the_opponent(scene))]
    if screens.has_roster:
        sending.append(Key("Roster CSV", ExportCsv("roster")))
    sending.append(Key("Log CSV", ExportCsv("log")))
    device = [Key("Display", Open(DisplayChoices()))]
    if scene.host.can("sharing"):
        device.append(Key("Share with tablets", ShowSharing()))
    groups = [
        KeyGroup("Game", game),
        *screens.menu(scene),
        KeyGroup("File", files),
        KeyGroup("Send", tuple(sending)),
        KeyGroup("Device", tuple(device)),
    ]
    if screens.has_secrets:
        groups.append(viewer_group(scene))
    return Panel(_where_taps_go(scene), tuple(groups))


def _where_taps_go(scene: Scene) -> str:
    if not scene.game.saved:
        return "Taps are not being saved"
    if path := scene.host.linked_file():
        return f"Every tap is saved to {path.name}"
    return "Every tap is saved"


def _possible_opponents(scene: Scene) -> dict[str, str]:
    """Only a side's own copy knows who the opponent is. A guess from the view could send him my secrets."""
    sides = screens_of(scene.sight.kind).sides(scene.sight)
    return {key: name for key, name in sides.items() if key != scene.sight.get(GAME, "copy_for")}


def _for_the_opponent(scene: Scene) -> Action:
    if not screens_of(scene.sight.kind).has_secrets:
        return ExportGame()
    sides = list(_possible_opponents(scene))
    return ExportGame(sides[0]) if len(sides) == 1 else Open(OpponentsSide())


def opponents_side(scene: Scene, route: OpponentsSide) -> Panel:
    keys = tuple(Key(name, ExportGame(side)) for side, name in _possible_opponents(scene).items())
    hint = "His copy has what the table sees and that side's secrets, and none of yours."
    return Panel("Which side does your opponent play?", (KeyGroup("", keys, hint),))


def _guests_menu(scene: Scene) -> Panel:
    screens = screens_of(scene.sight.kind)
    groups = [KeyGroup("Game", (Key("Set-up", Go(screens.setup_page)),)), *screens.menu(scene)]
    for title, options in screens.downloads.items():
        keys = (Key(name, Download(f"pdf?{urlencode({'paper': paper, **options})}")) for name, paper in _PAPERS.items())
        groups.append(KeyGroup(f"{title} PDF", tuple(keys)))
    groups.append(KeyGroup("File", (Key("Download the game", Download("game")),)))
    groups.append(KeyGroup("Tablet", (Key("Keep the screen on", Tell(HOW_TO_STAY_AWAKE)),)))
    lead = (f"This is the {view_name(scene)} view. Downloads hold no more than it shows.",)
    return Panel(scene.sight.name, tuple(groups), lead if screens.has_secrets else ())
