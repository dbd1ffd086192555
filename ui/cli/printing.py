"""The `print` command."""

import sys
from argparse import Namespace

from cards_data.base import in_words
from cards_data.catalogue import all_cards, of_nation
from cards_data.nations import NATIONS, find_nation, nation_of
from cards_data.ordnance.catalogue import all_guns
from cards_data.ordnance.schema import CardType
from cards_data.ordnance.search import find_type
from print.options import Options
from tracker.asl.model import pieces
from tracker.errors import GameError
from tracker.storage import files
from ui.cli.common import own_cards, read_sight, refuse_input
from ui.cli.new_game import when_of
from ui.cli.parser import BadUsage

_WHOLE_FORCE = {"battle": "battle sheet", "roster": "roster", "matchups": "match-up sheet"}


def print_pdf(args: Namespace) -> None:
    """Write the PDF of a game or of catalogue cards. Raises BadUsage for flags that do not go together."""
    from print.sheets import catalogue_document, game_document  # reportlab is slow to load.

    if sum(map(bool, (args.all, args.card, args.nation))) > 1:
        raise BadUsage("Give only one of --all, --card and --nation.")
    if args.guns and (args.file or not (args.all or args.nation)):
        raise BadUsage("--guns goes with --all or --nation, and no FILE: a game prints its Guns anyway.")
    whole = [flag for flag in _WHOLE_FORCE if getattr(args, flag)]
    if len(whole) > 1:
        raise BadUsage(f"Give only one of {in_words(f'--{flag}' for flag in whole)}.")
    options = Options(**{name: getattr(args, name) for name in Options.model_fields})
    nation, own = args.nation and find_nation(args.nation), own_cards()
    if args.file:
        if args.date or args.theater or args.elite:
            raise BadUsage("A game prints with its own date, theater and elite status.")
        if whole and (args.card or nation):
            raise BadUsage(f"A {_WHOLE_FORCE[whole[0]]} has the whole force: leave out --card and --nation.")
        refuse_input(args.output, args.file)
        held = pieces.types_in(sight := read_sight(args))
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
