"""The catalogue, to pick the type that a name in a file means."""

from dataclasses import replace

from ui.nodes.frame import Screen
from ui.screens.bars import page_bar
from ui.screens.catalogue.search import search_pane
from ui.screens.importing.draft import ImportDraft
from ui.screens.importing.routes import MatchEntry, MatchPage
from ui.screens.scene import Scene


def match_page(scene: Scene, route: MatchPage) -> Screen:
    draft = scene.draft(ImportDraft)
    bar = page_bar(f'Which type is "{draft.entry(route.place).text}"?')
    types = search_pane(scene, route, draft.order.when, "Match", lambda card: MatchEntry(route.place, card.id))
    return Screen(bar, (replace(types, width="column"),))
