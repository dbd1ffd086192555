"""What each status does to a Gun, in a line."""

from tracker.asl.dice.weapons import repair_range
from tracker.asl.model.breakdown import cut_words, limits_of, standing_cuts
from tracker.asl.model.guns import GunInPlay

_AS_IF_CAPTURED = "+2 To Hit, red numbers, B# −2 and ROF −1"
_ALIKE: dict[tuple[str, str], str] = {
    ("ma", "disabled"): "It is out of play for good, and scored as eliminated (C2.28).",
    ("carriage", "portee"): "It takes all but 5 PP of its vehicle, and dies with it (C10.5).",
    ("carriage", "dismantled"): "Infantry carry it, and it cannot fire (C9.2).",
    ("emplaced", "no"): "It has no +2 TEM, and never regains it (C11.3).",
    ("concealed", "yes"): "+2 to hit it. Its own shot may reveal it (A12.34).",
    ("manned", "half-squad"): f"{_AS_IF_CAPTURED}, and no gunshield (A21.13, C11.5).",
    ("manned", "squad"): f"{_AS_IF_CAPTURED}, and neither gunshield nor Emplacement (A21.13, C11.2).",
    ("manned", "none"): "It cannot fire, move or be repaired, and can be captured (A21).",
    ("broken", "yes"): "Its crew cannot use it until it rallies, and has no gunshield (A10.4, C11.5).",
    ("pin", "pinned"): "For this Player Turn: +2 To Hit, no ROF, no turning and no Intensive Fire (A7.81).",
    ("pin", "ti"): "It is busy until the Player Turn ends (C10).",
    ("captured", "yes"): f"{_AS_IF_CAPTURED}, and no repairs (A21.11, A9.72).",
    ("crew_lost", "yes"): "The enemy scores 2 VP for it (A26.2).",
    ("labor", "-1"): "−1 to its next push (C10.3).",
    ("labor", "-2"): "−2 to its next push (C10.3).",
    ("fate", "eliminated"): "The enemy scores 2 VP, and 2 more if its crew is marked as eliminated (A26.2).",
    ("fate", "left"): "Leaving the map counts as elimination (A26.221).",
}


def gun_effect(gun: GunInPlay, key: str) -> str | None:
    """What the value of this track means in play. None where that is the same as for a vehicle."""
    state = gun.state(key)
    match key, state:
        case "ma", "malfunctioned":
            if gun.state("captured") != "no":
                return "A captured Gun cannot be repaired (A9.72)."
            return f"In a Rally Phase, {repair_words(gun)}"
        case ("ma", "ok") | ("low_ammo", "yes"):
            cuts, bounds = standing_cuts(gun, gun.state("captured")), limits_of(gun, "ma")
            unusual = cuts if key == "ma" else True
            return f"It {bounds.words}{cut_words(cuts) or ' (D3.71)'}." if bounds and unusual else ""
        case "carriage", "limbered":
            if gun.today.can_fire:
                return "It fires with the figures of its limbered side (C10.24)."
            return "It can be pushed or hooked up, and cannot fire (C10.21)."
        case "carriage", "hooked":
            vehicle = gun.towed_by.name if gun.towed_by else "its vehicle"
            return f"It cannot fire or be shot at by itself, and shares the fate of {vehicle} (C10.1)."
        case "bore_sighted", "yes":
            where = gun.parts.get("bore_sight", "the recorded Location")
            return f"−2 To Hit in {where}, until it moves, limbers or is hooked up (C6.4)."
        case "owes_mc", owed if owed != "no":
            return "Those who man it take this check now (A7.3)."
        case "fate", "offboard":
            return f"It enters on turn {gun.entry_turn}." if gun.entry_turn else ""
    return _ALIKE.get((key, state))


def repair_words(gun: GunInPlay) -> str:
    """Such as "1 repairs it, 6 removes it (A9.72)."."""
    return f"{repair_range(gun, 'ma')} repairs it, 6 removes it (A9.72)."
