"""Conflict of Heroes on the command line."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from typing import Any

from cards_data.base import DOT, dotted
from tracker.coh import commands as coh
from tracker.coh import track, victory
from tracker.coh.firefight import Firefight
from tracker.coh.views.sheet import command_sheet, named_losses, news, summary
from tracker.core.command import Command, require_kind
from tracker.core.state import TABLE, Sight
from tracker.storage import files
from ui.cli.parser import BadUsage


def _cap_command(args: Namespace, commander: str) -> Command:
    if args.action == "loss":
        return coh.LoseUnit(commander=commander, counts=not args.uncounted)
    if args.action == "set":
        return coh.SetCaps(commander=commander, caps=args.number)
    return (coh.SpendCaps if args.action == "spend" else coh.GainCaps)(commander=commander, caps=args.number)


def cap(args: Namespace) -> None:
    if args.action == "loss" and args.number is not None:
        raise BadUsage("A loss takes no number: record losses one at a time.")
    if args.action != "loss" and (args.number is None or args.number < 0):
        raise BadUsage(f"Give the number of CAPs to {args.action}: 0 or more.")
    if args.action != "loss" and args.uncounted:
        raise BadUsage("--uncounted belongs to a loss.")
    with files.editing(args.file) as session:
        require_kind(session.game, "coh")
        who = track.commander_named(session.game.seen_by(TABLE), args.commander)
        label = session.do(_cap_command(args, who.id))
    who = Firefight.of(session.game.seen_by(TABLE)).commander(who.id)
    print(f"{label or 'Nothing changed'}. {track.caps_words(who.caps)} in hand. {summary(who)}.")


def next_round(args: Namespace) -> None:
    with files.editing(args.file) as session:
        session.do(coh.NextRound())
    print(*game_text(session.game.seen_by(TABLE)), sep="\n")


def game_data(sight: Sight) -> dict[str, Any]:
    fight = Firefight.of(sight)
    commanders = [
        {
            **{name: getattr(who, name) for name in ("name", "caps", "next_round", "allowance", "side", "aps", "vp")},
            "losses": [loss.model_dump() for loss in who.losses],
        }
        for who in fight.commanders
    ]
    marker = fight.vp_marker.model_dump() if fight.vp_marker and fight.rules.victory == "marker" else None
    table = {"edition": fight.rules.key, "round": fight.round, "vp_marker": marker}
    return {**table, "vehicles": [], "commanders": commanders}


def game_text(sight: Sight) -> Iterator[str]:
    fight, sheet = Firefight.of(sight), command_sheet(sight)
    yield DOT.join([sight.name, sheet.edition, sheet.round.text])
    for who in fight.commanders:
        aps = f"APs {who.aps}" if who.aps is not None and fight.rules.has_ap_track else ""
        yield f"  {who.name}: " + dotted(f"CAPs {who.caps}", summary(who), aps, named_losses(who))
    scored = victory.leader(fight) is not None or any(who.vp for who in fight.commanders)
    if status := dotted(victory.standing(fight) if scored else "", news(fight)):
        yield f"  {status}"


HANDLERS: dict[str, Callable[[Namespace], None]] = {"cap": cap, "round": next_round}
