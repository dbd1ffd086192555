"""The states that a printed box names, for a pencil to tick."""

from collections.abc import Iterable

from tracker.asl.model.track_type import Track

_STATES = {
    "mobility": ("Bog", "Mired", "Immob."),
    "stun": ("Stun", "+1"),
    "recall": ("Recall",),
    "shock": ("Shock", "UK"),
    "broken": ("Broken",),
    "abandoned": ("Aband.",),
    "manned": ("Unmanned",),
    "crew_lost": ("Lost",),
    "pin": ("Pin", "TI"),
}
_AS_ON_SCREEN = ("carriage", "schuerzen")
VEHICLE_FATES = ("Wreck", "Burning", "Exited")
GUN_FATES = ("Elim.", "Exited")


def pencil_states(box: Iterable[Track]) -> tuple[str, ...]:
    """Nothing for a box whose heading says enough, such as a weapon's."""
    states: list[str] = []
    for track in (track for track in box if not track.rare):
        states += map(track.text, track.values[1:]) if track.key in _AS_ON_SCREEN else _STATES.get(track.key, ())
    return tuple(states)
