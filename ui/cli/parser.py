"""The spelling of the command line."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, get_args

from cards_data.base import CardError, in_words
from cards_data.dates import THEATERS, parse_month
from print.options import Gunnery, Layout
from tracker.coh.parts import EditionKey


class BadUsage(Exception):
    """The command was spelled wrongly."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadUsage(f"{message[:1].upper()}{message[1:].rstrip('.')}. See {self.prog} --help.")


def _month(text: str) -> str:
    try:
        return parse_month(text)
    except CardError as error:
        raise ArgumentTypeError(str(error)) from None


def _when(parser: ArgumentParser) -> None:
    parser.add_argument("--date", type=_month, help="the scenario's year and month, such as 1943-07")
    parser.add_argument("--theater", type=str.lower, choices=list(THEATERS), help="eto unless given")
    parser.add_argument("--elite", action="store_true", help="elite status for everyone")


def _json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def _file(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a .afvgame file")


def _side(parser: ArgumentParser, required: bool = False) -> None:
    parser.add_argument("--side", required=required, help='only what this side may see, or "table"')


def _output(parser: ArgumentParser, name: str) -> None:
    parser.add_argument("-o", "--output", metavar=name, type=Path, required=True)


def _force(parser: ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="replace a game that is already there")


def _cards(parser: ArgumentParser) -> None:
    parser.add_argument("words", metavar="WORDS", nargs="*")
    parser.add_argument("--nation")
    parser.add_argument("--guns", action="store_true", help="Guns in place of vehicles")


def _card(parser: ArgumentParser) -> None:
    parser.add_argument("card", metavar="CARD", help="an id, nation/name, a name or a vasl-templates id")


def _within(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (re.fullmatch(r"[-+]?[0-9]{1,9}", text) and least <= int(text) <= most):
            raise ArgumentTypeError(f'"{text}" is not a whole number from {least} to {most}')
        return int(text)

    return number


def _odds(parser: ArgumentParser) -> None:
    facings = ["front", "side", "rear"]
    parser.add_argument("target", metavar="TARGET", help="the card that it shoots at")
    parser.add_argument("--range", type=_within(0, 80), required=True, help="in hexes")
    parser.add_argument("--facing", choices=facings, default="front", help="of the target's hull")
    parser.add_argument("--turret-facing", choices=facings, help="the hull's unless given")
    parser.add_argument("--weapon", help="ma unless given")
    parser.add_argument("--with", dest="ticks", action="append", metavar="CASE", help="such as hull-down, or none")
    parser.add_argument("--drm", type=_within(-20, 20), default=0, help="hindrances and anything else")


def _close_combat(parser: ArgumentParser) -> None:
    parser.add_argument("--unit", choices=["squad", "crew", "half-squad", "smc"], required=True, help="the attacker")
    parser.add_argument("--drm", type=_within(-20, 20), default=0, help="ambush, escorts and anything else")


def _firepower(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,4})?", text):
        raise ArgumentTypeError(f'"{text}" is not a firepower from 0 to 999, such as 16 or 20.5')
    return float(text)


def _ift(parser: ArgumentParser) -> None:
    parser.add_argument("firepower", metavar="FP", type=_firepower)
    parser.add_argument("final", metavar="FINAL-DR", type=_within(-99, 99), help="the DR with its modifiers")


def _launcher(parser: ArgumentParser) -> None:
    parser.add_argument("--remove", action="store_true", help="take it away again")


def _new(parser: ArgumentParser) -> None:
    parser.add_argument("--name", help="the game's name; the file's unless given")
    parser.add_argument("--add", action="append", default=[], metavar='"N CARD"')
    parser.add_argument("--side", action="append", default=[], metavar="NAME=NATION,...")
    parser.add_argument("--elite-side", action="append", default=[], metavar="SIDE")
    parser.add_argument("--coh", choices=get_args(EditionKey), help="a Conflict of Heroes game of this edition")
    parser.add_argument("--waterloo", action="store_true", help="a game of Avalon Hill's Waterloo")
    parser.add_argument("--caps", action="append", default=[], metavar="COMMANDER=N")


def _set(parser: ArgumentParser) -> None:
    for name in ("letter", "track", "value"):
        parser.add_argument(name, metavar=name.upper())


def _dice(text: str) -> tuple[int, ...]:
    if text != "auto" and not re.fullmatch(r"[1-6](, ?[1-6])?", text):
        raise ArgumentTypeError(f'"{text}" is not dice: give one die (4), the colored and the white (2,5), or auto')
    return tuple(map(int, re.findall("[1-6]", text)))


def _roll(parser: ArgumentParser) -> None:
    parser.add_argument("letter", metavar="LETTER")
    parser.add_argument("check", metavar="CHECK", help="fire, fire:A, intensive, repair:ma, bog, unbog, shock, ...")
    parser.add_argument("dice", metavar="DICE", type=_dice, help='"4", "colored,white", or "auto" to have them rolled')
    parser.add_argument("--drm", type=int, default=0, help="what the app cannot know, such as terrain")
    parser.add_argument("--with", dest="ticks", action="append", metavar="TICK", help="a case such as woods or turret")
    parser.add_argument("--number", type=int, help="the Final TK#, the extra MP or the morale")
    parser.add_argument("--reveal", action="store_true", help="reveal and apply a secret Armor Leader")


def _cap(parser: ArgumentParser) -> None:
    parser.add_argument("commander", metavar="COMMANDER")
    parser.add_argument("action", choices=["spend", "gain", "set", "loss"])
    parser.add_argument("number", metavar="N", type=int, nargs="?")
    parser.add_argument("--uncounted", action="store_true", help="the loss is a truck or wagon")


def _export(parser: ArgumentParser) -> None:
    _side(parser, required=True)
    _output(parser, "OUT")


def _import(parser: ArgumentParser) -> None:
    kinds = "a VASL save, a vasl-templates scenario, both, a list as text, CSV or .xlsx, or a .afvgame"
    parser.add_argument("sources", metavar="SOURCE", type=Path, nargs="+", help=kinds)
    parser.add_argument("--date", type=_month, help="the scenario's year and month, whatever the files say")
    parser.add_argument("--elite-ss", action="store_true", help="make SS vehicles elite")
    parser.add_argument("--as-read", action="store_true", help="take a list as it is read, though it raises questions")
    parser.add_argument("--preview", action="store_true", help="say what would be made, and write nothing")
    parser.add_argument("-o", "--output", metavar="FILE", type=Path)


def _merge(parser: ArgumentParser) -> None:
    parser.add_argument("copy", metavar="COPY", type=Path, help="the copy that the opponent sent back")
    parser.add_argument("--theirs", action="store_true", help="if both have played on, go on from COPY")


def _csv(parser: ArgumentParser) -> None:
    parser.add_argument("sheet", choices=["roster", "log"])
    _output(parser, "OUT.csv")


def _print(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, nargs="?", help="without one, cards of the catalogue")
    parser.add_argument("--card", action="append", default=[])
    parser.add_argument("--all", action="store_true", help="every vehicle's card")
    parser.add_argument("--guns", action="store_true", help="with --all or --nation, the Guns too")
    parser.add_argument("--blank", action="store_true", help="leave every track at its default")
    parser.add_argument("--paper", type=str.lower, choices=["a4", "letter"], default="a4")
    parser.add_argument("--nation", help="the vehicles that this nation uses")
    parser.add_argument(
        "--layout", choices=get_args(Layout), default="counters", help="boxes for counters, or a pencil"
    )
    parser.add_argument(
        "--battle", action="store_true", help="each side's force and gunnery on one sheet, in place of the cards"
    )
    parser.add_argument(
        "--roster", action="store_true", help="the game's whole force on one page, in place of its cards"
    )
    parser.add_argument(
        "--matchups", action="store_true", help="each gun against each enemy AFV, in place of the cards"
    )
    parser.add_argument("--gunnery", choices=get_args(Gunnery), default="card", help="where a card's tables go")
    parser.add_argument("--ink-saving", action="store_true", help="no colored or dark grounds")
    _output(parser, "OUT.pdf")


def _serve(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, nargs="?", help="without one, the last game")
    hosts = "this computer alone unless given; 0.0.0.0 opens the game to the network, unencrypted"
    parser.add_argument("--host", type=_host, default="127.0.0.1", help=hosts)
    parser.add_argument("--port", type=_within(0, 65535), help="the last one used unless given; 0 for any free one")
    parser.add_argument("--restore", action="store_true", help="first bring back lost games from their backups")
    parser.add_argument("--revoke", action="store_true", help="make new addresses, and shut out the old ones")


def _webapp(parser: ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="DIR", type=Path, help="the folder to write the site to")
    parser.add_argument("--try", dest="try_it", action="store_true", help="serve it to this computer, until stopped")
    parser.add_argument("--port", type=_within(0, 65535), default=8765, help="for --try; games belong to the address")


def _host(text: str) -> str:
    if not text.strip():  # An empty host would listen on every interface.
        raise ArgumentTypeError("give an address, such as 0.0.0.0")
    return text


_COMMANDS: dict[str, tuple[str, tuple[Callable[[ArgumentParser], None], ...]]] = {
    "cards": ("list or search the catalogue", (_cards, _when, _json)),
    "card": ("show one card", (_card, _when, _json)),
    "odds": ("work out a shot at a vehicle; CARD may be an infantry weapon", (_card, _odds, _when, _json)),
    "cc": ("work out close combat against a vehicle that is stopped and BU", (_card, _close_combat, _when, _json)),
    "overrun": ("work out a vehicle's overrun", (_card, _when, _json)),
    "ift": ("read a result from the Infantry Fire Table", (_ift, _json)),
    "new": ("start a game in a file", (_file, _new, _when, _force)),
    "set": ("set a track of a vehicle", (_file, _card, _set)),
    "roll": ("apply dice to a vehicle", (_file, _card, _roll)),
    "log": ("tell the story of an ASL game", (_file, _side)),
    "cap": ("change a commander's CAPs", (_file, _cap)),
    "round": ("start the next Conflict of Heroes round", (_file,)),
    "undo": ("take back the last step", (_file, _side)),
    "redo": ("make an undone step again", (_file, _side)),
    "show": ("show a game as it stands", (_file, _side, _json)),
    "export": ("write the copy that one side may see", (_file, _export, _force)),
    "merge": ("continue a game with the opponent's changes", (_file, _merge)),
    "import": ("make a game from a VASL save, a scenario or a list", (_import, _force)),
    "csv": ("write the roster or the log for a spreadsheet", (_file, _csv, _side)),
    "print": ("write battle sheets, cards or track sheets as a PDF", (_print, _side, _when)),
    "serve": ("let tablets join a game from their browsers, until stopped", (_serve,)),
    "webapp": ("build the site from which a tablet installs afvcards, to play alone and offline", (_webapp,)),
    "launcher": ("add afvcards to the desktop's or the Start menu, and have it open .afvgame files", (_launcher,)),
}


def parse(argv: list[str]) -> Namespace:
    """`command` is None where the app is to open, on `file` or on the last game."""
    if not argv or (argv[0] not in _COMMANDS and not argv[0].startswith("-")):
        word = argv[0] if argv else None
        if len(argv) > 1 or (word and word.isalpha() and not os.path.exists(word)):
            raise BadUsage(f'"{word}" is not a command. The commands are {in_words(_COMMANDS)}.')
        return Namespace(command=None, file=word)
    parser = _Parser(
        prog="afvcards",
        usage="afvcards [FILE]\n       afvcards COMMAND ...",
        description="AFV cards for Advanced Squad Leader, and the Conflict of Heroes command sheet. "
        "With no command, opens the app on the last game or on FILE.",
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", prog="afvcards", required=True)
    for name, (summary, builders) in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        for build in builders:
            build(command)
    return parser.parse_args(argv)
