"""An import that is not yet a game."""

from dataclasses import dataclass, field
from typing import ClassVar

from tracker.errors import GameError
from tracker.imports.corrections import Corrections
from tracker.imports.order import Column, Leader, ListLine, Order, OrderEntry
from tracker.imports.sources import Source
from ui.screens.importing.routes import ImportPreview
from ui.screens.scene import Draft


@dataclass
class ImportDraft(Draft):
    page: ClassVar = ImportPreview

    sources: list[Source]
    order: Order
    read: Order
    """The order before the player's answers."""
    corrections: Corrections = field(default_factory=Corrections)

    @property
    def busy(self) -> bool:
        return True

    def is_completed_by(self, sources: list[Source]) -> bool:
        """Whether together they could be a scenario and its VASL save."""
        return sorted(source.is_json for source in (*self.sources, *sources)) == [False, True]

    def entry(self, place: int) -> OrderEntry:
        """Raises GameError if there is none."""
        if place not in range(len(self.order.entries)):
            raise GameError("That line is not in this import.")
        return self.order.entries[place]

    def leader(self, place: int) -> Leader:
        """Raises GameError if there is none."""
        if place not in range(len(self.order.leaders)):
            raise GameError("That Armor Leader is not in this import.")
        return self.order.leaders[place]

    def line(self, where: str) -> ListLine:
        """Raises GameError if there is none."""
        if found := next((each for each in self.order.lines if each.where == where), None):
            return found
        raise GameError("That line is not in this import.")

    def column(self, where: str) -> Column:
        """Raises GameError if there is none."""
        if found := next((each for each in self.order.columns if each.where == where), None):
            return found
        raise GameError("That column is not in this import.")
