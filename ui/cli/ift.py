"""The IFT and overruns on the command line."""

import json
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from cards_data.dates import When
from cards_data.gunnery.ift import column_of, ift_result
from cards_data.schema import VehicleType
from tracker.asl.ift.aiming import aimed_attack
from tracker.asl.ift.attack import WITH, IftAttack
from tracker.asl.ift.overrun_strength import overrun_arms, overrun_mp
from tracker.asl.ift.records import IftAim
from tracker.asl.model import force
from tracker.asl.new_game import duel
from tracker.errors import GameError


def result_lines(args: Namespace) -> list[str]:
    """What `afvcards ift` prints."""
    result = ift_result(args.firepower, args.final)
    if not args.json:
        return [result.label]
    return [json.dumps({"column": column_of(args.firepower), "final_dr": args.final, "result": result.label})]


def standard_overrun(card: VehicleType, when: When) -> IftAttack:
    """With its standard weapons, all working and manned. Raises GameError if it cannot overrun."""
    sight = duel(card, card, when)
    vehicle = force.vehicles(sight)[0]
    ticks = tuple(WITH + arm.weapon.id for arm in overrun_arms(vehicle))
    attack = aimed_attack(sight, IftAim(kind="overrun", firer=vehicle.id, ticks=ticks))
    if attack.obstacle:
        raise GameError(f"The {card.title} cannot overrun. {attack.obstacle}.")
    return attack


def overrun_data(attack: IftAttack) -> dict[str, Any]:
    assert attack.firer
    firepower = attack.strike.firepower
    return {
        "firepower": int(firepower) if firepower == int(firepower) else firepower,
        "column": column_of(firepower),
        "mp": overrun_mp(attack.firer.vehicle),
    }


def overrun_text(attack: IftAttack) -> Iterator[str]:
    assert attack.firer
    data = overrun_data(attack)
    yield f"{attack.firer.vehicle.card.title} overruns on the {data['column']} column, for {data['mp']} MP (D7.1)"
    yield attack.working
    if attack.firer.vehicle.state("hatch") == "bu" and any(arm.weapon.mount == "aa" for arm in attack.arms):
        yield "The AAMG counts only while the crew is CE."
