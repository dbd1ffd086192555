"""The application's side of one browser page: JSON text in, JSON text out, whatever carries it.

A reply may have `answer` (a tap's id, and why it was refused), `fault`, and whichever of these have changed:

    splices     what turns the elements last sent into the present ones. After `whole` they start from none
    pictures    data URLs by id, each once
    basis       the game and its newest step, which come back with a tap
    navigation  a guest's place, which he sends when he next joins
    back        what each press of the browser's Back would do, the next one first
"""

import json
import logging
from typing import Any

from cards_data.base import CardError
from tracker.errors import GameError
from tracker.play.remote_taps import steps_since
from ui.app.announcing import catch_up
from ui.app.app import App
from ui.app.client import Client, Origin, Seat
from ui.app.codec import from_data, to_data
from ui.app.navigation import Navigation, from_sent, sent_form
from ui.nodes.actions import Action, Back, Close, only_navigates
from ui.nodes.frame import Screen
from ui.screens.menu import HOW_TO_STAY_AWAKE
from ui.screens.registry import screens_of
from ui.web.elements.changes import splices
from ui.web.elements.converter import Converter
from ui.web.elements.element import Element
from ui.web.elements.finding import present_action
from ui.web.protocol import Joining, Tapped, read_message

Message = dict[str, Any]
_REMEMBERED_TAPS = 1000
_WITHDRAWN = "That tap was withdrawn."


