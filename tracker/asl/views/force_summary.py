"""The whole force at a glance: each vehicle with only what is wrong with it."""

from collections import Counter

from cards_data.base import DOT, dotted
from cards_data.dates import THEATERS, When, month_name
from cards_data.frozen import frozen
from tracker.asl.model.force import CardInPlay, Vehicle
from tracker.asl.model.statuses import CAPTURED, FATE
from tracker.asl.views.card import loudest
from tracker.core.memo import memoized
from tracker.core.view import Tone


@frozen
class Glance:
    vehicle: str
    name: str
    letter: str
    troubles: tuple[str, ...]
    """The worst first."""
    tone: Tone


@memoized
def glance(vehicle: Vehicle) -> Glance:
    fate = vehicle.value(FATE)
    entry = vehicle.parts.get("entry") if fate.key == "offboard" else None
    found = [] if vehicle.in_play else [(f"Turn {entry}" if entry else fate.label, fate.tone)]
    found += [("Hidden", "note")] if vehicle.hidden else []
    for track in (track for track in vehicle.tracks if track.values and not vehicle.gone):
        value = vehicle.value(track)
        if value.tone in ("warn", "bad"):
            words = value.label if track.speaks_for_itself else f"{track.title} {track.text(value).lower()}"
            found.append((track.title if track is CAPTURED else words, value.tone))
        elif track.column == "Aboard" and value.tone != "quiet":
            found.append((track.text(value), value.tone))
    found.sort(
        key=lambda trouble: (
            trouble[1] != "bad",
            trouble[0] not in ("Captured", "Abandoned"),
            trouble[1] == "note" and vehicle.in_play,
        )
    )
    troubles = tuple(words for words, _ in found)
    return Glance(vehicle.id, vehicle.name, vehicle.letter, troubles, loudest(tone for _, tone in found))


@memoized
def letters_in_play(sheet: CardInPlay) -> str:
    return " ".join(each.letter for each in sheet.vehicles if not each.gone) or "none left"


def strength(sheets: list[CardInPlay]) -> str:
    """Such as "20 of 22 in play"."""
    everyone = sum(len(sheet.vehicles) for sheet in sheets)
    return f"{sum(map(_in_play, sheets))} of {everyone} in play" if everyone else "no vehicles"


@memoized
def _in_play(sheet: CardInPlay) -> int:
    return sum(each.in_play for each in sheet.vehicles)


def scenario_line(when: When, undated: str = "No date") -> str:
    date = month_name(when.date) if when.date else undated
    return date if when.theater == "eto" else f"{date}{DOT}{THEATERS[when.theater]}"


def side_strength(sheets: list[CardInPlay]) -> str:
    """Such as "8 in play · 5 to come · 2 lost"."""
    if not sheets:
        return "no vehicles"
    in_play, *others = map(sum, zip(*map(_head_count, sheets), strict=True))
    rest = (f"{count} {words}" for count, words in zip(others, ("to come", "lost", "left"), strict=True) if count)
    return dotted(f"{in_play} in play", *rest)


@memoized
def _head_count(sheet: CardInPlay) -> tuple[int, int, int, int]:
    """Those in play, off board, wrecked, and gone from the map."""
    fates = Counter(each.state(FATE.key) for each in sheet.vehicles)
    return fates["in-play"], fates["offboard"], fates["wreck"] + fates["burning"], fates["exited"] + fates["left"]
