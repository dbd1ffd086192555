"""A Conflict of Heroes game: the track sheets, and the pages that they lead to."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import partial

from cards_data.base import dotted
from tracker.coh import track
from tracker.coh.attack import Attack
from tracker.coh.views.attack import attack_view, with_typed
from tracker.coh.views.between import CHECKLIST_HINT, checklist, initiative_view
from tracker.coh.views.pieces import Space, Tile
from tracker.coh.views.reference import reference_pages
from tracker.coh.views.setup import setup_view
from tracker.coh.views.sheet import CommandSheet, TrackView, command_sheet
from tracker.core.view import Answer, Menu, MenuRow, Option, Typed
from tracker.errors import GameError
from ui.web.pages.nodes import (
    Action,
    Child,
    Node,
    box,
    button,
    chooser,
    group,
    heading,
    key,
    small,
    strong,
    table,
    table_row,
    text,
)
from ui.web.pages.scene import Scene, ask, do, go


def regions(scene: Scene) -> dict[str, Node | None]:
    pages = {
        "checklist": _checklist,
        "initiative": _initiative,
        "attack": _attack,
        "reference": _reference,
        "setup": _setup,
    }
    if page := pages.get(scene.place.page):
        return {"page": box("stack", page(scene))}
    sheet, far = command_sheet(scene.sight), scene.place.far
    tracks = sorted(sheet.tracks, key=lambda each: (each.side != far, str(each.side) != scene.seat, each.side))
    news = box("line", _tile(scene, sheet.round, look="counter"), _tile(scene, sheet.status, look="status"))
    across, near = (
        [_track(scene, each) for each in tracks if (each.side == far) == turned] for turned in (True, False)
    )
    return {"page": box("tracks", across, news, near), "strip": _strip(scene, sheet)}


def _action(scene: Scene, answer: Answer | None, name: str) -> Action | None:
    if isinstance(answer, Menu):
        return scene.opens(name, lambda: chooser(answer.title, (_row(scene, row) for row in answer.rows)))
    if isinstance(answer, Typed):
        return ask(answer.question, answer.now, answer.command, answer.field)
    return do(answer.command) if answer else None


def _row(scene: Scene, row: MenuRow) -> Node | None:
    keys = [
        key(each.label, _action(scene, each, each.label), isinstance(each, Option) and each.selected)
        for each in row.answers
    ]
    return group(row.title, keys, row.hint)


def _tile(scene: Scene, tile: Tile, whose: str = "", look: str = "") -> Node:
    name = f"{whose}: {tile.name}" if whose else tile.name
    tone = "loss" if tile.tone == "bad" else tile.tone  # Solid red is kept for the losses themselves.
    words = strong(tile.text), small(tile.detail)
    return button(f"key {tone} {look}", _action(scene, tile.answer, name), words, name=name)


def _space(space: Space, name: str) -> Node:
    marks = {"marker": space.marker, "lost": space.loss, "start": space.start, "above": space.above}
    look = " ".join(["space", *(mark for mark, lies in marks.items() if lies)])
    words = box("piece", strong(str(space.number)), small(space.marker or space.captions[0]))
    return button(look, do(space.move_here.command) if space.move_here else None, words, name=f"{name}{space.number}")


def _track(scene: Scene, view: TrackView) -> Node:
    tile = partial(_tile, scene, whose=view.name)
    attack = go(page="attack", attacker=view.id)
    odds = button("key", attack, strong("Attack"), small("odds"), name=f"{view.name}: Attack")
    actions = (
        _space(each, f"{view.name}: AP ") if isinstance(each, Space) else tile(each) for each in view.action_line
    )
    return box(
        f"sheet track side{view.side}" + " turned" * (view.side == scene.place.far),
        box(
            "commander",
            box("who", tile(view.caps, look="count"), tile(view.about, look="status")),
            box("keys", map(tile, view.cap_keys), odds, tile(view.vp), tile(view.correct)),
        ),
        box("spaces", (_space(each, f"{view.name}: ") for each in view.spaces)),
        box("keys actions", actions, map(tile, view.turn_keys)),
    )


def _strip(scene: Scene, sheet: CommandSheet) -> Node:
    def facing() -> Node:
        seats = [(None, "Nobody"), *enumerate(sheet.sides)]
        keys = [key(name, go(far=side), side == scene.place.far) for side, name in seats]
        return chooser("Who sits across the table?", [group("Far side", keys, "That side's sheets are turned round.")])

    initiative = None if sheet.round_over else key("Initiative", go(page="initiative"))
    return box(
        "strip",
        scene.option(sheet.play_on) if sheet.play_on else initiative,
        key("Reference", go(page="reference")),
        key("Facing", scene.opens("facing", facing)),
        key("Checklist", go(page="checklist"), look="primary" * sheet.checklist_due),
        scene.option(sheet.next_round),
    )


def _top(title: str, *keys: Node) -> Node:
    return box("top", key("‹ Tracks", go(page=""), look="primary", name="Tracks"), box("", heading(title)), keys)


def _checklist(scene: Scene) -> Iterator[Child]:
    view, sheet = checklist(scene.sight), command_sheet(scene.sight)
    steps = (
        button(
            f"entry edged {step.tone}",
            {**(_action(scene, step.answer, step.name) or {}), **(go(page="initiative") if step is view.last else {})},
            (strong(dotted(f"{place}. {step.text}", "Done" * (step.tone == "gone"))), small(step.detail)),
            name=f"Step: {step.name}",
        )
        for place, step in enumerate((*view.steps, view.last), 1)
    )
    commanders = (
        box(
            "line",
            box("entry", strong(each.name), small(f"CAPs in hand {each.caps.text}")),
            box("keys", (_tile(scene, tile, each.name) for tile in (*each.cap_keys[1:], each.vp))),
        )
        for each in sheet.tracks
    )
    aside = small(CHECKLIST_HINT), _tile(scene, sheet.status, look="status"), commanders
    yield _top(view.title)
    yield box("columns", box("stack", steps), box("stack", aside))


def _initiative(scene: Scene) -> Iterator[Child]:
    view = initiative_view(scene.sight)
    yield _top(view.title), text(view.rule, name="Rule")
    yield (box("sheet padded", (_row(scene, row) for row in rows)) for rows in view.rollers)
    yield _tile(scene, view.result, look="result"), _row(scene, view.by_hand)


def _attack(scene: Scene) -> Iterator[Child]:
    def choose(chosen: Attack) -> Action:
        return go(attack=asdict(chosen), typed_into="", typed="")

    place, everyone, slip = scene.place, track.commanders(scene.sight), ""
    try:
        attack = with_typed(place.attack, place.typed_into, place.typed) if place.typed_into else place.attack
    except GameError as error:
        attack, slip = place.attack, str(error)
    view = attack_view(attack, next((each for each in everyone if each.id == place.attacker), everyone[0]))
    odds = [
        button(
            "key note",
            do(each.pay.command) if each.pay else None,
            (small(each.title + ": tap to spend" * bool(each.pay)), strong(each.hit), small(each.destroy)),
            name=each.title,
        )
        for each in view.odds
    ]
    yield _top(view.title, key("Clear", choose(Attack())))
    yield box("keys odds", odds or key(" ".join(view.working), None, look="note", name="Odds"))
    yield text("\n".join(view.working * bool(odds)) or " ", "working", name="Working")
    questions = []
    for each in view.questions:
        keys = [key(pick.label, choose(pick.attack), pick.selected) for pick in each.picks]
        then = {"attack": asdict(attack), "typed_into": each.typed_into}
        keys += [key("Other", {"ask": {"title": each.title, "text": "", "number": True, "go": then}})] * bool(
            each.typed_into
        )
        questions.append(group(each.title, keys))
    yield box("sheet padded", text(slip, "caution"), questions), small(" ".join(view.notes))


def _reference(scene: Scene) -> Iterator[Child]:
    pages = reference_pages(track.edition(scene.sight))
    shown = next((page for page in pages if page.key == scene.place.tab), pages[0])
    yield _top(shown.title, *(key(page.label, go(tab=page.key), page is shown) for page in pages)), small(shown.note)
    tables = (
        box("sheet padded", heading(each.title), table(each.heads, map(table_row, each.rows), "listing"))
        for each in shown.tables
    )
    yield box("columns", tables)


def _setup(scene: Scene) -> Iterator[Child]:
    def fields(tiles: tuple[Tile, ...], named: bool = True) -> Node:
        keys = (
            button(
                f"entry edged {each.tone}",
                _action(scene, each.answer, each.name),
                (small(dotted(each.name * named, each.detail)), strong(each.text)),
                name=each.name,
            )
            for each in tiles
        )
        return box("fields", keys)

    view = setup_view(scene.sight)
    yield _top("Set-up"), fields(view.game), heading("Commanders")
    yield (fields(tiles, named=False) for tiles in view.commanders)
    yield box("keys snug", scene.option(view.another) if view.another else None)
    yield heading("If you play otherwise"), small(view.rule), fields(view.fine_points)
