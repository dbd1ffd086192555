"""The keys along the foot of an ASL game, and the clock's panel."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from tracker.asl.actions.clock import clock_view
from tracker.asl.rules.due import counts
from tracker.asl.rules.points import scores, scoring
from tracker.core.state import EVERYTHING, TABLE
from ui.nodes.actions import Do, Go, Open, Push
from ui.nodes.frame import Panel
from ui.nodes.nodes import Key, Shade
from ui.screens.asl.forces import forces
from ui.screens.asl.routes import (
    AidsPage,
    CardPage,
    ClockChoices,
    DuePage,
    ForceTable,
    LogPage,
    PointsPage,
    ScenarioPage,
)
from ui.screens.keys import choice_groups
from ui.screens.questions import viewers
from ui.screens.routes import ViewerChoices
from ui.screens.scene import Scene


def strip(scene: Scene) -> Iterator[Key]:
    """Each keeps its place, whether or not the clock runs."""
    sight, cards, page = scene.sight, forces(scene).cards, scene.pages[-1]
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
    yield Key("Scenario", Go(ScenarioPage()), selected=isinstance(page, ScenarioPage))
    yield Key("Charts", Go(AidsPage(vehicle=_vehicle_in_hand(scene))), selected=isinstance(page, AidsPage))
    yield Key("Log", Push(LogPage()))
    if not scene.guest:
        tone: Shade = "quiet" if sight.viewer in (EVERYTHING, TABLE) else "note"
        name = viewers(scene)[sight.viewer]
        yield Key(name, Open(ViewerChoices()), "View", tone=tone, role="tile", name="View", widest="Everything")


def _vehicle_in_hand(scene: Scene) -> str:
    """The one that the page is about, if any."""
    page = scene.pages[-1]
    if isinstance(page, CardPage):
        return next((card.pieces[0].id for card in forces(scene).cards if card.key == page.key), "")
    return page.vehicle if isinstance(page, ForceTable | AidsPage) else ""


def _due_key(scene: Scene) -> Key:
    now, later = counts(scene.sight, forces(scene).cards)
    detail = f"{later} later this turn" if later else ""
    showing = isinstance(scene.pages[-1], DuePage)
    key = Key("Due now", Go(DuePage()), detail, showing, name="Due now", widest="10 later this turn")
    if now:
        return replace(key, label=f"Due now: {now}", role="tile", tone="warn")
    return key


def clock_panel(scene: Scene, route: ClockChoices) -> Panel:
    clock = clock_view(scene.sight)
    first, *others = choice_groups(scene, clock.choices)
    if clock.steps:
        return Panel("Turn and phase", (replace(first, across=4), *others))
    return Panel("Who moves first?", (first,))
