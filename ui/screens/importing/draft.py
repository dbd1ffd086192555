"""An import that is not yet a game."""

from dataclasses import dataclass
from typing import ClassVar

from tracker.errors import GameError
from tracker.imports.order import Leader, Order, OrderEntry
from tracker.imports.sources import Source
from ui.screens.importing.routes import ImportPreview
from ui.screens.scene import Draft


@dataclass
class ImportDraft(Draft):
    page: ClassVar = ImportPreview

    sources: list[Source]
    order: Order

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
