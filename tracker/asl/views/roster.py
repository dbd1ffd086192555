"""The whole force as a list: each card's chief figures, and what is to be said of each vehicle."""

from dataclasses import replace

from cards_data import wording
from cards_data.base import dotted, with_minus
from cards_data.frozen import frozen
from cards_data.ordnance.schema import CardType, GunType
from tracker.asl.actions.clock import PHASE_NAMES, turn_of_length
from tracker.asl.actions.tallies import tallies
from tracker.asl.model import pieces
from tracker.asl.model.force import Piece
from tracker.asl.model.sides import SideInPlay, clock_of, sides_of
from tracker.asl.rules.points import scores
from tracker.asl.views.force_summary import Glance, glance, strength
from tracker.core.state import Sight


@frozen
class RosterLine:
    title: str
    nation: str
    figures: str
    vehicles: tuple[Glance, ...]


@frozen
class RosterSide:
    name: str
    remark: str
    lines: tuple[RosterLine, ...]


def roster(sight: Sight) -> list[RosterSide]:
    """Each side's cards and vehicles, as this viewer sees them."""
    sheets = pieces.cards(sight)
    result = []
    for side in sides_of(sight):
        own = [sheet for sheet in sheets if sheet.side == side]
        lines = (RosterLine(s.title, s.nation, _figures(s.card), tuple(map(_vehicle, s.pieces))) for s in own)
        remark = dotted("elite" if side.elite else "", strength(own), points_words(sight, side))
        result.append(RosterSide(side.name, remark, tuple(lines)))
    return result


def turn_words(sight: Sight) -> str:
    """Such as "Turn 3 of 8, German · Rally". Empty while the clock is not running."""
    clock = clock_of(sight)
    return dotted(turn_of_length(sight, clock), PHASE_NAMES[clock.phase]) if clock else ""


def points_words(sight: Sight, side: SideInPlay) -> str:
    """What a side has scored, such as "Casualty VP 7 · Exit VP 6". Exit VP show once there are any."""
    score = next(each for each in scores(sight, pieces.pieces(sight)) if each.side.id == side.id)
    return dotted(f"Casualty VP {score.casualty}", f"Exit VP {score.exit}" if score.exit else "")


def standing(sight: Sight) -> str:
    """The turn, and each tally with its count."""
    return dotted(turn_words(sight), *(f"{each.name} {each.figure}" for each in tallies(sight)))


def _figures(card: CardType) -> str:
    """Such as "75L · 8/3, 6/4 · 13 MP": the MA, the hull's armor and the turret's, and the MP."""
    if isinstance(card, GunType):
        rof = f"ROF {card.weapon.rof}" if card.weapon.rof else ""
        manhandling = "" if card.manhandling is None else f"M{with_minus(card.manhandling)}"
        return dotted(f"{wording.weapon_label(card.weapon)} {card.type}", rof, manhandling)
    guns = (wording.weapon_label(weapon) for weapon in card.weapons if weapon.id in ("ma", "sa"))
    plates = [card.armor.hull, card.armor.turret] if card.armor and card.armor.strongest is not None else []
    armor = ", ".join(dict.fromkeys(wording.armor_label(each)[0].replace(" ", "") for each in plates))
    return dotted(*guns, armor, f"{card.movement.mp} MP" if card.movement else "")


def _vehicle(vehicle: Piece) -> Glance:
    """Its troubles, after the Armor Leader whom the viewer knows of and before its Schuerzen."""
    seen, leader = glance(vehicle), vehicle.status.get("leader", "none")
    if vehicle.gone:
        return seen
    words = list(seen.troubles)
    if leader != "none":
        words.insert(0, leader)
    if vehicle.state("schuerzen") == "fitted":
        words.append("Schuerzen")
    return replace(seen, troubles=tuple(words))
