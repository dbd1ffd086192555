"""What a Gun is worth, and what it brings either side (A26.2)."""

from collections.abc import Iterator
from typing import Literal

from tracker.asl.model.guns import GunInPlay

GUN, CREW = 2, 2
UNIT_POINTS = {"half-squad": 1, "crew": CREW, "squad": 2}
Kind = Literal["casualty", "capture", "exit", "captors lost", "captor's exit"]
"""An exit and the loss of its captors are its own side's gain, and the others the enemy's."""


def has_own_crew(gun: GunInPlay) -> bool:
    """Whether the crew that it began with counts with it. In tow, that is a passenger or on foot."""
    state = gun.state
    return state("manned") == "crew" and state("crew_lost") == state("captured") == "no" and not gun.in_tow


def gun_worth(gun: GunInPlay) -> dict[str, int]:
    """The parts of its value. Neither a malfunction nor being dismantled lowers it."""
    with_crew = has_own_crew(gun) and gun.state("fate") != "eliminated"
    return {"Gun": GUN, "crew": CREW} if with_crew else {"Gun": GUN}


def gun_gains(gun: GunInPlay) -> Iterator[tuple[Kind, str, int]]:
    """What has happened to it, with the points. Its captor keeps his if it is then eliminated (A26.222)."""
    fate, captured = gun.state("fate"), gun.state("captured") != "no"
    if fate == "eliminated":
        yield "casualty", _how_lost(gun), GUN
        if captured and gun.parts.get("track.fate") == "eliminated" and gun.state("manned") != "none":
            yield "captors lost", f"the {gun.state('manned')} that had captured it", UNIT_POINTS[gun.state("manned")]
    elif captured:
        yield "capture", "captured", GUN
        if fate == "exited":
            yield "captor's exit", "captured, and exited", GUN
    elif fate == "left" and not _is_recalled(gun):
        yield "casualty", "left the map", sum(gun_worth(gun).values())
    elif fate == "exited" and _is_recalled(gun):
        yield "exit", "its vehicle was Recalled", 0
    elif fate == "exited":
        yield "exit", "exited", GUN if gun.state("broken") == "yes" else sum(gun_worth(gun).values())
    if gun.state("crew_lost") == "yes":
        yield "casualty", "crew eliminated", CREW


def _is_recalled(gun: GunInPlay) -> bool:
    vehicle = gun.towed_by
    return vehicle is not None and (vehicle.state("recall") == "yes" or vehicle.state("stun") == "stun-recall")


def _how_lost(gun: GunInPlay) -> str:
    if gun.state("ma") == "disabled":
        return "removed"
    if gun.towed_by and gun.towed_by.gone:
        return f"lost with {gun.towed_by.name}"
    return "eliminated"
