"""Turns a view's answers into actions, and its menus into panels, for either side of the table."""

from tracker.coh.views.find_menu import find_menu
from tracker.core.view import Answer, Menu, MenuRow, Option, Typed
from ui.nodes.actions import Action, Do, Open
from ui.nodes.frame import Panel
from ui.nodes.nodes import Key, KeyGroup
from ui.screens.coh.routes import MenuPanel
from ui.screens.keys import typing
from ui.screens.scene import Scene


def action_for(answer: Answer | None, turned: bool = False) -> Action | None:
    """Menus and refusals face whoever tapped. Typing cannot, since the keyboard does not turn."""
    match answer:
        case Option():
            return Do(answer.command, turned=turned)
        case Typed():
            return typing(answer.question, answer.now, answer.command, answer.field)
        case Menu():
            return Open(MenuPanel(answer.id, turned))
    return None


def row_group(row: MenuRow, turned: bool = False) -> KeyGroup:
    """A key for each of the row's answers."""
    keys = (
        Key(each.label, action_for(each, turned), selected=isinstance(each, Option) and each.selected)
        for each in row.answers
    )
    return KeyGroup(row.title, tuple(keys), row.hint)


def menu_panel(scene: Scene, route: MenuPanel) -> Panel:
    menu = find_menu(scene.sight, route.menu)
    return Panel(menu.title, tuple(row_group(row, route.turned) for row in menu.rows), turned=route.turned)
