"""An attack by infantry or mines as its page shows it: the roll that it is at, its working and its odds."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from cards_data.frozen import frozen
from cards_data.gunnery.antitank import LIGHT_WEAPONS
from tracker.asl.actions.secrecy import RevealVehicles
from tracker.asl.actions.set_track import Reveal
from tracker.asl.dice.die import throws
from tracker.asl.dice.ruling import Ruling
from tracker.asl.infantry import attacks
from tracker.asl.infantry.checks import WeaponCheck
from tracker.asl.infantry.commands import BeginAssault, ContinueAssault, unfinished_assault
from tracker.asl.infantry.exposed import has_exposed
from tracker.asl.infantry.records import Assault
from tracker.asl.infantry.stages import Situation, Stage, chances
from tracker.asl.model.force import Vehicle
from tracker.asl.model.statuses import LEADER
from tracker.asl.views.attack import AttackRoll, Outcome, Reading, Throw, every_throw
from tracker.asl.views.chance import percent, rounded
from tracker.core.state import may_see
from tracker.core.view import Option
from tracker.errors import GameError

_NOTES_THAT_BEAR = re.compile(r"immobilization stands|close combat|\b[Mm]ines\b")
_NO_READINGS = (Reading("Needs", "–"), Reading("DRM", "–"), Reading("Kill", "–"))


@frozen
class AssaultView:
    roll: AttackRoll
    working: tuple[str, ...] = ()
    """For this roll, and then for each that follows if all goes well."""
    odds: tuple[Reading, ...] = ()
    """From this roll to the end of the attack."""
    cautions: tuple[str, ...] = ()
    reveals: tuple[Option, ...] = ()


def assault_view(vehicle: Vehicle, assault: Assault) -> AssaultView:
    """The first roll of `assault`, or the next of the vehicle's unfinished attack. It reads only the viewer's sight."""
    unfinished = unfinished_assault(vehicle)
    assault, rolls = attacks.in_hand(vehicle, assault), unfinished.rolls if unfinished else ()
    reveals = tuple(_reveals(vehicle, assault))
    try:
        s = attacks.situation(vehicle, assault)
        stage = attacks.stage_after(s, rolls)
    except GameError as error:
        return AssaultView(AttackRoll(str(error), _NO_READINGS), reveals=reveals)
    foremost, odds = _odds(s, stage)
    cautions = () if rolls else tuple(attacks.cautions(s))
    notes = (note.text for note in s.card.notes if note.covers(vehicle.when) and _NOTES_THAT_BEAR.search(note.text))
    roll = AttackRoll(
        cautions[0] if cautions else f"{stage.title}: tap the {'die' if stage.count == 1 else 'dice'}.",
        (*stage.readings(), foremost),
        ContinueAssault(vehicle=vehicle.id) if rolls else BeginAssault(vehicle=vehicle.id, assault=assault),
        stage.count,
        every_throw(stage.count, lambda dice: _cell(s, stage, dice)),
        tuple(f"Vehicle note, not counted: {text}" for text in notes if assault.kind not in attacks.BY_THE_VEHICLE),
        bool(cautions),
    )
    if reason := attacks.obstacle(vehicle):
        roll = replace(roll, prompt=reason, command=None, alarm=False)
    return AssaultView(roll, tuple(_working(stage)), odds, cautions, reveals)


def _cell(s: Situation, stage: Stage, dice: Throw) -> Outcome:
    """It also says what a Collateral Attack does to the crew."""
    result = stage.after(dice)
    if result.effect and not result.cell.more and has_exposed(s) and s.assault.kind not in attacks.BY_THE_VEHICLE:
        r = Ruling(s.vehicle, dice)
        result.effect(r)
        if "stun" in r.changes or "abandoned" in r.changes or "broken" in r.changes:
            return replace(result.cell, more="crew out")
        if "owes_mc" in r.changes:
            return replace(result.cell, more=r.changes["owes_mc"].partition("-")[0].upper())
    return result.cell


def _working(first: Stage) -> Iterator[str]:
    """Up to the roll whose own dice decide what comes next."""
    stage: Stage | None = first
    while stage:
        yield stage.working()
        best = stage.after(throws(stage.count)[0])
        stage = best.then if best.passes or isinstance(stage, WeaponCheck) else None


def _odds(s: Situation, stage: Stage) -> tuple[Reading, tuple[Reading, ...]]:
    """The chance that matters most, in few figures, and then every chance."""
    kind = s.assault.kind
    if kind in attacks.BY_THE_VEHICLE:
        found = chances(stage)
        events = {"Eliminates": "eliminated", "Reduces": "reduced"}
        if kind == "sN":
            events = {"KIA": "kia", "K": "k", "MC": "mc", "PTC": "ptc"}
        shares = {caption: found.get(event, Fraction(0)) for caption, event in events.items()}
        foremost = Reading("Any effect", rounded(sum(shares.values(), Fraction(0))))
    else:
        odds = attacks.odds(s.vehicle, stage)
        stops = "Shock or immob." if kind in (*LIGHT_WEAPONS, "DC") else "Immobilize"
        if kind in LIGHT_WEAPONS and LIGHT_WEAPONS[kind].is_machine_gun:
            stops = "Stun or immob."
        shares = {"Kill": odds.kill, "Burn": odds.burn, stops: odds.stop}
        if kind in LIGHT_WEAPONS and odds.hit:
            shares = {"Hit": odds.hit, **shares}
        foremost = Reading("Kill", rounded(odds.kill))
    return foremost, tuple(Reading(caption, percent(chance)) for caption, chance in shares.items())


def _reveals(vehicle: Vehicle, assault: Assault) -> Iterator[Option]:
    """A viewer who cannot know whether it has an Armor Leader may ask, of every AFV alike."""
    stranger = not may_see(vehicle.sight.viewer, vehicle.side) and LEADER.part not in vehicle.parts
    if vehicle.hidden:
        yield Option("Reveal it", RevealVehicles(vehicles=(vehicle.id,)))
    elif assault.kind == "vehicle-cc" and vehicle.track(LEADER.key) and stranger:
        yield Option("Reveal any leader", Reveal(vehicle=vehicle.id, track=LEADER.key))
