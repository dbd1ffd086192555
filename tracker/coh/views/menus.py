"""The menus behind a commander's keys."""

from collections.abc import Callable, Iterator
from functools import partial

from cards_data.base import signed
from tracker.coh import actions, commands, rounds, setup, victory
from tracker.coh.firefight import SIDES, Firefight
from tracker.coh.records import Loss
from tracker.coh.track import COMMANDERS, Commander, caps_words
from tracker.coh.views.pieces import numbers, or_typed
from tracker.core.command import Command
from tracker.core.view import Answer, Menu, MenuRow, Option, Typed


def caps_menu(who: Commander) -> Menu:
    """Ways to spend, gain and lose CAPs."""
    sniper = numbers(commands.SNIPER_FIRE, lambda roll: commands.SufferSniper(commander=who.id, roll=roll))
    rows = [
        MenuRow("Spend", numbers(range(1, 7), lambda caps: commands.SpendCaps(commander=who.id, caps=caps))),
        MenuRow(
            "Gain",
            numbers(range(1, 7), lambda caps: commands.GainCaps(commander=who.id, caps=caps)),
            f"Gains, such as a Frontline Officer's die, last for this {who.rules.round}.",
        ),
        MenuRow(
            "Sniper Fire",
            sniper,
            "The enemy's die. 2 or 3 takes 1 CAP, 4 or 5 takes 2, and 6 takes 3."
            + (" Unconfirmed for this edition: follow your card." if who.rules.first_edition else ""),
        ),
    ]
    if who.aps and who.rules.has_ap_track and who.rules.actions != "secret":
        aps = who.aps
        more = numbers(range(1, 7), lambda gain: actions.SetAps(commander=who.id, aps=aps + gain), label=signed)
        rows.append(MenuRow("APs from a card", more))
    return Menu("CAPs", f"{who.name}: {caps_words(who.caps)} in hand", tuple(rows), f"caps/{who.id}")


def _kinds(who: Commander, command: Callable[..., Command], now: Loss | None = None) -> tuple[MenuRow, ...]:
    """Units to name with a tap. `command` takes `counts` and `name`."""
    counting = ("Squad", who.rules.engineers, "MG", "Mortar", "Gun", "Tank", "APC")
    rows = []
    for title, counts, names in (("Counts", True, counting), ("Does not count", False, ("Truck", "Wagon"))):
        keys = (
            Option(name, command(counts=counts, name=name), Loss(counts=counts, name=name) == now) for name in names
        )
        typed = Typed("Other", "The unit's name, if any", (now and now.name) or "", command(counts=counts), "name")
        rows.append(MenuRow(title, (*keys, typed), "" if counts else "A passenger is a loss of its own."))
    return tuple(rows)


def named_loss_menu(who: Commander) -> Menu:
    """Records a loss together with what kind of unit it was."""
    kinds = _kinds(who, partial(commands.LoseUnit, commander=who.id))
    return Menu("Name loss", f"{who.name}: what was lost?", kinds, f"lose/{who.id}")


def loss_name(loss: Loss) -> str:
    """The name that a loss was given, or else a general one."""
    return loss.name or ("Unit" if loss.counts else "Truck or wagon")


def losses_menu(who: Commander) -> Menu | None:
    """The latest loss is named in one tap; the others are a tap further."""

    def menu(place: int, loss: Loss) -> Menu:
        kinds = _kinds(who, partial(commands.ChangeLoss, commander=who.id, place=place), loss)
        strike = Option("Take it back", commands.StrikeLoss(commander=who.id, place=place))
        rows = (*kinds, MenuRow("Correct", (strike,)))
        return Menu(f"{place + 1}. {loss_name(loss)}", f"{who.name}: loss {place + 1}", rows, f"loss/{who.id}/{place}")

    if not who.losses:
        return None
    *earlier, latest = (menu(place, loss) for place, loss in enumerate(who.losses))
    rows = latest.rows
    if earlier:
        rows += (MenuRow("Earlier", tuple(earlier)),)
    return Menu("Losses", latest.title, rows, latest.id)


def correction_menu(fight: Firefight, who: Commander) -> Menu:
    """Changes a commander's allowance and how his losses count, and corrects mistakes."""
    allowances = numbers(range(2, 17), lambda caps: setup.SetAllowance(commander=who.id, allowance=caps), who.allowance)
    adjustments = numbers(
        range(-3, 4), lambda caps: setup.SetAdjustment(commander=who.id, caps=caps), who.adjustment, signed
    )
    counting = (
        Option(label, setup.CountLosses(commander=who.id, count=count), count == who.losses_count)
        for label, count in (("Cover the track", True), ("Cost no CAPs", False))
    )
    each = f"Each {who.rules.round}"
    rows = (
        MenuRow("Allowance", or_typed(allowances, "The scenario's CAPs", who.allowance, "allowance")),
        MenuRow(each, or_typed(adjustments, "CAPs to add at each reset", who.adjustment, "caps")),
        MenuRow("Losses", tuple(counting), who.rules.loss_rule if who.losses_count else ""),
        MenuRow("Correct", tuple(_corrections(fight, who))),
    )
    return Menu("Correct", who.name, rows, f"correct/{who.id}")


