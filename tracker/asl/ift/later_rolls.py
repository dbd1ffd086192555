"""The rolls that an IFT attack takes after its first. Each is a step of its own."""

from cards_data.base import in_words
from cards_data.gunnery import ift
from tracker.asl.dice.hits import Harm
from tracker.asl.dice.rolls import dice_words
from tracker.asl.dice.ruling import Ruling
from tracker.asl.ift.attack import hidden_parties
from tracker.asl.ift.effects import inflict
from tracker.asl.ift.guns_as_targets import gun_destruction
from tracker.asl.ift.progress import Progress
from tracker.asl.ift.records import WaitingAttack
from tracker.asl.ift.result import Effect
from tracker.asl.ift.shared_breakdown import break_weapons, selected, title_of
from tracker.asl.ift.waiting import waiting_attack
from tracker.asl.model import pieces
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay
from tracker.asl.rules.sniper import crew_sniper_lines
from tracker.errors import GameError


def dice_wanted(waiting: WaitingAttack) -> int:
    """How many dice its next roll takes. A Random Selection is rolled two weapons at a time."""
    if waiting.rolls[0] == "selection":
        return min(2, len(waiting.at_risk) - len(waiting.dice))
    return 2 if waiting.rolls[0] == "effect" else 1


def in_hand(holder: Piece) -> tuple[WaitingAttack, Piece | None]:
    """The attack that a unit holds, and its target. Raises GameError if there is none that can go on."""
    waiting = waiting_attack(holder)
    if not waiting:
        raise GameError(f"{holder.name} has no attack that awaits a roll.")
    purpose = waiting.rolls[0]
    target = pieces.piece(holder.sight, waiting.aim.target) if waiting.aim.target and purpose != "selection" else None
    if hidden := hidden_parties(holder, target):
        raise GameError(f"{hidden[0].name} is hidden: reveal it before the roll.")
    if target and not target.in_play and purpose != "unlikely-kill":
        raise GameError(f"{target.name} is no longer in play.")
    lacks_target = not isinstance(target, {"unlikely-kill": Vehicle, "gun-destruction": GunInPlay}.get(purpose, object))
    if lacks_target or dice_wanted(waiting) < 1 or (purpose == "third-die" and len(waiting.by_third_die) != 6):
        raise GameError("The attack cannot go on. Drop it, and settle it by hand.")
    return waiting, target


def next_roll(holder: Piece, dice: tuple[int, ...]) -> Progress:
    """What these dice do as the next roll of the unit's attack. Raises GameError if they are not those it wants."""
    waiting, target = in_hand(holder)
    if len(dice) != dice_wanted(waiting):
        raise GameError(f"The roll takes {'one die' if dice_wanted(waiting) == 1 else 'two dice'}.")
    purpose, *later = waiting.rolls
    progress = Progress(
        holder, waiting.aim, waiting.title, target, waiting.strike, rolls=later, at_risk=waiting.at_risk
    )
    if purpose == "third-die":
        progress.story.append(f"After an Original 2, the dr is {dice[0]} (C3.6, C3.7).")
        progress.score((waiting.by_third_die[dice[0] - 1],))
    elif purpose == "effect":
        _effect(progress, waiting, dice)
    elif purpose == "selection":
        _selection(progress, (*waiting.dice, *dice))
    elif isinstance(target, GunInPlay):
        progress.settle(gun_destruction(waiting.strike, target, dice[0]))
    elif isinstance(target, Vehicle):
        progress.settle(_unlikely_kill(Ruling(target, dice, openly=True)))
    return progress


def _effect(progress: Progress, waiting: WaitingAttack, dice: tuple[int, ...]) -> None:
    progress.story.append(f"IFT: {dice_words(dice)}.")
    progress.story += crew_sniper_lines(progress.holder, dice)
    if waiting.strike.twice and not waiting.dice:
        progress.headline, progress.dice = "the first of two IFT DRs", dice
        progress.rolls.insert(0, "effect")
        return
    if len(waiting.dice) == 2:
        dice = min(waiting.dice, dice, key=sum)
        progress.story.append(f"Of the two DRs of Multiple Hits, the firer keeps the {sum(dice)} (C3.8).")
    progress.resolve(dice)


def _selection(progress: Progress, dice: tuple[int, ...]) -> None:
    holder, at_risk = progress.holder, progress.at_risk
    rolled = (f"{title_of(holder, weapon)} {die}" for (weapon, _), die in zip(at_risk, dice, strict=False))
    progress.story.append(f"Random Selection: {in_words(rolled)}. The highest breaks down (A9.71).")
    if len(dice) < len(at_risk):
        progress.headline, progress.dice = "Random Selection goes on", dice
        progress.rolls.insert(0, "selection")
        return
    progress.firer = Ruling(holder, openly=True)
    break_weapons(progress.firer, selected(at_risk, dice))


def _unlikely_kill(r: Ruling) -> Effect:
    """The firer keeps the better of this and what the DR did."""
    harm: Harm = ift.unlikely_kill(r.dice[0], r.state("hull_down") == "yes")
    r.say(f"After an Original 2, a dr of 1 burns it, 2 kills and 3 immobilizes. The dr is {r.dice[0]} (A7.309).")
    no_worse = r.state("fate") != "in-play" or (harm == "immobilized" and r.state("mobility") == "immobilized")
    if no_worse and not (harm == "burning" and r.state("fate") == "wreck"):
        harm = "none"
    inflict(r, harm)
    return Effect(r.outcome or "no more harm", tuple(r.reasons), harm=harm, ruling=r)
