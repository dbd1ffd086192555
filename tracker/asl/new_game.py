"""New ASL games."""

from collections.abc import Iterable

from cards_data.dates import When
from cards_data.ordnance.schema import CardType, GunType
from cards_data.schema import VehicleType
from tracker.asl.actions.add_pieces import AddGuns, adding, copy_part
from tracker.asl.actions.gun_moves import HookUp
from tracker.asl.actions.scenario import SetDate, SetSideElite, SetTheater, clean_side_name
from tracker.asl.actions.scenario_card import card_commands
from tracker.asl.actions.set_track import SetTrack
from tracker.asl.model import pieces
from tracker.asl.model.scenario_card import ScenarioCard, SideOnCard
from tracker.asl.model.sides import FIRST_NAMES, side_named
from tracker.asl.model.table_cards import ROWS_ON_A_CARD
from tracker.asl.rules.due import Skip
from tracker.core.command import RenameGame, set_up
from tracker.core.parts import new_id
from tracker.core.state import EVERYTHING, TABLE, Game, Sight

_UNDATED = When()
_DEMO_SCENARIO = ScenarioCard(
    number="Demo 1",
    turns=8,
    victory="The Germans win at once by exiting 30 VP off the east edge, or at the end by holding the three farms.",
    rules=("The stream is dry.", "The PzKpfw VIE may not cross the bridge."),
    sides={
        "German": SideOnCard(san=3, elr=4, captions=("Set up west of the stream.",)),
        "Russian": SideOnCard(san=4, elr=3, captions=("Set up within four hexes of any farm.",)),
    },
)


def new_game(name: str = "ASL game", when: When = _UNDATED, sides: tuple[str, str] = FIRST_NAMES) -> Game:
    """A game with two sides and no vehicles. `when.elite` makes both sides elite."""
    names = [clean_side_name(sides[0], []), clean_side_name(sides[1], [sides[0]])]
    ids = [new_id(), new_id()]
    game = Game(new_id(), "asl").with_parts(
        (TABLE, f"side:{ids[place]}", part, value)
        for place in (0, 1)
        for part, value in (("name", names[place]), ("place", place))
    )
    elite = (SetSideElite(side=key, elite=when.elite) for key in ids)
    return set_up(game, RenameGame(name=name), SetDate(date=when.date), SetTheater(theater=when.theater), *elite)


def with_force(game: Game, side_name: str, entries: Iterable[tuple[int, str | CardType]]) -> Game:
    """The game with (count, card) entries added to a side, as part of its opening position. A name is a vehicle's."""
    side = side_named(game.seen_by(TABLE), side_name)
    return set_up(game, *(adding(count, card, side.id) for count, card in entries))


def with_guns(game: Game, side_name: str, entries: Iterable[tuple[int, str | GunType]], hidden: bool = False) -> Game:
    """The same as `with_force`, where a name is a Gun's."""
    side = side_named(game.seen_by(TABLE), side_name)
    return set_up(game, *(AddGuns.some(count, card, side.id, hidden=hidden) for count, card in entries))


def with_scenario(game: Game, card: ScenarioCard) -> Game:
    """The game with what its scenario card says, as part of its opening position. Texts join any that it has.

    Raises GameError for a text that is too long or has a control character, and for a figure that is out of range.
    """
    return set_up(game, *card_commands(game.seen_by(TABLE), card))


def blank_card(card: CardType, when: When, rows: int = ROWS_ON_A_CARD) -> Game:
    """A game of nothing but rows A to F of one card: how a card is printed outside any game."""
    game = new_game("Card", when).with_parts([(TABLE, f"card:{card.id}", copy_part(card), card)])
    return with_force(game, "German", [(rows, card)])


def duel(firer: CardType, target: VehicleType, when: When) -> Sight:
    """One firer and one target, for working out a shot outside any game."""
    game = new_game("Duel", when, ("Firer", "Target"))
    return with_force(with_force(game, "Firer", [(1, firer)]), "Target", [(1, target)]).seen_by(TABLE)


def demo_game() -> Game:
    """A made-up engagement a few turns in, with something to see on most cards."""
    game = new_game("Demo: summer 1943", When("1943-07"))
    game = with_force(game, "German", [(6, "PzKpfw IIIL"), (3, "StuG IIIG"), (1, "PzKpfw VIE"), (3, "SPW 251/1")])
    game = with_force(game, "Russian", [(6, "T-34 M43"), (4, "T-70"), (2, "SU-152")])
    game = with_scenario(game, _DEMO_SCENARIO)
    game = with_guns(game, "German", [(2, "german/7-5cm-pak-40")])
    game = with_guns(game, "Russian", [(1, "russian/57mm-ptp-obr-43")])
    ids = {each.name: each.id for each in pieces.pieces(game.seen_by(EVERYTHING))}
    game = set_up(game, HookUp(gun=ids["7.5cm PaK 40 B"], vehicle=ids["SPW 251/1 C"]))
    events = (
        ("PzKpfw IIIL A", "schuerzen", "fitted"),
        ("PzKpfw IIIL A", "leader", "9-1"),
        ("PzKpfw IIIL B", "schuerzen", "fitted"),
        ("PzKpfw IIIL B", "ma", "malfunctioned"),
        ("PzKpfw IIIL C", "mobility", "mired"),
        ("PzKpfw IIIL C", "ammo.A", "depleted"),
        ("PzKpfw IIIL D", "stun", "+1"),
        ("PzKpfw IIIL D", "mobility", "immobilized"),
        ("PzKpfw IIIL E", "aamg", "ok"),
        ("PzKpfw IIIL E", "cmg", "disabled"),
        ("PzKpfw IIIL F", "fate", "burning"),
        ("StuG IIIG B", "ammo.s", "depleted"),
        ("PzKpfw VIE A", "leader", "9-2"),
        ("T-34 M43 B", "shock", "shock"),
        ("T-34 M43 D", "fate", "wreck"),
        ("T-34 M43 D", "survivors", "lost"),
        ("T-34 M43 E", "mobility", "bogged"),
        ("T-70 C", "fate", "wreck"),
        ("T-70 C", "survivors", "lost"),
        ("SU-152 A", "low_ammo", "yes"),
    )
    game = set_up(game, *(SetTrack(vehicle=ids[name], track=track, value=value) for name, track, value in events))
    return set_up(game, Skip(vehicle=ids["PzKpfw IIIL D"], reminder="mobility"))  # Its TC is long past.
