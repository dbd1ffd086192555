"""What the ASL pages have around them: the bar, the rail of cards and the strip."""

from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter

from tracker.asl.model.table_cards import PieceCard
from tracker.asl.views.force_summary import letters_in_play, strength
from tracker.core.memo import memoized
from ui.nodes.actions import Go
from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import Entry, Key
from ui.screens.asl.forces import forces
from ui.screens.asl.routes import AslSetup, CardPage, ForceTable
from ui.screens.bars import game_bar
from ui.screens.registry import drawer
from ui.screens.scene import Scene


def play_screen(scene: Scene, *panes: Pane, with_rail: bool = True) -> Screen:
    """A page of play, between the game's bar and the strip."""
    rail = tuple(_rail(scene)) if with_rail else ()
    if scene.game.first_frame:  # The strip needs all the rules, so at start-up it comes a moment after the page.
        strip: tuple[Key, ...] = (Key("", None),)
    else:
        strip = tuple(drawer("asl.strip:strip")(scene))
    return Screen(game_bar(scene), panes, rail, strip)


def _rail(scene: Scene) -> Iterator[Entry]:
    cards, page = forces(scene).cards, scene.pages[-1]
    yield Entry("All vehicles", strength(cards), action=Go(ForceTable()), selected=isinstance(page, ForceTable))
    showing = page.key if isinstance(page, CardPage) else None
    for card in sorted(cards, key=attrgetter("trucks")):
        yield replace(_entry(card), selected=True) if card.key == showing else _entry(card)
    yield Entry("+ Add vehicles", action=Go(AslSetup()))
    yield from correction_offer(scene)


@memoized
def _entry(card: PieceCard) -> Entry:
    name = f"{card.side.name}: {card.title}"
    return Entry(card.card.title, letters_in_play(card), action=Go(CardPage(card.key)), nation=card.nation, name=name)


def correction_offer(scene: Scene) -> Iterator[Entry]:
    """Says so if the catalogue has newer figures for this game's cards."""
    if scene.game.settled and not scene.guest:
        yield from drawer("asl.card.corrections:correction_entries")(scene)
