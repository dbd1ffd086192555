"""The rows of set-up: one for each type of a side, with its letters and what has been set for them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from cards_data.base import dotted
from cards_data.frozen import frozen
from cards_data.ordnance.schema import CardType
from tracker.asl.actions.add_pieces import AddGuns, AddVehicles, adding
from tracker.asl.actions.counters import RemoveVehicles
from tracker.asl.actions.equipment import Equip, extra_name, extras
from tracker.asl.actions.set_track import SetTrack
from tracker.asl.model.force import Piece
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.letters import LETTERS
from tracker.asl.model.statuses import LEADER
from tracker.asl.model.table_cards import ROWS_ON_A_CARD, PieceCard
from tracker.asl.model.track_type import Track, Value
from tracker.asl.views.rule_words import rule_effects
from tracker.core.command import Command
from tracker.core.view import Choice, Option

TRAY = tuple(LETTERS[:ROWS_ON_A_CARD])
"""The letters that every row offers."""


@frozen
class SetupRow:
    card: PieceCard
    """The first of the cards that its vehicles are on."""
    vehicles: tuple[Piece, ...]
    hidden: bool
    name: str
    """Its type's title, with whatever tells it from another row of that type."""
    taken: frozenset[str]
    """The letters that the type has in any row."""


def setup_rows(cards: Iterable[PieceCard]) -> list[SetupRow]:
    """In the order of the cards. Hidden vehicles have a row of their own."""
    groups: dict[tuple[str, str, bool], list[Piece]] = defaultdict(list)
    first: dict[tuple[str, str, bool], PieceCard] = {}
    sides, taken = defaultdict(set), defaultdict(set)
    for card in cards:
        for each in card.pieces:
            key = card.side.id, card.card.id, each.hidden
            groups[key].append(each)
            first.setdefault(key, card)
            sides[card.card.title].add(card.side.id)
            taken[card.card.id].add(each.letter)
    rows = []
    for key, group in groups.items():
        card, hidden = first[key], group[0].hidden
        name = f"{card.side.name} {card.card.title}" if len(sides[card.card.title]) > 1 else card.card.title
        if hidden and (card.side.id, card.card.id, False) in groups:
            name = f"Hidden {name}"
        vehicles = tuple(sorted(group, key=lambda each: (len(each.letter), each.letter)))
        rows.append(SetupRow(card, vehicles, hidden, name, frozenset(taken[card.card.id])))
    return rows


def letter_command(row: SetupRow, letter: str) -> Command | None:
    """What puts this counter in the game or takes it out. None if another row has it."""
    if held := tuple(each.id for each in row.vehicles if each.letter == letter):
        return RemoveVehicles(vehicles=held)
    if letter in row.taken:
        return None
    return adding(1, row.card.card, row.card.side.id, hidden=row.hidden).lettered(letter)


def by_letter(counts: Choice, card: CardType, present: Iterable[Piece]) -> Choice:
    """For one of `add_choices`, the choice that adds a single counter to the same side, under a free letter."""
    taken = {each.letter for each in present if each.card.id == card.id}
    one = counts.options[0].command
    assert isinstance(one, AddVehicles | AddGuns)
    options = (Option(letter, one.lettered(letter)) for letter in TRAY if letter not in taken)
    return Choice(f"{counts.title}, by letter", tuple(options), "Then tap its other letters in its row.")


def entry_words(group: Sequence[Piece]) -> str:
    """When they enter: "Turn 4", "Varies", or nothing if they all set up on board."""
    turns = {each.entry_turn for each in group}
    if len(turns) > 1:
        return "Varies"
    return f"Turn {turn}" if (turn := next(iter(turns), None)) else ""


def leader_of(vehicle: Piece) -> str:
    """The Armor Leader whom the viewer knows it to have, or nothing."""
    leader = vehicle.state(LEADER.key)
    return "" if leader == "none" else leader


def row_summary(row: SetupRow) -> str:
    """What has been set, such as "Schuerzen · AAMG: E F · morale 9". Letters follow whatever not all have."""
    holders: dict[str, list[str]] = defaultdict(list)
    varies = len({each.entry_turn for each in row.vehicles}) > 1
    for each in row.vehicles:
        facts = [extra_name(each, track, value) for track, value in extras(each) if _has(each, track, value)]
        if varies and each.entry_turn:
            facts.insert(0, f"turn {each.entry_turn}")
        facts += _placing(each) if isinstance(each, GunInPlay) else []
        if each.when.elite != row.card.side.elite:
            facts.append("elite" if each.when.elite else "not elite")
        for fact in (*facts, *rule_effects(each)):
            holders[fact].append(each.letter)
    said = (fact if len(some) == len(row.vehicles) else f"{fact}: {' '.join(some)}" for fact, some in holders.items())
    return dotted("hidden" if row.hidden else "", *said)


def _placing(gun: GunInPlay) -> list[str]:
    """How a Gun sets up, where that is not Emplaced and ready to fire."""
    if gun.towed_by:
        return [f"with {gun.towed_by.name}"]
    values = (gun.value(track) for track in gun.tracks if track.key in ("carriage", "emplaced", "bore_sighted"))
    return [value.label.lower() for value in values if value.tone != "quiet"]


def _has(vehicle: Piece, track: Track, value: Value) -> bool:
    """A weapon that has broken down is still fitted."""
    now = vehicle.value(track)
    return now == value or (track.values[0].key == "absent" and now.key != "absent")


def _equipping(label: str, group: Sequence[Piece], track: Track, value: Value) -> Option:
    lacking = [each for each in group if not _has(each, track, value)]
    ids = tuple(each.id for each in lacking or group)
    command = Equip(vehicles=ids, track=track.key, value=value.key if lacking else track.values[0].key)
    return Option(label, command, not lacking)


def equipment_choices(row: SetupRow) -> tuple[Choice, ...]:
    """First "All have", and then for each extra the letters that may have it. None for a type with no extras."""
    eligible: dict[tuple[Track, Value], list[Piece]] = defaultdict(list)
    for each in row.vehicles:
        for extra in extras(each):
            eligible[extra].append(each)
    for_all, singly = [], []
    for (track, value), group in eligible.items():
        name = extra_name(group[0], track, value)
        label = f"{name} ({' '.join(track.letters)} only)" if track.letters else name
        for_all.append(_equipping(label, group, track, value))
        singly.append(Choice(name, tuple(_equipping(each.letter, [each], track, value) for each in group)))
    return (Choice("All have", tuple(for_all)), *singly) if for_all else ()


def leader_choices(row: SetupRow) -> Iterator[Choice]:
    """One for each vehicle that can have an Armor Leader."""
    for each in (each for each in row.vehicles if each.track(LEADER.key)):
        options = (
            Option(
                value.label, SetTrack(vehicle=each.id, track=LEADER.key, value=value.key), value == each.value(LEADER)
            )
            for value in LEADER.values
        )
        yield Choice(f"Leader in {each.letter}", tuple(options))


def has_choices(row: SetupRow) -> bool:
    """Whether there is any equipment, leader or placing to choose for it."""
    return any(isinstance(each, GunInPlay) or extras(each) or each.track(LEADER.key) for each in row.vehicles)
