"""What each command does. None but `serve` touches the library of games."""

import json
import os
import re
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from pathlib import Path

from cards_data.base import in_words
from cards_data.catalogue import all_cards, of_nation
from cards_data.nations import NATIONS, find_nation, nation_of
from cards_data.ordnance.catalogue import all_guns
from cards_data.ordnance.resolve import ResolvedGun, resolve_gun
from cards_data.ordnance.schema import CardType, GunType
from cards_data.ordnance.search import find_type
from cards_data.resolve import Resolved, resolve
from cards_data.search import in_catalogue, search
from print.options import Options
from tracker.asl.actions.scenario import SetDate
from tracker.asl.by_name import piece_named, setting_command
from tracker.asl.dice.rolls import MOST_DRM, Roll, check_named, thrown
from tracker.asl.model import force, pieces
from tracker.asl.views.log import log
from tracker.coh import track
from tracker.core.command import require_kind
from tracker.core.state import EVERYTHING, TABLE, Game, Sight
from tracker.errors import GameError
from tracker.formats.afvgame import Record, copy_for, is_a_game_file
from tracker.formats.spreadsheet import SHEETS
from tracker.play.by_mail import news, story
from tracker.play.session import Memory, Session
from tracker.storage import files
from tracker.storage.library import home
from tracker.storage.own_cards import OwnCards
from ui.cli import coh, gunnery, ift, infantry, reports, waterloo
from ui.cli.gun_reports import gun_data, gun_text
from ui.cli.new_game import game_from, when_of
from ui.cli.parser import BadUsage

_REPORTS = {"asl": reports, "coh": coh, "waterloo": waterloo}


def _say(lines: Iterable[str]) -> None:
    for line in lines:
        print(line)


def _own() -> OwnCards:
    """The player's own types and notes. A file that cannot be read is reported, and stops nothing."""
    own = OwnCards(home())
    try:
        own.read()
    except GameError as error:
        print(error, file=sys.stderr)
    return own


def _viewer(game: Game, side: str | None) -> str:
    if side is None:
        return EVERYTHING
    sight = game.seen_by(TABLE)
    if game.kind == "asl":
        return force.viewer_named(sight, side)
    if game.kind == "coh" and side.casefold() != TABLE:
        track.commander_named(sight, side)
    return TABLE  # No other game has secrets.


def _sight(args: Namespace) -> Sight:
    game = files.read_game(args.file).game
    return game.seen_by(_viewer(game, args.side))


def _refuse_input(output: Path, *inputs: Path) -> None:
    if any(files.same_file(output, source) for source in inputs):
        raise GameError(f"{output} is the file being read, and is never replaced. Choose another name.")


def _write_new(path: Path, record: Record, replace: bool) -> None:
    with files.locked(path):
        if not replace and os.path.isfile(path):
            raise GameError(f"{path} already exists. Add --force to replace it.")
        files.write_game(path, record)
    print(f"Wrote {path}.")


def _list_guns(args: Namespace) -> None:
    nation, pool, words = args.nation and find_nation(args.nation), _own().now.with_listed_guns(), " ".join(args.words)
    found = [resolve_gun(card, when_of(args)) for card in search(words, of_nation(nation, pool) if nation else pool)]
    if args.json:
        print(json.dumps([gun_data(today) for today in found], indent=2))
    else:
        _say([reports.card_line(today, nation) for today in found] or [f'No Gun matches "{words}".'])


def cards(args: Namespace) -> None:
    if args.guns:
        _list_guns(args)
        return
    nation, pool = args.nation and find_nation(args.nation), _own().now.with_catalogue()
    matching = search(" ".join(args.words), of_nation(nation, pool) if nation else pool)
    found = [resolve(card, when_of(args)) for card in matching]
    if args.json:
        print(json.dumps([reports.card_data(today) for today in found], indent=2))
    else:
        _say([reports.card_line(today, nation) for today in found] or [f'No vehicle matches "{" ".join(args.words)}".'])


