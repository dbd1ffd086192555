"""The choosers of an ASL game."""

from collections.abc import Callable, Sequence
from functools import partial

from cards_data.base import DOT
from tracker.asl.actions.counters import Reletter
from tracker.asl.actions.notes import WriteNote, note_menu
from tracker.asl.actions.special_rules import SetRule, rule_choices
from tracker.asl.model.force import CardInPlay, Vehicle
from tracker.asl.model.track_type import Track
from tracker.asl.rules.effects import effect_lines
from tracker.asl.rules.points import victory_points
from tracker.asl.views import menus
from tracker.asl.views.rule_words import EXPLANATION
from tracker.asl.views.shot import first_aim, weapon_to_shoot
from tracker.core.view import Choice
from ui.web.pages.nodes import Node, box, chooser, group, key, plain, text
from ui.web.pages.scene import Scene, ask, do, go


def opener(scene: Scene, label: str, build: Callable[[], Node]) -> Node:
    return key(label, scene.opens(label, build))


def settings(scene: Scene, title: str, choices: Sequence[Choice], *lead: str) -> Node:
    """It stays open."""
    return chooser(title, [*scene.groups(choices, stay=True), group("", [key("Done", {"close": True})])], lead)


def gunnery_keys(scene: Scene, vehicle: Vehicle, tracks: Sequence[Track] | None = None, look: str = "") -> list[Node]:
    keys = []
    if weapon := weapon_to_shoot(vehicle, tracks):
        aim = first_aim(vehicle, weapon, scene.aims.get(vehicle.id))
        keys.append(key("Shoot at…", go(over="shot", aim=plain(aim)), look=look))
    if tracks is None and not vehicle.gone:
        keys.append(key("Shot at by…", go(over="threat", vehicle=vehicle.id, critical=False), look=look))
    return keys


def of_a_box(scene: Scene, vehicle: Vehicle, title: str, keys: Sequence[str]) -> Node:
    tracks = tuple(track for track in vehicle.tracks if track.key in keys)
    choices = menus.box_choices(vehicle, tracks)
    groups = [
        *scene.groups(each for each in choices if each.title),
        group("Gunnery", gunnery_keys(scene, vehicle, tracks)),
        *scene.groups(each for each in choices if not each.title),
    ]
    return chooser(f"{vehicle.name}{DOT}{title}", groups, effect_lines(vehicle, tracks))


def of_status(scene: Scene, vehicle: Vehicle) -> Node:
    def rolls() -> Node:
        lead = menus.status_lead(vehicle)
        return chooser(vehicle.name, [scene.group(menus.roll_choice(vehicle, lambda check: True))], lead)

    further = [opener(scene, "Rolls and effects", rolls), opener(scene, "More", partial(of_a_vehicle, scene, vehicle))]
    groups = [*scene.groups(menus.status_choices(vehicle)), group("Gunnery", gunnery_keys(scene, vehicle))]
    return chooser(f"{vehicle.name}{DOT}{victory_points(vehicle)} VP", [*groups, group("Vehicle", further)])


def of_a_vehicle(scene: Scene, vehicle: Vehicle) -> Node:
    def letters() -> Node:
        typing = ask("One or two letters or digits", vehicle.letter, Reletter(vehicle=vehicle.id, letter=""), "letter")
        return chooser(f"{vehicle.name}: ID letter", [scene.group(menus.letter_choice(vehicle), key("Other", typing))])

    fate, *others, counter = menus.vehicle_choices(vehicle)
    scenario = _scenario_keys(scene, vehicle.name, [vehicle], SetRule(side=vehicle.side, vehicle=vehicle.id))
    groups = [
        scene.group(fate),
        group("Gunnery", gunnery_keys(scene, vehicle)),
        *scene.groups(others),
        group("Scenario", [*scenario, opener(scene, "Notes", partial(of_notes, scene, vehicle))]),
        scene.group(counter, opener(scene, "Change letter", letters)),
    ]
    return chooser(vehicle.name, groups, menus.vehicle_lead(vehicle))


def of_a_card(scene: Scene, sheet: CardInPlay) -> Node:
    scenario = _scenario_keys(scene, sheet.title, sheet.vehicles, SetRule(side=sheet.side.id, card=sheet.card.id))
    return chooser(sheet.title, [*scene.groups(menus.card_choices(scene.sight, sheet)), group("Scenario", scenario)])


def _scenario_keys(scene: Scene, title: str, vehicles: Sequence[Vehicle], whose: SetRule) -> list[Node]:
    def rules() -> Node:
        return settings(scene, f"{title}: scenario rules", rule_choices(scene.sight, whose), EXPLANATION)

    def entry() -> Node:
        return chooser(f"{title}: enters on", [scene.group(menus.entry_choice(vehicles))])

    return [opener(scene, "Rules", rules), opener(scene, "Entry turn", entry)]


def of_notes(scene: Scene, vehicle: Vehicle | None) -> Node:
    groups = []
    for note, moves in note_menu(scene.sight, vehicle):
        writing = WriteNote(vehicle=note.vehicle, secret_of=note.secret_of, text="")
        keys = [key("Change" if note.text else "Write", ask(note.title, note.text, writing, "text", long=True))]
        keys += [key(move.label, do(move.command)) for move in moves]
        groups.append(box("", group(note.title, keys), text(note.text)))
    return chooser(f"Notes on {vehicle.name if vehicle else 'this game'}", groups)
