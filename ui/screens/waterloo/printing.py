"""What a game of Waterloo has to print: its record sheet, with the rulings on the back."""

from tracker.core.state import Sight
from ui.screens.printing.offer import PrintOffer, status_group
from ui.screens.printing.routes import PrintChoice


def print_offer(sight: Sight, choice: PrintChoice) -> PrintOffer:
    return PrintOffer(f"{sight.name} blank" if choice.options.blank else sight.name, (status_group(choice),))
