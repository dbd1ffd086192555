"""Printing blank cards of the catalogue."""

from dataclasses import replace

from cards_data.dates import When
from cards_data.frozen import frozen
from cards_data.ordnance.schema import CardType
from print.job import Job
from tracker.errors import GameError
from ui.screens.catalogue.routes import BrowsePage
from ui.screens.catalogue.search import chosen_nation, found_types
from ui.screens.printing.offer import PrintOffer, card_groups, choices_group
from ui.screens.printing.routes import PrintChoice
from ui.screens.scene import Scene


@frozen
class CardPiles:
    """The sets of cards on offer, each with its label. The likeliest comes first."""

    piles: tuple[tuple[str, tuple[CardType, ...]], ...]
    when: When
    nation: str | None
    home: str

    @classmethod
    def of(cls, scene: Scene, page: BrowsePage) -> "CardPiles":
        """Those picked on the page, the one shown, those listed, and all."""
        when, everything = When(page.date, page.theater), scene.own.now.every_type()
        by_id, listed = {card.id: card for card in everything}, tuple(found_types(scene, page.search, when))
        piles = []
        if picked := tuple(by_id[key] for key in page.picked if key in by_id):
            piles.append((f"Those picked ({len(picked)})", picked))
        if page.card in by_id:
            piles.append(("This card", (by_id[page.card],)))
        if 0 < len(listed) < len(everything):
            piles.append((f"The list ({len(listed)})", listed))
        piles.append((f"Every card ({len(everything)})", everything))
        return cls(tuple(piles), when, chosen_nation(page.search), str(scene.own.path.parent))

    def plan(self, choice: PrintChoice) -> tuple[PrintOffer, Job]:
        """Raises GameError if the choice is of no pile."""
        if choice.pile not in range(len(self.piles)):
            raise GameError("There is no such set of cards.")
        piles = {label: replace(choice, pile=place) for place, (label, _) in enumerate(self.piles)}
        offer = PrintOffer("AFV cards", (choices_group("Print", choice, piles), *card_groups(choice)))
        cards = self.piles[choice.pile][1]
        return offer, Job(options=choice.options, home=self.home, cards=cards, when=self.when, nation=self.nation)