class Connection:
    """For a guest at `seat`, or with none for the owner. Use it only on the thread that owns the application."""

    def __init__(self, app: App, seat: Seat | None = None) -> None:
        self._app, self._seat = app, seat
        self._client: Client | None = None
        self._stale = False
        self._converter = Converter()
        self._elements: list[Element] = []
        self._pictures: set[str] = set()
        self._facts: Message = {}
        self._answers: dict[str, str] = {}
        """Since the page joined. It joins where it stood before its waiting taps, which must then move it again."""

    def receive(self, text: str) -> str:
        """The reply to a message. It never raises, since a message that got no reply would be sent for ever."""
        reply: Message = {}
        try:
            message = read_message(text)
            if isinstance(message, Joining):
                client = self._join(message)
            elif self._client:
                client = self._client
                reply["answer"] = self._answer(client, message)
            else:
                raise GameError("That tap came before its page had joined.")
            reply |= self._changes(client)
        except Exception as error:
            reply["fault"] = _sentence(error)
        return _as_text(reply)

    def news(self) -> str | None:
        """What has changed on this screen, if anything. So the other side's secret steps cause no message at all."""
        if not (self._client and self._stale):
            return None
        changes = self._changes(self._client)
        return _as_text(changes) if changes else None

    def close(self) -> None:
        client, self._client = self._client, None
        if client:
            self._app.watchers.remove(self._note_change)
            if client.guest:
                self._app.leave(client)
                self._app.changed()

    def _note_change(self) -> None:
        self._stale = True

    def _join(self, message: Joining) -> Client:
        self.close()
        self._converter, self._elements, self._pictures, self._facts = Converter(), [], set(), {}
        self._answers = {}
        if self._seat:
            navigation = from_sent(message.navigation) if message.navigation else Navigation()
            client = self._app.join(self._seat, message.device, navigation)
            if message.first_time:
                client.tell(HOW_TO_STAY_AWAKE)
            elif message.seen is not None:
                catch_up(self._app, client, message.seen)
        else:
            client = self._app.owner
        self._client = client
        self._app.watchers.append(self._note_change)
        self._app.changed()
        return client

    def _answer(self, client: Client, tap: Tapped) -> Message:
        known = self._app.answers.get(tap.id) or self._answers.get(tap.id)
        if tap.withdrawn and self._has_made_a_step(client, tap):
            return {"id": tap.id, "refused": ""}
        if tap.withdrawn:
            known = _WITHDRAWN
            _remember(self._app.answers, tap.id, known)
        elif known:
            client.warn(known)
        if known is None:
            known = self._perform(client, tap)
            _remember(self._answers, tap.id, known)
        return {"id": tap.id, "refused": known}

    def _has_made_a_step(self, client: Client, tap: Tapped) -> bool:
        try:
            game = self._app.playing(client)
            return any(step.id == tap.id for step in steps_since(tap.seen, game.store))
        except GameError:
            return False

    def _perform(self, client: Client, tap: Tapped) -> str:
        """Returns why it was refused, or nothing. A tap that has made its step is not refused, whatever follows."""
        origin = Origin(tap.id, tap.game, tap.seen) if client.guest else None
        steps, navigates = client.steps_made, False
        try:
            action = from_data(present_action(self._elements, tap.key, tap.action), Action)
            navigates = only_navigates(action)
            refusal = self._app.perform(client, action, origin)
        except Exception as error:
            client.warn(refusal := _sentence(error))
        if refusal and (client.steps_made > steps or self._has_made_a_step(client, tap)):
            client.warn(f"The tap has been applied. After that: {refusal}")
            return ""
        if refusal and not navigates:
            _remember(self._app.answers, tap.id, refusal)
        return refusal

    def _changes(self, client: Client) -> Message:
        self._stale = False
        try:
            screen, converter, element = self._draw(client)
        except Exception as error:  # A page that cannot be drawn must not keep the player out of the game.
            client.navigation = client.navigation.at()
            client.warn(_sentence(error))
            screen, converter, element = self._draw(client)
        facts = {"basis": self._basis(client), "back": to_data(self._ways_back(client, screen))}
        if client.guest:
            facts["navigation"] = sent_form(client.navigation)
        changes = {name: value for name, value in facts.items() if self._facts.get(name) != value}
        if not self._elements:
            changes["whole"] = True
        if changed := list(splices(self._elements, [element])):
            changes["splices"] = changed
        if pictures := {key: url for key, url in converter.pictures.items() if key not in self._pictures}:
            changes["pictures"] = pictures
        self._converter, self._elements, self._facts = converter, [element], facts
        self._pictures.update(pictures)
        return changes

    def _draw(self, client: Client) -> tuple[Screen, Converter, Element]:
        screen, converter = self._app.screen(client), self._converter.again()
        return screen, converter, converter(screen)

    def _is_away(self) -> bool:
        return self._seat is not None and self._seat.game != self._app.open_key()

    def _basis(self, client: Client) -> dict[str, str]:
        game = self._app.game
        if not game or self._is_away():
            return {"game": "", "seen": ""}
        newest = game.next_step("newest", self._app.viewer(client))
        return {"game": game.game.id, "seen": newest.id if newest else ""}

    def _ways_back(self, client: Client, screen: Screen) -> tuple[Action, ...]:
        if self._is_away():
            return ()
        ways: list[Action] = [Close()] if screen.panel or screen.question else []
        ways += [pane.close for pane in screen.panes if pane.close]
        lowest, *above = self._app.pages(client)
        depth = len(above)
        game = self._app.game
        if game and lowest.in_game and type(lowest) is not type(screens_of(game.game.kind).first_page):
            depth += 1
        own_way = screen.bar.back if screen.bar else None
        return (*ways, *(own_way or Back() for _ in range(depth)))


def _remember(answers: dict[str, str], tap_id: str, answer: str) -> None:
    answers[tap_id] = answer
    if len(answers) > _REMEMBERED_TAPS:
        del answers[next(iter(answers))]


def _as_text(message: Message) -> str:
    return json.dumps(message, separators=(",", ":"))


def _sentence(error: Exception) -> str:
    if isinstance(error, CardError | GameError):
        return str(error)
    logging.getLogger(__name__).error("A page's message failed.", exc_info=error)
    return "Something failed, through a fault in afvcards. The log shows which taps were applied."
