"""The commands that look up cards and odds, and need no game."""

import json
import re
from argparse import Namespace

from cards_data.catalogue import of_nation
from cards_data.nations import find_nation
from cards_data.ordnance.resolve import ResolvedGun, resolve_gun
from cards_data.ordnance.schema import GunType
from cards_data.ordnance.search import find_type
from cards_data.resolve import Resolved, resolve
from cards_data.search import in_catalogue, search
from ui.cli import gunnery, ift, infantry, reports
from ui.cli.common import own_cards, say
from ui.cli.gun_reports import gun_data, gun_text
from ui.cli.new_game import when_of


def _list_guns(args: Namespace) -> None:
    nation, pool, words = (
        args.nation and find_nation(args.nation),
        own_cards().now.with_listed_guns(),
        " ".join(args.words),
    )
    found = [resolve_gun(card, when_of(args)) for card in search(words, of_nation(nation, pool) if nation else pool)]
    if args.json:
        print(json.dumps([gun_data(today) for today in found], indent=2))
    else:
        say([reports.card_line(today, nation) for today in found] or [f'No Gun matches "{words}".'])


def cards(args: Namespace) -> None:
    """List the vehicles or Guns that match the words."""
    if args.guns:
        _list_guns(args)
        return
    nation, pool = args.nation and find_nation(args.nation), own_cards().now.with_catalogue()
    matching = search(" ".join(args.words), of_nation(nation, pool) if nation else pool)
    found = [resolve(card, when_of(args)) for card in matching]
    if args.json:
        print(json.dumps([reports.card_data(today) for today in found], indent=2))
    else:
        say([reports.card_line(today, nation) for today in found] or [f'No vehicle matches "{" ".join(args.words)}".'])


def card(args: Namespace) -> None:
    """Print one card with its gunnery tables."""
    own = own_cards().now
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
        say([*text, *gunnery.gunnery_text(today)])


def _json(data: object) -> str:
    """Indented, but with each list of numbers on one line."""
    text = json.dumps(data, indent=2)
    return re.sub(r"\[\n(\s+(-?\d+|null),?\n)+\s*\]", lambda found: json.dumps(json.loads(found[0])), text)


def odds(args: Namespace) -> None:
    """Print the odds of one shot by a vehicle, a Gun or an infantry weapon."""
    pool = own_cards().now.with_catalogue()
    if weapon := infantry.weapon_named(args.card):
        fired = infantry.shot_of(weapon, in_catalogue(args.target, pool), when_of(args), args)
        say([_json(infantry.odds_data(fired))] if args.json else infantry.odds_text(fired))
        return
    firer = find_type(args.card, own_cards().now.every_type())
    shot = gunnery.shot_of(firer, in_catalogue(args.target, pool), when_of(args), args)
    say([_json(gunnery.odds_data(shot))] if args.json else gunnery.odds_text(shot))


def close_combat(args: Namespace) -> None:
    attack = infantry.close_combat_of(in_catalogue(args.card, own_cards().now.with_catalogue()), when_of(args), args)
    say([_json(infantry.close_combat_data(attack))] if args.json else infantry.close_combat_text(attack))


def overrun(args: Namespace) -> None:
    attack = ift.standard_overrun(in_catalogue(args.card, own_cards().now.with_catalogue()), when_of(args))
    say([_json(ift.overrun_data(attack))] if args.json else ift.overrun_text(attack))


def read_ift(args: Namespace) -> None:
    say(ift.result_lines(args))
