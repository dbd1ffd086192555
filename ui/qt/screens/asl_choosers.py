"""The choosers that the ASL screens share."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from cards_data.base import DOT
from cards_data.schema import VehicleType
from tracker.asl.actions.card_changes import Correction, correcting, corrections, signature
from tracker.asl.actions.counters import Reletter
from tracker.asl.actions.notes import PlayerNote, WriteNote, note_menu
from tracker.asl.actions.special_rules import SetRule, column_choice, rule_choices
from tracker.asl.model import force
from tracker.asl.model.force import CardInPlay, Vehicle
from tracker.asl.play_again import play_again
from tracker.asl.rules.effects import effect_lines
from tracker.asl.rules.points import victory_points
from tracker.asl.views import menus
from tracker.asl.views.rule_words import EXPLANATION
from tracker.core.state import EVERYTHING, TABLE, Sight
from tracker.core.view import Choice
from tracker.storage.own_cards import own_copy
from ui.qt.chooser import Group, Key
from ui.qt.screens.asl import AslScreen
from ui.qt.screens.editor import EditorPage, GameCard, OwnType
from ui.qt.screens.shooting import Shooting
from ui.qt.tap import Action


class Choosers:
    def __init__(self, screen: AslScreen) -> None:
        self._screen, self.play, self.desk, self.chooser = screen, screen.play, screen.desk, screen.chooser
        self.shooting = Shooting(screen)

    def _vehicle(self, vehicle_id: str) -> Vehicle:
        return force.vehicle(self.play.sight, vehicle_id)

    def menu_groups(self) -> list[Group]:
        columns = Key(
            "Optional columns",
            partial(self._offer_again, "Columns for map markers", lambda sight: [column_choice(sight)]),
        )
        return [
            Group(
                "Play",
                [Key("Game notes", partial(self.offer_notes, None)), columns, Key("Play again", self._play_again)],
            ),
            self._view_group(),
        ]

    def _view_group(self) -> Group:
        keys = [
            Key(name, partial(self.play.go, viewer=key), key == self.play.viewer)
            for key, name in self._screen.viewers().items()
        ]
        return Group(
            "View",
            keys,
            "A side's view shows its secrets, and returns to the table's when left alone. Export and "
            "print show no more.",
        )

    def offer_view(self) -> None:
        self.chooser.offer("Whose view?", [self._view_group()])

    def _play_again(self) -> None:
        again = play_again(self.play.session.game, self.play.session.history())
        self.desk.begin(again, EVERYTHING if self.play.viewer == EVERYTHING else TABLE)
        self.desk.notice.say("This is a new game with the same set-up. The old one is on the start screen.")

    def _offer_again(self, title: str, choices: Callable[[Sight], Sequence[Choice]], *lead: str) -> None:
        """A chooser of several settings, which stays open."""

        def choose(action: Action) -> None:
            action()
            self._offer_again(title, choices, *lead)

        groups = [
            replace(group, keys=[replace(key, action=partial(choose, key.action)) for key in group.keys])
            for group in self._screen.groups(choices(self.play.sight))
        ]
        self.chooser.offer(title, [*groups, Group("", [Key("Done", self.chooser.dismiss)])], lead)

    def offer_rules(self, title: str, whose: SetRule) -> None:
        self._offer_again(f"{title}: scenario rules", lambda sight: rule_choices(sight, whose), EXPLANATION)

    def offer_notes(self, vehicle_id: str | None) -> None:
        vehicle, groups = self._vehicle(vehicle_id) if vehicle_id else None, []
        for note, moves in note_menu(self.play.sight, vehicle):
            keys = [Key("Change" if note.text else "Write", partial(self._write, note))]
            keys += [Key(move.label, self._screen.doing(move)) for move in moves]
            groups.append(Group(note.title, keys, note.text))
        self.chooser.offer(f"Notes on {vehicle.name if vehicle else 'this game'}", groups)

    def _write(self, note: PlayerNote) -> None:
        def keep(text: str) -> None:
            self.play.do(WriteNote(vehicle=note.vehicle, secret_of=note.secret_of, text=text))

        self.chooser.ask(note.title, note.text, keep, long=True)

    def offer_box(self, vehicle_id: str, title: str, keys: Sequence[str]) -> None:
        vehicle = self._vehicle(vehicle_id)
        box = tuple(track for track in vehicle.tracks if track.key in keys)
        groups = [*self._screen.groups(menus.box_choices(vehicle, box)), *self.shooting.groups(vehicle, box)]
        groups.sort(key=lambda group: not group.title)
        self.chooser.offer(f"{vehicle.name}{DOT}{title}", groups, effect_lines(vehicle, box))

    def offer_status(self, vehicle_id: str) -> None:
        vehicle = self._vehicle(vehicle_id)
        keys = [
            Key("Rolls and effects", partial(self._offer_rolls, vehicle_id)),
            Key("More", partial(self.offer_vehicle, vehicle_id)),
        ]
        self.chooser.offer(
            f"{vehicle.name}{DOT}{victory_points(vehicle)} VP",
            [
                *self._screen.groups(menus.status_choices(vehicle)),
                *self.shooting.groups(vehicle),
                Group("Vehicle", keys),
            ],
        )

    def _offer_rolls(self, vehicle_id: str) -> None:
        vehicle = self._vehicle(vehicle_id)
        rolls = menus.roll_choice(vehicle, lambda check: True)
        self._screen.offer(vehicle.name, [rolls] if rolls.options else [], menus.status_lead(vehicle))

    def offer_vehicle(self, vehicle_id: str) -> None:
        vehicle = self._vehicle(vehicle_id)
        *groups, counter = self._screen.groups(menus.vehicle_choices(vehicle))
        keys = [Key("Change letter", partial(self.offer_letters, vehicle_id)), *counter.keys]
        scenario = self._scenario_keys(vehicle.name, [vehicle], SetRule(side=vehicle.side, vehicle=vehicle_id))
        groups[1:1] = self.shooting.groups(vehicle)
        groups.append(Group("Scenario", [*scenario, Key("Notes", partial(self.offer_notes, vehicle_id))]))
        self.chooser.offer(vehicle.name, [*groups, Group(counter.title, keys)], menus.vehicle_lead(vehicle))

    def _scenario_keys(self, title: str, group: Sequence[Vehicle], whose: SetRule) -> list[Key]:
        entry = partial(self._screen.offer, f"{title}: enters on", [menus.entry_choice(group)])
        return [Key("Rules", partial(self.offer_rules, title, whose)), Key("Entry turn", entry)]

    def offer_letters(self, vehicle_id: str) -> None:
        vehicle = self._vehicle(vehicle_id)
        (letters,) = self._screen.groups([menus.letter_choice(vehicle)])
        typed = self._screen.typing(
            "One or two letters or digits", vehicle.letter, lambda t: Reletter(vehicle=vehicle_id, letter=t)
        )
        self.chooser.offer(
            f"{vehicle.name}: ID letter", [Group("", [*letters.keys, Key("Other", typed)], letters.hint)]
        )

    def offer_card(self, sheet: CardInPlay) -> None:
        keys = [
            Key("Change for this game", partial(self._change_card, sheet.card.id)),
            Key("Copy to my own types", partial(self._copy_card, sheet.card)),
        ]
        found = [
            each for each in corrections(self.play.sight, self.desk.own.now.types) if each.held.id == sheet.card.id
        ]
        keys += [Key("Correction", partial(self.offer_corrections, found), tone="warn")] if found else []
        scenario = self._scenario_keys(sheet.title, sheet.vehicles, SetRule(side=sheet.side.id, card=sheet.card.id))
        groups = self._screen.groups(menus.card_choices(self.play.sight, sheet))
        self.chooser.offer(sheet.title, [*groups, Group("Scenario", scenario), Group("Figures", keys)])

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
