"""The way to each page and panel on which dice are rolled, in `crawl.game_in_progress("asl")`.

A crawl makes no step, and so never meets a roll that follows another.
"""

from tests.support.crawl import actions_on, place_of, show
from ui.nodes.actions import Go, Request, ReverseStep
from ui.screens.asl.routes import ForceTable

TANK, ENEMY, GUN = "StuG IIIG C", "T-34 M43 A", "7.5cm PaK 40 A"
_SHOT = (TANK, "Fire", f"Target: {ENEMY}", "Hull: Side")

WAYS = {
    "shot": _SHOT,
    "to kill": (*_SHOT, "DR 4,3"),
    "crew survival": (*_SHOT, "DR 4,3", "DR 4,4"),
    "attacked": (ENEMY, "Attacked"),
    "follow-up panel": (TANK, "Roll", "Other: Hit: To Kill", "Final TK#: 8", "DR 4,4"),
    "bog check": (TANK, "Bog Check"),
    "gun": (GUN,),
    "gun's shot": (GUN, "Fire", f"Target: {ENEMY}"),
    "gun attacked": (GUN, "Attacked"),
    "at infantry": (TANK, "Fire", "Target: Infantry"),
    "ift": (TANK, "Fire", "Target: Infantry", "DR 2,3"),
    "overrun": (ENEMY, "Overrun"),
    "flamethrower": (ENEMY, "Attacked", "Infantry: FT"),
    "close combat": (ENEMY, "Attacked", "Close combat"),
    "mines": (ENEMY, "Attacked", "Mines"),
}
_OTHER_ATTACKS = ("Weapon: ", "Target: 57mm", "Target: Infantry", "Fights back")
"""Each has cases of its own."""


def _is_tried(name, action):
    if name.startswith(("DR ", "dr ")):
        return name in ("DR 1,3", "dr 3")
    another_piece = isinstance(action, Go) and isinstance(action.route, ForceTable)
    return not (
        another_piece or isinstance(action, Request | ReverseStep) or name.startswith(("Roll for", *_OTHER_ATTACKS))
    )


def keys_that_move(player, places):
    """Yields (a key that was tapped, one that it moved), for each tap that stays on the page.

    `places()` draws the screen, and gives each key's place by its name.
    """
    app, here, page, before = player.app, player.client.navigation, type(place_of(player)), places()
    for name, action in [pair for pair in actions_on(player.screen()) if _is_tried(*pair)]:
        steps = app.game.stored.revision
        player.perform(action)
        player.screen()  # It closes a panel that has nothing left to show.
        stayed = type(place_of(player)) is page and not player.client.navigation.question
        if stayed:
            now = places()
            if moved := [key for key in before if key != "Notice" and now.get(key, before[key]) != before[key]]:
                yield name, moved[0], before[moved[0]], now[moved[0]]
        if app.game.stored.revision > steps:
            player.perform(ReverseStep("undo", app.game.next_step("undo", app.viewer(player.client)).id))
        show(player, here)
        if here.panel and not stayed:  # It has been opened anew, from no key.
            before = places()
