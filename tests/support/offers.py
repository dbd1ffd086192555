"""Every command that the screens offer a viewer, for the property tests to pick from."""

from typing import get_args

from cards_data import find_card
from tests.support.ift import any_ift_attack, next_ift_roll
from tracker.asl.actions import scenario, scenario_card
from tracker.asl.actions.card_changes import ChangeCard, RestoreCard
from tracker.asl.actions.clock import EndPlayerTurn, clock_view
from tracker.asl.actions.notes import MoveNote, WriteNote, notes_on
from tracker.asl.actions.special_rules import SetRule, column_choice, rule_choices
from tracker.asl.actions.tallies import AdjustPoints, NameTally, RemoveTally, SetTally, tallies
from tracker.asl.dice.rolls import Roll
from tracker.asl.gunnery.acquisition import SetAcquisition
from tracker.asl.gunnery.last_shot import with_acquisition
from tracker.asl.gunnery.shoot import Shoot
from tracker.asl.gunnery.stepwise import RollToHit
from tracker.asl.gunnery.waiting_hit import DropHit, RollToKill, waiting_hit
from tracker.asl.ift.waiting import RollIftNext
from tracker.asl.infantry.arsenal import new_assault
from tracker.asl.infantry.attacks import as_things_stand
from tracker.asl.infantry.commands import ContinueAssault, DropAssault, SetShotsFired, SetSquads, unfinished_assault
from tracker.asl.infantry.records import AssaultKind
from tracker.asl.model import force, pieces
from tracker.asl.model.sides import sides_of
from tracker.asl.rules.due import due_list
from tracker.asl.views import menus
from tracker.asl.views.assault import assault_view
from tracker.asl.views.assault_choices import case_options, figure_rows
from tracker.asl.views.dice_pad import pad
from tracker.asl.views.setup import equipment_choices, setup_rows
from tracker.asl.views.shot import enemies_of, first_aim, shot_view, usable
from tracker.asl.views.shot_choices import shot_choices
from tracker.asl.views.shot_rolls import to_kill_roll

CHANGES = [("Movement MP", "9"), ("MA", "none"), ("MA", "37L"), ("BMG", "none"), ("Schuerzen", "none"), ("SA", "TF24")]


def commands_of(choices):
    return [[option.command for option in choice.options] for choice in choices if choice.options]


def notes(sight, vehicle=None):
    found = notes_on(sight, vehicle)
    writes = [WriteNote(vehicle=vehicle, secret_of=note.secret_of, text=text) for note in found for text in ("K7", "")]
    sides = [note.secret_of for note in found if note.secret_of]
    return [*writes, *(MoveNote(vehicle=vehicle, side=side, reveal=way) for side in sides for way in (True, False))]


def for_vehicle(each):
    sight, boxes = each.sight, (menus.box_choices(each, [track]) for track in each.shown if track.values)
    choices = [
        *(choice for box in boxes for choice in box),
        *menus.vehicle_choices(each),
        *[menus.roll_choice(each, lambda check: True)] * 6,
        menus.letter_choice(each),
        menus.entry_choice([each]),
        *rule_choices(sight, SetRule(side=each.side, vehicle=each.id))[:3],
    ]
    return [*commands_of(choices), notes(sight, each.id)]


def shot_views(each):
    """Its first gun's shot at the last of its enemies."""
    if not (each.in_play and usable(each) and (enemies := enemies_of(each))):
        return []
    aim = shot_choices(each, enemies, first_aim(each)).targets[-1][1][-1].aim
    return [shot_view(each.sight, with_acquisition(each, usable(each)[0], aim))]


def on_the_scenario_card(sight):
    side = sides_of(sight)[0].id
    return [
        scenario_card.SetNumber(number="J 1"),
        scenario_card.SetLength(turns=7, half=True),
        scenario_card.WriteVictory(text="Hold the bridge."),
        scenario_card.WriteSpecialRule(text="No Bore Sighting."),
        scenario_card.WriteCaption(side=side, text="Enter on the north edge."),
        scenario_card.SetSideFigure(side=side, figure="san", number=7),
        scenario_card.SetWeather(weather="rain", applies=True),
        scenario_card.SetGround(ground="mud"),
    ]


