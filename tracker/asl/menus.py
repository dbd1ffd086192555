"""What a tap offers: the commands for a track, a vehicle, a card, a side and the scenario."""

from string import ascii_uppercase

from cards_data.dates import THEATERS
from cards_data.nations import named_nation, nation_of, uses
from cards_data.schema import VehicleType
from tracker.asl import commands, force
from tracker.asl.force import Sheet, Vehicle
from tracker.asl.tracks import FATE, Track
from tracker.parts import same_name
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


def _counts(card: VehicleType, side_id: str, side_name: str | None = None) -> tuple[Option, ...]:
    return tuple(
        Option(str(count), commands.AddVehicles.some(count, card, side_id, side_name))
        for count in range(1, force.ROWS_ON_A_CARD + 1)
    )


def add_choices(sight: Sight, card: VehicleType, nation: str | None = None) -> tuple[Choice, ...]:
    """How many of a type to add, and to which side, the likelier first. `nation` is the one it was found under.

    A side of its camp that is still empty and has its first name is offered under the nation's name instead.
    """
    nation = nation or card.nation
    everyone, sides = force.vehicles(sight), force.sides(sight)

    def likelihood(side: force.Side) -> tuple[bool, bool, int, bool]:
        named, own = named_nation(side.name), [each.card for each in everyone if each.side == side.id]
        camps = [nation_of(key).camp for key in (*filter(None, [named]), *(each.nation for each in own))]
        compatriots = sum(each.nation == card.nation for each in own)
        return named == nation, bool(named and uses(named, card)), compatriots, nation_of(nation).camp in camps

    first, second = sorted(sides, key=likelihood, reverse=True)
    name = nation_of(nation).name
    unclaimed = first.name in force.FIRST_NAMES and all(each.side != first.id for each in everyone)
    renamed = name if unclaimed and not any(same_name(side.name, name) for side in sides) else None
    return Choice(renamed or first.name, _counts(card, first.id, renamed)), Choice(
        second.name, _counts(card, second.id)
    )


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
