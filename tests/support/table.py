"""Games for tests that read like play."""

from cards_data.dates import When
from tracker.asl import new_game
from tracker.asl.actions.set_track import SetTrack
from tracker.asl.model import force
from tracker.asl.model.sides import side_named
from tracker.asl.model.table_cards import vehicle_cards
from tracker.asl.views.card import card_view
from tracker.core.command import RenameGame
from tracker.core.state import EVERYTHING, TABLE
from tracker.play.session import Memory, Session


def opening(german=(), russian=(), date="1944-04"):
    game = new_game.new_game("Test", When(date))
    return new_game.with_force(new_game.with_force(game, "German", german), "Russian", russian)


class Table(Session):
    @classmethod
    def of(cls, *args, **kwargs):
        return cls(Memory(opening(*args, **kwargs)))

    def side(self, name):
        return side_named(self.game.seen_by(TABLE), name).id

    def vehicle(self, name, viewer=EVERYTHING):
        (found,) = [each for each in force.vehicles(self.game.seen_by(viewer)) if each.name == name]
        return found

    def set(self, name, track, value, actor=EVERYTHING):
        return self.do(SetTrack(vehicle=self.vehicle(name).id, track=track, value=value), actor)

    def status(self, name, viewer=EVERYTHING):
        return self.vehicle(name, viewer).status

    def cards(self, viewer=EVERYTHING):
        sight = self.game.seen_by(viewer)
        return [card_view(sight, sheet) for sheet in vehicle_cards(sight)]

    def row(self, name, viewer=EVERYTHING):
        """What the boxes of a vehicle's row say, by heading."""
        ((card, row),) = [(card, row) for card in self.cards(viewer) for row in card.rows if row.name == name]
        return {column.title: cell.text for column, cell in zip(card.columns, row.cells, strict=True) if cell}


def played():
    """A short game with a secret, an undo and a name beyond ASCII."""
    table = Table.of([(2, "PzKpfw IVH"), (1, "SdKfz 7/1")], [(2, "T-34/85")])
    table.do(RenameGame(name="Łódź, Курск"))
    table.set("PzKpfw IVH A", "leader", "9-1")
    table.set("SdKfz 7/1 A", "trailer", "gone")
    table.set("T-34/85 B", "mobility", "bogged")
    table.set("T-34/85 B", "mobility", "mired")
    table.undo()
    return table
