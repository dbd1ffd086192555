"""The track sheets as they lie on the table."""

from cards_data.base import dotted, signed
from cards_data.frozen import frozen
from tracker.coh import commands, rounds, victory
from tracker.coh.firefight import SIDES, Firefight
from tracker.coh.track import Commander, caps_words
from tracker.coh.views import menus, turn
from tracker.coh.views.pieces import Space, Tile, ending_at, key
from tracker.core.state import Sight
from tracker.core.view import Menu, Option

PRINTED_TOP = 15


@frozen
class TrackView:
    id: str
    name: str
    side: int
    caps: Tile
    about: Tile
    spaces: tuple[Space, ...]
    cap_keys: tuple[Tile, ...]
    vp: Tile
    correct: Tile
    action_line: tuple[Tile | Space, ...]
    turn_keys: tuple[Tile, ...]
    facts: tuple[str, ...] = ()
    """The parts of `about.detail`. The track shows the first ones anyway."""


@frozen
class CommandSheet:
    edition: str
    round: Tile
    status: Tile
    round_over: bool
    checklist_due: bool
    play_on: Option | None
    """On offer while passes are being counted, and until the checklist moves a marker."""
    next_round: Option
    sides: tuple[str, ...]
    tracks: tuple[TrackView, ...]
    coming_round: int = 0
    next_round_question: Menu | None = None
    """If there is one, it is asked in place of `next_round`."""


def command_sheet(sight: Sight) -> CommandSheet:
    """Everything that the main screen of a game shows."""
    fight = Firefight.of(sight)
    rules, coming = fight.rules, rounds.coming_round(fight)
    of_how_many = f"of {fight.last_round}" if fight.last_round else ""
    return CommandSheet(
        edition=rules.name,
        round=Tile("Round", f"{rules.round_word} {fight.round}", of_how_many, menus.round_menu(fight)),
        status=_status(fight),
        round_over=fight.round_over,
        checklist_due=fight.round_over and not rounds.game_over(fight),
        play_on=Option("Play on", rounds.PlayOn()) if rounds.may_play_on(fight) else None,
        next_round=Option(f"Start {rules.round} {coming}", commands.NextRound(number=coming)),
        sides=tuple(map(fight.side_name, SIDES)),
        tracks=tuple(_track(fight, who) for who in fight.commanders),
        coming_round=coming,
        next_round_question=menus.next_round_question(fight),
    )


def _status(fight: Firefight) -> Tile:
    """The score leads until the round ends, which nobody at the table should miss."""
    if fight.round_over:
        return Tile("Status", news(fight), victory.standing(fight), tone="warn")
    return Tile("Status", victory.standing(fight), news(fight))


def news(fight: Firefight) -> str:
    """How near the round or the game is to its end, in a line."""
    rules, coming = fight.rules, rounds.coming_round(fight)
    if rounds.game_over(fight):
        return ": ".join(filter(None, [f"The last {rules.round} is over", victory.result(fight)]))
    if fight.chores:
        return f"Before {rules.round} {coming}: CAPs {'are' if 'reset' in fight.chores else 'not yet'} reset"
    if fight.round_over:
        return f"{rules.round_word} {fight.round} is over"
    if fight.passes:
        return f"{len(fight.passes)} of {fight.passes_needed} passes to end the {rules.round}"
    first = fight.initiative.first
    return "" if first is None else f"Initiative: {fight.side_name(first)}"


def cap_spaces(who: Commander) -> tuple[Space, ...]:
    """A commander's CAP track from 0 upward, with his marker and losses."""
    losses = {space: loss.name or "lost" for space, loss in who.covered.items()}
    return tuple(
        Space(
            number,
            marker="CAP" if number == who.caps else "",
            loss=losses.get(number, ""),
            start=number == who.allowance,
            above=number > who.allowance,
            move_here=Option(str(number), commands.SetCaps(commander=who.id, caps=number)),
        )
        for number in range(max(PRINTED_TOP, who.allowance, who.caps) + 1)
    )


def _track(fight: Firefight, who: Commander) -> TrackView:
    return TrackView(
        id=who.id,
        name=who.name,
        side=who.side,
        caps=Tile("CAPs", str(who.caps), answer=menus.caps_menu(who)),
        about=Tile("Summary", who.name, summary(who), menus.losses_menu(who)),
        spaces=ending_at(
            max(PRINTED_TOP, who.allowance), cap_spaces(who), f"{who.name}: the CAP marker", f"cap-marker/{who.id}"
        ),
        cap_keys=(
            key(Option("Spend 1", commands.SpendCaps(commander=who.id, caps=1)), repeats=True),
            key(Option("Unit lost", commands.LoseUnit(commander=who.id)), tone="bad"),
            key(menus.named_loss_menu(who), "or truck", role="wide"),
        ),
        vp=_vp(fight, who),
        correct=key(menus.correction_menu(fight, who)),
        action_line=turn.action_line(who),
        turn_keys=tuple(turn.turn_keys(fight, who)),
        facts=_facts(who),
    )


def _vp(fight: Firefight, who: Commander) -> Tile:
    menu, lead = menus.vp_menu(fight, who), fight.vp_marker
    if fight.rules.victory == "totals":
        return Tile("VP", f"VP {who.vp}", answer=menu)
    if lead and lead.side == who.side:
        return Tile("VP", f"VP {lead.points}", "ahead", menu, "note")
    return Tile("VP", "VP", f"{lead.points} behind" if lead else "", menu)


def summary(who: Commander) -> str:
    """A commander's allowance, losses and next CAPs, in a line."""
    return dotted(*_facts(who))


def _facts(who: Commander) -> tuple[str, ...]:
    counted = len(who.counting)
    uncounted = len(who.losses) - counted
    facts = [
        f"Allowance {who.allowance} {signed(who.adjustment)}" if who.adjustment else f"Allowance {who.allowance}",
        f"{counted} lost" if counted else "",
        f"{uncounted} not counted" if uncounted else "",
        f"{caps_words(who.next_round)} next {who.rules.round}",
    ]
    return tuple(filter(None, facts))


def named_losses(who: Commander) -> str:
    """Every loss in order, if any of them has a name."""
    if not any(loss.name for loss in who.losses):
        return ""
    return f"Losses: {', '.join(map(menus.loss_name, who.losses))}"
