"""What a tap offers: the commands for a track, a vehicle, a card, a side and the scenario."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from string import ascii_uppercase

from cards_data.dates import THEATERS
from cards_data.nations import named_nation, nation_of, uses
from cards_data.ordnance.schema import CardType
from tracker.asl.actions import counters, scenario, set_track
from tracker.asl.actions.add_pieces import adding
from tracker.asl.actions.notes import note_lines
from tracker.asl.actions.secrecy import HideVehicles, KeepSecret, RevealVehicles
from tracker.asl.dice.check import DiceCheck
from tracker.asl.dice.rolls import Roll, checks_of
from tracker.asl.model import pieces
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.sides import FIRST_NAMES, SideInPlay, date_and_theater, sides_of
from tracker.asl.model.statuses import FATE
from tracker.asl.model.table_cards import ROWS_ON_A_CARD, PieceCard
from tracker.asl.model.track_type import ABOARD, Track
from tracker.asl.rules.effects import effect_lines
from tracker.asl.rules.points import worth_words
from tracker.asl.views.gun_status import tow_choices, towing_choice
from tracker.core.parts import same_name
from tracker.core.state import TABLE, Sight, may_see
from tracker.core.view import Choice, Option

_ELITE_HINT = "Elite adds 1 to Depletion Numbers, but not to smoke dispensers (C8.2)."


def box_choices(vehicle: Piece, box: Sequence[Track]) -> tuple[Choice, ...]:
    """What a box of the card offers: its tracks' values, its rolls, and making a secret of it."""
    keys = [track.key for track in box]
    changing = tuple(track.key for track in box if track.values and not track.secret and not track.only_with)
    open_ones = tuple(track.key for track in box if track.key in changing and not vehicle.is_secret(track))
    secrecy = []
    if open_ones and not vehicle.hidden and may_see(vehicle.sight.viewer, vehicle.side):
        secrecy = [Option("Keep secret", KeepSecret(vehicle=vehicle.id, tracks=open_ones))]
    extras: tuple[Choice, ...] = (roll_choice(vehicle, lambda check: check.box in keys), Choice("", tuple(secrecy)))
    shown = [track for track in box if not (track.key == "towing" and isinstance(vehicle, Vehicle) and vehicle.tows)]
    extras = (*_towing(vehicle, keys), *extras)
    return (*(track_choice(vehicle, track) for track in shown), *(choice for choice in extras if choice.options))


def _towing(piece: Piece, keys: list[str]) -> list[Choice]:
    """Hooking up to a named vehicle, or unhooking, in the box that has that track."""
    if isinstance(piece, GunInPlay) and "carriage" in keys:
        return [replace(each, title=each.title or "In tow") for each in tow_choices(piece)]
    if isinstance(piece, Vehicle) and ("towing" in keys or (piece.tows and "passengers" in keys)):
        return [towing_choice(piece)]
    return []


def roll_choice(vehicle: Piece, wanted: Callable[[DiceCheck], object]) -> Choice:
    """The rolls that make sense just now. Each still wants its dice."""
    checks = (check for check in checks_of(vehicle) if not check.refusal and wanted(check))
    return Choice("Roll", tuple(Option(check.title, Roll(vehicle=vehicle.id, check=check.key)) for check in checks))


def track_choice(vehicle: Piece, track: Track) -> Choice:
    """The values that a track can be set to, with Reveal if it is secret."""
    if not track.values:
        return Choice(track.figure, (), track.hint)
    current = vehicle.value(track)
    options = [
        Option(
            value.label,
            set_track.SetTrack(vehicle=vehicle.id, track=track.key, value=value.key),
            value == current,
            "note" if value.tone == "quiet" else value.tone,
        )
        for value in track.values
    ]
    if vehicle.is_secret(track):
        options.append(Option("Reveal", set_track.Reveal(vehicle=vehicle.id, track=track.key)))
    return Choice(track.title, tuple(options), track.hint)


def status_choices(vehicle: Piece) -> tuple[Choice, ...]:
    """Every track of the vehicle at once, so that any change is one more tap."""
    return tuple(track_choice(vehicle, track) for track in vehicle.shown if track.values)


def vehicle_choices(vehicle: Piece) -> tuple[Choice, ...]:
    """What the ID letter offers: its fate first, then the rarer changes to the counter itself."""
    own = vehicle.sight.get(vehicle.owner, "elite")
    elite = tuple(
        Option(label, scenario.SetVehicleElite(vehicle=vehicle.id, elite=value), own is value)
        for label, value in (("As its card", None), ("Elite", True), ("Not elite", False))
    )
    # A wreck has no boxes, so what was aboard is here; so are Riders, who have no box until there are some.
    tracks = [t for t in vehicle.tracks if t.column == ABOARD and (vehicle.gone or t not in vehicle.shown)]
    fate, *others = box_choices(vehicle, _fate_box(vehicle))
    secrecy = tuple(replace(o, label="Keep fate secret") for each in others if not each.title for o in each.options)
    counter = _counters("Counter", [vehicle], "Remove")
    choices = (
        fate,
        *(each for each in others if each.title),
        roll_choice(vehicle, lambda check: not check.box),
        *(track_choice(vehicle, track) for track in tracks if vehicle.in_play or track.part in vehicle.parts),
        Choice("Elite", elite),
        Choice("Secrecy", (*hiding([vehicle]), *secrecy)),
        counter,
    )
    return tuple(choice for choice in choices if choice.options)


def vehicle_lead(vehicle: Piece) -> list[str]:
    """What is read above `vehicle_choices`: its worth, what its fate does, and its notes."""
    effects = effect_lines(vehicle, _fate_box(vehicle))
    return [f"{worth_words(vehicle)}.", *effects, *note_lines(vehicle.sight, vehicle.id)]