def card(args: Namespace) -> None:
    own = _own().now
    found = find_type(args.card, own.every_type())
    today: Resolved | ResolvedGun
    if isinstance(found, GunType):
        today = resolve_gun(found, when_of(args))
        data, text = gun_data(today), gun_text(today, own.notes)
    else:
        today = resolve(found, when_of(args))
        data, text = reports.card_data(today), reports.card_text(today, own.notes)
    if args.json:
        print(_json({**data, "gunnery": gunnery.gunnery_data(today)}))
    else:
        _say([*text, *gunnery.gunnery_text(today)])


def _json(data: object) -> str:
    """Indented, but with each list of numbers on one line."""
    text = json.dumps(data, indent=2)
    return re.sub(r"\[\n(\s+(-?\d+|null),?\n)+\s*\]", lambda found: json.dumps(json.loads(found[0])), text)


def odds(args: Namespace) -> None:
    pool = _own().now.with_catalogue()
    if weapon := infantry.weapon_named(args.card):
        fired = infantry.shot_of(weapon, in_catalogue(args.target, pool), when_of(args), args)
        _say([_json(infantry.odds_data(fired))] if args.json else infantry.odds_text(fired))
        return
    firer = find_type(args.card, _own().now.every_type())
    shot = gunnery.shot_of(firer, in_catalogue(args.target, pool), when_of(args), args)
    _say([_json(gunnery.odds_data(shot))] if args.json else gunnery.odds_text(shot))


def close_combat(args: Namespace) -> None:
    attack = infantry.close_combat_of(in_catalogue(args.card, _own().now.with_catalogue()), when_of(args), args)
    _say([_json(infantry.close_combat_data(attack))] if args.json else infantry.close_combat_text(attack))


def overrun(args: Namespace) -> None:
    attack = ift.standard_overrun(in_catalogue(args.card, _own().now.with_catalogue()), when_of(args))
    _say([_json(ift.overrun_data(attack))] if args.json else ift.overrun_text(attack))


def read_ift(args: Namespace) -> None:
    _say(ift.result_lines(args))


def launcher(args: Namespace) -> None:
    from ui.cli.launcher import set_launcher

    print(set_launcher(not args.remove))


def serve(args: Namespace) -> None:
    from ui.cli import serve  # aiohttp is slow to load.

    serve.serve(args)


def webapp(args: Namespace) -> None:
    from ui.cli import webapp  # So are Pillow and the builder.

    webapp.webapp(args)


def new(args: Namespace) -> None:
    _write_new(args.file, Record(game_from(args, _own().now)), args.force)


def set_track(args: Namespace) -> None:
    with files.editing(args.file) as session:
        label = session.do(setting_command(piece_named(session.game, args.card, args.letter), args.track, args.value))
    _say([f"{label}.", *session.last_story()[1:]] if label else ["Nothing changed."])


def roll(args: Namespace) -> None:
    if abs(args.drm) > MOST_DRM or abs(args.number or 0) > 99:
        raise BadUsage(f"--drm can be {MOST_DRM} at most either way, and --number 99.")
    kind, colon, rest = args.check.partition(":")
    name, ticks = (
        (f"fire{colon}{rest}", ("intensive", *(args.ticks or ()))) if kind == "intensive" else (args.check, args.ticks)
    )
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
    _say([f"{headline}.", *reasons])


def tell_log(args: Namespace) -> None:
    record = files.read_game(args.file)
    require_kind(record.game, "asl")
    _say(reports.log_text(log(record.game.seen_by(_viewer(record.game, args.side)), record.steps)))


def undo(args: Namespace) -> None:
    with files.editing(args.file) as session:
        label = session.undo(_viewer(session.game, args.side))
    print(f"Undone: {label}.")


def redo(args: Namespace) -> None:
    with files.editing(args.file) as session:
        label = session.redo(_viewer(session.game, args.side))
    print(f"Redone: {label}.")


