"""What each action does, and what a guest is refused."""

from dataclasses import replace
from importlib import import_module
from random import SystemRandom
from typing import TYPE_CHECKING

from cards_data.dates import parse_month
from tracker.core.state import EVERYTHING, TABLE
from tracker.core.view import whole_number
from tracker.errors import GameError
from tracker.games.glossary import explained
from tracker.play import remote_taps
from ui.app.client import Client, Origin
from ui.app.requests import handle
from ui.nodes import actions
from ui.nodes.actions import Action, Do, Fill, Request, ReverseStep, Throw
from ui.nodes.fields import field_of, with_field
from ui.nodes.routes import Route
from ui.screens.requests import Quit
from ui.screens.routes import ConfirmLoss, OfferToHide
from ui.screens.scene import NOT_FOR_GUESTS

if TYPE_CHECKING:
    from ui.app.app import App

DICE = SystemRandom()
_MOST_DICE = 16
_OFFERED_TO_HIDE = "offered to hide secrets"


class Unsaved(Exception):
    """The open game would be closed with taps that are on no disk."""

    def __init__(self, taps: int) -> None:
        self.taps = taps


class RefusedAcross(GameError):
    """A refusal for the player across the table."""


def perform(app: "App", client: Client, action: Action, origin: Origin | None = None) -> None:
    """Raises GameError or CardError to refuse it. A refused answer leaves its question open."""
    before = client.navigation = replace(client.navigation, pages=app.pages(client))
    if not isinstance(action, actions.Stay | actions.Explain | actions.Dismiss):
        client.navigation = before.closed()
    state = app.game and app.game.game
    missed, client.missed = client.missed, []
    if missed and app.game and (before.question or before.panel):  # A guest has changed the game since that opened.
        origin = Origin("", app.game.game.id, missed[0])
    try:
        _perform(app, client, action, origin)
    except Unsaved as unsaved:
        client.open(ConfirmLoss(action, unsaved.taps, isinstance(action, Quit)))
    except Exception:
        if isinstance(action, Fill) and before.question and state is (app.game and app.game.game):
            client.navigation = replace(client.navigation, question=before.question)
        raise


def newest_step(app: "App", client: Client) -> str:
    """The id of the newest step that the client knows of, or nothing."""
    if not app.game or (client.seat and client.seat.game != app.game.key):
        return ""
    step = app.game.next_step("newest", app.viewer(client))
    return step.id if step else ""


def require_allowed(client: Client, wanted: Route | Request) -> None:
    """Raises GameError if the client is a guest, and the route or request is not declared to be for guests."""
    if client.guest and not type(wanted).for_guests:
        raise GameError(NOT_FOR_GUESTS)


def _perform(app: "App", client: Client, action: Action, origin: Origin | None) -> None:
    if isinstance(action, actions.Go | actions.Push | actions.Open):
        require_allowed(client, action.route)
    match action:
        case Do():
            _do(app, client, action, origin)
        case ReverseStep():
            _reverse(app, client, action, origin)
        case actions.Go():
            client.go(action.route)
        case actions.Push():
            client.push(action.route)
        case actions.Back():
            pages = client.navigation.pages
            if len(pages) > 1 or pages[0].in_game:
                client.back()
        case actions.Open():
            client.open(action.route)
        case actions.Stay():
            _perform(app, client, action.action, origin)
        case actions.Then():
            _perform(app, client, action.first, origin)
            _perform(app, client, action.second, origin)
        case actions.Ask():
            client.navigation = replace(client.navigation, panel=None, question=action)
        case Fill():
            _perform(app, client, with_field(action.action, action.field, _typed(action)), origin)
        case Throw():
            _perform(app, client, _thrown(action), origin)
        case actions.Remember():
            client.navigation = client.navigation.remembering(action.name, action.value)
        case actions.Explain():
            kind = app.game.game.kind if app.game and app.pages(client)[0].in_game else "asl"
            if lines := explained(action.text, kind):
                client.tell(["", *lines])
        case actions.Tell() if action.lines:
            client.tell(action.lines)
        case Request():
            require_allowed(client, action)
            import_module(f"ui.app.requests.{type(action).topic}")
            handle(action, app, client)


def _typed(fill: Fill) -> object:
    if fill.reads == "number":
        return whole_number(fill.text)
    if fill.reads == "month":
        return parse_month(fill.text)
    return fill.text


def _thrown(throw: Throw) -> Action:
    so_far = field_of(throw.action, throw.field)
    if not isinstance(so_far, tuple) or not 0 < throw.count <= _MOST_DICE:
        raise GameError("Those dice cannot be thrown.")
    dice = tuple(DICE.randint(1, 6) for _ in range(throw.count))
    return with_field(throw.action, throw.field, so_far + dice)


def _do(app: "App", client: Client, action: Do, origin: Origin | None) -> None:
    try:
        outcome = _carry_out(app, client, action, origin)
    except GameError as error:
        if action.turned:
            raise RefusedAcross(str(error)) from None
        raise
    if not (step := outcome.step):
        if outcome.remark:
            client.say(outcome.remark)
        return
    viewer = app.viewer(client)
    story = step.story_for(viewer)
    if outcome.surprise:  # As news, it outlasts the taps that were waiting behind this one.
        client.announce([outcome.surprise, *story[:-1]], concerned=True)
    elif outcome.remark:
        client.tell([*story, outcome.remark])
    elif len(story) > 1 and not action.quiet:
        client.tell(story)
    is_secret = any(change.seen_by != TABLE and change.after is not None for change in step.changes)
    if is_secret and viewer == EVERYTHING and not client.navigation.settings.get(_OFFERED_TO_HIDE):
        client.navigation = client.navigation.remembering(_OFFERED_TO_HIDE, "yes")
        client.open(OfferToHide())


def _carry_out(app: "App", client: Client, action: Do, origin: Origin | None) -> remote_taps.TapOutcome:
    """Makes the step, unless the command changes nothing or this tap has made it already."""
    game, viewer = app.playing(client), app.viewer(client)
    sight = game.game.seen_by(viewer)
    command = action.command
    if command.game_kind in (None, sight.kind):
        command = command.thrown(sight, DICE)
    if client.guest:
        return _take_tap(app, client, command, origin)
    command, side = command.as_answered(sight)
    since = remote_taps.steps_since(origin.seen, game.store) if origin else []
    outcome = remote_taps.outcome_after(game.game, since, command, viewer, actor=side)
    if outcome.step:
        app.take(client, outcome.step)
    elif side:
        client.say("It has nothing to reveal.")
    return outcome


def _reverse(app: "App", client: Client, action: ReverseStep, origin: Origin | None) -> None:
    wish = remote_taps.Reverse(action.kind, action.step)
    if client.guest:
        _take_tap(app, client, wish, origin)
    else:
        game = app.playing(client)
        app.take(client, remote_taps.reversing_step(wish, game.game, game.store, app.viewer(client)))


def _take_tap(app: "App", client: Client, wish: remote_taps.Wish, origin: Origin | None) -> remote_taps.TapOutcome:
    if not origin:
        raise GameError("A guest's tap must say which game and step it was made on.")
    game = app.playing(client)
    tap = remote_taps.Tap(origin.id, origin.game, origin.seen, wish)
    outcome = remote_taps.outcome_of(tap, game.game, game.store, app.viewer(client))
    if outcome.step and outcome.is_new:
        app.take(client, outcome.step)
    return outcome
