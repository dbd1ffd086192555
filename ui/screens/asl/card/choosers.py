"""The panels for a box, a counter, a card and the scenario's settings."""

from collections.abc import Sequence

from cards_data.base import dotted
from tracker.asl.actions.counters import Reletter
from tracker.asl.actions.notes import WriteNote, note_menu
from tracker.asl.actions.special_rules import SetRule, column_choice, rule_choices
from tracker.asl.model import pieces
from tracker.asl.model.force import Piece
from tracker.asl.rules.effects import effect_lines
from tracker.asl.views import menus
from tracker.asl.views.card import box_in
from tracker.asl.views.rule_words import EXPLANATION
from tracker.asl.views.shot import weapon_to_shoot
from ui.nodes.actions import Open, Push
from ui.nodes.frame import Panel
from ui.nodes.nodes import Key, KeyGroup
from ui.screens.asl.card.corrections import corrections_of
from ui.screens.asl.card.page import card_in_play
from ui.screens.asl.card.routes import BoxChooser, ColumnChoices, CorrectionOffer, EntryChoices, NoteChoices
from ui.screens.asl.keys import doing
from ui.screens.asl.routes import AttackPage, CardOptions, LetterChoices, ScenarioRules, VehicleOptions
from ui.screens.catalogue.routes import CopyToOwnTypes
from ui.screens.editor.routes import GameCardEditor
from ui.screens.keys import DONE, choice_group, choice_groups, option_key, staying, typing
from ui.screens.scene import Scene


def box_chooser(scene: Scene, route: BoxChooser) -> Panel:
    """The values of a box's tracks, its rolls and its weapon's shot, and last of all its secrecy."""
    vehicle = pieces.piece(scene.sight, route.vehicle)
    title, box = box_in(vehicle, route.column)
    groups = list(choice_groups(scene, menus.box_choices(vehicle, box), doing))
    if weapon := weapon_to_shoot(vehicle, box):
        groups.append(KeyGroup("Gunnery", (Key("Fire", Push(AttackPage(vehicle.id, weapon))),)))
    groups.sort(key=lambda group: not group.title)
    return Panel(dotted(vehicle.name, title), tuple(groups), tuple(effect_lines(vehicle, box)))


def vehicle_options(scene: Scene, route: VehicleOptions) -> Panel:
    vehicle = pieces.piece(scene.sight, route.vehicle)
    *groups, counter = choice_groups(scene, menus.vehicle_choices(vehicle), doing)
    scenario = _scenario_keys(vehicle.name, [vehicle], ScenarioRules(vehicle.side, vehicle=vehicle.id))
    groups.append(KeyGroup("Scenario", (*scenario, Key("Notes", Open(NoteChoices(vehicle.id))))))
    groups.append(KeyGroup(counter.title, (Key("Change letter", Open(LetterChoices(vehicle.id))), *counter.keys)))
    return Panel(vehicle.name, tuple(groups), tuple(menus.vehicle_lead(vehicle)))


def card_options(scene: Scene, route: CardOptions) -> Panel:
    card = card_in_play(scene, route.key)
    scenario = _scenario_keys(card.title, card.pieces, ScenarioRules(card.side.id, card.card.id))
    groups = [*choice_groups(scene, menus.card_choices(scene.sight, card)), KeyGroup("Scenario", scenario)]
    if not scene.guest:
        keys = [
            Key("Change for this game", Push(GameCardEditor(card.card.id))),
            Key("Copy to my own types", CopyToOwnTypes(card.card.id)),
        ]
        if corrections_of(scene, card.card.id):
            keys.append(Key("Correction", Open(CorrectionOffer(card.card.id)), tone="warn", role="tile"))
        groups.append(KeyGroup("Figures", tuple(keys)))
    return Panel(card.title, tuple(groups))


def _scenario_keys(title: str, vehicles: Sequence[Piece], rules: ScenarioRules) -> tuple[Key, Key]:
    entry = EntryChoices(title, tuple(each.id for each in vehicles))
    return Key("Rules", Open(rules)), Key("Entry turn", Open(entry))


def letter_choices(scene: Scene, route: LetterChoices) -> Panel:
    vehicle = pieces.piece(scene.sight, route.vehicle)
    other = typing("One or two letters or digits", vehicle.letter, Reletter(vehicle=vehicle.id, letter=""), "letter")
    return Panel(
        f"{vehicle.name}: ID letter", (choice_group(scene, menus.letter_choice(vehicle), Key("Other", other)),)
    )


def scenario_rules(scene: Scene, route: ScenarioRules) -> Panel:
    """It stays open until Done."""
    whose = SetRule(side=route.side, card=route.card, vehicle=route.vehicle)
    groups = choice_groups(scene, rule_choices(scene.sight, whose), staying)
    return Panel(f"{whose.holder(scene.sight).name}: scenario rules", (*groups, DONE), (EXPLANATION,))


def entry_choices(scene: Scene, route: EntryChoices) -> Panel:
    vehicles = [pieces.piece(scene.sight, each) for each in route.vehicles]
    return Panel(f"{route.title}: enters on", (choice_group(scene, menus.entry_choice(vehicles)),))


def note_choices(scene: Scene, route: NoteChoices) -> Panel:
    """The public note, and each secret one that the viewer may write."""
    vehicle = pieces.piece(scene.sight, route.vehicle) if route.vehicle else None
    groups = []
    for note, moves in note_menu(scene.sight, vehicle):
        command = WriteNote(vehicle=note.vehicle, secret_of=note.secret_of, text="")
        writing = Key("Change" if note.text else "Write", typing(note.title, note.text, command, "text", long=True))
        groups.append(KeyGroup(note.title, (writing, *map(option_key, moves)), note.text))
    return Panel(f"Notes on {vehicle.name if vehicle else 'this game'}", tuple(groups))


def column_choices(scene: Scene, route: ColumnChoices) -> Panel:
    """It stays open until Done."""
    return Panel("Columns for map markers", (choice_group(scene, column_choice(scene.sight), doing=staying), DONE))
