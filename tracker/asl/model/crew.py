"""A crew's morale, and the Armor Leader who stands in for it (D3.4, D5.1)."""

from cards_data.catalogue import traits_of
from cards_data.frozen import frozen
from cards_data.nations import NATIONS, nation_of
from tracker.asl.model.force import Piece, Vehicle


@frozen
class ArmorLeader:
    name: str
    morale: int
    modifier: int

    @property
    def points(self) -> int:
        return 1 - self.modifier if self.modifier < 0 else 0


LEADERS = {name: ArmorLeader(name, int(name[:-2]), int(name[-2:])) for name in ("8-1", "9-1", "9-2", "10-2", "6+1")}
INEXPERIENCED = LEADERS["6+1"]


def in_command(vehicle: Vehicle, leader: str, lost: bool) -> ArmorLeader | None:
    """`leader` is the value of its track. Nothing removes a 6+1 (D3.45)."""
    if leader == INEXPERIENCED.name or (vehicle.rules.inexperienced and (lost or leader not in LEADERS)):
        return INEXPERIENCED
    return None if lost else LEADERS.get(leader)


def leader_is_lost(vehicle: Piece) -> bool:
    """A STUN is a Recall, which eliminates him (D5.341)."""
    return vehicle.state("leader_lost") == "yes" or vehicle.state("stun") == "stun-recall"


def elite_morale(nation: str) -> int:
    """That of its best elite infantry, which an AFV's crew and a Gun's have too (A25, D5.1, A1.123)."""
    lesser = nation in ("american", "italian", "chinese", "axis-minor") or "axis-minor" in nation_of(nation).shares
    return 7 if lesser else 8


def first_line_morale(nation: str) -> int | None:
    """That of its best first-line infantry. None for a nation that the National Capabilities Chart lacks."""
    if nation == "swedish" or nation not in NATIONS or NATIONS[nation].korea:
        return None
    return {"american": 6, "finnish": 8}.get(nation, 7)


def crew_morale(vehicle: Vehicle) -> int | None:
    """Elite in an AFV, and first-line in an unarmored vehicle (D5.1). None where no source gives it."""
    usual = elite_morale(vehicle.nation) if vehicle.card.armor else first_line_morale(vehicle.nation)
    morale = traits_of(vehicle.card).morale or usual
    return morale and morale + (vehicle.rules.morale or 0)


def has_crew(vehicle: Vehicle) -> bool:
    """An unarmed vehicle has only a driver (D5.1), unless it has a CS number as a bridgelayer does."""
    card = vehicle.today.card
    armed = any(vehicle.state(weapon.id) not in ("absent", "") for weapon in card.weapons)
    return card.manned and (armed or (not card.weapons and card.survival is not None and card.survival.crew))
