"""The weapons on a battle sheet. Types whose guns have the same figures share an entry."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cards_data import wording
from cards_data.dates import When
from cards_data.frozen import frozen
from cards_data.gunnery.antitank import LIGHT_WEAPONS, PANZERFAUSTS, LightWeapon, issued_to
from cards_data.gunnery.guns import Gun, Round, guns_of
from cards_data.nations import side_nation
from cards_data.ordnance.firing import every_way_to_fire
from cards_data.resolve import resolve
from tracker.asl.gunnery.likely_threats import commonest, guns_in_service
from tracker.asl.gunnery.shot import guns
from tracker.asl.infantry import panzerfaust
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.sides import SideInPlay

_LIKELY_GUNS = 4


@frozen
class SharedGun:
    name: str
    """Such as "75L", or "25LL, limbered"."""
    users: tuple[str, ...]
    guns: tuple[Gun, ...]
    """One for each user. They differ only in the rounds that they carry."""

    @property
    def rounds(self) -> list[Round]:
        """Every round that any of them has, with HE last."""
        found = {shell.name: shell for gun in self.guns for each in gun.rounds for shell in each.outcomes}
        return sorted(found.values(), key=lambda shell: shell.effect == "he")


def shared_guns(pieces: Sequence[Piece]) -> list[SharedGun]:
    """The guns of these vehicles and Guns that have a To Hit or a To Kill number."""
    return _shared([(each.card.title, gun) for each in pieces for gun in _guns(each)])


def likely_guns(nations: Sequence[str], when: When, known: Sequence[SharedGun]) -> list[SharedGun]:
    """The first nation's commonest anti-tank Guns of the date, by caliber alone, less the calibers that are `known`."""
    if not (nations and when.date):
        return []
    cards = commonest(guns_in_service(nations[0], when)[::-1], _LIKELY_GUNS, when)[::-1]  # Ties go to the larger.
    found = _shared([(f"{card.type} Gun, if any", every_way_to_fire(card, when, nations[0])[0]) for card in cards])
    return [each for each in found if each.name not in {gun.name for gun in known}]


def nations_of(side: SideInPlay, pieces: Sequence[Piece]) -> list[str]:
    """The nation that a side is named for, then those of its pieces."""
    return [nation for nation in dict.fromkeys([side_nation(side.name), *(each.nation for each in pieces)]) if nation]


def light_weapons(nations: Sequence[str], when: When) -> list[LightWeapon]:
    """What their infantry aims at a vehicle on the date. A Panzerfaust has only that date's ranges."""
    found = []
    for name, nation in issued_to(nations, when).items():
        if name in PANZERFAUSTS:
            farthest = panzerfaust.reach(name, nation, when.date)
            found.append(replace(LIGHT_WEAPONS[name], to_hit=LIGHT_WEAPONS[name].to_hit[: farthest + 1]))
        elif name in LIGHT_WEAPONS:
            found.append(LIGHT_WEAPONS[name])
    return found


def _guns(piece: Piece) -> Iterator[Gun]:
    """Those that it has now, and those of its card, since it may yet limber up or drop a trailer."""
    now = guns(piece)
    if isinstance(piece, Vehicle):
        yield from now
        listed = guns_of(resolve(piece.card, piece.when), piece.nation)
        yield from (gun for gun in listed if gun.title not in {each.title for each in now})
    else:
        yield from (replace(gun, coloring=now[0].coloring) for gun in every_way_to_fire(piece.card, piece.when))


def _shared(held: Sequence[tuple[str, Gun]]) -> list[SharedGun]:
    alike: dict[object, dict[str, Gun]] = {}
    for user, gun in held:
        usual = tuple((each.name, each.basic) for each in gun.rounds if each.name == "AP")
        key = (_name(gun), gun.coloring.colors, gun.aims_as, _reach(gun), gun.kill_rolls, usual)
        others = alike.get(key, {}).values()
        if any(_differ(gun, other) for other in others):
            alike.setdefault((key, user), {})[user] = gun
        else:
            alike.setdefault(key, {}).setdefault(user, gun)
    return [SharedGun(_name(next(iter(each.values()))), tuple(each), tuple(each.values())) for each in alike.values()]


def _differ(gun: Gun, other: Gun) -> bool:
    theirs = {each.name: replace(each, supply=None) for each in other.rounds}
    return any(each.name in theirs and theirs[each.name] != replace(each, supply=None) for each in gun.rounds)


def _reach(gun: Gun) -> tuple[int, int]:
    return gun.reach[0], gun.reach[-1]


def _name(gun: Gun) -> str:
    label = wording.weapon_label(gun.weapon)
    if gun.weapon.kind == "mortar":
        label += " MTR"
    return f"{label}, {gun.use}" if gun.use else label
