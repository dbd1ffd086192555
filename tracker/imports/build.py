"""The game that an order of battle makes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, repeat

from cards_data.base import counted
from cards_data.ordnance.schema import CardType, GunType
from tracker.asl import new_game
from tracker.asl.actions.add_pieces import AddGuns, AddVehicles, NewVehicle
from tracker.asl.actions.counters import SetEntry
from tracker.asl.actions.gun_moves import HookUp
from tracker.asl.actions.scenario import SetCardElite, SetSideElite, SetVehicleElite
from tracker.asl.actions.set_track import SetTrack
from tracker.asl.model import force, pieces
from tracker.asl.model.gun_tracks import gun_tracks
from tracker.asl.model.letters import LETTERS
from tracker.asl.model.scenario_card import ScenarioCard
from tracker.asl.model.sides import side_with_id, sides_of
from tracker.asl.model.statuses import LEADER
from tracker.asl.model.tracks import tracks_for
from tracker.asl.rules.due import Skip
from tracker.core.command import Command, set_up
from tracker.core.limits import MOST_VEHICLES, check_limit
from tracker.core.state import EVERYTHING, TABLE, Game
from tracker.imports.order import Leader, Order, OrderEntry, track_words
from tracker.imports.readings import on_card

_Counter = tuple[OrderEntry, CardType, NewVehicle]


def ready(order: Order) -> list[OrderEntry]:
    """The entries that will be in the game."""
    return [each for each in order.entries if each.card and each.count != 0 and not each.doubt]


def strength(entry: OrderEntry) -> int:
    """One, where nobody has said how many."""
    return 1 if entry.count is None else entry.count


def size_of(order: Order) -> str:
    """Such as "12 vehicles, 2 Guns"."""
    guns = sum(strength(each) for each in ready(order) if isinstance(each.card, GunType))
    vehicles = counted(sum(map(strength, ready(order))) - guns, "vehicle")
    return f"{vehicles}, {counted(guns, 'Gun')}" if guns else vehicles


def game_of(order: Order) -> Game:
    """The opening position of a dealt order."""
    check_limit(sum(map(strength, ready(order))), MOST_VEHICLES, "vehicles", "The game would have")
    game = new_game.new_game(order.title, order.when, (order.sides[0].name, order.sides[1].name))
    counters = list(_lettered(ready(order)))
    for side in sides_of(game.seen_by(TABLE)):
        own = [counter for counter in counters if counter[0].side == side.name]
        game = set_up(game, *_commands(side.id, own))
    shown = {new.id: entry.tracks for entry, _, new in counters}
    leaders = {leader.vehicle: ((LEADER.key, leader.rating),) for leader in order.leaders}
    game = set_up(game, *_hooking_up(counters), *_entering(counters))
    game = _with_tracks(game, lambda each: (*shown[each.id], *leaders.get(each.name, ())))
    # What a counter shows decides which tracks it has, so its status comes afterwards.
    status = {new.id: [(each.track, each.value) for each in entry.status] for entry, _, new in counters}
    game = _with_tracks(game, lambda each: status[each.id])
    # The rolls that an immobilization or a wreck calls for at once were made before the game was saved.
    rolled = (Skip(vehicle=key, reminder=each) for key in status if status[key] for each in ("mobility", "survivors"))
    return new_game.with_scenario(set_up(game, *rolled), _on_its_sides(order))


def _with_tracks(game: Game, wanted: Callable[[force.Piece], Iterable[tuple[str, str]]]) -> Game:
    settings = [
        SetTrack(vehicle=each.id, track=track, value=value)
        for each in pieces.pieces(game.seen_by(EVERYTHING))
        for track, value in wanted(each)
        if each.track(track)
    ]
    return set_up(game, *settings)


def _hooking_up(counters: Sequence[_Counter]) -> Iterator[HookUp]:
    """Each Gun that is in tow, with a vehicle of its side that can take it."""
    free = [
        (entry.side, card, new) for entry, card, new in counters if not isinstance(card, GunType) and card.transport
    ]
    for entry, gun, new in counters:
        if not entry.tow or ("carriage", "portee" if entry.tow.portee else "hooked") not in pieces.possible_values(gun):
            continue
        for place, (side, card, vehicle) in enumerate(free):
            if side == entry.side and entry.tow.vehicle in (card.title, f"{card.title} {vehicle.letter}"):
                yield HookUp(gun=new.id, vehicle=vehicle.id, portee=entry.tow.portee)
                del free[place]
                break


def _not_hooked_up(order: Order) -> Iterator[str]:
    if not any(each.tow for each in order.entries):
        return
    counters = list(_lettered(ready(order), False))
    hooked = {each.gun for each in _hooking_up(counters)}
    for entry, card, new in counters:
        if entry.tow and new.id not in hooked:
            yield f"{entry.where}: {card.title} {new.letter} is not hooked up: no {entry.tow.vehicle} can take it."


def _entering(counters: Sequence[_Counter]) -> Iterator[Command]:
    for turn in sorted({entry.turn for entry, _, _ in counters if entry.turn}):
        yield SetEntry(vehicles=tuple(new.id for entry, _, new in counters if entry.turn == turn), turn=turn)


def _on_its_sides(order: Order) -> ScenarioCard:
    """The scenario card, less what it says of a side that the game does not have."""
    names = {side.name for side in order.sides}
    return replace(order.scenario, sides={name: said for name, said in order.scenario.sides.items() if name in names})


def seats_for(order: Order, leader: Leader) -> list[str]:
    """The vehicles that could take an Armor Leader and have none."""
    sight, taken = game_of(order).seen_by(TABLE), {each.vehicle for each in order.leaders if each is not leader}
    led = {
        f"{card.title} {new.letter}" for entry, card, new in _lettered(ready(order)) if LEADER.key in dict(entry.tracks)
    }
    free = [each for each in force.vehicles(sight) if each.track(LEADER.key) and each.name not in taken | led]
    free = [each for each in free if each.card.id == leader.card] or free
    sides = {each.side for each in order.entries if each.nation == leader.nation}
    return [each.name for each in free if not sides or side_with_id(sight, each.side).name in sides]


def remarks_on(order: Order) -> list[str]:
    """What the player is told besides the vehicles."""
    limited = {each.card.id for each in ready(order) if each.card and _only_letters(each, each.card)}
    short = {
        f"Only {card.title} {' and '.join(letters)} may have the optional weapon: the others go without."
        for entry, card, new in _lettered(
            [each for each in ready(order) if each.card and each.card.id in limited], False
        )
        if (letters := _only_letters(entry, card)) and new.letter not in letters
    }
    remarks = [*order.remarks, *sorted(short), *_not_fitted(order), *dict.fromkeys(_not_marked(order))]
    remarks += _not_hooked_up(order)
    for name in sorted(order.scenario.sides.keys() - _on_its_sides(order).sides.keys()):
        remarks.append(f"The {name} SAN and ELR are left out, since no side has that name.")
    return remarks


def _not_fitted(order: Order) -> Iterator[str]:
    """What a list gives to a type that cannot have it on the scenario's date."""
    for entry in ready(order):
        if entry.card and entry.where and entry.tracks:
            card, when = entry.card, order.when
            known = {
                track.key for track in (gun_tracks(card, when) if isinstance(card, GunType) else tracks_for(card, when))
            }
            for words in (track_words(track, value) for track, value in entry.tracks if track not in known):
                yield f'{entry.where}: "{words}" is left out, since the card of the {entry.title} has no such box.'


