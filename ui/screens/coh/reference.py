"""The reference pages."""

from tracker.coh.track import edition
from tracker.coh.views.reference import reference_pages
from ui.nodes.actions import Go
from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import Key, Text
from ui.screens.bars import game_bar
from ui.screens.coh.heading import heading
from ui.screens.coh.routes import ReferenceTopic
from ui.screens.reference import reference_tables
from ui.screens.scene import Scene


def reference_page(scene: Scene, route: ReferenceTopic) -> Screen:
    pages = reference_pages(edition(scene.sight))
    shown = next((page for page in pages if page.key == route.topic), pages[0])
    tabs = tuple(Key(page.label, Go(ReferenceTopic(page.key)), selected=page is shown) for page in pages)
    children = (Text(shown.note, "aside", name="Note"), *reference_tables(shown))
    pane = Pane(f"reference {shown.key}", children, (heading(shown.title, "", *tabs),), sheet=False)
    return Screen(game_bar(scene), (pane,))
