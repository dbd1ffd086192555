"""What a Conflict of Heroes game has to print: its track sheets, or its edition's reference pages."""

from dataclasses import replace

from tracker.coh.track import edition
from tracker.coh.views.reference import reference_pages
from tracker.core.state import Sight
from ui.screens.printing.offer import PrintOffer, choices_group, status_group, with_options
from ui.screens.printing.routes import PrintChoice


def print_offer(sight: Sight, choice: PrintChoice) -> PrintOffer:
    pages = tuple(page.key for page in reference_pages(edition(sight)))
    reference = replace(with_options(choice, blank=False), only=pages)
    kinds = choices_group("Print", choice, {"Track sheets": replace(choice, only=()), "Reference": reference})
    if choice.only:
        return PrintOffer(f"{sight.name} reference", (kinds,), only=choice.only)
    name = f"{sight.name} blank" if choice.options.blank else sight.name
    return PrintOffer(name, (kinds, status_group(choice)))
