"""The set-up page: each setting is a tile with its caption as `name` and its value as `text`."""

from collections.abc import Iterator
from itertools import count

from cards_data.base import dotted, signed
from cards_data.frozen import frozen
from tracker.coh import setup
from tracker.coh.editions import EDITIONS, Edition, Setting, settings
from tracker.coh.firefight import SIDES, Firefight
from tracker.coh.parts import EditionKey
from tracker.coh.records import RuleChoices
from tracker.coh.track import COMMANDERS, Commander
from tracker.coh.views import menus
from tracker.coh.views.pieces import Tile
from tracker.core.command import RenameGame
from tracker.core.parts import LONGEST_NAME
from tracker.core.state import Sight
from tracker.core.view import Menu, MenuRow, Option, Typed

_MAIN = ("actions", "app_rolls", "victory")
_STORMS: dict[EditionKey, str] = {"sos1": "Storms of Steel", "atb-sos": "Awakening the Bear"}


@frozen
class SetupView:
    game: tuple[Tile, ...]
    commanders: tuple[tuple[Tile, ...], ...]
    another: Option | None
    rule: str
    fine_points: tuple[Tile, ...]
    doubts: str = ""
    """Names the settings that stand at a default which was not seen in a rulebook."""


def setup_view(sight: Sight) -> SetupView:
    """The game's settings, in places that its rules do not change. One that has no effect has no answer."""
    fight = Firefight.of(sight)
    rules = fight.rules
    idle = {"app_rolls": rules.actions != "die", "pass_spends": not rules.has_ap_track}
    tiles = {name: _setting(rules, name, setting) for name, setting in settings(rules).items()}
    tiles |= {name: _unused(tiles[name].name) for name, is_idle in idle.items() if is_idle}
    game = [
        Tile("Name", sight.name, answer=Typed("Name", "The game's name", sight.name, RenameGame(name=""), "name")),
        *_edition(rules),
        Tile(f"Last {rules.round}", str(fight.last_round or "Not set"), answer=menus.round_menu(fight)),
        *(tile for name, tile in tiles.items() if name in _MAIN),
    ]
    if rules.victory == "marker":
        menu, lead = Menu("VP marker", "The VP marker", tuple(menus.marker_rows(fight)), "vp-marker"), fight.vp_marker
        place = f"{fight.side_name(lead.side)} {lead.points}" if lead else "Not placed"
        game.append(Tile(menu.label, place, answer=menu, tone="quiet" if lead else "warn"))
    else:
        game.append(_unused("VP marker"))
    in_use = {name: tile for name, tile in tiles.items() if tile.answer}
    doubted = [tile.name for name, tile in in_use.items() if name in rules.unconfirmed and not _changed(rules, name)]
    return SetupView(
        tuple(game),
        tuple(tuple(_commander(fight, who)) for who in fight.commanders),
        _another(fight),
        rules.loss_rule,
        tuple(tile for name, tile in tiles.items() if name not in _MAIN),
        f"Unconfirmed defaults, not seen in a rulebook: {dotted(*doubted)}." if doubted else "",
    )


def _unused(name: str) -> Tile:
    return Tile(name, "Not used")


def _changed(rules: Edition, name: str) -> bool:
    return bool(getattr(rules, name) != getattr(EDITIONS[rules.key], name))


def _one_row(name: str, title: str, options: tuple[Option, ...], hint: str = "") -> Menu:
    return Menu(title, title, (MenuRow("", options, hint),), f"setting/{name}")


def _edition(rules: Edition) -> Iterator[Tile]:
    storms = rules.key if rules.key in _STORMS else "sos1"
    names = {storms: "Storms of Steel 1st"} | {key: each.name for key, each in EDITIONS.items() if key not in _STORMS}
    for field, title, offered in (("edition", "Rules", names), ("counters", "Counters", _STORMS)):
        if rules.key in offered:
            options = (Option(name, setup.SetEdition(edition=key), key == rules.key) for key, name in offered.items())
            yield Tile(title, offered[rules.key], answer=_one_row(field, title, tuple(options)))
        else:
            yield _unused(title)


def _setting(rules: Edition, name: str, setting: Setting) -> Tile:
    now, usual = getattr(rules, name), getattr(EDITIONS[rules.key], name)
    options = tuple(
        Option(label, setup.ChooseRules(choices=RuleChoices.model_validate({name: value})), value == now)
        for value, label in setting.values.items()
    )
    default = f"The edition's default: {setting.values[usual]}."
    if name in rules.unconfirmed:
        default += " It was not seen in a rulebook."
    menu = _one_row(name, setting.title, options, f"{setting.hint} {default}".strip())
    return Tile(setting.title, setting.values[now], "changed" if _changed(rules, name) else "", menu)


def _commander(fight: Firefight, who: Commander) -> Iterator[Tile]:
    rename = Typed("Name", "The commander's name", who.name, setup.RenameCommander(commander=who.id, name=""), "name")
    yield Tile(f"{who.name}: Name", who.name, "Commander", rename)
    caps = dotted(
        f"{who.allowance} {signed(who.adjustment)}" if who.adjustment else str(who.allowance),
        "" if who.losses_count else "losses cost none",
    )
    yield Tile(f"{who.name}: Allowance", caps, f"CAPs a {who.rules.round}", menus.correction_menu(fight, who))
    if len(fight.commanders) > COMMANDERS[0]:
        yield Tile(f"{who.name}: Side", fight.side_name(who.side), "Side", _side_menu(fight, who))


def _side_menu(fight: Firefight, who: Commander) -> Menu:
    sides = (
        Option(fight.side_name(side), setup.JoinSide(commander=who.id, side=side), side == who.side) for side in SIDES
    )
    rows = [MenuRow("Side", tuple(sides))]
    allies = [ally for ally in fight.side(who.side) if ally.id != who.id]
    if allies and fight.rules.merge != "apart":
        merges = tuple(Option(ally.name, setup.MergeCommands(commander=who.id, ally=ally.id)) for ally in allies)
        added = "added" if fight.rules.merge == "sum" else "added, less 1"
        hint = f"For one player with both commands: their CAPs are {added}."
        if fight.rules.key == "3rd":
            hint += " Three players keep them apart."
        rows.append(MenuRow("Merge with", merges, hint))
    return Menu("Side", who.name, tuple(rows), f"side/{who.id}")


def _another(fight: Firefight) -> Option | None:
    if len(fight.commanders) >= COMMANDERS[-1]:
        return None
    ally = fight.side(setup.smaller_side(fight))[0]
    taken = {who.name.casefold() for who in fight.commanders}
    names = (f"{ally.name[: LONGEST_NAME - 2].rstrip()} {number}" for number in count(2))
    name = next(name for name in names if name.casefold() not in taken)
    return Option("Add a commander", setup.AddCommander(name=name, allowance=ally.allowance))
