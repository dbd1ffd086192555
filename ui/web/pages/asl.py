"""An ASL game: the rail of cards, the strip below, and the pages for the whole force."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby

from cards_data.base import dotted
from tracker.asl.actions.clock import clock_view
from tracker.asl.actions.special_rules import column_choice
from tracker.asl.model import force
from tracker.asl.model.force import CardInPlay, Vehicle
from tracker.asl.rules.due import count_now
from tracker.asl.rules.points import SideScore, scores
from tracker.asl.views.due import DueView, due_view
from tracker.asl.views.force_summary import glance, letters_in_play, strength
from tracker.asl.views.log import NOTHING_YET, log
from ui.web.pages import choosers, gunnery
from ui.web.pages.card import card_page
from ui.web.pages.catalogue import catalogue_page
from ui.web.pages.nodes import Child, Node, box, button, chooser, colors, heading, key, small, strong, text
from ui.web.pages.points import points_page
from ui.web.pages.scene import Scene, do, go

_LOG_LINES = 300


def regions(scene: Scene) -> dict[str, Node | None]:
    sight, place = scene.sight, scene.place
    if place.over == "shot" and place.aim:
        return {"page": gunnery.shot_page(scene, place.aim)}
    if place.over == "threat":
        return {"page": gunnery.threat_page(scene)}
    sheets = force.sheets(sight)
    points = scores(sight, [each for sheet in sheets for each in sheet.vehicles])
    pages: dict[str, Callable[[], Node]] = {
        "due": lambda: _padded(_due_page(due_view(sight, sheets))),
        "points": lambda: _padded(points_page(scene, points)),
        "log": lambda: _padded(_log_page(scene)),
        "add": lambda: _padded(catalogue_page(scene)),
        **{sheet.key: partial(card_page, scene, sheet) for sheet in sheets},
    }
    showing = place.page if place.page in pages else ""
    page = pages[showing]() if showing else _padded(_force_page(scene, sheets))
    return {"rail": _rail(sheets, showing), "page": page, "strip": _strip(scene, count_now(sight, sheets), points)}


def menu_keys(scene: Scene) -> list[Node]:
    columns = partial(choosers.settings, scene, "Columns for map markers", [column_choice(scene.sight)])
    return [
        key("Add vehicles", go(page="add", over="")),
        choosers.opener(scene, "Game notes", partial(choosers.of_notes, scene, None)),
        choosers.opener(scene, "Optional columns", columns),
    ]


def _padded(children: Child) -> Node:
    return box("sheet padded", children)


def _current(showing: bool) -> dict[str, str]:
    return {"aria-current": "page"} if showing else {}


def _rail(sheets: list[CardInPlay], showing: str) -> Node:
    def entry(page: str, title: str, detail: str, name: str, nation: str = "") -> Node:
        words, current = (strong(title), small(detail)), _current(page == showing)
        return button("entry", go(page=page, tab=""), words, name=name, style=colors(nation), attributes=current)

    cards = (
        entry(each.key, each.card.title, letters_in_play(each), f"{each.side.name}: {each.title}", each.nation)
        for each in sorted(sheets, key=lambda sheet: sheet.trucks)
    )
    everyone = entry("", "All vehicles", strength(sheets), "All vehicles")
    return box("rail", everyone, cards, entry("add", "+ Add vehicles", "", "Add vehicles"))


def _strip(scene: Scene, due: int, points: list[SideScore]) -> Node:
    def page(name: str, words: str, caption: str = "", look: str = "") -> Node:
        where = name.split()[0].lower()
        lines, current = (small(caption), strong(words)), _current(scene.place.page == where)
        return button(f"key {look}", go(page=where), lines, name=name, attributes=current)

    clock = clock_view(scene.sight)
    turning = scene.opens("clock", lambda: chooser("Turn and phase", scene.groups(clock.choices)))
    steps = (
        button(
            "key",
            do(step.command),
            small(step.label.split()[-1].title(), "cramped"),
            box("", text(f"{step.label} ", "roomy", "span"), sign, tag="b"),
            name=step.label,
        )
        for step, sign in zip(clock.steps, "›»", strict=False)
    )
    return box(
        "strip",
        button("key clock", turning, small(clock.turn), strong(clock.phase), name="Clock"),
        steps,
        page("Due now", f"Due: {due}" if due else "Due", look="warn" * bool(due)),
        page("Points", " : ".join(str(score.casualty + score.exit) for score in points), "Points"),
        page("Log", "Log"),
    )


def _force_page(scene: Scene, sheets: list[CardInPlay]) -> Iterator[Child]:
    for side in force.sides(scene.sight):
        own = sorted((sheet for sheet in sheets if sheet.side == side), key=lambda sheet: sheet.trucks)
        yield box("headline", heading(side.name), small(dotted("elite" * side.elite, strength(own))))
        platoons = (
            box(
                "platoon" + " trucks" * sheet.trucks,
                text(sheet.card.title, "tinted"),
                box("tiles", (_tile(scene, each) for each in sheet.vehicles)),
                style={**colors(sheet.nation), "--count": str(len(sheet.vehicles))},
            )
            for sheet in own
        )
        yield box("platoons", platoons)


def _tile(scene: Scene, vehicle: Vehicle) -> Node:
    seen, opening = glance(vehicle), scene.opens(vehicle.id, partial(choosers.of_status, scene, vehicle))
    return button(f"tile {seen.tone}", opening, strong(seen.letter), map(small, seen.troubles), name=seen.name)


def _due_page(view: DueView) -> Iterator[Child]:
    yield (text(line, name="Game note") for line in view.notes)
    yield heading(view.all_clear), small(view.hint)
    for when, dues in view.sections:
        yield heading(when)
        for due in dues:
            title, loud = due.title, due.pressing
            keys = (
                key(each.label, do(each.command), look="primary" * (loud and not place), name=f"{title}: {each.label}")
                for place, each in enumerate(due.options)
            )
            look = "entry edged" + " warn" * due.compulsory
            words = box(look, strong(title), small(due.why), name=title, style=colors(due.nation))
            yield box("line", words, box("keys", keys))


def _log_page(scene: Scene) -> Iterator[Child]:
    lines = log(scene.sight, scene.history())[::-1]
    yield text(NOTHING_YET * (not lines))
    for turn, alike in groupby(lines[:_LOG_LINES], key=lambda line: line.turn):
        yield heading(turn)
        for line in alike:
            when = line.small_print
            words = strong(line.what), text(" ".join(line.why)), small(when)
            yield box("entry edged" + " note" * bool(line.secret), words)
    yield small("Earlier steps are in the host's log." * (len(lines) > _LOG_LINES))
