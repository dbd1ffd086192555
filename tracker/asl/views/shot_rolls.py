"""The rolls of a shot at a vehicle: what each To Hit DR would do, and each roll that a hit takes after it."""

from cards_data.base import with_minus
from cards_data.gunnery.guns import Round
from tracker.asl.dice.gun_rules import prevention_morale
from tracker.asl.dice.hits import Harm
from tracker.asl.dice.ruling import Ruling
from tracker.asl.dice.weapons import ammo_key
from tracker.asl.gunnery.firing import gun_ruling, must_be_revealed, possible_hits, refusal
from tracker.asl.gunnery.landing import DIRECT_HIT, NeedsDice, kept_roll
from tracker.asl.gunnery.odds import PREFERENCE, harm_of
from tracker.asl.gunnery.shot import Hit, Shot
from tracker.asl.gunnery.stepwise import HitInHand, RollToHit, hit_in_hand
from tracker.asl.gunnery.waiting_hit import RollToKill
from tracker.asl.model.force import Piece
from tracker.asl.model.guns import GunInPlay
from tracker.asl.views.attack import HARMS, AttackRoll, Outcome, Reading, Throw, every_throw
from tracker.asl.views.collateral_grid import with_collateral
from tracker.errors import GameError

_CAPTIONS = ("Hits on", "TK hull", "TK turret")
NO_READINGS = tuple(Reading(caption, "–") for caption in _CAPTIONS)


def to_hit_roll(shot: Shot, shell: Round) -> AttackRoll:
    """It reads no more than the viewer may see. A flamethrower's is its To Kill roll."""
    number = shot.to_hit(shell)
    figures = ["–" if number is None else with_minus(number - shot.drm)]
    figures += [shot.blow(shell, Hit(turret)).figure if shell.basic else "?" for turret in (False, True)]
    readings = tuple(map(Reading, _CAPTIONS, figures))
    if reason := refusal(shot, shell):
        return AttackRoll(f"{reason}.", readings, alarm=True)
    outcomes = every_throw(2, lambda dice: _to_hit_outcome(shot, shell, number, dice))
    if must_be_revealed(shot.ruling.vehicle, shot.target):
        return AttackRoll("A hidden vehicle is revealed before the shot.", readings, None, 2, outcomes)
    prompt = f"To {'Kill' if number is None else 'Hit'}: tap the dice that you rolled."
    return AttackRoll(prompt, readings, RollToHit(aim=shot.aim, round=shell.name), 2, outcomes)


def _to_hit_outcome(shot: Shot, shell: Round, number: int | None, dice: Throw) -> Outcome:
    gun, fired = gun_ruling(shot, shell, dice)
    trouble = _trouble(shot, gun)
    if not fired:
        return Outcome(trouble, "bad", f"no {shell.name}") if trouble else Outcome("no shot", "quiet")
    possible = possible_hits(shot, shell, number, dice)
    if number is None:
        result = HARMS[harm_of(shot, shot.blow(shell, Hit(False)), *dice)]
    elif len(possible) > 1:
        result = Outcome("CH?" if shot.gun.critical_hits else "hit?", "good" if all(possible) else "fair")
    else:
        result = _hit_outcome(shot, possible[0])
    if shaken := _shaken(gun):
        return Outcome(shaken, "bad", trouble)
    if trouble and result.worth == "gone":
        return Outcome(trouble, "bad")
    more = ["ROF"] if gun.bonus else []
    if gun.changes.get("concealed") == "no":
        more.append("seen")
    if shell.supply and ammo_key(gun.vehicle, shot.gun.arm, shell.supply) in gun.changes:
        more.append("last")
    if "low_ammo" in gun.changes:
        more.append("Low")
    if trouble:
        return Outcome(result.words, "bad", trouble)
    return Outcome(result.words, result.worth, ", ".join(more))


def _trouble(shot: Shot, gun: Ruling[Piece]) -> str:
    lost = "Lost" if isinstance(gun.vehicle, GunInPlay) else "Disab."
    return {"malfunctioned": "Malf", "disabled": lost}.get(gun.changes.get(shot.aim.weapon, ""), "")


def _shaken(gun: Ruling[Piece]) -> str:
    """What the NMC of Overrun Prevention does to the crew."""
    morale = prevention_morale(gun.ticks)
    if morale is None or gun.original < morale:
        return ""
    return "pinned" if gun.original == morale else "breaks"


def _hit_outcome(shot: Shot, hit: Hit | None) -> Outcome:
    if not hit:
        return Outcome("miss")
    if shot.deliberate:
        return Outcome("wasted") if hit.turret else HARMS["immobilized"]
    if hit.critical:
        return Outcome("CH", "best")
    if hit.again:
        return Outcome("2 hits", "good")
    if not shot.target.card.armor:
        return Outcome("hit", "good")
    return Outcome("turret", "good") if hit.turret else Outcome("hull", "fair")


def to_kill_roll(firer: Piece) -> AttackRoll:
    """The next roll of the vehicle's waiting hit, or why that cannot be made."""
    try:
        hit = hit_in_hand(firer)
    except GameError as error:
        return AttackRoll(str(error), NO_READINGS)
    wanted, command = hit.wanted(), RollToKill(vehicle=firer.id)
    if wanted is None:
        return AttackRoll("This round can no longer harm it.", NO_READINGS)
    if wanted.purpose == "third-die":
        outcomes = every_throw(1, lambda dice: _hit_outcome(hit.shot, hit.possible[dice[0] - 1]))
        readings = Reading("Rolled", "2"), Reading("Now roll", "one die")
        return AttackRoll("After an Original 2: tap the dr.", readings, command, 1, outcomes)
    if wanted.purpose == "direct-hit":
        direct, near = Outcome("direct", "best"), Outcome("near", "fair", "miss")
        outcomes = every_throw(1, lambda dice: direct if dice[0] <= DIRECT_HIT else near)
        return AttackRoll("A hit: tap the dr.", (Reading("Direct on", str(DIRECT_HIT)),), command, 1, outcomes)
    return _against_armor(hit, wanted, command)


def _against_armor(hit: HitInHand, wanted: NeedsDice, command: RollToKill) -> AttackRoll:
    shot, struck = hit.shot, wanted.struck
    assert struck
    landed = hit.possible[hit.dice[0] - 1 if len(hit.possible) > 1 else 0] or Hit(False)

    def harm(dice: Throw) -> Harm:
        return max(harm_of(shot, struck, *dice), wanted.best, key=PREFERENCE.index)

    place = "turret" if struck.turret else "hull"
    facing = shot.facing(Hit(struck.turret, facing=landed.facing))
    readings = (
        Reading(f"{'Critical Hit' if landed.critical else 'Hit'}, {facing}", place),
        Reading("Final TK", struck.figure),
    )
    remarks = []
    if len(shot.gun.kill_rolls) > 1 or landed.again:
        remarks.append("The hit has more than one To Kill roll, and the best counts.")
    if struck.meets_schuerzen(shot.target):
        remarks.append("Schuerzen: the lower die counts twice (D11.23).")
    prompt = f"{wanted.title.partition(':')[0]}: tap the dice that you rolled."
    roll = AttackRoll(prompt, readings, command, 2, every_throw(2, lambda dice: HARMS[harm(dice)]), tuple(remarks))
    return with_collateral(
        roll, shot.target, wanted.firepower, lambda dice: kept_roll(shot, (*wanted.earlier, (struck, dice)))
    )
