"""The pages between rounds: the checklist and the initiative."""

from collections.abc import Iterator
from dataclasses import replace

from cards_data.base import dotted
from tracker.coh.views.between import CHECKLIST_HINT, checklist, initiative_view
from tracker.coh.views.pieces import Tile
from tracker.coh.views.sheet import CommandSheet, command_sheet
from ui.nodes.actions import Do, Go, Then
from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import Columns, Entry, Key, Node, Readout, Stack, Text
from ui.screens.bars import game_bar
from ui.screens.coh.heading import heading
from ui.screens.coh.menus import action_for, row_group
from ui.screens.coh.routes import ChecklistPage, InitiativePage
from ui.screens.scene import Scene


def checklist_page(scene: Scene, route: ChecklistPage) -> Screen:
    view, sheet = checklist(scene.sight, route.before), command_sheet(scene.sight)
    *steps, last = (_step(place, step) for place, step in enumerate((*view.steps, view.last), 1))
    if isinstance(last.action, Do):
        last = replace(last, action=Then(last.action, Go(InitiativePage())))
    columns = Columns((Stack((*steps, last)), Stack(tuple(_commanders(sheet)))))
    pane = Pane("checklist", (columns,), (heading(view.title, CHECKLIST_HINT),), sheet=False)
    return Screen(game_bar(scene), (pane,))


def _step(place: int, step: Tile) -> Entry:
    """Its state is always named, so that it keeps its height when it is done."""
    detail = dotted("Done" if step.tone == "gone" else "To do", step.detail)
    return Entry(
        f"{place}. {step.text}", detail, action=action_for(step.answer), tone=step.tone, name=f"Step: {step.name}"
    )


def _commanders(sheet: CommandSheet) -> Iterator[Node]:
    """Artillery kills and the round's VP are recorded without leaving the list."""
    for track in sheet.tracks:
        tiles = (*track.cap_keys[1:], track.vp)
        keys = (
            Key(tile.text, action_for(tile.answer), name=f"{track.name}: {tile.name}", widest="Name loss")
            for tile in tiles
        )
        yield Entry(track.name, f"CAPs in hand {track.caps.text}", tuple(keys), name=f"{track.name}: CAPs")
    yield Entry(sheet.status.text, sheet.status.detail, tone=sheet.status.tone, name=sheet.status.name)


def initiative_page(scene: Scene, route: InitiativePage) -> Screen:
    """The result stays in sight. The rule comes last, since its words change and no key may move with them."""
    view = initiative_view(scene.sight)
    result = Readout("", view.result.text, tone=view.result.tone, name=view.result.name)
    children = (
        *(Stack(tuple(map(row_group, rows)), sheet=True) for rows in view.rollers),
        Stack((row_group(view.by_hand),), sheet=True),
        Text(view.result.detail, "strong"),
        Text(view.rule, name="Rule"),
    )
    return Screen(game_bar(scene), (Pane("initiative", children, (heading(view.title), result), sheet=False),))
