"""Between rounds: the checklist, and the initiative."""

from collections.abc import Iterator

from cards_data.frozen import frozen
from tracker.coh import commands, initiative, rounds, victory
from tracker.coh.firefight import SIDES, Firefight
from tracker.coh.parts import Chore
from tracker.coh.track import Commander, caps_words
from tracker.coh.views import menus
from tracker.coh.views.pieces import Tile, numbers
from tracker.core.state import Sight
from tracker.core.view import Answer, MenuRow, Option, Tone

CHECKLIST_HINT = "Tapping a step also does those above it."


@frozen
class Checklist:
    title: str
    steps: tuple[Tile, ...]
    """A step that is done has the tone "gone", and the next is a "note"."""
    last: Tile
    """Starts the round, and leads on to the initiative."""


def checklist(sight: Sight, before: int = 0) -> Checklist:
    """The steps between two rounds, and how far they have got. If round `before` has begun, all are done."""
    fight = Firefight.of(sight)
    rules, coming, steps = fight.rules, rounds.coming_round(fight), rounds.checklist(fight.rules)
    begun = bool(before) and rounds.has_begun(fight, before)
    coming, done = (before, tuple(steps)) if begun else (coming, fight.chores)
    question = None if begun else menus.extra_round_question(fight)

    def answer(chore: Chore) -> Answer | None:
        if chore in done:
            return None
        if question and chore != "score":
            return question
        return Option(steps[chore], rounds.TickOff(chore=chore, before=coming))

    resets = ", ".join(f"{who.name} to {who.next_round}" for who in fight.commanders)
    details = {
        "score": "Hidden Destroyed counters come off now: record their losses and VP.",
        "reset": f"{resets}. Leftover CAPs are lost.",
        "artillery": f"Its kills count against the new {rules.round}.",
    }
    upcoming = next((chore for chore in steps if chore not in done), None)

    def tone(chore: str) -> Tone:
        if chore in done:
            return "gone"
        return "note" if chore == upcoming else "quiet"

    tiles = tuple(
        Tile(
            words,
            words,
            details.get(chore, ""),
            answer(chore),
            tone(chore),
        )
        for chore, words in steps.items()
    )
    start = Option("Initiative", commands.NextRound(number=coming))
    detail = f"Starts {rules.round} {coming}. Bids come out of its CAPs."
    if begun:
        detail = f"{rules.round_word} {coming} has begun. Bids come out of its CAPs."
    last = Tile(start.label, start.label, detail, question or start, "quiet" if upcoming else "note")
    return Checklist(f"Before {rules.round} {coming}", tiles, last)


@frozen
class InitiativeView:
    title: str
    rule: str
    rollers: tuple[tuple[MenuRow, ...], ...]
    """For each side that rolls, its bids and then its dice."""
    result: Tile
    by_hand: MenuRow


def initiative_view(sight: Sight) -> InitiativeView:
    """The bids, the rolls and who starts."""
    fight = Firefight.of(sight)
    state = fight.initiative
    sides = (Option(fight.side_name(side), initiative.SetInitiative(side=side), side == state.first) for side in SIDES)
    if state.first is not None:
        result = Tile("Result", f"{fight.side_name(state.first)} starts", tone="note")
    elif state.tied and not any(state.rolls):
        result = Tile("Result", "A tie: roll again", "The bids are gone. New bids cost new CAPs.", tone="warn")
    else:
        result = Tile("Result", "Not decided")
    return InitiativeView(
        f"Initiative for {fight.rules.round} {fight.round}",
        " ".join(_rule(fight)),
        tuple(_roller(fight, side) for side in initiative.rollers(fight)),
        result,
        MenuRow("Who starts", (*sides, Option("Start again", initiative.SetInitiative(side=None)))),
    )


def _rule(fight: Firefight) -> Iterator[str]:
    most = caps_words(fight.rules.roll_caps)
    if fight.rules.initiative == "both":
        yield f"Each side rolls 2d6 and may add up to {most}. The higher starts."
        held = [sum(who.caps + who.bid for who in fight.side(side)) for side in SIDES]
        if held[0] == held[1]:
            yield "The sides have as many CAPs as each other, so the Soviet player bids first."
        else:
            yield f"{fight.side_name(held.index(max(held)))} has more CAPs, and so bids first."
    elif victory.leader(fight) is None:
        yield "Only the side that is behind on VP rolls, and neither is. Set the VP, or say who starts."
    else:
        yield f"The side that is behind on VP rolls 2d6 and may add up to {most}."
        yield f"It starts on {initiative.TO_START} or more; otherwise the other side does."
    if fight.round == 1:
        yield "The mission says who starts round 1." if fight.rules.key == "3rd" else "The scenario may say who starts."


def _roller(fight: Firefight, side: int) -> tuple[MenuRow, ...]:
    def bids(who: Commander) -> MenuRow:
        offers = numbers(
            range(fight.rules.roll_caps + 1), lambda caps: initiative.Bid(commander=who.id, caps=caps), who.bid
        )
        return MenuRow(f"{who.name} bids", offers, f"{caps_words(who.caps)} in hand")

    roll, bid = fight.initiative.rolls[side], initiative.side_bid(fight, side)
    thrown = numbers(range(2, 13), lambda total: initiative.RollInitiative(side=side, roll=total), roll)
    if not roll:
        total = "Tap your 2d6, or Roll"
    elif bid:
        total = f"{roll} + {caps_words(bid)} = {roll + bid}"
    else:
        total = f"Rolled {roll}"
    by_app = Option("Roll", initiative.RollInitiative(side=side))
    return (*map(bids, fight.side(side)), MenuRow(f"{fight.side_name(side)} rolls", (*thrown, by_app), total))