def show(args: Namespace) -> None:
    sight = _sight(args)
    data, text = _REPORTS[sight.kind].game_data, _REPORTS[sight.kind].game_text
    _say([json.dumps({"name": sight.name, "kind": sight.kind, **data(sight)}, indent=2)] if args.json else text(sight))


def export(args: Namespace) -> None:
    _refuse_input(args.output, args.file)
    record = files.read_game(args.file)
    viewer = _viewer(record.game, args.side)
    _write_new(args.output, copy_for(record, viewer) if record.game.kind == "asl" else record, args.force)


def merge(args: Namespace) -> None:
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
    from ui.cli import importing  # No other command needs the readers.

    if not args.output and not args.preview:
        raise BadUsage("Say where the game goes with -o FILE, or ask for a --preview.")
    if args.output:
        _refuse_input(args.output, *args.sources)
    if any(is_a_game_file(files.read_bytes(path), path.name) for path in args.sources):
        return _import_game_file(args)
    order = importing.order_from(args, _own().now.every_type())
    record = importing.record_of(order)
    if not args.preview:
        _write_new(args.output, record, args.force)
    _say(importing.summary(order))
    if args.preview:
        _say(importing.lines_read(order))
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
    _refuse_input(args.output, args.file)
    record = files.read_game(args.file)
    files.write_report(args.output, SHEETS[args.sheet](record, _viewer(record.game, args.side)), "CSV file")
    print(f"Wrote {args.output}.")


_WHOLE_FORCE = {"battle": "battle sheet", "roster": "roster", "matchups": "match-up sheet"}


def print_pdf(args: Namespace) -> None:
    from print.sheets import catalogue_document, game_document  # reportlab is slow to load.

    if sum(map(bool, (args.all, args.card, args.nation))) > 1:
        raise BadUsage("Give only one of --all, --card and --nation.")
    if args.guns and (args.file or not (args.all or args.nation)):
        raise BadUsage("--guns goes with --all or --nation, and no FILE: a game prints its Guns anyway.")
    whole = [flag for flag in _WHOLE_FORCE if getattr(args, flag)]
    if len(whole) > 1:
        raise BadUsage(f"Give only one of {in_words(f'--{flag}' for flag in whole)}.")
    options = Options(**{name: getattr(args, name) for name in Options.model_fields})
    nation, own = args.nation and find_nation(args.nation), _own()
    if args.file:
        if args.date or args.theater or args.elite:
            raise BadUsage("A game prints with its own date, theater and elite status.")
        if whole and (args.card or nation):
            raise BadUsage(f"A {_WHOLE_FORCE[whole[0]]} has the whole force: leave out --card and --nation.")
        _refuse_input(args.output, args.file)
        held = pieces.types_in(sight := _sight(args))
        only = of_nation(nation, held) if nation else [find_type(name, held, "this game") for name in args.card]
        if nation and not only:
            raise GameError(f"This game has no {nation_of(nation).name} vehicles.")
        document = game_document(sight, options, [card.id for card in only], own)
    elif args.side or whole:
        raise BadUsage(f"--{'side' if args.side else whole[0]} needs a game FILE.")
    elif args.all or args.card or nation:
        chosen = [find_type(name, own.now.every_type()) for name in args.card]
        listed: list[CardType] = [*all_cards()]
        if args.guns:
            listed = sorted([*listed, *all_guns()], key=lambda card: list(NATIONS).index(card.nation))
        chosen = chosen or [*(of_nation(nation, listed) if nation else listed)]
        document = catalogue_document(chosen, when_of(args), options, own, nation)
    else:
        raise BadUsage("Say what to print: a FILE, --card, --nation or --all.")
    printout = document.pdf()
    files.write_pdf(args.output, printout.pdf)
    print(printout.report(str(args.output)), file=sys.stderr if printout.warning else sys.stdout)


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
