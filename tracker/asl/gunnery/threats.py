"""What a gun or an infantry weapon with no card needs to kill a vehicle."""

from itertools import groupby

from cards_data.dates import When
from cards_data.frozen import frozen
from cards_data.gunnery.guns import Round, origin_of
from cards_data.gunnery.tables import RANGES
from cards_data.gunnery.threats import INFANTRY, caliber_of, gun_rounds, rounds_of
from cards_data.nations import nation_of, side_nation
from cards_data.ordnance.catalogue import gun_with_id
from tracker.asl.dice.rolls import Roll
from tracker.asl.gunnery.armor import FACINGS, ON_THE_IFT, Blow, blow
from tracker.asl.gunnery.table import range_words
from tracker.asl.model import force
from tracker.asl.model.force import Vehicle
from tracker.asl.model.sides import date_and_theater, other_side

PLACES = tuple((turret, facing) for turret in (False, True) for facing in FACINGS)
PLACE_NAMES = tuple(f"{'Turret' if turret else 'Hull'} {facing}" for turret, facing in PLACES)


@frozen
class ThreatCell:
    figure: str
    remark: str
    roll: Roll | None
    """The To Kill roll, still without its dice."""
    struck: Blow | None = None


@frozen
class ThreatView:
    ranges: tuple[tuple[str, int, bool], ...]
    """Each band's words, its first range, and whether it is chosen. None where range makes no difference."""
    rows: tuple[tuple[str, tuple[ThreatCell, ...]], ...]
    """Each round, with a cell for each of `PLACES`."""
    can_be_critical: bool
    remarks: tuple[str, ...]

    @property
    def hint(self) -> str:
        return " ".join(["Tap a Final TK to roll against it.", *self.remarks])


def enemy_origins(vehicle: Vehicle) -> list[str]:
    """Whose guns are likeliest to fire at it: the nation that the other side is named for, then its vehicles'."""
    enemy = other_side(vehicle.sight, vehicle.played_by)
    named = side_nation(enemy.name)
    cards = (each.card for each in force.vehicles(vehicle.sight) if each.side == enemy.id)
    return [*([nation_of(named).name] if named else []), *map(origin_of, cards)]


def is_threat(name: str, when: When) -> bool:
    """Whether it is a name of the To Kill tables, or the id of a Gun that has a To Kill number on the date."""
    card = gun_with_id(name)
    return bool(gun_rounds(card, when)) if card else name in INFANTRY or bool(caliber_of(name))


def threat_title(name: str) -> str:
    """A Gun's name for its id, and any other name as it is."""
    card = gun_with_id(name)
    return card.title if card else name


def threat_view(vehicle: Vehicle, name: str, hexes: int, critical: bool = False) -> ThreatView:
    """The Final TK of each round of the named weapon against each facing of the vehicle, at a range."""
    gun, card = gun_with_id(name), vehicle.today.card
    rounds = gun_rounds(gun, date_and_theater(vehicle.sight)) if gun else rounds_of(name)
    alike = groupby(RANGES, key=lambda n: [each.to_kill(n) for each in rounds])
    bands = [list(band) for column, band in alike if any(column)]
    hexes, lucky = min(hexes, bands[-1][-1]), all(each.effect not in ("mg", "flame") for each in rounds)
    blows = {shell: [blow(shell, hexes, card, *place, critical and lucky) for place in PLACES] for shell in rounds}
    every = [each for row in blows.values() for each in row]
    remarks = {
        "The tables have these rounds for such a gun, which may not carry them all.": len(rounds) > 1 and not gun,
        "To Hit adds the Gun to the game, for that roll, its odds, its ROF and its breakdown.": gun is not None,
        "HEAT is the muzzle-loaded bomb.": any(each.name == "HEAT" and each.basic == 26 for each in rounds),
        "* is unarmored: no AF, range or rear modifier.": any(
            each.to_kill is not None and each.column == "unarmored" for each in every
        ),
        "IFT: it is unarmored, so use the vehicle line.": any(each.lacking == ON_THE_IFT for each in every),
        "Schuerzen double the lower die of the To Kill roll (D11.23).": any(
            each.meets_schuerzen(vehicle) for each in every
        ),
        "Add 1 against a CE crew. Range 2 is long range for most flamethrowers.": name == "FT",
        "Only within its normal range (A9.61).": name == "MG",
    }
    return ThreatView(
        tuple((range_words(band), band[0], hexes in band) for band in bands) if len(bands) > 1 else (),
        tuple(
            (_name(shell, name), tuple(_cell(vehicle, each, _fired(shell, name), shell.firepower) for each in row))
            for shell, row in blows.items()
        ),
        lucky,
        tuple(words for words, applies in remarks.items() if applies),
    )


def _name(shell: Round, threat: str) -> str:
    return threat if threat in ("MG", "ATR", "FT") else shell.name


def _fired(shell: Round, threat: str) -> str:
    return threat if threat in INFANTRY else f"{threat_title(threat)} {shell.name}"


def _cell(vehicle: Vehicle, struck: Blow, by: str, firepower: int | None) -> ThreatCell:
    skirted = struck.meets_schuerzen(vehicle)
    ticks: tuple[str, ...] = ("turret" if struck.turret else "hull", struck.column)
    if skirted:
        ticks += ("schuerzen",)
    roll = Roll(
        vehicle=vehicle.id,
        check="hit",
        number=struck.to_kill,
        ticks=ticks if vehicle.card.armor else (),
        by=by,
        collateral=firepower,
    )
    return ThreatCell(
        struck.figure, "Schuerzen" if skirted else "", None if struck.to_kill is None or vehicle.gone else roll, struck
    )
