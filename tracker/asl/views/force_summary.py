"""The whole force at a glance: each vehicle with only what is wrong with it."""

from collections import Counter
from collections.abc import Sequence

from cards_data.base import DOT, dotted
from cards_data.dates import THEATERS, When, month_name
from cards_data.frozen import frozen
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay, gun_in_tow
from tracker.asl.model.statuses import CAPTURED, FATE
from tracker.asl.model.table_cards import PieceCard
from tracker.asl.model.track_type import ABOARD
from tracker.asl.views.card import loudest
from tracker.core.memo import memoized
from tracker.core.view import Tone

_PLACE_AND_CREW = ("carriage", "labor", "emplaced", "concealed", "bore_sighted", "manned")
"""A Gun's tracks that are worth a word even where they are no trouble."""


@frozen
class Glance:
    vehicle: str
    name: str
    letter: str
    troubles: tuple[str, ...]
    """The worst first."""
    tone: Tone


@memoized
def glance(vehicle: Piece) -> Glance:
    fate = vehicle.value(FATE)
    entry = vehicle.entry_turn if fate.key == "offboard" else None
    found = [] if vehicle.in_play else [(f"Turn {entry}" if entry else fate.label, fate.tone)]
    found += [("Hidden", "note")] if vehicle.hidden else []
    for track in (track for track in vehicle.tracks if track.values and not vehicle.gone):
        value = vehicle.value(track)
        if partner := _partner(vehicle, track.key):
            found.append((partner, "note"))
        elif isinstance(vehicle, GunInPlay) and track.key in _PLACE_AND_CREW:
            if value.tone != "quiet" and not (track.key == "emplaced" and vehicle.in_tow):
                found.append((value.label if track.speaks_for_itself else track.text(value), value.tone))
        elif value.tone in ("warn", "bad"):
            words = value.label if track.speaks_for_itself else f"{track.title} {track.text(value).lower()}"
            found.append((track.title if track is CAPTURED else words, value.tone))
        elif track.column == ABOARD and value.tone != "quiet":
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


def _partner(piece: Piece, key: str) -> str:
    """What stands for this track where it is the one by which a Gun and a vehicle of the game are joined."""
    if isinstance(piece, GunInPlay) and key == "carriage" and piece.towed_by:
        return f"{'En portee on' if piece.state(key) == 'portee' else 'In tow with'} {piece.towed_by.name}"
    if (
        isinstance(piece, Vehicle)
        and key == ("towing" if piece.track("towing") else "fate")
        and (gun := gun_in_tow(piece))
    ):
        return f"Tows {gun.name}"
    return ""


@memoized
def letters_in_play(sheet: PieceCard) -> str:
    """The IDs on this card that are not gone: "A B D", or "none left"."""
    return " ".join(each.letter for each in sheet.pieces if not each.gone) or "none left"


def strength(sheets: Sequence[PieceCard]) -> str:
    """Such as "20 of 22 in play"."""
    everyone = sum(len(sheet.pieces) for sheet in sheets)
    return f"{sum(map(_in_play, sheets))} of {everyone} in play" if everyone else "no vehicles"


@memoized
def _in_play(sheet: PieceCard) -> int:
    return sum(each.in_play for each in sheet.pieces)


def scenario_line(when: When, undated: str = "No date") -> str:
    """The month, and the theater unless it is the ETO."""
    date = month_name(when.date) if when.date else undated
    return date if when.theater == "eto" else f"{date}{DOT}{THEATERS[when.theater]}"


def side_strength(sheets: Sequence[PieceCard]) -> str:
    """Such as "8 in play · 5 to come · 2 lost"."""
    if not sheets:
        return "no vehicles"
    in_play, *others = map(sum, zip(*map(_head_count, sheets), strict=True))
    rest = (f"{count} {words}" for count, words in zip(others, ("to come", "lost", "exited"), strict=True) if count)
    return dotted(f"{in_play} in play", *rest)


@memoized
def _head_count(sheet: PieceCard) -> tuple[int, int, int, int]:
    """Those in play, off board, wrecked, and gone from the map."""
    fates = Counter(each.state(FATE.key) for each in sheet.pieces)
    return (
        fates["in-play"],
        fates["offboard"],
        fates["wreck"] + fates["burning"] + fates["eliminated"],
        fates["exited"] + fates["left"],
    )
