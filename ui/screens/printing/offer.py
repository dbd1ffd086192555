"""What there is to print. Each kind of game has a function from a `Sight` and a `PrintChoice` to a `PrintOffer`."""

from collections.abc import Mapping
from dataclasses import replace

from cards_data.frozen import frozen
from ui.nodes.nodes import Key, KeyGroup
from ui.screens.printing.routes import MakePdf, PrintChoice


@frozen
class PrintOffer:
    name: str
    """For the PDF's file."""
    groups: tuple[KeyGroup, ...]
    """The choices that are its own. They come before paper and ink."""
    last_groups: tuple[KeyGroup, ...] = ()
    """Long ones, which come after those."""
    only: tuple[str, ...] = ()
    """The cards or pages that the print job is to have, if not the usual ones."""


def with_options(choice: PrintChoice, **options: object) -> PrintChoice:
    """The choice with some print options changed."""
    return replace(choice, options=choice.options.model_copy(update=options))


def choices_group(title: str, now: PrintChoice, choices: Mapping[str, PrintChoice]) -> KeyGroup:
    """A key for each choice, by its label. The one in force is lit."""
    return KeyGroup(title, tuple(Key(label, MakePdf(each), selected=each == now) for label, each in choices.items()))


def option_group(title: str, now: PrintChoice, option: str, values: Mapping[str, object]) -> KeyGroup:
    """A key for each value of one print option, by its label."""
    return choices_group(title, now, {label: with_options(now, **{option: value}) for label, value in values.items()})


def status_group(now: PrintChoice) -> KeyGroup:
    """The game as it stands, or blank."""
    return option_group("Status", now, "blank", {"As it stands": False, "Blank": True})


def card_groups(now: PrintChoice) -> tuple[KeyGroup, ...]:
    """How a vehicle's card is laid out."""
    return (
        option_group("Layout", now, "layout", {"For counters": "counters", "Compact": "compact"}),
        option_group("Gunnery", now, "gunnery", {"On the card": "card", "On its back": "back", "None": "none"}),
    )