def _corrections(fight: Firefight, who: Commander) -> Iterator[Answer]:
    yield Typed("Type the CAPs", "CAPs in hand", who.caps, commands.SetCaps(commander=who.id, caps=0), "caps")
    if who.rules.has_ap_track:
        yield Typed("Type the APs", "The AP marker", who.aps or 0, actions.SetAps(commander=who.id, aps=0), "aps")
    for label, counts in (("Take back a loss", True), ("Take back a truck", False)):
        if any(loss.counts == counts for loss in who.losses):
            yield Option(label, commands.StrikeLoss(commander=who.id, counts=counts))
    if len(fight.commanders) > COMMANDERS[0]:
        yield Option("Remove commander", setup.RemoveCommander(commander=who.id))


def vp_menu(fight: Firefight, who: Commander) -> Menu:
    """Scores VPs, and corrects the total or the marker."""

    def scores(points: range) -> tuple[Option, ...]:
        return numbers(points, lambda each: victory.Score(commander=who.id, points=each), label=signed)

    rows = [
        MenuRow("Score", or_typed(scores(range(1, 8)), "VPs scored", 1, "points"), "The scenario gives the values.")
    ]
    if fight.rules.victory == "marker":
        rows += marker_rows(fight)
    else:
        typed = Typed("Type the total", "VPs in all", who.vp, victory.SetVp(commander=who.id, points=0), "points")
        rows.append(MenuRow("Correct", (*scores(range(-1, -1 - min(3, who.vp), -1)), typed)))
    return Menu("VP", f"{who.name}: victory points", tuple(rows), f"vp/{who.id}")


def marker_rows(fight: Firefight) -> list[MenuRow]:
    """A row for each side, which places the VP marker on that side."""

    def row(side: int) -> MenuRow:
        now = fight.vp_marker.points if fight.vp_marker and fight.vp_marker.side == side else None
        spaces = numbers(range(1, 8), lambda points: victory.PlaceVpMarker(side=side, points=points), now)
        hint = "These two rows place the marker. The mission gives its opening space." if side == 1 else ""
        return MenuRow(f"{fight.side_name(side)} at", or_typed(spaces, "The marker's space", now or 1, "points"), hint)

    return [row(side) for side in SIDES]


def round_menu(fight: Firefight) -> Menu:
    """Corrects the round, and sets the last one."""
    word = fight.rules.round_word
    now = numbers(range(1, 8), lambda number: rounds.SetRound(number=number), fight.round)
    last = numbers(range(2, 8), lambda number: rounds.SetLastRound(number=number), fight.last_round)
    unset = Option("None", rounds.SetLastRound(number=None), not fight.last_round)
    rows = (
        MenuRow("Now", or_typed(now, word, fight.round, "number"), "This corrects the counter, and resets nothing."),
        MenuRow("Last", (unset, *or_typed(last, f"The last {word.lower()}", fight.last_round or 5, "number"))),
    )
    return Menu(word, f"The {word.lower()} counter", rows, "round")


def next_round_question(fight: Firefight) -> Menu | None:
    """What is asked before a round that follows the last, or one that may just have been begun by the other player."""
    word, coming = fight.rules.round, rounds.coming_round(fight)
    if rounds.is_past_the_last(fight):
        title = f"{fight.rules.round_word} {fight.last_round} is the last. Play another?"
    elif rounds.is_unplayed(fight):
        title = f"{fight.rules.round_word} {fight.round} has only just begun. Skip it?"
    else:
        return None
    start = Option(f"Yes, start {word} {coming}", commands.NextRound(number=coming, extra=True))
    return Menu(f"Start {word} {coming}", title, (MenuRow("", (start,)),), f"next-round/{coming}")


def extra_round_question(fight: Firefight) -> Menu | None:
    """What the checklist asks before it leads past the last round."""
    if not rounds.is_past_the_last(fight):
        return None
    coming = rounds.coming_round(fight)
    title = f"{fight.rules.round_word} {fight.last_round} is the last. Play another?"
    add = Option(f"Yes, add {fight.rules.round} {coming}", rounds.SetLastRound(number=coming))
    return Menu("Add", title, (MenuRow("", (add,)),), f"extra-round/{coming}")