def for_game(sight):
    sheets, clock = pieces.cards(sight), clock_view(sight)
    choices = [*menus.add_choices(sight, find_card("IS-2")), *menus.add_choices(sight, find_card("american/M4"))]
    choices += [*clock.choices, column_choice(sight), menus.theater_choice(sight)]
    groups = [
        [scenario.SetDate(date=date) for date in ("1942-03", "1945-01", None)],
        [NameTally(name="Exited"), *(RemoveTally(tally=each.id) for each in tallies(sight))],
        *([SetTally(tally=each.id, number=each.count + 1)] for each in tallies(sight)),
        *[[EndPlayerTurn(), *(step.command for step in clock.steps)]] * 6,
        *commands_of(due_list(sight, sheets)) * 2,
        *[notes(sight)] * 3,
        on_the_scenario_card(sight),
    ]
    for side in sides_of(sight):
        choices += rule_choices(sight, SetRule(side=side.id))
        groups.append(
            [
                menus.side_elite(side).command,
                scenario.RenameSide(side=side.id, name=side.name[::-1]),
                AdjustPoints(side=side.id, kind="exit", by=2),
            ]
        )
    choices += [choice for row in setup_rows(sheets) for choice in equipment_choices(row)[:1]]
    for sheet in sheets:
        card = sheet.card.id
        choices += [*menus.card_choices(sight, sheet), *rule_choices(sight, SetRule(side=sheet.side.id, card=card))[:2]]
        groups.append([RestoreCard(card=card), *(ChangeCard(card=card, field=f, text=text) for f, text in CHANGES)])
    return [*groups, *commands_of(choices)]


def with_dice(sight, command, chance):
    """A roll as a player would finish it on the pad."""
    while isinstance(command, Shoot) and (wanted := command.wanting(sight)):
        dice = (*command.dice, *(chance.randint(1, 6) for _ in range(wanted.count)))
        command = command.model_copy(update={"dice": dice})
    if isinstance(command, RollToKill):
        roll = to_kill_roll(pieces.piece(sight, command.vehicle))
        if not roll.command:
            return DropHit(vehicle=command.vehicle)
        return command.model_copy(update={"dice": chance.choice(list(roll.outcomes))})
    if isinstance(command, ContinueAssault):
        return any_assault(force.vehicle(sight, command.vehicle), chance)
    if isinstance(command, RollIftNext):
        return next_ift_roll(pieces.piece(sight, command.vehicle), chance)
    if not isinstance(command, Roll):
        return command
    for keys in ("ticks", "numbers"):
        if (settings := getattr(pad(sight, command), keys)) and (keys == "numbers" or chance.random() < 0.5):
            command = chance.choice(settings).roll
    dice = tuple(chance.choice((1, 2, 3, 4, 5, 6, 6)) for _ in range(pad(sight, command).dice))
    return command.model_copy(update={"dice": dice})


def any_assault(vehicle, chance):
    """A roll of an attack by infantry or mines, after a few taps on its page. Or else a change to the PF count."""
    assault = as_things_stand(vehicle, new_assault(vehicle, chance.choice(get_args(AssaultKind))))
    for _ in range(3):
        rows = [*(row.options for row in figure_rows(vehicle, assault)), *case_options(vehicle, assault).values()]
        if options := [option for row in rows for option in row if option.assault]:
            assault = chance.choice(options).assault
    roll = assault_view(vehicle, assault).roll
    if roll.command:
        return roll.command.model_copy(update={"dice": chance.choice(list(roll.outcomes))})
    if unfinished_assault(vehicle):
        return DropAssault(vehicle=vehicle.id)
    side, number = vehicle.side, chance.randint(1, 9)
    return chance.choice([SetSquads(side=side, half_squads=number), SetShotsFired(side=side, fired=number)])


def any_command(sight, chance):
    vehicles = force.vehicles(sight)
    if vehicles and chance.random() < 0.1:
        return any_assault(chance.choice([each for each in vehicles if unfinished_assault(each)] or vehicles), chance)
    if vehicles and chance.random() < 0.12 and (attack := any_ift_attack(pieces.pieces(sight), chance)):
        return attack
    if vehicles and chance.random() < 0.15:
        views = (view for view in shot_views(chance.choice(vehicles)) if "Reveal to shoot" not in str(view.reveals))
        if shots := [each.command for view in views for each in view.results if each.command]:
            shoot = with_dice(sight, chance.choice(shots), chance)
            aim, way = shoot.aim, chance.random()
            if way < 0.1 and force.vehicle(sight, aim.firer).card.weapons[0].kind == "gun" and aim.weapon == "ma":
                return SetAcquisition(vehicle=aim.firer, target=aim.target, level=chance.randint(0, 2))
            if way < 0.6 and not waiting_hit(force.vehicle(sight, aim.firer)):
                return RollToHit(aim=aim, round=shoot.round, dice=shoot.dice[:2])
            return shoot
    groups = for_vehicle(chance.choice(vehicles)) if vehicles and chance.random() < 0.6 else for_game(sight)
    return with_dice(sight, chance.choice(chance.choice(groups)), chance)
