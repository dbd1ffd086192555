"""The keys along the foot of an ASL game, and the clock's panel."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from tracker.asl.actions.clock import clock_heading, clock_view, next_phase, next_rally
from tracker.asl.model.sides import clock_of
from tracker.asl.parts import Clock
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

_LOG = Key("Log", Push(LogPage()))


def strip(scene: Scene) -> Iterator[Key]:
    """Each keeps its place, whether or not the clock runs."""
    sight, cards, page = scene.sight, forces(scene).cards, scene.pages[-1]
    yield from _clock_keys(clock_of(sight), *clock_heading(sight))
    yield _due_key(*counts(sight, cards), isinstance(page, DuePage))
    points = scores(sight, list(chain.from_iterable(map(scoring, cards))))
    totals = " : ".join(str(score.casualty + score.exit) for score in points)
    yield _points_key(totals, isinstance(page, PointsPage))
    yield _page_key("Scenario", ScenarioPage(), isinstance(page, ScenarioPage))
    yield _page_key("Charts", AidsPage(vehicle=_vehicle_in_hand(scene)), isinstance(page, AidsPage))
    yield _LOG
    if not scene.guest:
        yield _view_key(viewers(scene)[sight.viewer], sight.viewer not in (EVERYTHING, TABLE))


# A key that a step leaves alone is the same object as before, and so is not laid out again.


@lru_cache(maxsize=4)
def _clock_keys(clock: Clock | None, turn: str, phase: str) -> tuple[Key, ...]:
    keys = [Key(phase, Open(ClockChoices()), turn, name="Clock", widest="Turn 10 of 10, Russian")]
    for name, sign, step in (("Next phase", "›", next_phase), ("Next Rally", "»", next_rally)):
        # Until the clock runs, these ask who moves first.
        action = Do(step(clock)) if clock else Open(ClockChoices())
        keys.append(Key(f"{name} {sign}", action, name=name, widest="Next phase ›"))
    return tuple(keys)


@lru_cache(maxsize=4)
def _due_key(now: int, later: int, showing: bool) -> Key:
    detail = f"{later} later this turn" if later else ""
    key = Key("Due now", Go(DuePage()), detail, showing, name="Due now", widest="10 later this turn")
    if now:
        return replace(key, label=f"Due now: {now}", role="tile", tone="warn")
    return key


@lru_cache(maxsize=4)
def _points_key(totals: str, showing: bool) -> Key:
    return Key(totals, Go(PointsPage()), "Points", showing, name="Points", widest="10 : 10")


@lru_cache(maxsize=4)
def _page_key(label: str, page: ScenarioPage | AidsPage, showing: bool) -> Key:
    return Key(label, Go(page), selected=showing)


@lru_cache(maxsize=4)
def _view_key(name: str, shows_secrets: bool) -> Key:
    tone: Shade = "note" if shows_secrets else "quiet"
    return Key(name, Open(ViewerChoices()), "View", tone=tone, role="tile", name="View", widest="Everything")


def _vehicle_in_hand(scene: Scene) -> str:
    """The one that the page is about, if any."""
    page = scene.pages[-1]
    if isinstance(page, CardPage):
        return next((card.pieces[0].id for card in forces(scene).cards if card.key == page.key), "")
    return page.vehicle if isinstance(page, ForceTable | AidsPage) else ""


def clock_panel(scene: Scene, route: ClockChoices) -> Panel:
    clock = clock_view(scene.sight)
    first, *others = choice_groups(scene, clock.choices)
    if clock.steps:
        return Panel("Turn and phase", (replace(first, across=4), *others))
    return Panel("Who moves first?", (first,))
