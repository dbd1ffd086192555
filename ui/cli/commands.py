"""What each command does. None but `serve` touches the library of games."""

import json
import os
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from tracker.asl.actions.scenario import SetDate
from tracker.asl.by_name import piece_named, setting_command
from tracker.asl.dice.rolls import MOST_DRM, Roll, check_named, thrown
from tracker.asl.views.log import log
from tracker.core.command import require_kind
from tracker.core.state import TABLE
from tracker.errors import GameError
from tracker.formats.afvgame import Record, copy_for, is_a_game_file
from tracker.formats.spreadsheet import SHEETS
from tracker.play.by_mail import news, story
from tracker.play.session import Memory, Session
from tracker.storage import files
from ui.cli import coh, reports, waterloo
from ui.cli.common import own_cards, read_sight, refuse_input, say, viewer_for
from ui.cli.lookup import card, cards, close_combat, odds, overrun, read_ift
from ui.cli.new_game import game_from
from ui.cli.parser import BadUsage
from ui.cli.printing import print_pdf

_REPORTS = {"asl": reports, "coh": coh, "waterloo": waterloo}


def _write_new(path: Path, record: Record, replace: bool) -> None:
    with files.locked(path):
        if not replace and os.path.isfile(path):
            raise GameError(f"{path} already exists. Add --force to replace it.")
        files.write_game(path, record)
    print(f"Wrote {path}.")


def launcher(args: Namespace) -> None:
    from ui.cli.launcher import set_launcher

    print(set_launcher(not args.remove))


def serve(args: Namespace) -> None:
    from ui.cli import serve  # aiohttp is slow to load.

    serve.serve(args)


def webapp(args: Namespace) -> None:
    from ui.cli import webapp  # Pillow and the builder are slow to load.

    webapp.webapp(args)


def new(args: Namespace) -> None:
    """Write a new game to FILE, which only --force replaces."""
    _write_new(args.file, Record(game_from(args, own_cards().now)), args.force)


def set_track(args: Namespace) -> None:
    """Set one track of a vehicle or Gun in FILE."""
    with files.editing(args.file) as session:
        label = session.do(setting_command(piece_named(session.game, args.card, args.letter), args.track, args.value))
    say([f"{label}.", *session.last_story()[1:]] if label else ["Nothing changed."])


def roll(args: Namespace) -> None:
    """Make a check in FILE, with the dice given or else random ones."""
    if abs(args.drm) > MOST_DRM or abs(args.number or 0) > 99:
        raise BadUsage(f"--drm can be {MOST_DRM} at most either way, and --number 99.")
    kind, colon, rest = args.check.partition(":")
    name, ticks = args.check, args.ticks
    if kind == "intensive":
        name, ticks = f"fire{colon}{rest}", ("intensive", *(args.ticks or ()))
    with files.editing(args.file) as session:
        vehicle = piece_named(session.game, args.card, args.letter)
        dice = args.dice or thrown(check_named(vehicle, name).dice)
        session.do(
            Roll(
                vehicle=vehicle.id,
                check=name,
                dice=dice,
                ticks=ticks,
                number=args.number,
                drm=args.drm,
                reveal=args.reveal,
            )
        )
    headline, *reasons = session.last_story()
    say([f"{headline}.", *reasons])


def tell_log(args: Namespace) -> None:
    record = files.read_game(args.file)
    require_kind(record.game, "asl")
    say(reports.log_text(log(record.game.seen_by(viewer_for(record.game, args.side)), record.steps)))


def undo(args: Namespace) -> None:
    with files.editing(args.file) as session:
        label = session.undo(viewer_for(session.game, args.side))
    print(f"Undone: {label}.")


def redo(args: Namespace) -> None:
    with files.editing(args.file) as session:
        label = session.redo(viewer_for(session.game, args.side))
    print(f"Redone: {label}.")


def show(args: Namespace) -> None:
    sight = read_sight(args)
    data, text = _REPORTS[sight.kind].game_data, _REPORTS[sight.kind].game_text
    say([json.dumps({"name": sight.name, "kind": sight.kind, **data(sight)}, indent=2)] if args.json else text(sight))


def export(args: Namespace) -> None:
    """Write a copy of FILE with no more than --side may see."""
    refuse_input(args.output, args.file)
    record = files.read_game(args.file)
    viewer = viewer_for(record.game, args.side)
    _write_new(args.output, copy_for(record, viewer) if record.game.kind == "asl" else record, args.force)


def merge(args: Namespace) -> None:
    """Continue FILE with an opponent's copy. If both have been played on, that takes --theirs."""
    theirs = files.read_game(args.copy)
    with files.editing(args.file) as session:
        new = news(session.record(), theirs)
        if new and new.both_played and not args.theirs:
            raise GameError(
                f"{args.file.name} and {args.copy.name} have both been played on, and both are left as they are. "
                f"To go on from {args.copy.name}, add --theirs."
            )
        if new:
            session.take(new.step)
    if new:
        print(f"Continued with {args.copy.name}, as one step.", *story(new.theirs, TABLE), sep="\n  ")
    else:
        print(f"{args.copy.name} has nothing new.")


def import_game(args: Namespace) -> None:
    """Make a game from lists, scenarios or saves, or only preview it."""
    from ui.cli import importing  # No other command needs the readers.

    if not args.output and not args.preview:
        raise BadUsage("Say where the game goes with -o FILE, or ask for a --preview.")
    if args.output:
        refuse_input(args.output, *args.sources)
    if any(is_a_game_file(files.read_bytes(path), path.name) for path in args.sources):
        return _import_game_file(args)
    order = importing.order_from(args, own_cards().now.every_type())
    record = importing.record_of(order)
    if not args.preview:
        _write_new(args.output, record, args.force)
    say(importing.summary(order))
    if args.preview:
        say(importing.lines_read(order))
    return importing.warn_of(order)


def _import_game_file(args: Namespace) -> None:
    if len(args.sources) > 1:
        raise BadUsage("A game file is imported by itself. To take in an opponent's copy, see afvcards merge --help.")
    record = files.read_game(args.sources[0])
    session = Session(Memory(record.game, record.steps))
    if args.date:
        session.do(SetDate(date=args.date))
    if args.preview:
        show(Namespace(file=args.sources[0], side=None, json=False))
    else:
        _write_new(args.output, session.record(), args.force)


def export_csv(args: Namespace) -> None:
    refuse_input(args.output, args.file)
    record = files.read_game(args.file)
    files.write_report(args.output, SHEETS[args.sheet](record, viewer_for(record.game, args.side)), "CSV file")
    print(f"Wrote {args.output}.")


HANDLERS: dict[str, Callable[[Namespace], None]] = {
    "cards": cards,
    "card": card,
    "odds": odds,
    "cc": close_combat,
    "overrun": overrun,
    "ift": read_ift,
    "new": new,
    "set": set_track,
    "roll": roll,
    "log": tell_log,
    **coh.HANDLERS,
    "undo": undo,
    "redo": redo,
    "show": show,
    "export": export,
    "merge": merge,
    "import": import_game,
    "csv": export_csv,
    "print": print_pdf,
    "serve": serve,
    "webapp": webapp,
    "launcher": launcher,
}
