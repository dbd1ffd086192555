"""What there is to print, and the choices that are its own: a game, or cards of the catalogue."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Protocol

from cards_data.dates import When
from cards_data.schema import VehicleType
from print.job import Job
from print.options import Options
from tracker.asl.model import force
from tracker.coh.track import edition
from tracker.coh.views.reference import reference_pages
from tracker.core.state import EVERYTHING, TABLE, Game
from ui.qt.chooser import Group, Key

Choose = Callable[..., None]
"""Changes print options, given by name, and makes the PDF again."""


class Subject(Protocol):
    name: str

    def has_cards(self, options: Options) -> bool:
        """Whether the layout of a card matters."""

    def groups(self, options: Options, choose: Choose) -> list[Group]: ...

    def job(self, options: Options, home: str) -> Job: ...


def either(title: str, option: str, values: Mapping[str, object], options: Options, choose: Choose) -> Group:
    now = getattr(options, option)
    return Group(title, [Key(name, partial(choose, **{option: value}), value == now) for name, value in values.items()])


class GameSubject:
    def __init__(self, game: Game, viewer: str) -> None:
        self._game, self._viewer, self._reader = game, viewer, viewer
        self._sight = game.seen_by(viewer)
        self._only: tuple[str, ...] = ()
        self.name = self._sight.name

    def has_cards(self, options: Options) -> bool:
        return self._game.kind == "asl" and not (options.roster or options.matchups)

    def groups(self, options: Options, choose: Choose) -> list[Group]:
        groups = [either("Status", "blank", {"As it stands": False, "Blank": True}, options, choose)]
        if self._game.kind == "coh":
            return [self._coh_pages(choose), *groups * (not self._only)]
        kinds = {"Cards": (False, False), "Roster": (True, False), "Match-ups": (False, True)}
        now = (options.roster, options.matchups)
        keys = [Key(name, partial(choose, roster=r, matchups=m), (r, m) == now) for name, (r, m) in kinds.items()]
        groups.insert(0, Group("Print", keys))
        if self._viewer == EVERYTHING and not options.blank:
            readers = {EVERYTHING: "All", TABLE: "None", **{side.id: side.name for side in force.sides(self._sight)}}
            keys = [Key(name, partial(self._for, key, choose), key == self._reader) for key, name in readers.items()]
            groups.append(Group("Secrets", keys))
        cards = force.cards_in(self._sight)
        if len(cards) > 1 and self.has_cards(options):
            keys = [Key(card.title, partial(self._toggle, card.id, choose), card.id in self._only) for card in cards]
            groups.append(
                Group("Which cards", [Key("All", partial(self._toggle, None, choose), not self._only), *keys])
            )
        return groups

    def _coh_pages(self, choose: Choose) -> Group:
        reference = tuple(page.key for page in reference_pages(edition(self._sight)))

        def pick(only: tuple[str, ...]) -> None:
            self._only, self.name = only, self._sight.name + " reference" * bool(only)
            choose(blank=False)

        piles = {"Track sheets": (), "Reference": reference}
        return Group("Print", [Key(name, partial(pick, only), only == self._only) for name, only in piles.items()])

    def _for(self, reader: str, choose: Choose) -> None:
        self._reader = reader
        choose()

    def _toggle(self, card_id: str | None, choose: Choose) -> None:
        self._only = tuple(sorted(set(self._only) ^ {card_id})) if card_id else ()
        choose()

    def job(self, options: Options, home: str) -> Job:
        only = () if options.roster or options.matchups else self._only
        return Job.of_game(self._game, self._reader, options, home, only)


class CatalogueSubject:
    name = "AFV cards"

    def __init__(self, piles: Mapping[str, Sequence[VehicleType]], when: When, nation: str | None) -> None:
        """`piles` are the sets of cards on offer, by name. The first is chosen."""
        self._piles, self._when, self._nation = piles, when, nation
        self._chosen = next(iter(piles))

    def has_cards(self, options: Options) -> bool:
        return True

    def groups(self, options: Options, choose: Choose) -> list[Group]:
        return [
            Group("Print", [Key(name, partial(self._pick, name, choose), name == self._chosen) for name in self._piles])
        ]

    def _pick(self, name: str, choose: Choose) -> None:
        self._chosen = name
        choose()

    def job(self, options: Options, home: str) -> Job:
        return Job(
            options=options, home=home, cards=tuple(self._piles[self._chosen]), when=self._when, nation=self._nation
        )
