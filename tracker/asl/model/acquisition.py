"""Which changes to a vehicle or a Gun cost its guns their acquisition (C6.5)."""

from collections.abc import Mapping
from typing import Any

ACQUIRED = "acquired."
"""With a weapon's id, the name of the part that holds its acquisition."""

_COSTS_EVERY_GUN = {
    "stun": ("stun", "stun-recall"),
    "shock": ("shock", "uk"),
    "abandoned": ("yes",),
    "broken": ("yes",),
    "captured": ("yes", "squad", "half-squad"),
    "manned": ("none",),
    "crew_lost": ("yes",),
    "carriage": ("firing", "limbered", "hooked", "portee", "dismantled"),
    "fate": ("wreck", "burning", "eliminated", "exited", "left", "offboard"),
}
_MOVES = {"motion": "yes", "mobility": "bogged"}


def guns_that_lose_it(parts: Mapping[str, Any], track: str, value: str) -> list[str]:
    """The weapons that have an acquisition among a vehicle's parts, and lose it when this track takes this value."""
    holders = [name.removeprefix(ACQUIRED) for name in parts if name.startswith(ACQUIRED)]
    if value in _COSTS_EVERY_GUN.get(track, ()):
        return holders
    if _MOVES.get(track) == value:
        stabilized = parts.get("track.gyro") == "yes"  # D11.12
        return [weapon for weapon in holders if not (stabilized and weapon == "ma")]
    if (track, value) == ("acquisition", "none"):
        return [weapon for weapon in holders if weapon == "ma"]
    return [weapon for weapon in holders if weapon == track and value != "ok"]
