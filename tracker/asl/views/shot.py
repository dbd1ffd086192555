"""The shot view: what can be chosen, and what each round would do."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby

from cards_data.base import dotted, signed, with_minus
from cards_data.frozen import frozen
from cards_data.gunnery.guns import Gun
from cards_data.gunnery.tables import RANGES
from tracker.asl.actions.secrecy import RevealVehicles
from tracker.asl.actions.set_track import Reveal
from tracker.asl.dice import weapons
from tracker.asl.dice.check import Tick, toggled
from tracker.asl.dice.rolls import MOST_DRM
from tracker.asl.dice.ruling import Ruling
from tracker.asl.dice.weapons import ammo_key
from tracker.asl.gunnery import cases
from tracker.asl.gunnery.armor import FACINGS, has_turret
from tracker.asl.gunnery.odds import ShotOdds, odds, with_second_tries
from tracker.asl.gunnery.shoot import Shoot, refusal
from tracker.asl.gunnery.shot import Aim, Hit, Shot, aimed, gun_named, guns
from tracker.asl.gunnery.table import range_words
from tracker.asl.model import force
from tracker.asl.model.force import Vehicle
from tracker.asl.model.statuses import LEADER
from tracker.asl.model.track_type import Track
from tracker.core.parts import GAME
from tracker.core.state import Sight, may_see
from tracker.core.view import Option

HEADS = ("Hits\non", "TK\nhull", "TK\nturret", "Hit", "Kill", "Burn", "Shock or\nimmob.")
HINT = "Tap a round to roll for it. The chances count depletion, duds and Critical and Multiple Hits."
_BEARS_ON_A_TARGET = re.compile(r"immobilization stands|Critical Hit|facing|unarmored|knocks out|dozer blade|In water")
_BEARS_ON_A_FIRER = re.compile(r"To Hit (modifiers|a |Case C)")


@frozen
class AimOption:
    """A choice, and the aim as it would be once it is made."""

    label: str
    aim: Aim
    selected: bool = False
    name: str = ""
    """Where the label is not enough to tell it from the others."""


@frozen
class Result:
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


@frozen
class ShotView:
    title: str
    subtitle: str
    reveals: tuple[Option, ...]
    keys: dict[str, tuple[AimOption, ...]]
    steppers: dict[str, tuple[int, Aim, Aim]]
    """A number, with the aims for one less and one more."""
    results: tuple[Result, ...] = ()
    wanting: str = ""
    """Why there are no results."""
    modifiers: str = ""
    remarks: tuple[str, ...] = ()
    cautions: tuple[str, ...] = ()
    """What looks against the rules."""


def enemies_of(firer: Vehicle) -> list[Vehicle]:
    """The other side's vehicles that are in play and that the viewer sees."""
    everyone = (each for sheet in force.sheets(firer.sight) for each in sheet.vehicles)
    return [each for each in everyone if each.in_play and each.played_by != firer.played_by]


def usable(firer: Vehicle) -> list[Gun]:
    """The guns that are fitted and have a round to fire at a vehicle, including broken ones."""
    return [gun for gun in guns(firer) if gun.rounds and firer.state(gun.weapon.id) not in ("", "absent")]


def weapon_to_shoot(firer: Vehicle, box: Sequence[Track] | None = None) -> str | None:
    """The weapon whose shot a vehicle offers, if any. A box offers that of the weapon it belongs to."""
    offered = (gun.weapon.id for gun in usable(firer) if box is None or _belongs_to(gun, box))
    return next(offered, None) if firer.in_play else None


def _belongs_to(gun: Gun, box: Sequence[Track]) -> bool:
    """Whether the box is the weapon's own, or that of one of its rounds."""
    own = {gun.weapon.id, *(f"{gun.weapon.id}.ammo.{each.supply.code}" for each in gun.rounds if each.supply)}
    return any(not own.isdisjoint((track.key, *track.aliases)) for track in box)


def first_aim(firer: Vehicle, weapon: str | None = None, last: Aim | None = None) -> Aim:
    """The last shot's target, range, facings and acquisition, while that target is still there."""
    enemies, gun = [each.id for each in enemies_of(firer)], gun_named(firer, weapon or usable(firer)[0].weapon.id)
    aim = Aim(firer=firer.id, weapon=gun.weapon.id, target=enemies[0] if len(enemies) == 1 else None)
    if last and last.target in enemies:
        aim = aim.model_copy(
            update={name: getattr(last, name) for name in ("target", "hexes", "facing", "turret_facing")}
        )
        acquired = [key for key in last.ticks or () if key.startswith("acquired") and last.weapon == aim.weapon]
        if acquired and "acquisition" not in firer.sight.get(GAME, "columns", ()):
            shot = aimed(firer.sight, aim)
            kept = (tick.key for tick in shot.offered if tick.key in acquired or (tick.preset and tick.group != "aim"))
            aim = aim.model_copy(update={"ticks": tuple(kept)})
    return aim.model_copy(update={"hexes": min(aim.hexes, gun.reach[-1])})


