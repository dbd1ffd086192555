"""The choosers that the ASL screens share."""

from functools import partial

from cards_data.schema import VehicleType
from tracker.asl import force, menus
from tracker.asl.card_changes import Correction, correcting, corrections, signature
from tracker.asl.commands import Reletter
from tracker.asl.force import Sheet, Vehicle
from tracker.own_cards import own_copy
from ui.qt.chooser import Group, Key
from ui.qt.screens.editor import EditorPage, GameCard, OwnType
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
        keys = [
            Key("Change for this game", partial(self._change_card, sheet.card.id)),
            Key("Copy to my own types", partial(self._copy_card, sheet.card)),
        ]
        found = [
            each for each in corrections(self.play.sight, self.desk.own.now.types) if each.held.id == sheet.card.id
        ]
        keys += [Key("Correction", partial(self.offer_corrections, found), tone="warn")] if found else []
        groups = self.groups(menus.card_choices(self.play.sight, sheet))
        self.chooser.offer(sheet.title, [*groups, Group("Figures", keys)])

    def _change_card(self, card_id: str) -> None:
        self.desk.cover(EditorPage(self.desk, GameCard(self.play, card_id), force.scenario(self.play.sight)))

    def _copy_card(self, card: VehicleType) -> None:
        copy = own_copy(card, self.desk.own.now)
        self.desk.own.change(lambda own: own.with_type(copy))
        self.desk.cover(EditorPage(self.desk, OwnType(self.desk.own, copy), force.scenario(self.play.sight)))

    def offer_corrections(self, found: list[Correction]) -> None:
        keys = [
            Key(
                "Correct" if len(found) == 1 else f"Correct all {len(found)}", partial(self.play.do, correcting(found))
            ),
            Key("Not now", partial(self.play.go, declined=signature(found))),
        ]
        details = [f"{each.held.title}: {each.words}." for each in found]
        hint = "\n".join([*details, "Your changes for this game stay, and Undo takes the correction back."])
        self.chooser.offer("This game has older copies of cards", [Group("", keys, hint)])
