"""The panels that a row of set-up opens: when its vehicles enter, and what they have."""

from dataclasses import replace

from tracker.asl.model.sides import side_with_id
from tracker.asl.views import menus
from tracker.asl.views.setup import (
    SetupRow,
    entry_words,
    equipment_choices,
    leader_choices,
    setup_rows,
)
from tracker.errors import GameError
from ui.nodes.actions import Open
from ui.nodes.frame import Panel
from ui.nodes.nodes import Key, KeyGroup
from ui.screens.asl.forces import forces
from ui.screens.asl.scenario.routes import RowEntry, RowEquipment
from ui.screens.keys import DONE, choice_group, choice_groups, staying
from ui.screens.scene import Scene


def _row(scene: Scene, route: RowEntry | RowEquipment) -> SetupRow:
    for row in setup_rows(forces(scene).cards):
        if (row.card.side.id, row.card.card.id, row.hidden) == (route.side, route.card, route.hidden):
            return row
    raise GameError("That card is no longer in the game.")


def entry_panel(scene: Scene, route: RowEntry) -> Panel:
    """A turn is for the whole row, unless some of its letters have been picked."""
    if not route.card:
        return _side_entry(scene, route.side)
    row = _row(scene, route)
    picked = [each for each in row.vehicles if each.letter in route.only]
    keys = [Key("All", Open(replace(route, only=())), selected=not picked)]
    for each in row.vehicles:
        toggled = Open(replace(route, only=tuple(sorted(set(route.only) ^ {each.letter}))))
        keys.append(Key(each.letter, toggled, entry_words([each]), selected=each in picked))
    turns = choice_group(scene, menus.entry_choice(picked or row.vehicles))
    return Panel(f"{row.name}: enters on", (KeyGroup("Which", tuple(keys), across=7), turns))


def _side_entry(scene: Scene, side_id: str) -> Panel:
    side = side_with_id(scene.sight, side_id)
    everyone = [each for card in forces(scene).cards if card.side == side for each in card.pieces]
    if not everyone:
        raise GameError(f"{side.name} has no vehicles yet.")
    return Panel(f"{side.name}: all enter on", (choice_group(scene, menus.entry_choice(everyone)),))


def equipment_panel(scene: Scene, route: RowEquipment) -> Panel:
    """Fitting one letter leaves it open, since others are likely to follow."""
    row = _row(scene, route)
    equipment = equipment_choices(row)
    groups = (
        *choice_groups(scene, equipment[:1]),
        *(replace(group, across=6) for group in choice_groups(scene, equipment[1:], staying)),
        *(replace(group, across=6) for group in choice_groups(scene, leader_choices(row))),
    )
    return Panel(row.name, (*groups, DONE))
