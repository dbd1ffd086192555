"""The first roll of an IFT attack: its To Hit DR, or else its IFT DR, with all that it does to the firer."""

from typing import Literal, cast

from pydantic import Field

from cards_data.base import with_minus
from tracker.asl.actions.hidden_fire import out_of_hiding
from tracker.asl.actions.set_track import AslCommand
from tracker.asl.dice import events, gun_rules, weapons
from tracker.asl.dice.die import Die
from tracker.asl.dice.rolls import dice_words
from tracker.asl.dice.ruling import Ruling
from tracker.asl.gunnery import cases
from tracker.asl.gunnery.acquisition import acquired_level, acquiring
from tracker.asl.gunnery.last_shot import phase_now
from tracker.asl.ift.aiming import aimed_attack
from tracker.asl.ift.attack import IftAttack, hidden_parties
from tracker.asl.ift.guns_as_targets import crushed
from tracker.asl.ift.overrun_strength import is_manned
from tracker.asl.ift.progress import Progress
from tracker.asl.ift.records import INFANTRY, IftAim, LastAttack
from tracker.asl.ift.shared_breakdown import check_for_breakdown
from tracker.asl.ift.waiting import LAST_ATTACK, last_attack, waiting_attack
from tracker.asl.model import pieces
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay
from tracker.asl.rules.sniper import enemy_sniper_lines
from tracker.core.command import Plan, Write
from tracker.core.state import Sight
from tracker.errors import GameError


def first_roll(attack: IftAttack, dice: tuple[int, ...]) -> Progress:
    """What these two dice do. The attack must have no obstacle."""
    holder = attack.firer.vehicle if attack.firer else attack.target
    assert holder
    progress = Progress(holder, attack.aim, attack.title, attack.target, attack.strike)
    progress.story += [f"{attack.by}: {dice_words(dice)}.", *filter(None, [attack.working and f"{attack.working}."])]
    if attack.firer:
        _on_the_firer(attack, Ruling(holder, dice, _firers_ticks(attack), openly=True), progress)
    elif attack.aim.kind != "oba":  # OBA wakes no Sniper (A14.1).
        progress.story += enemy_sniper_lines(holder, dice)
    if not progress.fired:
        return progress
    if attack.to_hit is not None and attack.firer:
        terms = [f"+{min(dice)} the lower die again"] if attack.lower_die_twice else []
        terms += attack.firer.terms
        detail = f" ({', '.join(terms)})" if terms else ""
        final, number = with_minus(attack.final(*dice)), with_minus(attack.to_hit)
        progress.story.append(f"Final DR {final}{detail} against a TH of {number} (C3.3).")
        progress.strike = attack.strike.model_copy(update={"twice": attack.hits_twice(*dice)})
        progress.score(attack.hits(*dice))
        return progress
    if attack.aim.kind == "oba" and sum(dice) == 2:
        progress.strike = attack.strike.model_copy(update={"critical": True})
        progress.story.append("An Original 2 is a Critical Hit (C1.53).")
    progress.resolve(dice)
    return progress


def _firers_ticks(attack: IftAttack) -> frozenset[str]:
    """What a ruling on the firer's weapon is told. A Gun whose ROF the Area row takes has none to lose by turning."""
    ticks = attack.ticked if attack.aim.hexes else attack.ticked | {gun_rules.SAME_HEX}
    spent = attack.gun and attack.gun.weapon.rof and not attack.arms[0].weapon.rof
    return ticks.difference(gun_rules.TURNS) if spent else ticks


def _on_the_firer(attack: IftAttack, r: Ruling[Piece], progress: Progress) -> None:
    progress.firer = r
    if attack.gun:
        progress.fired = weapons.fire(attack.arms[0], attack.supply, r)
        r.outcome = r.outcome.removeprefix("fired").strip(", ")
        r.cautions += cases.cautions(attack.gun, r.vehicle, attack.ticked) if attack.to_hit is not None else []
        return
    if r.vehicle.gone:
        return
    r.mind_sniper()
    progress.at_risk = check_for_breakdown(r, attack.arms)
    if progress.at_risk:
        progress.rolls.append("selection")
    if attack.aim.kind == "overrun":
        _after_an_overrun(attack, cast("Ruling[Vehicle]", r))
    else:
        _after_machine_guns(attack, r)


def _after_an_overrun(attack: IftAttack, r: Ruling) -> None:
    r.mark("fired", "bounding")
    r.fired_elsewhere += [arm.weapon.id for arm in r.vehicle.today.armament]
    if r.original == 12 and not attack.arms:
        r.conclude("Immobilized", "With no weapon to break, an Original 12 immobilizes it (D7.17).")
        events.immobilize(r, by_fire=False)


