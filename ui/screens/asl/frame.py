"""What the ASL pages have around them: the bar, the rail of cards and the strip."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from tracker.asl.actions.clock import clock_view
from tracker.asl.rules.due import count_later, count_now
from tracker.asl.rules.points import scores, scoring
from tracker.asl.views.force_summary import letters_in_play, strength
from tracker.core.state import EVERYTHING, TABLE
from ui.nodes.actions import Do, Go, Open, Push
from ui.nodes.frame import Pane, Panel, Screen
from ui.nodes.nodes import Entry, Key, Shade
from ui.screens.asl.forces import forces
from ui.screens.asl.routes import AidsPage, AslSetup, CardPage, ClockChoices, DuePage, ForceTable, LogPage, PointsPage
from ui.screens.bars import game_bar
from ui.screens.keys import choice_groups
from ui.screens.questions import viewers
from ui.screens.registry import drawer
from ui.screens.routes import ViewerChoices
from ui.screens.scene import Scene


def play_screen(scene: Scene, *panes: Pane, with_rail: bool = True) -> Screen:
    """A page of play, between the game's bar and the strip."""
    rail = tuple(_rail(scene)) if with_rail else ()
    return Screen(game_bar(scene), panes, rail, tuple(_strip(scene)))


def _rail(scene: Scene) -> Iterator[Entry]:
    cards, page = forces(scene).sheets, scene.pages[-1]
    yield Entry("All vehicles", strength(cards), action=Go(ForceTable()), selected=isinstance(page, ForceTable))
    for card in sorted(cards, key=lambda each: each.trucks):
        yield Entry(
            card.card.title,
            letters_in_play(card),
            action=Go(CardPage(card.key)),
            nation=card.nation,
            selected=isinstance(page, CardPage) and page.key == card.key,
            name=f"{card.side.name}: {card.title}",
        )
    yield Entry("+ Add vehicles", action=Go(AslSetup()))
    yield from correction_offer(scene)


def correction_offer(scene: Scene) -> Iterator[Entry]:
    """Says so if the catalogue has newer figures for this game's cards."""
    if scene.game.settled and not scene.guest:
        yield from drawer("asl.card.corrections:correction_entries")(scene)


def _strip(scene: Scene) -> Iterator[Key]:
    sight, cards, page = scene.sight, forces(scene).sheets, scene.pages[-1]
    clock = clock_view(sight)
    yield Key(clock.phase, Open(ClockChoices()), clock.turn, name="Clock", widest="Turn 10 of 10, Russian")
    for place, (name, sign) in enumerate((("Next phase", "›"), ("Next Rally", "»"))):
        # Until the clock runs, these ask who moves first.
        action = Do(clock.steps[place].command) if clock.steps else Open(ClockChoices())
        yield Key(f"{name} {sign}", action, name=name, widest="Next phase ›")
    yield _due_key(scene)
    points = scores(sight, list(chain.from_iterable(map(scoring, cards))))
    totals = " : ".join(str(score.casualty + score.exit) for score in points)
    yield Key(totals, Go(PointsPage()), "Points", isinstance(page, PointsPage), name="Points", widest="10 : 10")
    yield Key("Aids", Go(AidsPage()), selected=isinstance(page, AidsPage))
    yield Key("Log", Push(LogPage()))
    if not scene.guest:
        tone: Shade = "quiet" if sight.viewer in (EVERYTHING, TABLE) else "note"
        name = viewers(scene)[sight.viewer]
        yield Key(name, Open(ViewerChoices()), "View", tone=tone, role="tile", name="View", widest="Everything")


def _due_key(scene: Scene) -> Key:
    cards = forces(scene).sheets
    now, later = count_now(scene.sight, cards), count_later(cards)
    detail = f"{later} later this turn" if later else ""
    showing = isinstance(scene.pages[-1], DuePage)
    key = Key("Due now", Go(DuePage()), detail, showing, name="Due now", widest="10 later this turn")
    if now:
        return replace(key, label=f"Due now: {now}", role="tile", tone="warn")
    return key


def clock_panel(scene: Scene, route: ClockChoices) -> Panel:
    return Panel("Turn and phase", choice_groups(scene, clock_view(scene.sight).choices))
