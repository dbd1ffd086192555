"""The shot view: which guns can fire at a vehicle, and what each round would do."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from cards_data.base import dotted, signed, with_minus
from cards_data.frozen import frozen
from cards_data.gunnery.guns import Gun, Round
from cards_data.wording import breakdown_label
from tracker.asl.actions.secrecy import RevealVehicles
from tracker.asl.actions.set_track import Reveal
from tracker.asl.dice import weapons
from tracker.asl.dice.ruling import Ruling
from tracker.asl.dice.weapons import ammo_key
from tracker.asl.gunnery import cases
from tracker.asl.gunnery.firing import must_be_revealed, refusal
from tracker.asl.gunnery.last_shot import last_shot, recalled_aim
from tracker.asl.gunnery.odds import ShotOdds, odds, with_second_tries
from tracker.asl.gunnery.shoot import Shoot
from tracker.asl.gunnery.shot import Aim, Hit, Shot, aimed, gun_named, guns
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.statuses import LEADER
from tracker.asl.model.table_cards import vehicle_cards
from tracker.asl.model.track_type import Track
from tracker.asl.views.chance import percent as percent
from tracker.core.state import Sight, may_see
from tracker.core.view import Option

HEADS = ("Hits\non", "TK\nhull", "TK\nturret", "Hit", "Kill", "Burn", "Shock or\nimmob.")
HINT = "The chances count depletion, duds, and Critical and Multiple Hits."
_BEARS_ON_A_TARGET = re.compile(r"immobilization stands|Critical Hit|facing|unarmored|knocks out|dozer blade|In water")
_BEARS_ON_A_FIRER = re.compile(r"To Hit (modifiers|a |Case C)")


@frozen
class RoundResult:
    name: str
    stock: str
    to_hit: str
    """The Original DR that hits."""
    hull: str
    turret: str
    chances: tuple[str, ...]
    """To hit, kill, burn, and shock or immobilize. None where there is an obstacle."""
    remark: str
    best: bool = False
    command: Shoot | None = None
    """Still without its dice."""
    worth: str = ""
    """The figure by which rounds are ranked, in words."""
    note: str = ""
    """`remark` without the TH."""


@frozen
class ShotView:
    reveals: tuple[Option, ...]
    results: tuple[RoundResult, ...]
    modifiers: str
    remarks: tuple[str, ...]
    cautions: tuple[str, ...]
    """What looks against the rules."""


def enemies_of(firer: Piece) -> list[Vehicle]:
    """The other side's vehicles that are in play and that the viewer sees."""
    everyone = (each for sheet in vehicle_cards(firer.sight) for each in sheet.vehicles)
    return [each for each in everyone if each.in_play and each.played_by != firer.played_by]


def usable(firer: Piece) -> list[Gun]:
    """The guns that are fitted and have a round to fire at a vehicle, including broken ones."""
    return [gun for gun in guns(firer) if gun.rounds and firer.state(gun.weapon.id) not in ("", "absent")]


def weapon_to_shoot(firer: Piece, box: Sequence[Track] | None = None) -> str | None:
    """The weapon whose shot a vehicle offers, if any. A box offers that of the weapon it belongs to."""
    offered = (gun.weapon.id for gun in usable(firer) if box is None or _belongs_to(gun, box))
    return next(offered, None) if firer.in_play else None


def _belongs_to(gun: Gun, box: Sequence[Track]) -> bool:
    """Whether the box is the weapon's own, or that of one of its rounds."""
    own = {gun.weapon.id, *(f"{gun.weapon.id}.ammo.{each.supply.code}" for each in gun.rounds if each.supply)}
    return any(not own.isdisjoint((track.key, *track.aliases)) for track in box)


def first_aim(firer: Piece, weapon: str | None = None, last: Aim | None = None) -> Aim:
    """What the gun remembers of its last shot. `last` overrules its target, range and facings, if that is in play."""
    enemies, gun = enemies_of(firer), gun_named(firer, weapon or usable(firer)[0].weapon.id)
    wanted = [each for each in enemies if last and each.id == last.target]
    aim = recalled_aim(firer, gun, wanted or enemies)
    if not (last and wanted):
        return aim
    hexes = min(last.hexes, gun.reach[-1])
    return aim.model_copy(update={"hexes": hexes, "facing": last.facing, "turret_facing": last.turret_facing})


def gun_line(gun: Gun) -> str:
    """Such as "MA 75L · ROF 1 · B12"."""
    breaks = " ".join(map(breakdown_label, gun.arm.breakdown))
    return dotted(gun.title, f"ROF {gun.weapon.rof}" if gun.weapon.rof else "", breaks)


def shot_view(sight: Sight, aim: Aim) -> ShotView:
    """Each round's numbers and odds. The aim must have a target."""
    shot = aimed(sight, aim)
    terms = _terms(shot)
    return ShotView(
        tuple(_reveals(shot.ruling.vehicle, shot.target)),
        tuple(_results(shot)),
        f"DRM {signed(shot.drm)}: {', '.join(terms)}." if terms else "",
        tuple(filter(None, _remarks(shot))),
        _cautions(shot),
    )


def _terms(shot: Shot) -> list[str]:
    return [*shot.ruling.terms, "the lower die twice"] if shot.lower_die_twice else shot.ruling.terms


def to_hit_sum(shot: Shot, shell: Round) -> str:
    """Such as "TH 9 · +1 BU · −1 acquired = hits on 9". Nothing for a round that has no To Hit number."""
    number = shot.to_hit(shell)
    if number is None:
        return ""
    return f"{dotted(f'TH {with_minus(number)}', *_terms(shot))} = hits on {with_minus(number - shot.drm)}"


