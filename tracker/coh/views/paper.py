"""The track sheets for paper, where every number needs a space for a counter to lie on."""

from collections.abc import Iterator
from dataclasses import replace

from cards_data.base import dotted, signed
from cards_data.frozen import frozen
from tracker.coh import actions, rounds, victory
from tracker.coh.firefight import SIDES, Firefight
from tracker.coh.track import Commander
from tracker.coh.views import sheet, turn
from tracker.coh.views.pieces import Space
from tracker.core.state import Sight

_LINE = 7


@frozen
class Strip:
    """A track, with the words above and below it."""

    heading: str
    spaces: tuple[Space, ...] = ()
    notes: tuple[str, ...] = ()
    across: int = _LINE


@frozen
class PaperSheet:
    title: str
    strips: tuple[Strip, ...]


def paper_sheets(sight: Sight, blank: bool = False) -> list[PaperSheet]:
    """A sheet for each commander and one for the table. `blank` leaves only the set-up, for play with counters."""
    fight = Firefight.of(sight)
    if blank:
        fight = replace(fight, vp_marker=None).with_each(
            lambda who: replace(who, losses=(), caps=0, aps=None, stress=False, vp=0)
        )
    sheets = [PaperSheet(who.name, (_caps(who, blank), *_actions(who))) for who in fight.commanders]
    table = PaperSheet(
        f"{fight.rules.round_word}s and victory points", (_rounds(fight, blank), *_victory(fight, blank))
    )
    return [*sheets, table]


def _caps(who: Commander, blank: bool) -> Strip:
    spaces = sheet.cap_spaces(who)
    heading = dotted(f"CAPs in hand {who.caps}", sheet.summary(who))
    if blank:
        spaces = tuple(replace(space, marker="") for space in spaces)
        extra = f"{signed(who.adjustment)} each {who.rules.round}" if who.adjustment else ""
        heading = dotted("CAPs", f"Allowance {who.allowance}", extra)
    rule = who.rules.loss_rule if who.losses_count else "This commander's losses cost no CAPs."
    return Strip(heading, spaces, (sheet.named_losses(who), rule), across=6)


def _actions(who: Commander) -> Iterator[Strip]:
    rules = who.rules
    if rules.actions == "die":
        risks = dotted(*(f"{cost}: {actions.spent_percent(cost)}%" for cost in sorted(set(actions.SPENT_DIE))))
        notes = (
            f"Roll above the action's cost to stay {rules.fresh}. Each CAP takes 1 off the cost, and 0 needs no roll.",
            "Stress adds 1 for a unit that acted on your last turn. Passing clears it.",
            f"Chance of ending {rules.spent}, by cost. {risks}",
        )
        yield Strip(dotted("Spent die", "a unit is Stressed" if who.stress else ""), notes=notes)
    elif rules.has_ap_track:
        start = {
            "seven": f"An activated unit has {actions.USUAL_APS} APs.",
            "2d6": "An activated unit has 2d6 APs.",
            "3d6": "An activated unit rolls 3d6 for APs, and adds the highest to the lowest.",
            "secret": "Roll for APs in secret, and count them upward as they are used.",
        }[rules.actions]
        rest = f"With none left it is {rules.spent}. A CAP buys 1 more."
        if rules.stalls:
            rest += " A stall costs 1 AP or 1 CAP."
        yield Strip("APs", turn.ap_spaces(who)[1:], (f"{start} {rest}",))


def _rounds(fight: Firefight, blank: bool) -> Strip:
    now, last = 0 if blank else fight.round, fight.last_round
    spaces = (Space(number, "now" if number == now else "") for number in range(1, max(now, last or _LINE) + 1))
    steps = [*rounds.checklist(fight.rules).values(), "Initiative"]
    order = " ".join(f"({number}) {step}." for number, step in enumerate(steps, 1))
    return Strip(f"{fight.rules.round_word}s", tuple(spaces), (f"In between: {order}",))


def _victory(fight: Firefight, blank: bool) -> Iterator[Strip]:
    if fight.rules.victory == "marker":
        lead = fight.vp_marker
        marked = {lead.points: "VP"} if lead else {}
        spaces = tuple(Space(number, marked.get(number, "")) for number in sorted({*range(1, 3 * _LINE + 1), *marked}))
        note = "The marker shows the side that leads. There is no 0: below 1 it flips to the other side's 1."
        yield Strip(victory.standing(fight) if lead else "VP marker", spaces, (note,))
        return
    for side in SIDES:
        points = victory.total(fight, side)
        marked = (
            {} if blank else {number: "VP" for number in (points - points % 10, points % 10) if number or not points}
        )
        shown = sorted({*range(10), *range(10, 50, 10), *marked})
        heading = f"{fight.side_name(side)}: VP"
        if not blank:
            heading += f" {points}"
        notes = ("Use two markers: one for the tens, and one for the units.",) if side == 1 else ()
        yield Strip(heading, tuple(Space(number, marked.get(number, "")) for number in shown), notes)
