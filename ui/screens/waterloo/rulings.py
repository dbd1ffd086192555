"""The rulings, with a look-up by hex."""

from tracker.waterloo.rulings import look_up, rulings_page
from ui.nodes.actions import Go
from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import SearchField, Text
from ui.screens.bars import page_bar
from ui.screens.reference import reference_tables
from ui.screens.scene import Scene
from ui.screens.waterloo.routes import Rulings


def rulings_screen(scene: Scene, route: Rulings) -> Screen:
    page = rulings_page()
    head = (
        SearchField(route.hex, Go(Rulings()), "route.hex", "Look up a hex, such as UU15"),
        Text("\n".join(look_up(route.hex)), "flag", "note", name="Hex"),
    )
    pane = Pane("rulings", (Text(page.note, "aside"), *reference_tables(page)), head, sheet=False)
    return Screen(page_bar(page.title), (pane,))
