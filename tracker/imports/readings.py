"""Status that a VASL save shows, and which of it a card can take."""

from collections.abc import Iterable
from dataclasses import replace

from cards_data.dates import When
from cards_data.frozen import frozen
from cards_data.ordnance.schema import CardType, GunType
from tracker.asl.model.gun_tracks import gun_tracks
from tracker.asl.model.track_type import Track
from tracker.asl.model.tracks import tracks_for

_MG_NAMES = {"bow": "bmg", "coaxial": "cmg", "aa": "aamg"}
_ANY_DATE = When()


@frozen
class CounterReading:
    """One thing that a counter, or a marker on it, says."""

    track: str
    value: str
    words: str
    confirmed: bool = False
    """Whether a real game's save has been seen to say it in this way."""


def on_card(
    readings: Iterable[CounterReading], card: CardType, shown: Iterable[tuple[str, str]], when: When = _ANY_DATE
) -> tuple[list[CounterReading], list[CounterReading]]:
    """Those that change something, under the card's own track keys, and those for which it has no box.

    `shown` is the counter's optional weapons and modes. A hatch is never missed, since VASL gives one to trucks too.
    """
    tracks = _tracks_of(card, dict(shown), when)
    taken: dict[str, CounterReading] = {}
    missed = []
    for reading in readings:
        track = tracks.get(reading.track)
        if track and track.value(reading.value):
            if reading.value != track.values[0].key:
                taken[track.key] = replace(reading, track=track.key)
        elif reading.track != "hatch":
            missed.append(reading)
    return list(taken.values()), missed


def _tracks_of(card: CardType, shown: dict[str, str], when: When) -> dict[str, Track]:
    """The counter's tracks by key. An MG that is its MA is there under either name, as it is in VASL."""
    if isinstance(card, GunType):
        return {track.key: track for track in gun_tracks(card, when)}
    states = tuple(state for mode in card.modes for state in mode.states if shown.get(mode.id) == state.id)
    weapons = card.in_states(states).weapons
    absent = {weapon.id for weapon in weapons if weapon.optional and weapon.id not in shown}
    tracks = {track.key: track for track in tracks_for(card, when, states) if track.key not in absent}
    for weapon in weapons:
        if weapon.id == "ma" and weapon.kind == "mg" and "ma" in tracks and weapon.mount in _MG_NAMES:
            tracks.setdefault(_MG_NAMES[weapon.mount], tracks["ma"])
    return tracks
