"""Attacked: choose who fires at a vehicle. An enemy in the game leads to its own shot, any other weapon to To Kill."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from cards_data.base import signed
from cards_data.gunnery.tables import RANGES
from cards_data.gunnery.threats import INFANTRY, caliber_of, guns_by_caliber, usual_gun
from cards_data.ordnance.catalogue import gun_with_id
from cards_data.ordnance.schema import GunType
from cards_data.wording import weapon_label
from tracker.asl.actions.add_pieces import AddGuns
from tracker.asl.dice.die import MOST_DRM
from tracker.asl.gunnery.armor import FACINGS
from tracker.asl.gunnery.last_shot import recalled_aim, shots_tried
from tracker.asl.gunnery.likely_threats import commonest, enemy_nations, guns_in_service, short_name
from tracker.asl.gunnery.threats import (
    PLACE_NAMES,
    PLACES,
    ThreatView,
    enemy_origins,
    is_threat,
    threat_title,
    threat_view,
)
from tracker.asl.infantry.commands import unfinished_assault
from tracker.asl.model import force, pieces
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.sides import date_and_theater, other_side
from tracker.asl.views.attack import AttackRoll, Reading, armor_by_facing, brief_status
from tracker.asl.views.shot import usable
from tracker.asl.views.threat_rolls import threat_roll
from ui.nodes.actions import Action, Back, Do, Go, Open, Remember, Then
from ui.nodes.frame import Panel, Screen
from ui.nodes.nodes import Cell, Clusters, Key, KeyGroup, Node, Readout, Table, Text
from ui.screens.asl.attack.answer import (
    DONE_WITH_ATTACK,
    answer_pane,
    attack_screen,
    facing_groups,
    follow_up_pane,
    owed_roll,
    remarks,
)
from ui.screens.asl.attack.ift.entries import outside_fire
from ui.screens.asl.attack.ift.page import attacked_gun_page
from ui.screens.asl.attack.infantry.page import assault_page
from ui.screens.asl.attack.infantry.routes import AssaultPage
from ui.screens.asl.attack.infantry.weapons import infantry_rows
from ui.screens.asl.attack.routes import AimNewGun, AllThreats, GoOnWithAttack, ThreatHit, VehicleShot
from ui.screens.asl.forces import forces
from ui.screens.asl.routes import AttackedPage
from ui.screens.keys import DONE
from ui.screens.scene import Scene

_RECENT, _RANGE = "threats", "threat range"
_REMEMBERED, _ACROSS, _GUNS_SHOWN = 6, 6, 11


def attacked_page(scene: Scene, route: AttackedPage) -> Screen:
    """It begins with the weapon and the range that this device last chose, or goes on with an unfinished attack."""
    if isinstance(pieces.piece(scene.sight, route.vehicle), GunInPlay):
        return attacked_gun_page(scene, route.vehicle)
    if unfinished := unfinished_assault(force.vehicle(scene.sight, route.vehicle)):
        return assault_page(scene, AssaultPage(route.vehicle, unfinished.assault))
    names, when = scene.setting(_RECENT).split("|"), date_and_theater(scene.sight)
    recent = tuple(dict.fromkeys(name for name in names if is_threat(name, when)))[:_REMEMBERED]
    hexes = next((hexes for hexes in RANGES if str(hexes) == scene.setting(_RANGE)), 7)
    return threat_page(scene, ThreatHit(route.vehicle, recent, recent[0] if recent else "", hexes))


def threat_page(scene: Scene, route: ThreatHit) -> Screen:
    vehicle, owed = force.vehicle(scene.sight, route.vehicle), owed_roll(scene, route.follow_up)
    page = replace(route, follow_up=None, hexes=max(RANGES[0], min(route.hexes, RANGES[-1])))
    choices = [row for rows in ATTACKERS for row in rows(scene, vehicle, page)]
    title = f"{vehicle.name} is attacked"
    if not is_threat(page.threat, date_and_theater(scene.sight)):
        readings = Reading("Hit", "–"), Reading("Final TK", "–")
        roll = AttackRoll("Choose what attacks it.", readings)
        rounds = [Key("Round", None)]
        return attack_screen(scene, title, "", choices, answer_pane(rounds, roll, Back(), DONE_WITH_ATTACK), "attacked")
    view = threat_view(vehicle, page.threat, page.hexes, page.critical)
    if page.round not in dict(view.rows):
        page = replace(page, round=view.rows[0][0])
    choices += _hit_choices(vehicle, page, view)
    place = PLACES.index((page.turret, page.facing))
    rounds = [
        Key(name, Go(replace(page, round=name)), f"TK {cells[place].figure}", name == page.round, name=f"Round: {name}")
        for name, cells in view.rows
    ]
    if owed:
        answer, words = follow_up_pane(scene, page, owed, lambda roll: replace(page, follow_up=roll))
        choices += words
    else:
        roll = threat_roll(vehicle, dict(view.rows)[page.round][place], page.facing, page.drm)
        to_hit = [_to_hit_key(vehicle, page)] if gun_with_id(page.threat) and vehicle.in_play else []
        answer = answer_pane(rounds, roll, GoOnWithAttack(page, vehicle.id), DONE_WITH_ATTACK, *to_hit)
        choices += [*_every_figure(page, view), *remarks(roll)]
    return attack_screen(
        scene, f"{vehicle.name} is hit by {threat_title(page.threat)}", "", choices, answer, "attacked"
    )


def _to_hit_key(vehicle: Vehicle, page: ThreatHit) -> Key:
    """A To Hit DR can break the Gun, use up its rounds and acquire its target, so the Gun joins the game."""
    enemy = other_side(vehicle.sight, vehicle.played_by)
    adding = AddGuns.some(1, page.threat, enemy.id).without_new_ids()
    return Key("To Hit", Then(Do(adding, quiet=True), AimNewGun(page)), "adds the Gun", name="To Hit")


def _choosing(page: ThreatHit, threat: str) -> Action:
    recent = "|".join(list(dict.fromkeys([threat, *page.recent]))[:_REMEMBERED])
    return Then(Remember(_RECENT, recent), Go(replace(page, threat=threat)))


def _threat_keys(page: ThreatHit, title: str, names: Iterable[str]) -> tuple[Key, ...]:
    """A Gun goes by its caliber, over its name."""
    keys = []
    for name in names:
        key = Key(name, _choosing(page, name), selected=name == page.threat, name=f"{title}: {threat_title(name)}")
        if card := gun_with_id(name):
            key = replace(key, label=weapon_label(card.weapon), detail=short_name(card))
        keys.append(key)
    return tuple(keys)


def _enemy_gun_types(vehicle: Vehicle) -> tuple[GunType, ...]:
    when = date_and_theater(vehicle.sight)
    found = {card.id: card for nation in enemy_nations(vehicle) for card in guns_in_service(nation, when)}
    return tuple(found.values())


def _enemy_vehicles(scene: Scene, vehicle: Vehicle, page: ThreatHit) -> Iterator[Node]:
    everyone = (each for card in (*forces(scene).gun_cards, *forces(scene).sheets) for each in card.pieces)
    armed = [each for each in everyone if each.played_by != vehicle.played_by and usable(each)]
    if armed:
        by_type = groupby(armed, key=lambda each: each.card.title)
        groups = (
            KeyGroup(title, tuple(_enemy_key(scene, each, vehicle) for each in alike), snug=True)
            for title, alike in by_type
        )
        yield Clusters("Enemy", tuple(groups))


def _recent(scene: Scene, vehicle: Vehicle, page: ThreatHit) -> Iterator[Node]:
    if page.recent:
        yield KeyGroup("Recent", _threat_keys(page, "Recent", page.recent), across=_ACROSS)


def _other_guns(scene: Scene, vehicle: Vehicle, page: ThreatHit) -> Iterator[Node]:
    guns = [card.id for card in commonest(_enemy_gun_types(vehicle), _GUNS_SHOWN, vehicle.when)]
    rare = threat_title(page.threat) if page.threat not in guns else ""
    more = Key("More…", Open(AllThreats(page)), rare, bool(rare), role="plain" if rare else "faint", name="Guns: More")
    yield KeyGroup("Guns", (*_threat_keys(page, "Guns", guns), more), across=_ACROSS)


ATTACKERS: tuple[Callable[[Scene, Vehicle, ThreatHit], Iterable[Node]], ...] = (
    _enemy_vehicles,
    infantry_rows,
    _recent,
    _other_guns,
    outside_fire,
)
"""Each kind of attacker gives its rows of keys, in this order. A key goes to the page of that attack."""


def _enemy_key(scene: Scene, enemy: Piece, target: Vehicle) -> Key:
    action = None
    if enemy.in_play and target.in_play:
        firer = pieces.piece(scene.sight, enemy.id)  # The cached one may not know the present phase.
        aim = recalled_aim(firer, usable(firer)[0], [target])
        action = Go(VehicleShot(aim, shots_tried(firer, aim.weapon)))
    words, tone = brief_status(enemy)
    key = Key(enemy.letter, action, words, name=f"Enemy: {enemy.name}", widest="immob.")
    return key if tone == "quiet" else replace(key, tone=tone, role="tile")


def _hit_choices(vehicle: Vehicle, page: ThreatHit, view: ThreatView) -> Iterator[Node]:
    """Range comes last, since some weapons have none."""
    armor = armor_by_facing(vehicle)
    front, side, rear = (
        Key(
            each.title(),
            Go(replace(page, facing=each)),
            armor[each],
            each == page.facing,
            name=f"Facing: {each.title()}",
        )
        for each in FACINGS
    )
    yield from facing_groups(vehicle, front, side, rear, None)
    less, more = (Go(replace(page, drm=max(-MOST_DRM, min(MOST_DRM, page.drm + by)))) for by in (-1, 1))
    lucky = Go(replace(page, critical=not page.critical)) if view.can_be_critical else None
    keys = (
        Key("Hull", Go(replace(page, turret=False)), selected=not page.turret),
        Key("Turret", Go(replace(page, turret=True)), selected=page.turret),
        Key("CH", lucky, "Critical Hit", page.critical and view.can_be_critical, name="Critical Hit"),
        Key("−", less, name="Other −", repeats=True),
        Readout("", signed(page.drm), "TK DRM", "small", "note" if page.drm else None, "Other"),
        Key("+", more, name="Other +", repeats=True),
    )
    yield KeyGroup("Hit", keys, across=_ACROSS)
    if view.ranges:
        ranges = (
            Key(words, Then(Remember(_RANGE, str(hexes)), Go(replace(page, hexes=hexes))), selected=chosen)
            for words, hexes, chosen in view.ranges
        )
        yield KeyGroup("Range", tuple(ranges), across=9)


def _every_figure(page: ThreatHit, view: ThreatView) -> Iterator[Node]:
    """Each round against each facing. A tap on one chooses it."""
    rows = []
    for name, cells in view.rows:
        figures = (
            Cell(
                cell.figure,
                cell.remark,
                action=Go(replace(page, round=name, turret=turret, facing=facing)),
                name=f"{name}: {place.lower()}",
            )
            for (turret, facing), place, cell in zip(PLACES, PLACE_NAMES, cells, strict=True)
        )
        rows.append((Cell(name, role="strong", name=f"{name}: Final TK"), *figures))
    yield Table(("Final TK", *PLACE_NAMES), tuple(rows), "figures")
    for remark in view.remarks:
        yield Text(remark, "aside")


def threats_panel(scene: Scene, route: AllThreats) -> Panel:
    """A caliber with one gun closes it. One with more shows the likeliest, and stays open for its barrels."""
    page, vehicle = route.page, force.vehicle(scene.sight, route.page.vehicle)
    origins, theirs = enemy_origins(vehicle), _enemy_gun_types(vehicle)
    shown = commonest(theirs, _GUNS_SHOWN, vehicle.when)
    rarer = tuple(
        Key(card.title, _choosing(page, card.id), selected=card.id == page.threat)
        for card in theirs
        if card not in shown
    )
    caliber, calibers = caliber_of(page.threat), []
    for each, guns in guns_by_caliber().items():
        usual = usual_gun(each, origins)
        action = _choosing(page, usual)
        if len(guns) > 1:
            action = Then(action, Open(AllThreats(replace(page, threat=usual))))
        calibers.append(Key(each, action, selected=each == caliber))
    barrels = _threat_keys(page, "Barrel", guns_by_caliber().get(caliber, ()))
    groups = (
        KeyGroup("Infantry", _threat_keys(page, "Infantry", INFANTRY), across=_ACROSS),
        KeyGroup("Caliber", tuple(calibers), across=9),
        KeyGroup("Barrel", barrels or (Key("–", None),), across=4),
    )
    own = [KeyGroup("Guns", rarer, across=3)] if rarer else []
    return Panel("Every weapon in the To Kill tables", (*own, *groups, DONE), width="wide")
