"""What a tap offers: the commands for a track, a vehicle, a card, a side and the scenario."""

from collections import Counter
from string import ascii_uppercase

from cards_data.dates import MONTH_NAMES, THEATERS
from cards_data.nations import named_nation
from cards_data.schema import VehicleType
from tracker.asl import commands, force
from tracker.asl.force import Sheet, Vehicle
from tracker.asl.tracks import FATE, Track
from tracker.state import Sight
from tracker.view import Choice, Option

_ELITE_HINT = "Elite adds 1 to Depletion Numbers, but not to smoke dispensers (C8.2)."


def track_choice(vehicle: Vehicle, track: Track) -> Choice:
    if not track.values:
        return Choice(track.figure, (), track.hint)
    current = vehicle.value(track)
    options = [
        Option(
            value.label,
            commands.SetTrack(vehicle=vehicle.id, track=track.key, value=value.key),
            value == current,
            "note" if value.tone == "quiet" else value.tone,
        )
        for value in track.values
    ]
    if vehicle.is_secret(track):
        options.append(Option("Reveal", commands.Reveal(vehicle=vehicle.id, track=track.key)))
    return Choice(track.title, tuple(options), track.hint)


def status_choices(vehicle: Vehicle) -> tuple[Choice, ...]:
    """Every track of the vehicle at once, so that any change is one more tap."""
    return tuple(track_choice(vehicle, track) for track in vehicle.tracks if track.values)


def vehicle_choices(vehicle: Vehicle) -> tuple[Choice, ...]:
    """What the ID letter offers: its fate first, then the rarer changes to the counter itself."""
    own = vehicle.sight.get(vehicle.owner, "elite")
    elite = tuple(
        Option(label, commands.SetVehicleElite(vehicle=vehicle.id, elite=value), own is value)
        for label, value in (("As its card", None), ("Elite", True), ("Not elite", False))
    )
    return track_choice(vehicle, FATE), Choice("Elite", elite), _counters("Counter", [vehicle], "Remove")


def letter_choice(vehicle: Vehicle) -> Choice:
    options = (
        Option(letter, commands.Reletter(vehicle=vehicle.id, letter=letter), letter == vehicle.letter)
        for letter in ascii_uppercase
    )
    return Choice("", tuple(options), "If another vehicle of this type has the letter, the two swap.")


def card_choices(sight: Sight, sheet: Sheet) -> tuple[Choice, ...]:
    own = sight.get(f"card:{sheet.card.id}", f"elite.{sheet.side.id}")
    elite = tuple(
        Option(label, commands.SetCardElite(side=sheet.side.id, card=sheet.card.id, elite=value), own is value)
        for label, value in (("As its side", None), ("Elite", True), ("Not elite", False))
    )
    return (
        Choice("Elite", elite, _ELITE_HINT),
        Choice("Add", _counts(sheet.card, sheet.side.id)),
        _counters("Card", list(sheet.vehicles), "Remove all"),
    )


def _counters(title: str, group: list[Vehicle], remove: str) -> Choice:
    ids = tuple(each.id for each in group)
    moves = (
        Option(f"Move to {side.name}", commands.MoveVehicles(vehicles=ids, side=side.id))
        for side in force.sides(group[0].sight)
        if side.id != group[0].side
    )
    return Choice(title, (*moves, Option(remove, commands.RemoveVehicles(vehicles=ids))))


def _counts(card: VehicleType, side_id: str) -> tuple[Option, ...]:
    return tuple(
        Option(str(count), commands.AddVehicles.some(count, card.id, side_id))
        for count in range(1, force.ROWS_ON_A_CARD + 1)
    )


def add_choices(sight: Sight, card: VehicleType) -> tuple[Choice, ...]:
    """How many of a type to add, and to which side. The side that is named for its nation, or has it, comes first."""
    compatriots = Counter(each.side for each in force.vehicles(sight) if each.card.nation == card.nation)
    sides = sorted(force.sides(sight), key=lambda side: (named_nation(side.name) != card.nation, -compatriots[side.id]))
    return tuple(Choice(side.name, _counts(card, side.id)) for side in sides)


def one_more(sheet: Sheet) -> Option:
    return Option("+", commands.AddVehicles.some(1, sheet.card.id, sheet.side.id))


def one_fewer(sheet: Sheet) -> Option:
    return Option("−", commands.RemoveVehicles(vehicles=(sheet.vehicles[-1].id,)))


def side_elite(side: force.Side) -> Option:
    return Option("Elite", commands.SetSideElite(side=side.id, elite=not side.elite), side.elite)


def theater_choice(sight: Sight) -> Choice:
    current = force.scenario(sight).theater
    options = (Option(name, commands.SetTheater(theater=key), key == current) for key, name in THEATERS.items())
    return Choice("Theater", tuple(options))


def month_choice(sight: Sight, year: int) -> Choice:
    current = force.scenario(sight).date
    months = ((name[:3], f"{year}-{number:02}") for number, name in enumerate(MONTH_NAMES, 1))
    return Choice("", tuple(Option(name, commands.SetDate(date=month), month == current) for name, month in months))
