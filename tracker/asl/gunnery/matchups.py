"""The match-up sheet: each gun in a game against each enemy AFV's facings."""

from collections.abc import Iterator
from itertools import groupby

from cards_data.base import signed
from cards_data.frozen import frozen
from cards_data.gunnery.guns import Gun, Round
from cards_data.gunnery.tables import RANGES
from cards_data.schema import VehicleType
from tracker.asl.gunnery.armor import FACINGS, blow
from tracker.asl.gunnery.shot import guns
from tracker.asl.gunnery.table import range_words, round_words
from tracker.asl.model import pieces
from tracker.asl.model.table_cards import CardInPlay
from tracker.core.state import Sight

LEGEND = (
    "Final TK against the hull / the turret, with the rear bonus. A single figure serves both. "
    "The changes for range are under each table. * is an unarmored facing, which takes none."
)


@frozen
class Matchup:
    side: str
    title: str
    rounds: tuple[str, ...]
    rows: tuple[tuple[str, tuple[str, ...]], ...]
    """Each enemy type, with its front, side and rear for each round."""
    remarks: tuple[str, ...]


def matchups(sight: Sight) -> list[Matchup]:
    """Each side's guns, towed ones included, against the other side's armored types."""
    types = list({(sheet.side, sheet.card.id): sheet for sheet in pieces.cards(sight)}.values())
    found = []
    for sheet in types:
        enemies = [
            each.card for each in types if each.side != sheet.side and isinstance(each, CardInPlay) and each.card.armor
        ]
        armed = {gun.title: gun for vehicle in reversed(sheet.pieces) for gun in guns(vehicle)}.values()
        for gun in (gun for gun in armed if enemies and gun.weapon.kind != "mortar" and gun.rounds):
            rounds = [each for shell in gun.rounds for each in shell.outcomes]
            found.append(
                Matchup(
                    sheet.side.name,
                    f"{sheet.card.title}: {gun.title}",
                    tuple(round_words(shell.name, shell.supply) for shell in rounds),
                    tuple((card.title, tuple(c for shell in rounds for c in _cells(shell, card))) for card in enemies),
                    tuple(filter(None, (_changes(gun, shell) for shell in rounds))),
                )
            )
    return found


def _cells(shell: Round, card: VehicleType) -> Iterator[str]:
    level = shell.change.index(0)
    for facing in FACINGS:
        figures = (blow(shell, level, card, turret, facing).figure for turret in (False, True))
        yield " / ".join(dict.fromkeys(figures)) if shell.basic else "?"


def _changes(gun: Gun, shell: Round) -> str:
    if shell.basic is None:
        return f"{shell.name}: see vehicle note."
    alike = groupby((hexes for hexes in RANGES if hexes in gun.reach), key=shell.change.__getitem__)
    bands = [f"{'NA' if by is None else signed(by)} at {range_words(list(band))}" for by, band in alike if by != 0]
    return f"{shell.name}: {', '.join(bands)}." if bands else ""