def usual_round(shot: Shot, results: Sequence[RoundResult]) -> str:
    """The round to show first: the last one at this target, else the best, but never by itself a scarce one over AP."""
    last = last_shot(shot.ruling.vehicle, shot.aim.weapon)
    able = [each for each in results if each.command]
    wishes = [each for each in able if last and last.aim.target == shot.target.id and each.name == last.round]
    wishes += [each for each in able if each.best and not each.stock]
    wishes += [each for each in able if each.name == "AP"]
    wishes += [each for each in able if each.best]
    return next((each.name for each in (*wishes, *able, *results)), shot.gun.rounds[0].name)


def _reveals(firer: Piece, target: Vehicle) -> Iterator[Option]:
    """A viewer who cannot know whether it has an Armor Leader may ask, of every AFV alike."""
    if hidden := tuple(each.id for each in must_be_revealed(firer, target)):
        yield Option("Reveal to shoot", RevealVehicles(vehicles=hidden))
    elif firer.track(LEADER.key) and not may_see(firer.sight.viewer, firer.side) and LEADER.part not in firer.parts:
        yield Option("Reveal any leader", Reveal(vehicle=firer.id, track=LEADER.key))


def odds_by_round(shot: Shot) -> dict[str, ShotOdds]:
    """The odds of each round that can be fired now, by its name."""
    return {shell.name: odds(shot, shell) for shell in shot.gun.rounds if not refusal(shot, shell)}


def best_round(found: dict[str, ShotOdds]) -> str | None:
    """The likeliest to kill, else to stop. Of equals, one that cannot run out."""
    worth = with_second_tries(found)
    best = max(found, key=lambda name: (worth[name], not found[name].of("no-round")), default=None)
    return best if best and any(worth[best]) else None


def _results(shot: Shot) -> Iterator[RoundResult]:
    found, firer = odds_by_round(shot), shot.ruling.vehicle
    best, worth = best_round(found), with_second_tries(found)
    for shell in shot.gun.rounds:
        if shell.supply and firer.state(ammo_key(firer, shot.gun.arm, shell.supply)) == "depleted":
            continue
        number, own = shot.to_hit(shell), found.get(shell.name)
        hull, turret = (shot.blow(shell, Hit(place)) for place in (False, True))
        again = own and own.second_try and worth[shell.name][0] > own.kill
        skirts = hull.meets_schuerzen(shot.target) or turret.meets_schuerzen(shot.target)
        note = dotted(
            f"near miss {shot.blow(shell.near_miss, Hit(False)).figure}" if shell.near_miss else "",
            "Schuerzen" if skirts else "",
            f"{percent(worth[shell.name][0])} to kill, counting another round if there is none of this"
            if again
            else "",
        )
        remark = dotted("" if number is None else f"TH {with_minus(number)}", note)
        fallback = best_round({name: each for name, each in found.items() if name != shell.name}) if again else None
        yield RoundResult(
            shell.name,
            shell.supply.label if shell.supply and shell.supply.runs_out else "",
            "–" if number is None else with_minus(number - shot.drm),
            hull.figure if shell.basic else "?",
            turret.figure if shell.basic else "?",
            chances=tuple(map(percent, (own.hit, own.kill, own.burn, own.stop))) if own else (),
            remark=remark if own else refusal(shot, shell),
            best=shell.name == best and len(found) > 1,
            command=Shoot(aim=shot.aim, round=shell.name) if own else None,
            worth=_worth(*worth[shell.name], fallback) if own else "",
            note=note if own else refusal(shot, shell),
        )


def _worth(kill: Fraction, stop: Fraction, fallback: str | None) -> str:
    if fallback:
        return f"{percent(kill)}, {fallback} if none"
    if kill:
        return f"{percent(kill)} to kill"
    return f"{percent(stop)} to stop" if stop else "no harm"


def _cautions(shot: Shot) -> tuple[str, ...]:
    trial = Ruling(shot.ruling.vehicle, (1, 2), shot.firers_ticks)
    weapons.fire(shot.gun.arm, None, trial)
    return *trial.cautions, *cases.cautions(shot.gun, shot.ruling.vehicle, shot.ticked)


def _remarks_on_a_gun(firer: GunInPlay) -> Iterator[str]:
    if firer.hidden or firer.state("concealed") == "yes":
        yield "If it is seen, its shot places it under ? or reveals it (A12.34)."
    if firer.today.limbered and firer.today.can_fire:
        yield "Limbered, it has the figures of that side, and kills as its real barrel (C10.24)."
    if firer.card.limbering == "RFNM":
        yield "RFNM: it cannot turn, has no Case L, and doubles Case J within 6 hexes (C10.25)."
    if firer.card.type == "RCL":
        yield "A recoilless gun cannot acquire a moving target, and has a backblast (C12, C13.8)."


def _remarks(shot: Shot) -> Iterator[str]:
    firer, gun = shot.ruling.vehicle, shot.gun
    if len(gun.coloring.colors) > 1:
        yield "With no date, this uses the red numbers."
    yield gun.coloring.remark
    if cases.REACTION in shot.ticked:
        yield "It turns free of Cases A and E, and a hit strikes the rear (D7.22)."
        yield "If it has a fire marker, the Original DR is also its crew's NMC (D7.23)."
    elif not shot.aim.hexes and gun.targets:
        yield "At range 0 the colored die picks the facing (D3.2), and the odds count that."
    if isinstance(firer, GunInPlay):
        yield from _remarks_on_a_gun(firer)
    yield from gun.remarks
    for vehicle, bears in ((firer, _BEARS_ON_A_FIRER), (shot.target, _BEARS_ON_A_TARGET)):
        notes = (note.text for note in vehicle.today.notes if bears.search(note.text))
        yield from (f"Not counted, from the {vehicle.card.title}'s notes: {text}" for text in notes)
