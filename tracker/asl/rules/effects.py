"""What each status does to this vehicle, in a line."""

from cards_data.base import signed
from cards_data.listing import state_differences
from cards_data.resolve import resolve
from tracker.asl.dice import events
from tracker.asl.dice.ruling import Ruling
from tracker.asl.model import crew
from tracker.asl.model.breakdown import cut_words, limits_of, standing_cuts
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay, gun_in_tow
from tracker.asl.model.statuses import UNITS
from tracker.asl.model.track_type import Track
from tracker.asl.rules.gun_effects import gun_effect
from tracker.asl.rules.points import victory_points

_KEEPS_FIGHTING = "It still fires and turns its turret, but not its hull (D8.5)."
_CAPTURED = "red To Hit numbers, and no repairs (A21.2)."
_DEPLETED = "There is no more in this scenario (C8.9)."
_ALIKE: dict[tuple[str, str], str] = {
    (
        "schuerzen",
        "fitted",
    ): "A HEAT hit on the sides, or on a turret's rear, doubles the lower die of the TK DR (D11.23).",
    ("schuerzen", "lost"): "They are gone for good, and HEAT has its full effect (D11.22).",
    ("gyro", "yes"): "Firing after moving costs only +3 To Hit, or +4 without stopping, and acquisition lasts (D11.1).",
    (
        "stun",
        "stun",
    ): "BU and stopped, it cannot fire, move or turn until this Player Turn ends; then it is +1 (D5.34).",
    ("stun", "stun-recall"): "It cannot fire, move or turn this Player Turn, and is then Recalled with +1 (D5.341).",
    (
        "stun",
        "+1",
    ): "+1 for good to its To Hit, IFT, CC, overrun, MC, TC and survival DRs. Another Stun is a STUN (D5.34).",
    ("shock", "shock"): "Nobody aboard can act. At the end of each Rally Phase, 1–2 recovers and 3–6 is UK (C7.42).",
    (
        "shock",
        "uk",
    ): "Nobody aboard can act. At the end of the next Rally Phase, 1–3 recovers and 4–6 is a wreck (C7.42).",
    ("broken", "yes"): "It is Immobile, and Abandoned once the crew routs or dies (D5.311).",
    ("abandoned", "yes"): "It cannot move or fire, but is no wreck: it can be manned again or captured (D5.4).",
    ("captured", "yes"): f"It drives as if its MP were red. B# −2, ROF −1, +2 To Hit, {_CAPTURED}",
    ("captured", "squad"): f"Half MP, and a dr at each start. B# −2, ROF −1, +2 To Hit, {_CAPTURED}",
    ("captured", "half-squad"): f"Half MP, and a dr at each start. B# −4, ROF −2, +4 To Hit, {_CAPTURED}",
    ("owes_ntc", "yes"): "It is Shocked unless the crew passes an NTC now (C7.41).",
    ("owes_tc", "yes"): "The crew Abandons it unless it passes a TC now (D5.5).",
    ("owes_start", "yes"): "Its Motion attempt fails unless it now starts (D2.401).",
    ("leader_lost", "yes"): "He no longer helps, and is scored as a casualty (D5.341).",
    ("mobility", "bogged"): f"It cannot move until Bog Removal frees it (D8.3). {_KEEPS_FIGHTING}",
    ("mobility", "mired"): f"It cannot move, and Bog Removal is at +1 (D8.3). {_KEEPS_FIGHTING}",
    ("mobility", "immobilized"): f"It will not move again. {_KEEPS_FIGHTING}",
    ("towing", "gun"): "+1 MP a hex and +1 to Bog Checks. The gun is worth 2 VP, and dies with the vehicle (C10.1).",
    ("towing", "mortar"): "+1 MP a hex. The mortar is worth 2 VP, and dies with the vehicle (C10.1).",
    ("motion", "yes"): "No Prep Fire, half MG firepower, and +2 to hit it. It must spend 1 MP in its next move (D2.4).",
    ("hull_down", "yes"): "Only turret hits count, from the directions that are covered (D4.2).",
    ("acquisition", "-1"): "−1 To Hit its target, and −2 after another shot at it (C6.5).",
    ("acquisition", "-2"): "−2 To Hit its target, which is the most (C6.5).",
    ("fired", "prep"): "It may not move. The marker comes off after the Advancing Fire Phase (A3).",
    ("fired", "bounding"): "No Advancing Fire. The marker comes off after that phase (D3.3).",
    ("fired", "first"): "Its gun has only an Intensive Fire shot left (C2.241).",
    ("fired", "final"): "It has no shot left, Intensive Fire included (C5.6).",
    ("fired", "intensive"): "It has had its one extra shot of this Player Turn (C5.6).",
    ("fired", "no-fire"): "It cannot fire again until the marker comes off, after the Advancing Fire Phase (E1.931).",
    ("pin", "ti"): "It is busy until the Player Turn ends, or for as long as it replenishes (D8.3, E10.3).",
    ("fate", "wreck"): "It can be shot at again, or scrounged once in a Rally Phase on a dr of 3 or less (D10.5).",
    ("fate", "burning"): "Nobody survives, and it cannot be scrounged (D5.6, D10.5).",
    ("fate", "left"): "Leaving the map counts as elimination, unless it was Recalled (A26.221).",
    ("survivors", "survived"): "The crew is on foot and not scored, and its Armor Leader is out of play (D3.43).",
    ("survivors", "lost"): "The crew is scored with the vehicle (A26.2).",
}


def effect_lines(vehicle: Piece, tracks: tuple[Track, ...]) -> list[str]:
    """A line for each of these tracks that has something to say, after the status's name."""
    found = ((track, effect(vehicle, track)) for track in tracks if track.values)
    return [f"{_name(vehicle, track)}: {words}" for track, words in found if words]


