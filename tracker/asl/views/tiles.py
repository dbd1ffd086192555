"""What a vehicle's or a Gun's tile on the table says, and how loudly."""

from typing import Literal

from cards_data.base import dotted
from cards_data.frozen import frozen
from tracker.asl.model import statuses
from tracker.asl.model.crew import INEXPERIENCED, leader_is_lost
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay, gun_in_tow
from tracker.asl.model.track_type import Track, Value

Look = Literal["plain", "trouble", "stopped", "waiting", "gone"]

_LOUDEST_FIRST: tuple[Look, ...] = ("stopped", "trouble", "plain")
STOPS = {
    ("mobility", "immobilized"),
    ("stun", "stun"),
    ("stun", "stun-recall"),
    ("shock", "shock"),
    ("shock", "uk"),
    ("recall", "yes"),
    ("abandoned", "yes"),
    ("broken", "yes"),
    ("ma", "disabled"),
    ("manned", "none"),
}
"""The (track, value) pairs that take a vehicle out of the fight, for now or for good."""
_QUIET = ("depleted", "used", "lost", "+1")
"""Values that last, and ask nothing of the player."""
_BADGES = {"schuerzen": "Sz", "gyro": "G"}
_FATES = {"burning": "Burning", "left": "Left map", "eliminated": "Lost"}
_SAID_ELSEWHERE = ("fate", "survivors", "leader", "leader_lost", "acquisition", "emplaced", "bore_sighted", "crew_lost")


@frozen
class TileView:
    look: Look
    facts: tuple[str, ...]
    """A word or two each, the worst first."""
    badges: str = ""
    """What it has that its type may lack: "9-2 · Sz"."""


def tile_view(vehicle: Piece) -> TileView:
    """Trouble that stops it is loudest, and depleted ammunition is quiet. Of a wreck it says only that."""
    fate = vehicle.value(statuses.FATE)
    if vehicle.gone:
        return TileView("gone", (_FATES.get(fate.key, fate.label),))
    found = _in_tow(vehicle, [(track.key, _fact(track, value)) for track, value in _off_default(vehicle)])
    found.sort(key=lambda fact: _LOUDEST_FIRST.index(fact[0]))
    facts = [words for _, words in found]
    if vehicle.hidden:
        facts.append("Hidden")
    if not vehicle.in_play:
        entry = vehicle.entry_turn
        return TileView("waiting", (f"Turn {entry}" if entry else fate.label, *facts), _badges(vehicle))
    return TileView(found[0][0] if found else "plain", tuple(facts), _badges(vehicle))


def _in_tow(piece: Piece, facts: list[tuple[str, tuple[Look, str]]]) -> list[tuple[Look, str]]:
    """The facts, with a tow in few words: no tile has room for a type's name. The Gun's crew goes without saying."""
    said: list[tuple[Look, str]] = []
    unsaid: tuple[str, ...] = ()
    if isinstance(piece, GunInPlay) and piece.towed_by:
        said, unsaid = [("plain", "In tow"), ("plain", f"with {piece.towed_by.letter}")], ("carriage",)
    elif isinstance(piece, Vehicle) and (gun := gun_in_tow(piece)):
        said = [("plain", "Carries" if gun.state("carriage") == "portee" else "Tows"), ("plain", gun.short_name)]
        unsaid = ("towing", "passengers") if piece.state("passengers") == "crew" else ("towing",)
    return [*said, *(fact for key, fact in facts if key not in unsaid)]


def _off_default(vehicle: Piece) -> list[tuple[Track, Value]]:
    """The tracks that are worth a word. Whose it is, and whether it is manned, come first."""
    pairs = []
    for track in vehicle.tracks:
        if not track.values or track.key in _SAID_ELSEWHERE:
            continue
        value = vehicle.value(track)
        if value.tone != "quiet" and not (track.key in _BADGES and value.tone == "note"):
            pairs.append((track, value))
    return sorted(pairs, key=lambda pair: pair[0].key not in ("captured", "abandoned", "shock"))


def _fact(track: Track, value: Value) -> tuple[Look, str]:
    words = _words(track, value)
    if (track.key, value.key) in STOPS or track.key == "captured":
        return "stopped", words
    if value.tone == "note" or value.key in _QUIET or (value.key == "disabled" and track.key != "sa"):
        return "plain", words
    return "trouble", words


def _words(track: Track, value: Value) -> str:
    if value.key == "malfunctioned":
        return f"{track.title} malf"
    if value.key == "disabled" and track.key in ("ma", "sa"):
        return f"{track.title} disab."
    if value.key in ("depleted", "used", "lost", "disabled"):
        return f"no {_BADGES.get(track.key, track.title)}"
    if value.key == "ok":
        return track.title
    if track.key == "towing":
        return "Towing"
    if track.key in ("low_ammo", "concealed"):
        return value.label
    return track.text(value)


def _badges(vehicle: Piece) -> str:
    if isinstance(vehicle, GunInPlay):
        return dotted("Empl" if vehicle.emplaced else "", "BS" if vehicle.state("bore_sighted") == "yes" else "")
    leader = vehicle.state("leader")
    if leader in ("", "none") or (leader_is_lost(vehicle) and leader != INEXPERIENCED.name):
        leader = ""
    fitted = (badge for key, badge in _BADGES.items() if vehicle.state(key) in ("fitted", "yes"))
    return dotted(leader, *fitted)
