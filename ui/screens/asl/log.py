"""The log of an ASL game, newest turn first."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from tracker.asl.actions.game_over import OpenSecrets, has_opened
from tracker.asl.model.sides import side_with_id, sides_of
from tracker.asl.views.log import NOTHING_YET, LogLine
from tracker.core.state import EVERYTHING, TABLE
from ui.nodes.actions import Action, Close, Do, Go, Open, Then
from ui.nodes.frame import Pane, Panel, Screen
from ui.nodes.nodes import Entry, Key, KeyGroup, LongList, Node, Text
from ui.screens.asl.log_pages import PageOfLog, page_of_log
from ui.screens.asl.routes import LAST_LOG_PAGE, ConfirmGameOver, LogPage
from ui.screens.bars import page_bar
from ui.screens.scene import Scene

_NO_SECRETS = "This view knows of no secret that was recorded."
_ALL_SECRETS = LogPage(secrets_only=True, game_over=True)


def log_page(scene: Scene, route: LogPage) -> Screen:
    page = page_of_log(scene.game, route.page, route.secrets_only, route.game_over)
    children: tuple[Node, ...] = (LongList(tuple(_rows(page.lines))),)
    if not page.lines:
        children = (Text(_NO_SECRETS if route.secrets_only else NOTHING_YET, "lead"),)
    head = (*_who_has_opened(scene, route), *_paging(route, page))
    key = f"log {route.secrets_only} {route.game_over} {page.number}"
    title = "When each secret was recorded" if route.secrets_only else "Log"
    bar = page_bar(title, scene.sight.name, *_bar_keys(scene, route))
    return Screen(bar, (Pane(key, children, head, sheet=False, width="column"),))


def _rows(lines: list[LogLine]) -> Iterator[Node]:
    for turn, group in groupby(lines, key=lambda line: line.turn):
        yield Text(turn, "heading")
        for line in group:
            why = " ".join(line.why)
            yield Entry(line.what, why, tone="note" if line.secret else "quiet", small_print=line.small_print)


def _paging(route: LogPage, page: PageOfLog) -> Iterator[Node]:
    def key(label: str, number: int, offered: bool) -> Key:
        return Key(label, Go(replace(route, page=number)) if offered else None)

    if page.number or not page.is_oldest:
        newer = key("Newest", 0, page.number > 0), key("Newer", page.number - 1, page.number > 0)
        older = key("Older", page.number + 1, not page.is_oldest), key("Oldest", LAST_LOG_PAGE, not page.is_oldest)
        yield KeyGroup("", (*newer, *older), across=4)


def _bar_keys(scene: Scene, route: LogPage) -> Iterator[Key]:
    other = Go(replace(route, secrets_only=not route.secrets_only, page=0))
    yield Key("All steps" if route.secrets_only else "Secrets only", other, widest="Secrets only")
    if scene.sight.viewer == EVERYTHING and not _is_sharing(scene):
        return
    ending: Action | None = Go(_ALL_SECRETS)
    if route.game_over:
        ending = None
    elif scene.guest and scene.seat != TABLE and not has_opened(scene.sight, scene.seat):
        ending = Open(ConfirmGameOver())
    yield Key("Game over", ending, "Show both sides' secrets")


def _is_sharing(scene: Scene) -> bool:
    return bool(scene.owner and scene.owner.sharing and scene.owner.sharing.on)


def _who_has_opened(scene: Scene, route: LogPage) -> Iterator[Node]:
    """After Game over: what a guest still waits for, and the keys by which a side opens or closes its secrets."""
    if not route.game_over:
        return
    if scene.guest and not scene.game.with_all_secrets:
        who = "both sides have" if scene.seat == TABLE else "the other side has"
        yield Text(f"The secrets show here once {who} tapped Game over too.", "flag", "warn", "Waiting")
    if scene.guest and has_opened(scene.sight, scene.seat):
        closing = Then(Do(OpenSecrets(side=scene.seat, opened=False)), Go(LogPage()))
        yield KeyGroup("", (Key("Close my secrets again", closing),), snug=True)
    if _is_sharing(scene):
        keys = (Key(side.name, Do(OpenSecrets(side=side.id))) for side in sides_of(scene.sight))
        hint = "For a side that plays at this screen. The tablets see the secrets once both sides have opened theirs."
        yield KeyGroup("Open to the tablets", tuple(keys), hint, snug=True)


def confirm_game_over(scene: Scene, route: ConfirmGameOver) -> Panel:
    side = side_with_id(scene.sight, scene.seat)
    opening = Then(Do(OpenSecrets(side=side.id)), Go(_ALL_SECRETS))
    lead = (f"This opens every {side.name} secret. Each side sees the other's once both have done so.",)
    keys = (Key("Play on", Close()), Key("Open my secrets", opening, role="primary"))
    return Panel("Is the game over?", (KeyGroup("", keys),), lead)