def shot_view(sight: Sight, aim: Aim) -> ShotView:
    """The choices for an aim and, once it has a target, each round's numbers and odds."""
    firer = force.vehicle(sight, aim.firer)
    gun, shot = gun_named(firer, aim.weapon), aimed(sight, aim) if aim.target else None

    def key(label: str, name: str = "", **change: object) -> AimOption:
        selected = all(getattr(aim, field) == value for field, value in change.items())
        return AimOption(label, aim.model_copy(update=change), selected, name)

    arms = tuple(AimOption(each.title, first_aim(firer, each.weapon.id, aim), each is gun) for each in usable(firer))
    keys = {
        "Weapon": arms if len(arms) > 1 else (),
        "Target": tuple(_targets(firer, aim, shot)),
        "Range": tuple(
            AimOption(range_words(band), aim.model_copy(update={"hexes": band[0]}), aim.hexes in band)
            for band in _bands(gun)
        ),
        "Hull": tuple(key(facing.title(), facing=facing) for facing in FACINGS),
    }
    title = f"{firer.name}: {gun.title}"
    if not shot:
        wanting = "Choose the target." if keys["Target"] else "No enemy vehicle is in play."
        return ShotView(title, "", tuple(_reveals(firer, None)), keys, {}, wanting=wanting)
    if has_turret(shot.target.today.card) and gun.targets:
        following = {facing: None if facing == aim.facing else facing for facing in FACINGS}
        keys["Turret"] = tuple(
            AimOption(
                facing.title(),
                aim.model_copy(update={"turret_facing": value}),
                facing == (aim.turret_facing or aim.facing),
            )
            for facing, value in following.items()
        )
    keys["Firer"] = _toggles(shot, [*cases.firer_ticks(gun, firer)])
    keys["Enemy"] = _toggles(shot, [*cases.target_ticks(gun, shot.target)])
    steppers = {"Hindrance, other DRM": "drm"} if gun.targets else {}
    terms = shot.ruling.terms
    if shot.lower_die_twice:
        terms.append("the lower die twice")
    return ShotView(
        title,
        f"at {shot.target.name}",
        tuple(_reveals(firer, shot.target)),
        keys,
        {label: _stepper(aim, field) for label, field in (steppers | {"TK": "to_kill"}).items()},
        tuple(_results(shot)),
        "It has no ammunition left.",
        f"DRM {signed(shot.drm)}: {', '.join(terms)}." if terms else "",
        tuple(filter(None, _remarks(shot))),
        _cautions(shot),
    )


def _reveals(firer: Vehicle, target: Vehicle | None) -> Iterator[Option]:
    """A viewer who cannot know whether it has an Armor Leader may ask, of every AFV alike."""
    if hidden := tuple(each.id for each in (firer, target) if each and each.hidden):
        yield Option("Reveal to shoot", RevealVehicles(vehicles=hidden))
    elif firer.track(LEADER.key) and not may_see(firer.sight.viewer, firer.side) and LEADER.part not in firer.parts:
        yield Option("Reveal any leader", Reveal(vehicle=firer.id, track=LEADER.key))


def _stepper(aim: Aim, field: str) -> tuple[int, Aim, Aim]:
    now = getattr(aim, field)
    less, more = (aim.model_copy(update={field: max(-MOST_DRM, min(MOST_DRM, now + by))}) for by in (-1, 1))
    return now, less, more


def _targets(firer: Vehicle, aim: Aim, shot: Shot | None) -> Iterator[AimOption]:
    """A new target keeps what was ticked for the firer, but for its acquisition, and brings its own markers."""
    gun = gun_named(firer, aim.weapon)
    own = [tick for tick in cases.firer_ticks(gun, firer) if tick.group != "aim"]
    kept = [tick.key for tick in own if shot and tick.key in shot.ticked]
    for _, alike in groupby(enemies_of(firer), key=lambda each: each.card.id):
        for place, each in enumerate(alike):
            ticks = (*kept, *(tick.key for tick in cases.target_ticks(gun, each) if tick.preset)) if shot else None
            chosen = aim.model_copy(update={"target": each.id, "turret_facing": None, "ticks": ticks})
            now = each.id == aim.target
            yield AimOption(each.letter if place else each.name, aim if now else chosen, now, each.name)


