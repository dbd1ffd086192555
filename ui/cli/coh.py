"""Conflict of Heroes on the command line."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from typing import Any

from cards_data.base import DOT
from tracker import files
from tracker.coh import commands as coh
from tracker.coh import track
from tracker.coh.view import command_sheet, summary
from tracker.command import Command, require_kind
from tracker.state import TABLE, Sight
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
    who = track.commander(session.game.seen_by(TABLE), who.id)
    print(f"{label or 'Nothing changed'}. {coh.caps_words(who.caps)} in hand. {summary(who)}.")


def next_round(args: Namespace) -> None:
    with files.editing(args.file) as session:
        session.do(coh.NextRound())
    print(*game_text(session.game.seen_by(TABLE)), sep="\n")


def game_data(sight: Sight) -> dict[str, Any]:
    commanders = [
        {"name": who.name, "caps": who.caps, "next_round": who.next_round, "allowance": who.allowance}
        for who in track.commanders(sight)
    ]
    return {"round": track.round_number(sight), "vehicles": [], "commanders": commanders}


def game_text(sight: Sight) -> Iterator[str]:
    sheet = command_sheet(sight)
    yield DOT.join([sight.name, sheet.edition, sheet.round])
    yield from (f"  {each.name}: CAPs {each.caps}{DOT}{each.summary}" for each in sheet.tracks)


HANDLERS: dict[str, Callable[[Namespace], None]] = {"cap": cap, "round": next_round}