def _after_machine_guns(attack: IftAttack, r: Ruling[Piece]) -> None:
    firer, fired = r.vehicle, [arm.weapon for arm in attack.arms]
    if isinstance(firer, GunInPlay):
        gun_rules.warn_before_firing(r, firer)
        gun_rules.give_away(r, firer, always=True)
    else:
        events.warn_if_helpless(r, "fire", "D5.34, C7.42")
    unmanned = firer.keeps_marker("hatch") and not all(is_manned(firer, weapon) for weapon in fired)
    r.warn(unmanned, "One of these weapons needs the crew CE (D1.83, D5.3).")
    main = next((arm for arm in attack.arms if arm.weapon.role == "ma"), None)
    sound = main and r.state(main.weapon.id) == "ok" and "intensive" not in r.ticks
    keeps_rof = bool(main and sound and weapons.rolls_for_rof(r, main))
    if main:
        weapons.mark_fired(r, keeps_rof, None)
    elsewhere = not acquired_level(firer, "ma", attack.aim.target or INFANTRY)
    if any(weapon.ife or (weapon.mount == "coaxial" and elsewhere) for weapon in fired):
        r.fired_elsewhere.append("ma")  # C6.5


def _acquisition(attack: IftAttack, progress: Progress) -> list[Write]:
    """Smoke and canister lose it, and a concealed target is acquired only on the Area row (C6.5, C6.56-.57)."""
    gun, r, ticked = attack.gun, progress.firer, attack.ticked
    if not (gun and r and progress.fired) or gun.weapon.kind not in ("gun", "mortar"):
        return []
    whom, weapon = attack.aim.target or INFANTRY, gun.weapon.id
    before = max((level for level, key in enumerate(cases.ACQUIRED_TICKS, 1) if key in ticked), default=0)
    if "bore-sighted" in ticked:
        before = acquired_level(r.vehicle, weapon, whom)
    lost = (
        attack.strike.nature not in ("he", "ap")
        or (isinstance(r.vehicle, GunInPlay) and not r.vehicle.card.acquires)
        or weapon in r.changes
        or ("unstopped" in ticked and not cases.is_stabilized(gun, r.vehicle))
        or ("concealed" in ticked and not attack.strike.area)
    )
    return acquiring(r.vehicle, weapon, whom, 0 if lost else min(before + 1, 2))


def _memory(attack: IftAttack, firer: Piece, r: Ruling[Piece]) -> Write:
    last = last_attack(firer)
    turns = {tick.key for tick in attack.offered if tick.group == "turns" and not r.no_shot}
    aim = attack.aim.model_copy(update={"ticks": tuple(key for key in attack.aim.ticks or () if key not in turns)})
    number, again = last.number + 1 if last else 1, r.no_shot or bool(r.bonus)
    memory = LastAttack(aim=aim, number=number, again=again, phase=phase_now(firer.sight))
    return Write(firer.owner, LAST_ATTACK, memory, firer.known_to)


def _result(progress: Progress) -> object:
    return progress.headline, progress.hits


class RollIftAttack(AslCommand):
    """The first two dice of an attack. It is in the open, and reveals any secret track that it rests on."""

    do: Literal["roll-ift-attack"] = "roll-ift-attack"
    aim: IftAim
    dice: tuple[Die, ...] = Field(default=(), max_length=2)

    def plan(self, sight: Sight) -> Plan:
        attack = aimed_attack(sight, self.aim, secret_leader=False)
        holder = pieces.piece(sight, self.aim.holder)
        if hidden := hidden_parties(holder, attack.target):
            raise GameError(f"{hidden[0].name} is hidden: reveal it before the attack.")
        if waiting_attack(holder):
            raise GameError(f"{holder.name} has an attack that awaits a roll. Roll that, or drop it, first.")
        if attack.obstacle:
            raise GameError(f"{attack.title} cannot be rolled. {attack.obstacle}.")
        if attack.automatic and isinstance(attack.target, GunInPlay):
            progress = Progress(holder, attack.aim, attack.title, attack.target, attack.strike)
            progress.settle(crushed(attack.target))
            return progress.plan()
        if len(self.dice) != 2:
            raise GameError("The attack takes two dice, the colored one first.")
        progress, led = first_roll(attack, self.dice), aimed_attack(sight, self.aim)
        if _result(with_him := first_roll(led, self.dice)) != _result(progress):
            attack, progress = led, with_him  # An Armor Leader is revealed only if he changes the result (D3.41).
        if holder.hidden and progress.firer and progress.firer.revealed:
            return out_of_hiding(holder, self.plan)
        if attack.firer and progress.firer:
            progress.story += attack.firer.reasons
            progress.more += [*attack.firer.writes(), *_acquisition(attack, progress)]
            progress.more.append(_memory(attack, holder, progress.firer))
        return progress.plan()
