"""The rolls of an IFT attack: its figures, what each throw would do, and its odds."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from cards_data.base import dotted, signed, with_minus
from cards_data.gunnery.ift import column_of
from tracker.asl.actions.secrecy import RevealVehicles
from tracker.asl.actions.set_track import Reveal, other_sides
from tracker.asl.dice.die import ROLLS
from tracker.asl.dice.weapons import ammo_key
from tracker.asl.ift.attack import IftAttack, hidden_parties
from tracker.asl.ift.effects import figures
from tracker.asl.ift.first_roll import RollIftAttack, first_roll
from tracker.asl.ift.later_rolls import dice_wanted, in_hand, next_roll
from tracker.asl.ift.odds import IftOdds, ift_odds
from tracker.asl.ift.overrun_strength import overrun_mp
from tracker.asl.ift.progress import Progress
from tracker.asl.ift.records import HitKind, Strike, WaitingAttack
from tracker.asl.ift.result import Damage, Effect
from tracker.asl.ift.shared_breakdown import selected, title_of
from tracker.asl.ift.waiting import RollIftNext
from tracker.asl.model.force import Piece
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.statuses import LEADER
from tracker.asl.views.attack import HARMS, AttackRoll, Outcome, Reading, Throw, Worth, every_throw
from tracker.asl.views.chance import percent
from tracker.core.view import Option
from tracker.errors import GameError

_WORTH: dict[str, Worth] = {"kia": "best", "k": "good", "mc": "fair", "ptc": "quiet"}
_HITS: dict[HitKind, Outcome] = {
    "miss": Outcome("miss"),
    "hit": Outcome("hit", "good"),
    "critical": Outcome("CH", "best"),
}
_DAMAGE: dict[Damage, Outcome] = {"destroyed": Outcome("destroy", "best"), "malfunctioned": Outcome("malf.", "good")}
_DAMAGE |= HARMS.items()
_PROMPTS = {
    "third-die": "After an Original 2: tap the dr.",
    "effect": "IFT: tap the dice that were rolled.",
    "unlikely-kill": "Unlikely Kill, after an Original 2: tap the dr.",
    "gun-destruction": "Is the Gun destroyed too? Tap the dr.",
}


def opening_roll(attack: IftAttack) -> AttackRoll:
    """The To Hit DR, or else the IFT DR. It reads no more than the viewer may see."""
    readings = _readings(attack)
    if attack.obstacle:
        return AttackRoll(f"{attack.obstacle}.", readings, remarks=attack.remarks, alarm=True)
    if attack.automatic and not _hidden(attack):
        return AttackRoll("It destroys an unmanned Gun with no roll (A9.74).", readings, remarks=attack.remarks)
    outcomes = every_throw(2, lambda dice: _first_outcome(attack, first_roll(attack, dice)))
    if _hidden(attack):
        return AttackRoll("What is hidden is revealed before the attack.", readings, None, 2, outcomes, attack.remarks)
    firer = first_roll(attack, (1, 2)).firer
    caution = firer.cautions[0] if firer and firer.cautions else ""
    prompt = f"{'IFT' if attack.to_hit is None else 'To Hit'}: tap the dice that were rolled."
    command = RollIftAttack(aim=attack.aim)
    return AttackRoll(caution or prompt, readings, command, 2, outcomes, attack.remarks, bool(caution))


def _hidden(attack: IftAttack) -> tuple[str, ...]:
    return tuple(each.id for each in hidden_parties(attack.firer.vehicle if attack.firer else None, attack.target))


def offers(attack: IftAttack) -> Iterator[Option]:
    """What may be done besides the roll. A viewer who cannot know of an Armor Leader may ask, of every AFV alike."""
    firer = attack.firer.vehicle if attack.firer else None
    if hidden := _hidden(attack):
        yield Option("Reveal to attack", RevealVehicles(vehicles=hidden))
    elif attack.automatic and not attack.obstacle:
        yield Option("Destroy the Gun", RollIftAttack(aim=attack.aim))
    elif firer and firer.track(LEADER.key) and other_sides(firer.sight, firer.id) and LEADER.part not in firer.parts:
        yield Option("Reveal any leader", Reveal(vehicle=firer.id, track=LEADER.key))


def _column_and_drm(strike: Strike, target: Piece | None) -> tuple[Reading, Reading]:
    firepower, modifiers = figures(strike, target)
    drm = sum(size for size, _ in modifiers)
    return Reading("Column", str(column_of(firepower) or "–")), Reading("DRM", signed(drm) if drm else "0")


def _readings(attack: IftAttack) -> tuple[Reading, ...]:
    column, drm = _column_and_drm(attack.strike, attack.target)
    if attack.to_hit is not None:
        if attack.obstacle:
            return Reading("Hits on", "–"), Reading("CH on", "–"), column
        sure = max((sum(dice) for dice in ROLLS if attack.hits(*dice) == ("critical",)), default=None)
        if sure:
            critical = str(sure)
        elif "critical" in attack.hits(1, 1):
            critical = "2?"
        else:
            critical = "–"
        return Reading("Hits on", with_minus(attack.to_hit - attack.drm)), Reading("CH on", critical), column
    if attack.aim.kind == "overrun" and attack.firer:
        return column, drm, Reading("MP", str(overrun_mp(attack.firer.vehicle) or "–"))
    return column, drm


def working_lines(attack: IftAttack) -> list[str]:
    """How the To Hit number, the firepower and the IFT DRM come about."""
    lines = []
    if attack.to_hit is not None and attack.firer and not attack.obstacle:
        terms = [*attack.firer.terms, *(["the lower die twice"] if attack.lower_die_twice else [])]
        needed = with_minus(attack.to_hit - attack.drm)
        lines.append(f"{dotted(f'TH {with_minus(attack.to_hit)}', *terms)} = hits on {needed}")
    modifiers = figures(attack.strike, attack.target)[1]
    lines.append(dotted(attack.working, *(f"{signed(size)} {cause}" for size, cause in modifiers)))
    return lines


def _first_outcome(attack: IftAttack, progress: Progress) -> Outcome:
    r = progress.firer
    if r is None:
        return _outcome(progress)
    faults = [r.changes.get(arm.weapon.id) for arm in attack.arms]
    if "disabled" in faults:
        trouble = "Disab."
    elif "malfunctioned" in faults or progress.at_risk:
        trouble = "Malf"
    else:
        trouble = ""
    if not trouble and "mobility" in r.changes:
        trouble = "immob."
    if not progress.fired:
        return Outcome(trouble, "bad", "no shot") if trouble else Outcome("no shot", "quiet")
    result = _outcome(progress)
    if trouble:
        return Outcome(trouble, "bad") if result.worth == "gone" else Outcome(result.words, "bad", trouble)
    more = [result.more, "ROF" if r.bonus else "", "Low" if "low_ammo" in r.changes else ""]
    if attack.supply and ammo_key(r.vehicle, attack.arms[0], attack.supply) in r.changes:
        more.append("last")
    return replace(result, more=", ".join(filter(None, more)))


def _outcome(progress: Progress) -> Outcome:
    if progress.effect:
        return _effect_outcome(progress.effect)
    hits = progress.hits
    if len(hits) > 1:
        return Outcome("CH?" if "critical" in hits else "hit?", "fair" if "miss" in hits else "good")
    return Outcome("2 hits", "good") if hits == ("hit",) and progress.strike.twice else _HITS[hits[0]]


def _effect_outcome(effect: Effect) -> Outcome:
    result, more = effect.personnel, "then dr" if effect.then else ""
    if effect.harm != "none":
        return replace(_DAMAGE[effect.harm], more=more or ("" if result.kind in ("none", "kia") else result.label))
    if result.kind == "none":
        return Outcome("nothing", more=more)
    return Outcome(result.label, _WORTH[result.kind], more or ("crew" if effect.ruling else ""))


def waiting_roll(holder: Piece) -> AttackRoll:
    """The next roll of the attack that the unit holds, or why that cannot be made."""
    try:
        waiting, target = in_hand(holder)
    except GameError as error:
        return AttackRoll(str(error), (Reading("Column", "–"), Reading("DRM", "–")))
    purpose, command, count = waiting.rolls[0], RollIftNext(vehicle=holder.id), dice_wanted(waiting)
    if purpose == "selection":
        return _selection_roll(holder, waiting, command)
    readings = _column_and_drm(waiting.strike, target)
    if purpose != "effect":
        readings = (
            readings[0] if purpose == "gun-destruction" else Reading("Rolled", "2"),
            Reading("Now roll", "one die"),
        )
    prompt = _PROMPTS[purpose]
    if purpose == "effect" and waiting.strike.twice:
        prompt = f"Multiple Hits: tap the {'second' if waiting.dice else 'first'} IFT DR. The lower counts."

    def outcome(dice: Throw) -> Outcome:
        progress = next_roll(holder, dice)
        if purpose == "effect" and not progress.effect:
            progress.resolve(dice)
        return _outcome(progress)

    return AttackRoll(prompt, readings, command, count, every_throw(count, outcome))


def _selection_roll(holder: Piece, waiting: WaitingAttack, command: RollIftNext) -> AttackRoll:
    count, so_far = dice_wanted(waiting), len(waiting.dice)
    names = [title_of(holder, weapon) for weapon, _ in waiting.at_risk[so_far : so_far + count]]
    readings = tuple(map(Reading, ("Colored die", "White die") if count == 2 else ("One die",), names))

    def outcome(dice: Throw) -> Outcome:
        rolled = (*waiting.dice, *dice)
        highest = [title_of(holder, weapon) for weapon, _ in selected(waiting.at_risk[: len(rolled)], rolled)]
        if len(rolled) < len(waiting.at_risk):
            return Outcome(highest[0] if len(highest) == 1 else "tie", "quiet", "so far")
        return Outcome(highest[0], "bad" if highest[1:] else "warn", ", ".join(highest[1:]))

    return AttackRoll(
        "Random Selection: the highest die breaks down.", readings, command, count, every_throw(count, outcome)
    )


def chances(attack: IftAttack) -> dict[str, str]:
    """Its exact odds by their headings, which depend only on its target. One with an obstacle has dashes."""
    odds = IftOdds(Fraction(0), Fraction(0), {}, {}) if attack.obstacle else ift_odds(attack)
    found = {"Hit": odds.hit, "CH": odds.critical} if attack.to_hit is not None else {}
    if isinstance(attack.target, GunInPlay):
        found["Destroyed"] = odds.of_harm("destroyed")
        found["Malf."] = odds.of_harm("malfunctioned")
        found["Crew KIA, K"] = odds.of_personnel("kia", "k")
        found["Crew MC"] = odds.of_personnel("mc")
    elif attack.target:
        found["Kill"] = odds.of_harm("wreck", "burning")
        found["Burn"] = odds.of_harm("burning")
        found["Shock or immob."] = odds.of_harm("shock", "immobilized")
        found["Crew MC or worse"] = odds.of_personnel("kia", "k", "mc")
    else:
        found |= {kind.upper(): odds.of_personnel(kind) for kind in _WORTH}
    if attack.automatic and not attack.obstacle:
        found = dict.fromkeys(found, Fraction(0)) | {"Destroyed": Fraction(1)}
    return {head: percent(chance) for head, chance in found.items()}