def _bands(gun: Gun) -> list[list[int]]:
    """The charts' own bands, so that a key keeps its place from gun to gun, split where a gun needs it."""
    color = gun.coloring.colors[0]
    rows = [row for shell in gun.rounds for row in (gun.to_hit("vehicle", color, shell), gun.to_kill(shell))]
    reached = (hexes for hexes in RANGES if hexes in gun.reach)
    alike = groupby(reached, key=lambda hexes: (min(hexes, 3), min(hexes - 1, 54) // 6, *(row[hexes] for row in rows)))
    return [list(band) for _, band in alike]


def _toggles(shot: Shot, ticks: Sequence[Tick]) -> tuple[AimOption, ...]:
    return tuple(
        AimOption(
            tick.words,
            shot.aim.model_copy(update={"ticks": toggled(shot.offered, sorted(shot.ticked), tick)}),
            tick.key in shot.ticked,
        )
        for tick in ticks
    )


def percent(chance: Fraction) -> str:
    """Such as "41.7%". No chance is "–", and a tiny one "<0.1%"."""
    return "–" if not chance else "<0.1%" if chance < Fraction(1, 2000) else f"{float(chance):.1%}"


def odds_by_round(shot: Shot) -> dict[str, ShotOdds]:
    """The odds of each round that can be fired now, by its name."""
    return {shell.name: odds(shot, shell) for shell in shot.gun.rounds if not refusal(shot, shell)}


def best_round(found: dict[str, ShotOdds]) -> str | None:
    """The likeliest to kill, else to stop. Of equals, one that cannot run out."""
    worth = with_second_tries(found)
    best = max(found, key=lambda name: (worth[name], not found[name].of("no-round")), default=None)
    return best if best and any(worth[best]) else None


def _results(shot: Shot) -> Iterator[Result]:
    found, firer = odds_by_round(shot), shot.ruling.vehicle
    best, worth = best_round(found), with_second_tries(found)
    for shell in shot.gun.rounds:
        if shell.supply and firer.state(ammo_key(firer, shot.gun.arm, shell.supply)) == "depleted":
            continue
        number, own = shot.to_hit(shell), found.get(shell.name)
        hull, turret = (shot.blow(shell, Hit(place)) for place in (False, True))
        again = own and own.second_try and worth[shell.name][0] > own.kill
        skirts = hull.meets_schuerzen(shot.target) or turret.meets_schuerzen(shot.target)
        remark = dotted(
            "" if number is None else f"TH {with_minus(number)}",
            f"near miss {shot.blow(shell.near_miss, Hit(False)).figure}" if shell.near_miss else "",
            "Schuerzen" if skirts else "",
            f"{percent(worth[shell.name][0])} to kill, counting another round if there is none of this"
            if again
            else "",
        )
        yield Result(
            shell.name,
            shell.supply.label if shell.supply and shell.supply.runs_out else "",
            "–" if number is None else with_minus(number - shot.drm),
            hull.figure if shell.basic else "?",
            turret.figure if shell.basic else "?",
            chances=tuple(map(percent, (own.hit, own.kill, own.burn, own.stop))) if own else (),
            remark=remark if own else refusal(shot, shell),
            best=shell.name == best and len(found) > 1,
            command=Shoot(aim=shot.aim, round=shell.name) if own else None,
        )


def _cautions(shot: Shot) -> tuple[str, ...]:
    trial = Ruling(shot.ruling.vehicle, (1, 2), shot.ticked)
    weapons.fire(shot.gun.arm, None, trial)
    return tuple(trial.cautions)


def _remarks(shot: Shot) -> Iterator[str]:
    firer, gun = shot.ruling.vehicle, shot.gun
    if len(gun.coloring.colors) > 1:
        yield "With no date, this uses the red numbers."
    yield gun.coloring.remark
    if not shot.aim.hexes and gun.targets:
        yield "At range 0 the colored die picks the facing (D3.2), and the odds count that."
    yield from gun.remarks
    for vehicle, bears in ((firer, _BEARS_ON_A_FIRER), (shot.target, _BEARS_ON_A_TARGET)):
        notes = (note.text for note in vehicle.today.notes if bears.search(note.text))
        yield from (f"Not counted, from the {vehicle.card.title}'s notes: {text}" for text in notes)
