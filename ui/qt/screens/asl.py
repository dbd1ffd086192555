"""The choosers that the ASL screens share."""

from functools import partial

from tracker.asl import force, menus
from tracker.asl.commands import Reletter
from tracker.asl.force import Sheet, Vehicle
from ui.qt.chooser import Group, Key
from ui.qt.screens.screen import Screen


class AslScreen(Screen):
    def _vehicle(self, vehicle_id: str) -> Vehicle:
        return force.vehicle(self.play.sight, vehicle_id)

    def offer_status(self, vehicle_id: str) -> None:
        vehicle = self._vehicle(vehicle_id)
        self.offer(vehicle.name, menus.status_choices(vehicle))

    def offer_vehicle(self, vehicle_id: str) -> None:
        vehicle = self._vehicle(vehicle_id)
        *groups, counter = self.groups(menus.vehicle_choices(vehicle))
        keys = [Key("Change letter", partial(self.offer_letters, vehicle_id)), *counter.keys]
        self.chooser.offer(vehicle.name, [*groups, Group(counter.title, keys)])

    def offer_letters(self, vehicle_id: str) -> None:
        vehicle = self._vehicle(vehicle_id)
        (letters,) = self.groups([menus.letter_choice(vehicle)])
        typed = self.typing(
            "One or two letters or digits", vehicle.letter, lambda t: Reletter(vehicle=vehicle_id, letter=t)
        )
        self.chooser.offer(
            f"{vehicle.name}: ID letter", [Group("", [*letters.keys, Key("Other", typed)], letters.hint)]
        )

    def offer_card(self, sheet: Sheet) -> None:
        self.offer(sheet.title, menus.card_choices(self.play.sight, sheet))
