"""Gunnery on the command line: a card's tables, and the odds of a shot."""

from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from cards_data.dates import When
from cards_data.gunnery.guns import Gun
from cards_data.ordnance.firing import every_way_to_fire
from cards_data.ordnance.resolve import ResolvedGun
from cards_data.ordnance.schema import CardType
from cards_data.resolve import Resolved
from cards_data.schema import VehicleType
from tracker.asl.gunnery.armor import FACINGS
from tracker.asl.gunnery.shot import Aim, Hit, Shot, aimed
from tracker.asl.gunnery.table import EXTRAS, LEGEND, PARTS, gun_table
from tracker.asl.model import pieces
from tracker.asl.new_game import duel
from tracker.asl.views.shot import HEADS, best_round, odds_by_round, shot_view, usable
from tracker.errors import GameError


def _tables(gun: Gun) -> dict[str, Any]:
    color = gun.coloring.colors[0]
    to_hit = {target: gun.to_hit(target, color) for target in ("vehicle", "infantry", "area")}
    return {
        "to_hit": to_hit | {each.name: gun.to_hit("vehicle", color, each) for each in gun.rounds if each.aims_apart},
        "to_kill": {each.name: gun.to_kill(each) for each in gun.rounds},
        "color": color,
        "rounds": {
            each.name: {"basic_tk": each.basic, "unarmored_tk": each.unarmored, "firepower": each.firepower}
            for each in gun.rounds
        },
        "remarks": gun_table(gun).remarks,
    }


def gunnery_data(today: Resolved | ResolvedGun) -> dict[str, Any]:
    """The MA's tables, with those of its other weapons under "others". A Gun has its other uses there."""
    found = {gun.use or gun.weapon.id: _tables(gun) for gun in every_way_to_fire(today.card, today.when)}
    return {**found.pop("ma", {"to_hit": {}, "to_kill": {}}), "others": found}


def gunnery_text(today: Resolved | ResolvedGun) -> Iterator[str]:
    guns = every_way_to_fire(today.card, today.when)
    for table in map(gun_table, guns):
        yield f"\n{table.title}, {table.about}".rstrip(", ")
        yield " " * 22 + "".join(f"{head:>7}" for head in (*table.ranges, *EXTRAS))
        for row in table.rows:
            cells = "".join(f"{cell:>7}" for cell in row.cells) or f"  {row.words}".ljust(7 * len(table.ranges))
            yield f"{PARTS[row.part]:8}{row.label:14}{cells}{''.join(f'{cell:>7}' for cell in row.extras)}"
        yield from table.remarks
    if guns:
        yield LEGEND


def shot_of(card: CardType, target: VehicleType, when: When, args: Namespace) -> Shot:
    sight = duel(card, target, when)
    firer, enemy = (each.pieces[0] for each in pieces.cards(sight))
    if not usable(firer):
        raise GameError(f"The {card.title} has no weapon that can fire at a vehicle.")
    aim = Aim(
        firer=firer.id,
        weapon=(args.weapon or usable(firer)[0].weapon.id).lower(),
        target=enemy.id,
        hexes=args.range,
        facing=args.facing,
        turret_facing=args.turret_facing,
        ticks=args.ticks and tuple(tick for tick in args.ticks if tick != "none"),
        drm=args.drm,
    )
    return aimed(sight, aim)


def odds_data(shot: Shot) -> dict[str, Any]:
    found, result = odds_by_round(shot), {}
    best = best_round(found)
    for shell in shot.gun.rounds:
        own = found.get(shell.name)
        result[shell.name] = {
            "to_hit": shot.to_hit(shell),
            "drm": shot.drm,
            "final_tk": {
                part: [shot.blow(shell, Hit(part == "turret", facing=facing)).to_kill for facing in FACINGS]
                for part in ("hull", "turret")
            },
            "chance": own and {name: float(getattr(own, name)) for name in ("hit", "kill", "burn", "stop")},
            "best": shell.name == best,
        }
    return result


def odds_text(shot: Shot) -> Iterator[str]:
    view = shot_view(shot.target.sight, shot.aim)
    firer, aim = shot.ruling.vehicle.card.title, shot.aim
    gun = shot.gun.title
    yield f"{firer} {gun} at {shot.target.card.title}, range {aim.hexes}, {aim.facing}"
    yield " " * 12 + "".join(f"  {' '.join(head.split()):>9}" for head in HEADS)
    for each in view.results:
        figures = "".join(f"{text:>11}" for text in (each.to_hit, each.hull, each.turret, *each.chances))
        remark = f"Best. {each.remark}" if each.best else each.remark
        yield f"{f'{each.name} {each.stock}':12}{figures}  {remark}".rstrip()
    yield from filter(None, [view.modifiers, *view.remarks])