def _name(vehicle: Piece, track: Track) -> str:
    value = vehicle.value(track)
    if value.key in ("ok", "none"):
        return track.title
    return value.label if track.speaks_for_itself else f"{track.title} {track.text(value)}"


def _of_a_gun(gun: GunInPlay, key: str) -> str:
    own, state = gun_effect(gun, key), gun.state(key)
    if own is not None:
        return own
    if state == "depleted":
        return _DEPLETED
    if (key, state) == ("fate", "exited"):
        return f"{victory_points(gun)} Exit VP (A26.23)."
    return _ALIKE.get((key, state), "")


def effect(vehicle: Piece, track: Track) -> str:
    """What the track's current value means in play, or "" if there is nothing to say."""
    if isinstance(vehicle, GunInPlay):
        return _of_a_gun(vehicle, track.key)
    assert isinstance(vehicle, Vehicle)
    key, state, closed = track.key, vehicle.value(track).key, vehicle.closed_top
    if any(arm.weapon.id == key for arm in vehicle.today.armament):
        return _weapon(vehicle, key, state)
    for mode in (mode for mode in vehicle.card.modes if mode.id == key):
        today = resolve(vehicle.card, vehicle.when)
        return "".join(f"{state_differences(today, each)}." for each in mode.states[1:] if each.id == state)
    match key, state:
        case _, "disabled":
            return "It is out of use for good. The card's notes say what it did."
        case _, "depleted":
            return _DEPLETED
        case _, "used":
            return "It works once only."
        case "low_ammo", "yes":
            return f"The MA {bounds.words} (D3.71)." if (bounds := limits_of(vehicle, "ma")) else ""
        case "refill", left if left.isdigit():
            return "It stays CE and TI. The clock counts the Player Turns, and then restores its ammunition (E10.3)."
        case "owes_mc", "ptc":
            return "The exposed crew is pinned unless it passes a TC now (D.8, A7.305)."
        case "owes_mc", owed if owed != "no":
            return "An attack has reached the exposed crew, which must take this MC now (D.8)."
        case "leader", _:
            return _leader(vehicle)
        case "stun", "none" if events.any_stun_recalls(vehicle):
            return "On this vehicle any Stun is a STUN, and the crew is never CE again (D5.34)."
        case "recall", "yes":
            stuck = vehicle.state("mobility") in events.STUCK
            duty = (
                "It cannot move, so the crew must Abandon it"
                if stuck
                else "It must leave by a friendly edge, in Motion"
            )
            return f"{duty}. It earns no Exit VP (D5.341, A26.23)."
        case "passengers" | "riders", party if party != "none":
            load = sum(UNITS[unit][1] for unit in party.split("+"))
            bail = " They bail out if the turret turns, or before woods, orchard or a building (D6.2)."
            return f"{load} PP before weapons (D6.1).{bail if key == 'riders' else ''}"
        case "towing", _ if (gun := gun_in_tow(vehicle)) and state != "none":
            hindered = "" if state != "gun" else " +1 MP a hex and to Bog Checks; no reverse, bypass, wall or hedge."
            return f"{gun.name} shares its fate (C10.1).{hindered}"
        case "infantry_leader", drm if drm != "none":
            return f"He takes no room, and is worth {1 - int(drm)} VP (D6.1, A26.2)."
        case "hatch", "bu":
            return ("+1 To Hit, no AAMG" if closed else "Only a bow MG or FT fires") + ", and 1 MP a road hex (D5.2)."
        case "hatch", "ce":
            if any(weapon.turret in ("RST", "1MT") for weapon in vehicle.card.weapons):
                return "The crew can be Stunned, and the MA and CMG cannot fire (D1.32) (D5.34)."
            return "The crew can be Stunned (D5.34)."
        case "pin", "pinned":
            open_top = "+2 To Hit, half MG firepower, no ROF and no Intensive Fire"
            return f"For this Player Turn: {'BU, and no Intensive Fire' if closed else open_top}. It may move (A7.82)."
        case "fate", "exited":
            recalled = vehicle.state("recall") == "yes"
            return (
                "It was Recalled, and earns nothing (A26.23)."
                if recalled
                else f"{victory_points(vehicle)} Exit VP (A26.23)."
            )
        case "fate", "offboard":
            return f"It enters in Motion{f' on turn {turn}' if (turn := vehicle.parts.get('entry')) else ''} (A2.52)."
    return _ALIKE.get((key, state), "")


def _weapon(vehicle: Vehicle, key: str, state: str) -> str:
    if state == "malfunctioned":
        captured = vehicle.state("captured") != "no"
        return (
            "A captured weapon cannot be repaired (A9.72)."
            if captured
            else "It cannot fire until repaired in a Rally Phase (D3.7)."
        )
    if state == "disabled":
        recall = key in ("ma", "sa") and vehicle.track("recall") and events.is_disarmed(Ruling(vehicle))
        return f"It is out for good{', which means Recall' if recall else ''} (D3.7)."
    cuts, bounds = standing_cuts(vehicle, vehicle.state("captured")), limits_of(vehicle, key)
    if state == "ok" and bounds and (cuts or (key == "ma" and vehicle.track("low_ammo"))):
        return f"It {bounds.words}{cut_words(cuts) or ' (D3.71)'}."
    return ""


def _leader(vehicle: Vehicle) -> str:
    leader = crew.in_command(vehicle, vehicle.state("leader"), crew.leader_is_lost(vehicle))
    if leader is None:
        return ""
    uses = "the MA's fire, overruns, CC, Bog Removal and the hull-down dr"
    rule = "D3.45" if leader.modifier > 0 else "D3.44"
    return f"Morale {leader.morale}, and {signed(leader.modifier)} to {uses} ({rule})."
