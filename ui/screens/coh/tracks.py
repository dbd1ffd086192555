"""The main page: every commander's sheet, and a strip for what the table shares."""

from collections.abc import Iterable, Iterator
from typing import Literal

from tracker.coh.views.pieces import Space, Tile, TileRole
from tracker.coh.views.sheet import CommandSheet, TrackView, command_sheet
from ui.nodes.actions import Open, Push
from ui.nodes.frame import Pane, Screen
from ui.nodes.track_sheet import PlayerSheet, SheetKey, SheetNews, SheetSpace, TrackSheet
from ui.screens.bars import game_bar
from ui.screens.coh.facing import far_side
from ui.screens.coh.menus import action_for
from ui.screens.coh.routes import AttackHelper, ChecklistPage, FacingChoices, InitiativePage, ReferenceTopic, TracksPage
from ui.screens.scene import Scene

_ROLES: dict[TileRole, Literal["plain", "wide", "number", "result"]] = {
    "plain": "plain",
    "wide": "wide",
    "cost": "number",
    "verdict": "result",
}


def tracks_page(scene: Scene, route: TracksPage) -> Screen:
    """A guest's own side comes first."""
    view, far = command_sheet(scene.sight), far_side(scene)
    tracks = sorted(view.tracks, key=lambda track: (str(track.side) != scene.seat, track.side))
    far_news = SheetNews(_key(view.round, "Far round", True), _key(view.status, "Far status", True))
    sheet = TrackSheet(
        sheets=tuple(_sheet(track, False) for track in tracks if track.side != far),
        news=SheetNews(_key(view.round, "Round", False), _key(view.status, "Status", False)),
        keys=tuple(_shared_keys(view)),
        far_sheets=tuple(_sheet(track, True) for track in tracks if track.side == far),
        far_news=None if far is None else far_news,
    )
    return Screen(game_bar(scene), (Pane("tracks", (sheet,), sheet=False),))


def _key(tile: Tile, name: str, turned: bool) -> SheetKey:
    action = action_for(tile.answer, turned)
    return SheetKey(name, tile.text, tile.detail, action, tile.tone, _ROLES[tile.role], tile.repeats)


def _space(space: Space, prefix: str, turned: bool) -> SheetSpace:
    return SheetSpace(
        name=f"{prefix}{space.number}",
        label=str(space.number),
        text=space.captions[0],
        shorter=space.captions[1:],
        action=action_for(space.move_here, turned),
        marker=bool(space.marker),
        covered=bool(space.loss),
        start=space.start,
        beyond=space.above,
    )


def _sheet(track: TrackView, turned: bool) -> PlayerSheet:
    def key(tile: Tile) -> SheetKey:
        return _key(tile, f"{track.name}: {tile.name}", turned)

    def keys(tiles: Iterable[Tile]) -> tuple[SheetKey, ...]:
        return tuple(map(key, tiles))

    attack = SheetKey(f"{track.name}: Attack", "Attack", "odds", Push(AttackHelper(track.id)))
    return PlayerSheet(
        side=track.side,
        count=key(track.caps),
        about=key(track.about),
        facts=track.facts,
        keys=(*keys(track.cap_keys), attack),
        corner_keys=keys((track.vp, track.correct)),
        track=tuple(_space(space, f"{track.name}: ", turned) for space in track.spaces),
        second_line=tuple(
            _space(each, f"{track.name}: AP ", turned) if isinstance(each, Space) else key(each)
            for each in track.action_line
        ),
        last_keys=keys(track.turn_keys),
    )


def _shared_keys(view: CommandSheet) -> Iterator[SheetKey]:
    yield SheetKey("Play on", "Play on", action=action_for(view.play_on))
    yield SheetKey("Initiative", "Initiative", action=None if view.round_over else Push(InitiativePage()))
    yield SheetKey("Reference", "Reference", action=Push(ReferenceTopic()))
    yield SheetKey("Facing", "Facing", action=Open(FacingChoices()))
    yield SheetKey(
        "Checklist",
        "Checklist",
        action=Push(ChecklistPage(view.coming_round)),
        role="primary" if view.checklist_due else "plain",
    )
    yield SheetKey(
        view.next_round.label,
        view.next_round.label,
        action=action_for(view.next_round_question or view.next_round),
        role="wide",
    )
