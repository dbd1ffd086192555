"""The rolls of movement: bog, excessive speed, starting, and getting hull down."""

import re
from collections.abc import Iterator
from dataclasses import replace

from cards_data.base import counted
from cards_data.catalogue import traits_of
from cards_data.nations import side_nation
from cards_data.schema import Movement, VehicleType
from tracker.asl.dice import events
from tracker.asl.dice.check import DiceCheck, NumberInput, Tick
from tracker.asl.dice.ruling import Ruling
from tracker.asl.dice.smoke import buttoned_up
from tracker.asl.model.force import Vehicle
from tracker.asl.model.sides import other_side
from tracker.asl.model.statuses import SCHUERZEN
from tracker.core.parts import GAME

_TERRAIN = (
    Tick("woods", "Woods, graveyard, rubble, wooden building", 3, "obstacle"),
    Tick("stone", "Stone building", 4, "obstacle"),
    Tick("factory", "Within a factory", 1, "obstacle"),
    Tick("light-woods", "Light woods", 1, "obstacle"),
    Tick("soft", "Soft ground, mud, snow", 1, "ground"),
    Tick("deep-snow", "Deep Snow, drift", 2, "ground"),
    Tick("wire", "Wire", 2),
    Tick("debris", "Debris", 1),
    Tick("abrupt", "Abrupt elevation", 1),
    Tick("climbing", "Climbing into woods", 1),
    Tick("stream", "Leaving a deep stream", 1),
)
_TICK_FOR_GROUND = {"soft": "soft", "mud": "soft", "snow": "soft", "deep-snow": "deep-snow"}
_LOSES_SCHUERZEN = Tick("schuerzen", "Loses its Schuerzen")
_SCHUERZEN_RULE = "Schuerzen are lost on entering woods, rubble or a building, or on crossing bocage (D11.22, B9.54)."
_ASSISTED = Tick("assisted", "Another AFV assists", -1)
_AT_SETUP = Tick("setup", "At set-up", -1)
_TRACKED = ("tracked", "half-tracked")
_BY_BUILDER = {"american": 0, "un": 0, "russian": 1, "chinese": 1, "north-korean": 1}
_BY_BUILDER |= {"british": 2, "commonwealth": 2, "german": 2}
_BY_SUFFIX = {"a": 0, "t": 0, "r": 1, "b": 2, "g": 2, "f": 3, "i": 3, "s": 3}


