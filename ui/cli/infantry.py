"""Infantry against a vehicle on the command line: `cc`, and `odds` with an infantry weapon as the firer."""

from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from cards_data.base import dotted
from cards_data.dates import When
from cards_data.gunnery.antitank import LIGHT_WEAPONS, PANZERFAUSTS
from cards_data.schema import VehicleType
from tracker.asl.gunnery.armor import FACINGS
from tracker.asl.infantry import attacks, panzerfaust
from tracker.asl.infantry.close_combat import CloseCombat
from tracker.asl.infantry.light_weapons import ToHit, final_to_kill, require_a_target_for
from tracker.asl.infantry.records import Assault
from tracker.asl.infantry.stages import Situation, Stage, total
from tracker.asl.model import force
from tracker.asl.new_game import duel
from tracker.asl.views.chance import percent
from tracker.errors import GameError

_FIRERS = {name.replace(" ", "").casefold(): name for name in LIGHT_WEAPONS}


def weapon_named(firer: str) -> str | None:
    """The light anti-tank weapon that FIRER names, if it names one."""
    return _FIRERS.get(firer.replace(" ", "").casefold())


def _against(card: VehicleType, when: When, assault: Assault) -> Situation:
    return attacks.situation(force.vehicles(duel(card, card, when))[-1], assault)


def _chance(s: Situation, stage: Stage, *names: str) -> dict[str, float]:
    odds = attacks.odds(s.vehicle, stage)
    return {name: float(getattr(odds, name)) for name in names}


def _chance_words(s: Situation, stage: Stage, hit: bool = False) -> str:
    odds = attacks.odds(s.vehicle, stage)
    words = (f"Kill {percent(odds.kill)}", f"Burn {percent(odds.burn)}", f"Shock or immob. {percent(odds.stop)}")
    return dotted(f"Hit {percent(odds.hit)}" if hit else "", *words)


def close_combat_of(card: VehicleType, when: When, args: Namespace) -> CloseCombat:
    """Against the vehicle with its standard weapons, stopped and BU."""
    return CloseCombat(_against(card, when, Assault(kind="cc", unit=args.unit, drm=args.drm, ticks=())), pinned=False)


def close_combat_data(attack: CloseCombat) -> dict[str, Any]:
    return {"ccv": attack.ccv, "drm": attack.drm, "chance": _chance(attack.s, attack, "kill", "burn", "stop")}


def close_combat_text(attack: CloseCombat) -> Iterator[str]:
    yield f"Close combat against {attack.s.card.title}, stopped and BU"
    yield attack.working()
    yield _chance_words(attack.s, attack)


def shot_of(weapon: str, target: VehicleType, when: When, args: Namespace) -> ToHit:
    """By a German squad, for a Panzerfaust."""
    if args.weapon:
        raise GameError(f"--weapon chooses among a vehicle's weapons, and {weapon} is no vehicle.")
    ticks = tuple(tick for tick in args.ticks or () if tick != "none")
    aim = {"hexes": args.range, "facing": args.facing, "turret_facing": args.turret_facing, "drm": args.drm}
    shot = ToHit(_against(target, when, Assault.model_validate({"kind": weapon, "ticks": ticks, **aim})))
    require_a_target_for(shot)
    return shot


def _reach(shot: ToHit) -> int:
    assault = shot.s.assault
    if assault.kind in PANZERFAUSTS:
        return panzerfaust.reach(assault.kind, assault.nation, shot.s.date)
    return len(shot.weapon.to_hit) - 1


def odds_data(shot: ToHit) -> dict[str, Any]:
    """Shaped as a vehicle's, with one round. "chance" is that of the shot, and "with_check" counts the PF Check."""
    s, reaches, names = shot.s, shot.hexes <= _reach(shot), ("hit", "kill", "burn", "stop")
    data = {
        "to_hit": shot.number if reaches else None,
        "drm": total(shot.terms),
        "final_tk": {
            part: [final_to_kill(s, part == "turret", facing).to_kill for facing in FACINGS]
            for part in ("hull", "turret")
        },
        "chance": _chance(s, shot, *names) if reaches else None,
        "best": reaches,
    }
    if s.assault.kind in PANZERFAUSTS:
        data["with_check"] = _chance(s, panzerfaust.check(s, shot), *names) if reaches else None
    return {"HEAT" if shot.weapon.shell.effect == "heat" else shot.weapon.shell.name: data}


def odds_text(shot: ToHit) -> Iterator[str]:
    s = shot.s
    yield f"{shot.weapon.name} at {s.card.title}, range {shot.hexes}, {s.assault.facing}"
    if shot.hexes > _reach(shot):
        yield f"Out of range: it reaches {_reach(shot)} ({shot.weapon.rule})."
        return
    yield shot.working()
    yield "{0.caption}: {0.value}".format(shot.readings()[1])
    yield _chance_words(s, shot, hit=True)
    if s.assault.kind in PANZERFAUSTS:
        yield f"With a squad's PF Check: {_chance_words(s, panzerfaust.check(s, shot), hit=True)}"
