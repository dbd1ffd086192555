"""The part of a commander's sheet that his turns are played on: the AP track or the Spent die, Stall and Pass."""

from collections.abc import Iterator

from tracker.coh import actions
from tracker.coh.actions import USUAL_APS, spent_percent
from tracker.coh.firefight import Firefight
from tracker.coh.track import Commander, caps_words
from tracker.coh.views.pieces import Space, Tile, ending_at, key, numbers
from tracker.core.view import Menu, MenuRow, Option, Tone

_MOST_ROLLED = 12
_COSTS = range(1, 9)
_TONES: dict[bool | None, Tone] = {True: "warn", False: "note", None: "quiet"}
"""By whether the unit ends Spent."""


def _top_space(who: Commander) -> int:
    return USUAL_APS if who.rules.actions == "seven" else _MOST_ROLLED


def ap_spaces(who: Commander) -> tuple[Space, ...]:
    """A commander's AP track from 0 upward. It is empty if the rules have none."""
    if not who.rules.has_ap_track:
        return ()
    marker = "used" if who.rules.actions == "secret" else "AP"
    return tuple(
        Space(
            number,
            marker if number == who.aps else "",
            move_here=Option(str(number), actions.SetAps(commander=who.id, aps=number)),
        )
        for number in range(max(_top_space(who), who.aps or 0) + 1)
    )


def action_line(who: Commander) -> tuple[Tile | Space, ...]:
    """The keys and spaces with which a commander acts, under the game's action system."""
    if who.rules.actions == "die":
        return tuple(_die_line(who))
    if not who.rules.has_ap_track:
        return ()
    spaces = ending_at(_top_space(who), ap_spaces(who), f"{who.name}: the AP marker", f"ap-marker/{who.id}")
    return (_activation(who), *spaces, key(Option("Top up", actions.TopUp(commander=who.id)), "1 CAP", repeats=True))


def _activation(who: Commander) -> Tile:
    plain, system = actions.Activate(commander=who.id), who.rules.actions
    if system in ("seven", "secret"):
        return key(Option("Activate", plain), f"{USUAL_APS} APs" if system == "seven" else "APs")
    rolled = numbers(range(2, _MOST_ROLLED + 1), lambda roll: actions.Activate(commander=who.id, roll=roll))
    rows = (
        MenuRow("The app", (Option(f"Roll {system}", plain),)),
        MenuRow("Your dice", rolled, "Add the highest and the lowest of the three." if system == "3d6" else ""),
    )
    return key(Menu("Activate", f"{who.name}: the unit's APs", rows, f"activate/{who.id}"), "APs")


def _die_line(who: Commander) -> Iterator[Tile]:
    if check := who.check:
        detail = f"rolled {check.roll}, cost {check.cost}" if check.roll else f"cost {check.cost}"
        yield Tile(
            "Check", actions.verdict(check, who.rules), detail, tone=_TONES[actions.ends_spent(check)], role="verdict"
        )
    else:
        yield Tile("Check", "Spent die", "tap the cost", role="verdict")
    for cost in _COSTS:
        yield Tile(f"Cost {cost}", f"Cost {cost}", f"{spent_percent(cost)}%", _check_menu(who, cost), role="cost")
    toggle = Option("Stress", actions.SetStress(commander=who.id, stress=not who.stress))
    yield key(toggle, "+1" if who.stress else "none", "warn" if who.stress else "quiet")


def _check_menu(who: Commander, cost: int, stall: bool = False) -> Menu:
    def options(stressed: bool) -> Iterator[Option]:
        for caps in range(min(who.caps, cost + stressed) + 1):
            check = actions.SpentCheck(commander=who.id, cost=cost, stressed=stressed, caps=caps, stall=stall)
            risk = f"{spent_percent(check.final_cost)}%" if check.final_cost else "no check"
            yield Option(f"{caps_words(caps) if caps else 'No CAPs'}: {risk}", check)

    spent = who.rules.spent
    hint = f"The chance of ending {spent}. A unit that is {spent} already can act only with no check, and stays so."
    rows = [MenuRow("Another unit" if who.stress else "Any unit", tuple(options(False)), "" if who.stress else hint)]
    if who.stress:
        rows.append(MenuRow("Same unit: Stress +1", tuple(options(True)), hint))
    what = "stall" if stall else "action"
    return Menu("Stall", f"{who.name}: {what} at cost {cost}", tuple(rows), f"check/{who.id}/{what}/{cost}")


def turn_keys(fight: Firefight, who: Commander) -> Iterator[Tile]:
    """Stall, where the rules have it, and Pass."""
    by_cap = actions.Stall(commander=who.id, pay="cap")
    if who.rules.actions == "die":
        yield key(_check_menu(who, 1, stall=True), role="wide")
    elif who.rules.stalls and who.aps is None:
        yield key(Option("Stall", by_cap), "1 CAP", role="wide")
    elif who.rules.stalls:
        ways = (Option("1 AP", actions.Stall(commander=who.id, pay="ap")), Option("1 CAP", by_cap))
        yield key(
            Menu("Stall", f"{who.name}: stall", (MenuRow("Pay", ways),), f"stall/{who.id}"), "AP or CAP", role="wide"
        )
    passed = who.id in fight.passes
    passing = Option("Pass", actions.Pass(commander=who.id, round=fight.round_in_play, again=passed))
    yield Tile("Pass", "Passed" if passed else "Pass", answer=passing, tone="warn" if passed else "quiet")