def _not_marked(order: Order) -> Iterator[str]:
    """Status that a save gives to a counter which has nothing of the kind."""
    for entry in ready(order):
        if entry.card and entry.readings:
            for each in on_card(entry.readings, entry.card, entry.tracks, order.when)[1]:
                yield f'The save marks a {entry.title} "{each.words}", but it has no such box. That is left out.'


def _only_letters(entry: OrderEntry, card: CardType) -> tuple[str, ...]:
    return next((gun.letters for gun in card.weapons if gun.letters and gun.id in dict(entry.tracks)), ())


def _lettered(entries: Sequence[OrderEntry], whole: bool = True) -> Iterator[_Counter]:
    """Letters that the source gives go first, then those that an optional weapon needs, then the rest in order."""
    for card in {each.card.id: each.card for each in entries if each.card}.values():
        of_type = [each for each in entries if each.card and each.card.id == card.id]
        if whole:
            check_limit(sum(map(strength, of_type)), len(LETTERS), f"of the {card.title}", "The game would have")
        counters = list(islice((each for each in of_type for _ in range(strength(each))), len(LETTERS)))
        given = [
            letter
            for each in of_type
            for letter in islice(chain(each.ids, repeat("")), min(strength(each), len(LETTERS)))
        ]
        free = dict.fromkeys(LETTERS)
        letters: dict[int, str] = {}
        for place, each in sorted(
            enumerate(counters), key=lambda pair: (not given[pair[0]], not _only_letters(pair[1], card))
        ):
            wishes = [given[place]] if given[place] else _only_letters(each, card)
            unused = (letter for letter in wishes if letter not in letters.values())
            letters[place] = next(unused, None) or next(iter(free))
            free.pop(letters[place], None)
        for place in sorted(letters, key=lambda place: (len(letters[place]), letters[place])):
            yield counters[place], card, NewVehicle(letter=letters[place])


def _commands(side: str, counters: Sequence[_Counter]) -> Iterator[Command]:
    """Elite status is set as broadly as it holds: for the side, the card or the vehicle."""
    all_elite = bool(counters) and all(entry.elite for entry, _, _ in counters)
    yield SetSideElite(side=side, elite=all_elite)
    for card in {card.id: card for _, card, _ in counters}.values():
        group = [(entry, new) for entry, each, new in counters if each.id == card.id]
        vehicles = tuple(new for _, new in group)
        if isinstance(card, GunType):
            yield AddGuns(card=card.id, side=side, guns=vehicles, own_type=card if card.is_own else None)
        else:
            yield AddVehicles(card=card.id, side=side, vehicles=vehicles, own_type=card if card.is_own else None)
        elite = [new for entry, new in group if entry.elite and not all_elite]
        if len(elite) == len(group):
            yield SetCardElite(side=side, card=card.id, elite=True)
        else:
            yield from (SetVehicleElite(vehicle=new.id, elite=True) for new in elite)
