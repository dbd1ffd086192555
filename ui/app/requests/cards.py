"""Browsing the cards, and the player's own types, notes and pictures."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from cards_data.dates import When
from cards_data.editing.fields import with_field
from cards_data.notes import topics
from cards_data.ordnance.schema import CardType
from tracker.asl.actions.card_changes import change_label
from tracker.asl.model.sides import date_and_theater
from tracker.errors import GameError
from tracker.storage.own_cards import own_copy
from ui.app import drawing
from ui.app.app import App
from ui.app.client import Client
from ui.app.requests import handle
from ui.screens.catalogue.browse import DeletedTypes
from ui.screens.catalogue.lookup import own_type, shown_card
from ui.screens.catalogue.routes import (
    OWN_TYPES,
    BrowsePage,
    CopyToOwnTypes,
    DeleteOwnType,
    PickPicture,
    RemovePicture,
    RestoreOwnType,
    TypeSearch,
    WriteCardNote,
)
from ui.screens.editor.own_type import OwnChanges
from ui.screens.editor.routes import ChangeOwnType, OwnTypeEditor, UndoOwnChange
from ui.screens.requests import BrowseCards


def _shown_card(app: App, client: Client, card_id: str) -> CardType:
    if client.guest:
        app.playing(client)  # His seat may be at a game that is no longer open.
    return shown_card(drawing.scene(app, client), card_id)


def _when(app: App, client: Client) -> When:
    """The date and theater of the page that shows."""
    pages = app.pages(client)
    if isinstance(pages[-1], BrowsePage):
        return When(pages[-1].date, pages[-1].theater)
    if app.game and pages[0].in_game and app.game.game.kind == "asl":
        return date_and_theater(app.game.game.seen_by(app.viewer(client)))
    return When()


@handle.register
def browse_cards(request: BrowseCards, app: App, client: Client) -> None:
    when = _when(app, client)
    client.push(BrowsePage(request.card, when.date, when.theater))


@handle.register
def write_card_note(request: WriteCardNote, app: App, client: Client) -> None:
    card = _shown_card(app, client, request.card)
    topic = next((each for each in topics(card) if each.key == request.about), None)
    if not topic:
        raise GameError(f"{card.title} has no such note.")
    try:
        app.own.change(lambda own: own.with_note(topic, request.text))
    except GameError:
        if not client.guest:
            raise
        app.own.now.with_note(topic, request.text)  # A fault of the text itself is his to read, but no path is.
        raise GameError("The host cannot keep notes just now.") from None


@handle.register
def pick_picture(request: PickPicture, app: App, client: Client) -> None:
    keep = app.guarded(client, partial(app.own.set_picture, _shown_card(app, client, request.card).id))

    def scale(paths: list[Path]) -> None:
        app.platform.scale_picture(paths[0], keep)

    app.platform.pick_files("Choose a picture", "picture", app.guarded(client, scale))


@handle.register
def remove_picture(request: RemovePicture, app: App, client: Client) -> None:
    app.own.set_picture(_shown_card(app, client, request.card).id, None)


def _keep(app: App, client: Client, card: CardType) -> None:
    """Add the type to the player's own. While browsing, the list then shows those."""
    app.own.change(lambda own: own.with_type(card))
    if isinstance(page := app.pages(client)[-1], BrowsePage):
        client.go(replace(page, card=card.id, search=TypeSearch(nation=OWN_TYPES)))


@handle.register
def copy_to_own_types(request: CopyToOwnTypes, app: App, client: Client) -> None:
    copy, when = own_copy(_shown_card(app, client, request.card), app.own.read()), _when(app, client)
    _keep(app, client, copy)
    client.push(OwnTypeEditor(copy.id, when.date, when.theater))


@handle.register
def delete_own_type(request: DeleteOwnType, app: App, client: Client) -> None:
    card = own_type(app.own.read(), request.card)
    app.own.change(lambda own: own.without_type(card.id))
    client.drafts.setdefault(DeletedTypes, DeletedTypes([]))
    client.draft(DeletedTypes).cards.append(card)
    if isinstance(page := app.pages(client)[-1], BrowsePage):
        client.go(replace(page, card="", picked=tuple(each for each in page.picked if each != card.id)))


@handle.register
def restore_own_type(request: RestoreOwnType, app: App, client: Client) -> None:
    if deleted := client.draft(DeletedTypes).cards:
        _keep(app, client, deleted[-1])
        deleted.pop()


@handle.register
def change_own_type(request: ChangeOwnType, app: App, client: Client) -> None:
    shown = own_type(app.own.now, request.card)
    # Another window may have changed the type since this one showed it.
    before = next((each for each in app.own.read().types_and_guns if each.id == shown.id), shown)
    card = with_field(before, request.field, request.text)
    app.own.change(lambda own: own.with_type(card))
    if card != before:
        client.drafts.setdefault(OwnChanges, OwnChanges([]))
        client.draft(OwnChanges).earlier.append((change_label(card, request.field), before))


@handle.register
def undo_own_change(request: UndoOwnChange, app: App, client: Client) -> None:
    if earlier := client.draft(OwnChanges).earlier:
        app.own.change(lambda own: own.with_type(earlier[-1][1]))
        earlier.pop()
