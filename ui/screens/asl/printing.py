"""What an ASL game has to print: its cards, its roster and its match-ups."""

from dataclasses import replace

from tracker.asl.model import force, pieces
from tracker.core.state import EVERYTHING, TABLE, Sight
from ui.nodes.nodes import Key, KeyGroup
from ui.screens.printing.offer import PrintOffer, card_groups, choices_group, status_group, with_options
from ui.screens.printing.routes import MakePdf, PrintChoice


def print_offer(sight: Sight, choice: PrintChoice) -> PrintOffer:
    options, name = choice.options, sight.name
    kinds = {
        "Cards": with_options(choice, roster=False, matchups=False),
        "Roster": with_options(choice, roster=True, matchups=False),
        "Match-ups": with_options(choice, roster=False, matchups=True),
    }
    groups = [choices_group("Print", choice, kinds), status_group(choice)]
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


def _secrets(sight: Sight, choice: PrintChoice) -> KeyGroup:
    readers = {"": "All", TABLE: "None", **{side.id: side.name for side in force.sides(sight)}}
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