def status_lead(vehicle: Piece) -> list[str]:
    """What each status does to it."""
    return effect_lines(vehicle, vehicle.shown) or ["Nothing is amiss."]


def _fate_box(vehicle: Piece) -> tuple[Track, ...]:
    return tuple(track for track in vehicle.tracks if FATE.key in (track.key, track.column))


def hiding(group: Sequence[Piece]) -> tuple[Option, ...]:
    """Reveal for the group's hidden vehicles, and Hide for those that the viewer may hide."""
    hidden = tuple(each.id for each in group if each.hidden)
    own = tuple(each.id for each in group if not each.hidden and may_see(each.sight.viewer, each.side))
    return (
        *([Option("Reveal", RevealVehicles(vehicles=hidden))] if hidden else []),
        *([Option("Hide", HideVehicles(vehicles=own))] if own else []),
    )


def entry_choice(group: Sequence[Piece]) -> Choice:
    """When vehicles enter."""
    ids, turns = tuple(each.id for each in group), {each.parts.get("entry") for each in group}
    options = (
        Option(str(turn or "On board"), counters.SetEntry(vehicles=ids, turn=turn), turns == {turn})
        for turn in (None, *range(1, 16))
    )
    return Choice("Turn", tuple(options), "They wait off board, and are on the list of what is due in that turn.")


def letter_choice(vehicle: Piece) -> Choice:
    """The choice of a new ID letter for the vehicle."""
    options = (
        Option(letter, counters.Reletter(vehicle=vehicle.id, letter=letter), letter == vehicle.letter)
        for letter in ascii_uppercase
    )
    return Choice("", tuple(options), "If another vehicle of this type has the letter, the two swap.")


def card_choices(sight: Sight, sheet: PieceCard) -> tuple[Choice, ...]:
    """The menu of a whole card: elite status, adding vehicles, secrecy and removal."""
    own = sight.get(f"card:{sheet.card.id}", f"elite.{sheet.side.id}")
    elite = tuple(
        Option(label, scenario.SetCardElite(side=sheet.side.id, card=sheet.card.id, elite=value), own is value)
        for label, value in (("As its side", None), ("Elite", True), ("Not elite", False))
    )
    secrecy = Choice("Secrecy", tuple(replace(each, label=f"{each.label} all") for each in hiding(sheet.pieces)))
    choices = [
        Choice("Elite", elite, _ELITE_HINT),
        Choice("Add", _counts(sheet.card, sheet.side.id, hidden=sheet.hidden)),
    ]
    if secrecy.options:
        choices.append(secrecy)
    return (*choices, _counters("Card", list(sheet.pieces), "Remove all"))


def _counters(title: str, group: list[Piece], remove: str) -> Choice:
    ids = tuple(each.id for each in group)
    moves = (
        Option(f"Move to {side.name}", counters.MoveVehicles(vehicles=ids, side=side.id))
        for side in sides_of(group[0].sight)
        if side.id != group[0].side and not any(each.hidden for each in group)
    )
    return Choice(title, (*moves, Option(remove, counters.RemoveVehicles(vehicles=ids))))


def _counts(card: CardType, side_id: str, side_name: str | None = None, hidden: bool = False) -> tuple[Option, ...]:
    return tuple(
        Option(str(count), adding(count, card, side_id, side_name, hidden)) for count in range(1, ROWS_ON_A_CARD + 1)
    )


def add_choices(sight: Sight, card: CardType, nation: str | None = None) -> tuple[Choice, ...]:
    """How many of a type to add, and to which side, the likelier first. `nation` is the one it was found under.

    A side of its camp that is still empty and has its first name is offered under the nation's name instead.
    """
    nation = nation or card.nation
    everyone, sides = pieces.pieces(sight.narrowed(TABLE)), sides_of(sight)

    def likelihood(side: SideInPlay) -> tuple[bool, bool, int, bool]:
        named, own = named_nation(side.name), [each.card for each in everyone if each.side == side.id]
        camps = [nation_of(key).camp for key in (*filter(None, [named]), *(each.nation for each in own))]
        compatriots = sum(each.nation == card.nation for each in own)
        return named == nation, bool(named and uses(named, card)), compatriots, nation_of(nation).camp in camps

    first, second = sorted(sides, key=likelihood, reverse=True)
    name = nation_of(nation).name
    unclaimed = first.name in FIRST_NAMES and all(each.side != first.id for each in everyone)
    renamed = name if unclaimed and not any(same_name(side.name, name) for side in sides) else None
    keeper = next((side for side in (first, second) if may_see(sight.viewer, side.id)), None)
    hidden = [Choice(f"{keeper.name}, hidden", _counts(card, keeper.id, hidden=True))] if keeper else []
    return (
        Choice(renamed or first.name, _counts(card, first.id, renamed)),
        Choice(second.name, _counts(card, second.id)),
        *hidden,
    )


def one_more(sheet: PieceCard) -> Option:
    """The option that adds a vehicle of the card's type."""
    return Option("+", adding(1, sheet.card, sheet.side.id, hidden=sheet.hidden))


def one_fewer(sheet: PieceCard) -> Option:
    """The option that removes the card's last vehicle."""
    return Option("−", counters.RemoveVehicles(vehicles=(sheet.pieces[-1].id,)))


def side_elite(side: SideInPlay) -> Option:
    """The option that switches a side's elite status."""
    return Option("Elite", scenario.SetSideElite(side=side.id, elite=not side.elite), side.elite)


def theater_choice(sight: Sight) -> Choice:
    """The choice of theater, with the current one selected."""
    current = date_and_theater(sight).theater
    options = (Option(name, scenario.SetTheater(theater=key), key == current) for key, name in THEATERS.items())
    return Choice("Theater", tuple(options))
