"""What an ASL game has to print: its battle sheets, its cards, its roster and its match-ups."""

from dataclasses import replace

from tracker.asl.model import pieces
from tracker.asl.model.sides import sides_of
from tracker.core.state import EVERYTHING, TABLE, Sight
from ui.nodes.nodes import Key, KeyGroup
from ui.screens.printing.offer import PrintOffer, card_groups, choices_group, status_group, with_options
from ui.screens.printing.routes import MakePdf, PrintChoice


def print_offer(sight: Sight, choice: PrintChoice) -> PrintOffer:
    options, name = choice.options, sight.name
    cards = with_options(choice, battle=False, roster=False, matchups=False)
    kinds = {
        "Battle sheets": with_options(cards, battle=True),
        "Cards": cards,
        "Roster": with_options(cards, roster=True),
        "Match-ups": with_options(cards, matchups=True),
    }
    groups = [choices_group("Print", choice, kinds), status_group(choice)]
    if options.battle:
        return _battle_offer(sight, choice, groups)
    if sight.viewer == EVERYTHING and not options.blank:
        groups.append(_secrets(sight, choice))
    if options.roster:
        name += " roster"
    if options.matchups:
        name += " match-ups"
    if options.blank:
        name += " blank"
    if options.roster or options.matchups:
        return PrintOffer(name, tuple(groups))
    return PrintOffer(name, (*groups, *card_groups(choice)), _which_cards(sight, choice), choice.only)


def _battle_offer(sight: Sight, choice: PrintChoice, groups: list[KeyGroup]) -> PrintOffer:
    """No sheet has the other side's secrets, so the choice is of whose sheet, and whether it has its own."""
    name = f"{sight.name} battle sheets"
    if sight.viewer not in (EVERYTHING, TABLE):
        return PrintOffer(name, tuple(groups))
    sides = {"": "Both", **{side.id: side.name for side in sides_of(sight)}}
    chosen = choice.side if choice.reader in ("", TABLE) else choice.reader
    reader = TABLE if choice.reader == TABLE else ""
    keys = (
        Key(title, MakePdf(replace(choice, side=side, reader=reader)), selected=side == chosen)
        for side, title in sides.items()
    )
    groups.insert(1, KeyGroup("Side", tuple(keys)))
    if sight.viewer == EVERYTHING:
        own = Key("Its own", MakePdf(replace(choice, side=chosen, reader="")), selected=not reader)
        none = Key("None", MakePdf(replace(choice, side=chosen, reader=TABLE)), selected=bool(reader))
        groups.append(KeyGroup("Secrets", (own, none)))
    return PrintOffer(name, tuple(groups), only=(chosen,) if chosen else ())


def _secrets(sight: Sight, choice: PrintChoice) -> KeyGroup:
    readers = {"": "All", TABLE: "None", **{side.id: side.name for side in sides_of(sight)}}
    keys = (
        Key(name, MakePdf(replace(choice, reader=reader)), selected=reader == choice.reader)
        for reader, name in readers.items()
    )
    return KeyGroup("Secrets", tuple(keys))


def _which_cards(sight: Sight, choice: PrintChoice) -> tuple[KeyGroup, ...]:
    cards = pieces.types_in(sight)
    if len(cards) < 2 and not choice.only:
        return ()
    keys = [Key("All", MakePdf(replace(choice, only=())), selected=not choice.only)]
    for card in cards:
        toggled = tuple(sorted(set(choice.only) ^ {card.id}))
        keys.append(Key(card.title, MakePdf(replace(choice, only=toggled)), selected=card.id in choice.only))
    return (KeyGroup("Which cards", tuple(keys)),)
