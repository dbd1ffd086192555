"""The game's side of each connection. All of this runs on the thread that owns the game."""

import json
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from random import SystemRandom
from typing import Any, Literal, Protocol

from cards_data.base import CardError
from tracker.asl.gunnery.shoot import NeedsDice, Shoot
from tracker.asl.gunnery.shot import Aim
from tracker.coh.firefight import CohCommand
from tracker.core.history import Step, to_reverse
from tracker.core.state import TABLE
from tracker.errors import GameError
from tracker.play import remote_taps
from tracker.play.session import Session
from tracker.storage.fallback_store import FallbackStore
from tracker.storage.own_cards import OwnCards
from ui.web.pages import frame
from ui.web.pages.nodes import Node, plain
from ui.web.pages.scene import Scene
from ui.web.protocol import Look, Tapped, read_message
from ui.web.seats import Seat, Seats, places

AWAY = "The host has another game open. This one carries on here when it is opened again."
_NOT_SAVED = "The host cannot save just now: see its screen. Play can go on."
Message = dict[str, Any]


class Hosted(Protocol):
    """The game that is open."""

    keeper: FallbackStore
    session: Session

    @property
    def saved(self) -> bool: ...

    def take_from_tablet(self, step: Step) -> None: ...


@dataclass(frozen=True)
class Host:
    seats: Seats
    own: OwnCards
    playing: Callable[[], Hosted | None]

    def game_for(self, seat: Seat) -> tuple[Hosted, str] | None:
        """The seat's game, if that is the one open, and the viewer that the seat is in it."""
        hosted = self.playing()
        if not hosted or hosted.keeper.shelved.key != seat.game:
            return None
        return hosted, seat.place if hosted.session.game.kind == "asl" else TABLE  # A CAP track has no secrets.


class Tablet:
    """One connection: what it is looking at, and what it has been sent."""

    def __init__(self, host: Host, token: str) -> None:
        self._host, self._token = host, token
        self._look: Look | None = None
        self._scene: Scene | None = None
        self._drawn: object = None
        self._sent: dict[str, Node | None] = {}
        self._seen: str | None = None
        self._aims: dict[str, Aim] = {}

    def receive(self, text: str) -> str:
        """The reply to a message."""
        reply: Message = {}
        try:
            if isinstance(message := read_message(text), Look):
                self._look = message
            else:
                reply["answer"] = {"id": message.id, **self._answer(message)}
            reply |= self._view(asked=isinstance(message, Look))
        except Exception as error:
            reply["fault"] = _sentence(error)
        return json.dumps(reply)

    def news(self) -> str | None:
        """What has changed for this viewer. The other side's secret steps cause no message at all."""
        return json.dumps(view) if (view := self._view()) else None

    def _seated(self) -> tuple[Seat, Hosted, str] | None:
        seat = self._host.seats.find(self._token)
        found = self._host.game_for(seat) if seat else None
        return (seat, *found) if seat and found else None

    def _answer(self, tapped: Tapped) -> Message:
        if not (seated := self._seated()):
            return {"refused": "The host has changed game, so that tap was not applied."}
        try:
            return _apply(tapped, *seated[1:], self._aims)
        except Exception as error:
            return {"refused": _sentence(error)}

    def _view(self, asked: bool = False) -> Message:
        if not (look := self._look):
            return {}
        if not (seated := self._seated()):
            told, self._drawn = self._drawn == AWAY and not asked, AWAY
            return {} if told else {"away": AWAY, "number": look.number}
        seat, hosted, viewer = seated
        game, newest = hosted.session.game, None
        with suppress(GameError):  # A history that cannot be read must not keep the game off the screen.
            newest = remote_taps.newest_seen(hosted.keeper.newest_first(), viewer)
        seen, own, regions = newest.id if newest else "", self._host.own, {}
        if (drawn := (seen, hosted.saved, look.place, own.now)) != self._drawn or not self._scene:
            self._scene = Scene(game.seen_by(viewer), seat.place, look.place, own, self._aims, hosted.session.history)
            reversible = {kind: _reversible(hosted, kind, viewer) for kind in ("undo", "redo")}
            regions = frame.regions(self._scene, places(game)[seat.place], reversible, look.device)
        elif not asked:
            return {}
        changed = {name: node for name, node in regions.items() if self._sent.get(name, ()) != node}
        theirs = self._seen not in (None, seen) and remote_taps.device_of(seen) != look.device
        news = remote_taps.news_of(newest, viewer) if newest and theirs else []
        self._drawn, self._seen, self._sent = drawn, seen, {**self._sent, **changed}
        return {
            "game": game.id,
            "seen": seen,
            "number": look.number,
            "title": self._scene.sight.name,
            "regions": changed,
            "panel": frame.panel(self._scene, look.panel) if look.panel else None,
            "news": news,
            "warning": "" if hosted.saved else _NOT_SAVED,
        }


def _sentence(error: Exception) -> str:
    """Even a fault of ours is answered, since a message that got no answer would be sent again for ever."""
    if isinstance(error, CardError | GameError):
        return str(error)
    logging.getLogger(__name__).error("A tablet's message failed.", exc_info=error)
    return "The host could not do that, through a fault in afvcards. The game is as it was."


def _reversible(hosted: Hosted, kind: Literal["undo", "redo"], viewer: str) -> Step | None:
    with suppress(GameError):
        return to_reverse(kind, hosted.keeper.newest_first(), viewer)
    return None


def _apply(tapped: Tapped, hosted: Hosted, viewer: str, aims: dict[str, Aim]) -> Message:
    game, wish = hosted.session.game, tapped.wish()
    sight, then = game.seen_by(viewer), dict[str, Any]()
    next_aim: Aim | None = None
    if isinstance(wish, CohCommand) and game.kind == "coh":
        wish = wish.thrown(sight, SystemRandom())
    if isinstance(wish, Shoot):
        with suppress(GameError):  # If it has been applied already, its target may be gone.
            if wish.wanting(sight):
                then = {"open": {"shoot": plain(wish)}}
            else:
                next_aim, again = wish.next_aim(sight)
                then = {"go": {"aim": plain(next_aim)} if again else {"over": ""}}
    try:
        step, new = remote_taps.step_for(
            remote_taps.Tap(tapped.id, tapped.game, tapped.seen, wish), game, hosted.keeper, viewer
        )
    except NeedsDice:
        return then
    if step and new:
        hosted.take_from_tablet(step)
        aims |= {next_aim.firer: next_aim} if next_aim else {}
    story = step.story_for(viewer) if step and step.kind == "do" else []
    return {"story": story * (len(story) > 1), "go": then.get("go")}