def checks(vehicle: Vehicle) -> Iterator[DiceCheck]:
    """The vehicle's movement rolls, each with any reason to refuse it now."""
    movement, mobility = vehicle.today.card.movement, vehicle.state("mobility")
    if not movement:
        return
    stuck = "" if mobility == "mobile" else f"it is {mobility}"
    bog = DiceCheck("bog", "Bog Check", "mobility", _bog, ticks=_terrain(vehicle, movement), refusal=stuck)
    if vehicle.state(SCHUERZEN.key) == "fitted":
        bog = replace(bog, ticks=(*bog.ticks, _LOSES_SCHUERZEN), hint=_SCHUERZEN_RULE)
    yield bog
    free = "" if mobility in ("bogged", "mired") else stuck or "it is not bogged"
    yield DiceCheck("unbog", "Bog Removal", "mobility", _unbog, ticks=(_ASSISTED,), leader=True, refusal=free)
    if vehicle.state("captured") in ("squad", "half-squad"):
        captor = side_nation(other_side(vehicle.sight, vehicle.side).name)
        untrained = Tick("untrained", "Russian or Japanese", 1, preset=captor in ("russian", "japanese"))
        yield DiceCheck("start", "Start", "mobility", _untrained_start, 1, (untrained,), refusal=stuck)
    else:
        sound = "" if rolls_to_start(vehicle) else "it needs no roll to start"
        yield DiceCheck("start", "Start", "mobility", _start, refusal=stuck or sound)
    if movement.type in _TRACKED:
        sought = NumberInput("Extra MP", range(1, max(1, movement.mp // 4) + 1), 1)
        yield DiceCheck("esb", "ESB", "mobility", _esb, number=sought, refusal=stuck)
    if vehicle.card.armor:
        yield DiceCheck(
            "hull-down", "Hull down", "mobility", _hull_down, 1, (buttoned_up(vehicle), _AT_SETUP), leader=True
        )


def _movement(r: Ruling) -> Movement:
    r.rests_on("mobility")
    return r.vehicle.today.card.movement or Movement(type="tracked", mp=0)


def _terrain(vehicle: Vehicle, movement: Movement) -> tuple[Tick, ...]:
    exempt = ["soft", "deep-snow"] if traits_of(vehicle.card).firm_footing else []
    if movement.water_mp:
        exempt.append("stream")
    ground = _TICK_FOR_GROUND.get(vehicle.sight.get(GAME, "ground"))
    return tuple(
        replace(tick, drm=0 if tick.key in exempt else tick.drm, preset=tick.key == ground) for tick in _TERRAIN
    )


def _bog(r: Ruling) -> None:
    movement = _movement(r)
    r.add(("low", "normal", "high").index(movement.ground_pressure), f"{movement.ground_pressure} ground pressure")
    if movement.type != "tracked":
        r.add(1, "not fully tracked")
    if movement.type == "truck":
        r.add(1, "truck")
    if r.state("towing") == "gun" or r.state("trailer") == "towed":
        r.add(1, "towing")
    indoors = r.ticks & {"stone", "factory"} and r.ticks & {"soft", "deep-snow"}
    r.warn(indoors, "Mud and snow do not count in a building: untick them (D8.21).")
    bogs = r.final() >= 12
    r.conclude("Bogged" if bogs else "no bog", "A Final DR of 12 or more bogs it and ends its move (D8.21).")
    if bogs:
        events.bog(r)
    _mind_schuerzen(r)


def _mind_schuerzen(r: Ruling) -> None:
    """The player says whether they are lost, since a graveyard shares its key with woods. A secret stays unsaid."""
    known = r.vehicle.state(SCHUERZEN.key) == "fitted" and not r.vehicle.is_secret(SCHUERZEN)
    if _LOSES_SCHUERZEN.key in r.ticks:
        r.more_writes += r.vehicle.setting(SCHUERZEN, "lost", r.audience)
        r.bonus = "Sz lost"
        r.say(_SCHUERZEN_RULE)
    elif known and r.ticks & {"woods", "stone", "factory", "light-woods"}:
        r.say(f"{_SCHUERZEN_RULE} It is still marked as having them.")


def _unbog(r: Ruling) -> None:
    movement, (colored, white) = _movement(r), r.dice
    events.warn_if_helpless(r, "try Bog Removal", "D8.3")
    if r.state("mobility") == "mired":
        r.add(1, "Mired")
    r.add_leader()
    roll = r.final(colored, "colored dr")
    r.settled.append("mobility")
    r.say("A Final colored dr of 4 or less frees it, 5 mires it, and 6 or more immobilizes it (D8.3).")
    if roll <= 4:
        doubled = movement.type not in _TRACKED
        r.set("mobility", "mobile")
        r.bonus = f"{colored * white * (2 if doubled else 1)} MP"
        r.conclude("freed", f"Starting costs {colored} × {white}{' × 2' if doubled else ''} = {r.bonus} (D8.3).")
    elif roll == 5:
        r.outcome = "Mired"
        events.bog(r, "mired")
    else:
        r.outcome = "Immobilized"
        events.immobilize(r, by_fire=False)


def builder_modifier(card: VehicleType) -> int:
    """From the vehicle's note, else the letter after its name, else the nation that lent or lists it (D2.5)."""
    if (noted := traits_of(card).esb) is not None:
        return noted
    if suffix := re.search(rf"\(([{''.join(_BY_SUFFIX)}])\)", card.name):
        return _BY_SUFFIX[suffix[1]]
    return _BY_BUILDER.get(card.loan.nation if card.loan else card.nation, 3)


def _esb(r: Ruling) -> None:
    most = _movement(r).mp // 4
    events.warn_if_helpless(r, "move", "D.7")
    r.warn(r.number > most, f"It may seek {most} extra MP at most (D2.5).")
    r.warn(r.state("recall") == "yes", "A Recalled vehicle may not try for extra speed (D5.341).")
    r.add(r.number, "MP sought")
    r.add(builder_modifier(r.vehicle.card), "builder")
    breaks = r.final() >= 12
    r.conclude("Immobilized" if breaks else f"gains {r.number} MP", "A Final DR of 12 or more immobilizes it (D2.5).")
    if breaks:
        events.immobilize(r, by_fire=False)


def rolls_to_start(vehicle: Vehicle) -> bool:
    """Whether it must roll to start: it is unreliable or captured, or its notes say that it stalls or breaks down."""
    movement, traits = vehicle.today.card.movement, traits_of(vehicle.card)
    frail = movement is not None and (movement.unreliable or vehicle.state("captured") != "no")
    return frail or bool(movement and (traits.stalls or traits.breaks_down))


def _start(r: Ruling) -> None:
    traits, captured = traits_of(r.vehicle.card), r.state("captured") == "yes"
    red, roll = _movement(r).unreliable or captured, r.final()
    events.warn_if_helpless(r, "move", "D.7")
    r.set("owes_start", "no")
    breaks = traits.breaks_down or (12 if red else None)
    listed = r.vehicle.card.movement
    if _movement(r).unreliable and listed and not listed.unreliable and r.vehicle.when.theater == "desert":
        r.say("In the desert, its MP count as red before October 1941 (D2.52).")
    if traits.burns and roll >= traits.burns:
        r.conclude("Burning wreck", f"It catches fire on {traits.burns} (vehicle note).")
        events.wreck(r, burning=True)
    elif breaks and roll >= breaks:
        if traits.breaks_down:
            rule = "vehicle note"
        elif captured:
            rule = "A21.22, D2.51"
        else:
            rule = "D2.51"
        r.conclude("Immobilized", f"It breaks down on {breaks} ({rule}).")
        events.immobilize(r, by_fire=False)
    elif traits.stalls and roll >= traits.stalls:
        r.conclude(
            "stalls", f"It stalls on {traits.stalls} and stays stopped. A second DR gives the MP wasted (vehicle note)."
        )
        r.mark("motion", "no")
    else:
        rule = "vehicle note" if traits.stalls or traits.breaks_down else "D2.51"
        r.conclude("starts", f"Trouble begins at {traits.stalls or breaks} ({rule}).")


def _untrained_start(r: Ruling) -> None:
    r.rests_on("mobility")
    r.rests_on("captured")
    roll = r.final()
    if roll <= 4:
        outcome = "moves"
    elif roll == 5:
        outcome = "stays"
    else:
        outcome = "Bogged"
    r.conclude(outcome, "Infantry at the controls move on 4 or less, at half MP; 5 stays, and 6 or more bogs (A21.22).")
    if roll >= 6:
        events.bog(r)


def _hull_down(r: Ruling) -> None:
    if r.vehicle.card.nation == "russian" and r.vehicle.closed_top:
        r.add(2, "Russian closed top")
    r.add_leader()
    sides = max(0, min(3, 4 - r.final()))
    outcome = f"hull down on up to {counted(sides, 'hexside')}" if sides else "not hull down"
    r.conclude(outcome, "A Final dr of 1 or less covers three hexsides, 2 covers two, and 3 covers one (D4.22).")
    r.mark("hull_down", "yes" if sides else "no")
